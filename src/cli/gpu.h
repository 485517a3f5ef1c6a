/* gpu.h: the option --gpu. */
#pragma once

#include "cli/option.h"

extern const option_group gpu_option_group; /* its settings are one bool */

/* Says on standard error which of the system's devices will draw. If none can, says why and
 * returns false. */
bool gpu_announce(void);
