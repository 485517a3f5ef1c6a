/* portable.h: makes a shader that sheen's compiler has accepted mean the same to another driver. */
#pragma once

#include "base/arena.h"

/* Everything in the result is highp, as sheen computes it, and floats need no precision statement.
 * An #extension may follow code, as in a browser. Lines keep their numbers. */
const char *portable_shader(arena *memory, const char *text);
