# sheen_embed_text(TARGET NAME files...): lets TARGET include "NAME.h", which defines the array
# NAME of {name, text}: each file's name without its folder, and its contents as a string.
function(sheen_embed_text target name)
  set(header ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.h)
  add_custom_command(OUTPUT ${header}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} "-DFILES=${ARGN}" -DHEADER=${header}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${header})
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()

# The command above runs this file as a script.
if(CMAKE_SCRIPT_MODE_FILE)
  set(rows "")
  foreach(path IN LISTS FILES)
    cmake_path(GET path FILENAME file_name)
    file(READ ${path} text HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" text "${text}")
    string(APPEND rows "    {\"${file_name}\", \"${text}\"},\n")
  endforeach()
  file(WRITE ${HEADER}
    "static const struct {\n    const char *name, *text;\n} ${NAME}[] = {\n${rows}};\n")
endif()
