/* witness.h: how `sheen run` learns that its program, or any process under that, used sheen. It
 * names an empty file in the environment, which outlives closed descriptors and wrapper scripts. */
#pragma once

#define WITNESS_VARIABLE "SHEEN_RUN_WITNESS"

/* Puts a byte in that file, if there is one and it is still empty. */
void witness_sign(void);
