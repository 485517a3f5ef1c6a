/* survey.h: what must be known of code before it is lowered. It looks through calls. */
#pragma once

#include "ir/lowering.h"

typedef struct loop_survey {
    /* The slots from outside that it may assign, and those of the lane's own state. */
    slot_id *assigned;
    uint32_t assigned_count;
    uint32_t cost;       /* about how many instructions a turn makes */
    bool computes_index; /* of an array, matrix or vector */
    /* The header is the condition and the step. A plain one changes nothing but slots, and cannot
     * loop; an independent one names no variable that the body assigns. */
    bool header_is_plain, header_is_independent;
} loop_survey;

/* Sets each binding's is_assigned. */
void survey_assignments(lowering *l, const glsl_shader *shader);

loop_survey survey_loop(lowering *l, const glsl_stmt *loop);
