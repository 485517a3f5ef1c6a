# Writes HEADER, which names the compiler module MODULE and identifies its build.
file(SHA256 ${MODULE} hash)
cmake_path(GET MODULE FILENAME name)
file(WRITE ${HEADER} "#define COMPILER_FILE \"${name}\"\n#define COMPILER_BUILD \"${hash}\"\n")
