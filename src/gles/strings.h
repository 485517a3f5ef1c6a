/* strings.h: glGetString, and the list of extensions. */
#pragma once

#include "gles/api.h"

extern const GLuint extension_count;
