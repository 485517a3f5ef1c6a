/* srgb.h: the sRGB curve (IEC 61966-2-1): a straight toe, and then a power of 2.4.
 *
 * Polynomials, lowest power first, stand for the power, so that it is the same on every CPU. */
#pragma once

static const float SRGB_TOE_SLOPE = 12.92F;
static const float SRGB_TOE_END = 0.04045F, SRGB_LINEAR_TOE_END = 0.0031308F;

/* In the encoded value. The relative error is at most 0.00011. */
static const float SRGB_DECODING[] = {0.000860820144F, 0.0349465076F, 0.492424577F, 0.801132717F,
                                      -0.60793791F,    0.391362964F,  -0.112789676F};

/* In the fourth root of the linear value. The error is at most a hundredth of a byte's step. */
static const float SRGB_ENCODING[] = {-0.0647971367F, 0.197786541F, 1.11761406F, -0.32910294F,
                                      0.0784994736F};
