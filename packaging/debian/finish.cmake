# CPack runs this on the files that it is about to pack. It adds what Debian's policy asks for.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/sheen/changelog
  "sheen (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * Package version ${CPACK_PACKAGE_VERSION}.\n\n"
  " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
execute_process(COMMAND gzip -9n ${share}/doc/sheen/changelog ${share}/man/man1/sheen.1
  COMMAND_ERROR_IS_FATAL ANY)

configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/sheen COPYONLY)

# The notices of what is compiled in, and so is not a dependency.
foreach(package libcglm-dev libstb-dev libxxhash-dev node-css-color-names)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(READ /usr/share/doc/${package}/copyright notice)
    file(WRITE ${share}/doc/sheen/copyright.${package} "${notice}")
  endif()
endforeach()
