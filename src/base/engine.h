/* engine.h: the way into sheen's OpenGL ES and EGL, and what they offer beyond the standard. */
#pragma once

#include "base/macros.h"

/* Any egl* or gl* function by name, or NULL. */
EXPORTED void *sheen_engine_proc_address(const char *name);

/* GL_SHEEN_debug */

/* A fragment shader with no default float precision compiles, with a one-line warning. */
#define GL_ASSUME_FLOAT_PRECISION_BIT_SHEEN 0x1

/* glShaderOptionsSHEEN: the file name that the shader's messages carry, and how to compile it. */
typedef void (*PFNGLSHADEROPTIONSSHEENPROC)(unsigned shader, const char *file_name, unsigned flags);

/* glGetFaultSHEEN: why drawing went wrong since the last call (a shader ran out of loop budget, or
 * memory ran out), or NULL. It finishes queued drawing first. The text lasts until the next call.
 */
typedef const char *(*PFNGLGETFAULTSHEENPROC)(void);
