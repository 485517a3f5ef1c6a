/* etc.h: decodes the 4x4 blocks of ETC2 and EAC (OpenGL ES 3.0, appendix C). ETC1's blocks are a
 * subset of ETC2's. */
#pragma once

#include "gles/format.h"

/* To bytes. */
block_decoder etc_decode_rgb, etc_decode_punched, etc_decode_rgba;

/* To one or two floats. */
block_decoder eac_decode, eac_decode_signed;
