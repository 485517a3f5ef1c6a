cmake_minimum_required(VERSION 3.25)
project(user C)

find_package(sheen 0.1 REQUIRED)
add_executable(sphere sphere.c)
target_link_libraries(sphere sheen::sheen)
