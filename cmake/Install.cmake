# An installation has the layout of the build (bin, lib, lib/sheen, share), and can be moved. The
# drop-in and its glvnd file stay in lib/sheen, where no other program looks.
include(CMakePackageConfigHelpers)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)

set_target_properties(sheen_libegl sheen_libglesv2 PROPERTIES INSTALL_RPATH $ORIGIN)
set_target_properties(sheen_script_module PROPERTIES INSTALL_RPATH $ORIGIN/..)
set_target_properties(sheen_llvm PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS sheen_cli DESTINATION bin)
install(TARGETS sheen EXPORT sheen-config DESTINATION lib INCLUDES DESTINATION include)
install(TARGETS sheen_engine sheen_import sheen_libegl sheen_libglesv2 sheen_llvm
  sheen_script_module sheen_window DESTINATION lib/sheen)
install(FILES ${SHEEN_PRIVATE_DIR}/egl_vendor.json DESTINATION lib/sheen)

install(DIRECTORY include/sheen DESTINATION include)
install(EXPORT sheen-config NAMESPACE sheen:: DESTINATION lib/cmake/sheen)
write_basic_package_version_file(sheen-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/sheen-config-version.cmake DESTINATION lib/cmake/sheen)
configure_file(${packaging}/sheen.pc.in sheen.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/sheen.pc DESTINATION lib/pkgconfig)

install(DIRECTORY ${PROJECT_BINARY_DIR}/share/ DESTINATION share) # the man page and completion
install(DIRECTORY shaders DESTINATION share/sheen)
install(DIRECTORY docs/ DESTINATION share/doc/sheen)
install(FILES LICENSE DESTINATION share/doc/sheen RENAME copyright)
install(FILES ${packaging}/sheen.thumbnailer DESTINATION share/thumbnailers)
install(FILES ${packaging}/sheen.xml DESTINATION share/mime/packages)

# `cpack` makes a Debian package. dpkg-shlibdeps finds the libraries that are linked; these lists
# have what is loaded or started on demand.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "fonts-dejavu-core, libx11-xcb1, libxcb-shm0, libxcb1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, libegl1")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_PACKAGE_CONTACT "The sheen authors" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${PROJECT_DESCRIPTION})
set(CPACK_PACKAGE_DESCRIPTION_FILE ${packaging}/debian/description)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${packaging}/debian/finish.cmake)
# The shlibs file that CPack would write offers the drop-in as the system's libEGL.
configure_file(${packaging}/debian/shlibs.in debian/shlibs @ONLY)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
  ${PROJECT_BINARY_DIR}/debian/shlibs ${packaging}/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
