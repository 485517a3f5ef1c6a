/* viewer.h: shows an input in a window, and follows the user and the input's files. */
#pragma once

#include "cli/input_options.h"

/* Returns when the window is closed; false, having said why, if the window fails. `rate` is in
 * frames a second. */
bool viewer_run(const char *name, const input_options *options, double rate);
