#include "ir/nesting.h"

ir_nest *ir_find_nesting(const ir_func *func)
{
    ir_nest *nests = ARENA_ARRAY(func->arena, ir_nest, func->count);
    ir_value open = 0, ended = 0;

    for (ir_value at = 1; at < func->count; at++) {
        nests[at].owner = open;
        switch (func->insts[at].op) {
        case IR_IF:
        case IR_LOOP:
            open = at;
            break;
        case IR_ELSE:
            nests[open].middle = at;
            break;
        case IR_END_IF:
        case IR_END_LOOP:
            ended = open;
            open = nests[ended].owner;
            nests[ended].end = at;
            nests[ended].after = at + 1;
            break;
        case IR_PHI:
        case IR_RESULT:
            nests[at].owner = ended;
            nests[ended].after = at + 1;
            break;
        default:
            break;
        }
    }
    return nests;
}
