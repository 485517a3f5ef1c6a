/* program_binary.h: saving a linked program, and loading it again. */
#pragma once

#include "glsl/glsl.h"

size_t program_binary_size(const glsl_program *program);
