/* Branches and loops. Random programs are built twice over: as IR, and as a tree that C runs. */
#include "jit/harness.h"

enum { VARIABLES = 4, LOCALS = 4, MAX_STATEMENTS = 6, PROGRAMS = 25 };

typedef enum statement_kind { STIR, COUNT, STORE, LOAD, BRANCH, REPEAT, KIND_COUNT } statement_kind;

typedef struct block block;

typedef struct statement {
    statement_kind kind;
    int target, source; /* variables */
    uint32_t number;
    block *bodies[2];
} statement;

struct block {
    int count;
    statement statements[MAX_STATEMENTS];
};

static block *random_block(int depth)
{
    block *body = ARENA_NEW(test_arena(), block);

    body->count = depth ? (int)(random_word() % MAX_STATEMENTS) : MAX_STATEMENTS;
    for (statement *s = body->statements; s < body->statements + body->count; s++) {
        s->kind = random_word() % (depth < 3 ? KIND_COUNT : BRANCH);
        s->target = (int)(random_word() % VARIABLES);
        s->source = (int)(random_word() % VARIABLES);
        s->number = random_word();
        for (int i = 0; i < 2 && s->kind >= BRANCH; i++)
            s->bodies[i] = random_block(depth + 1);
    }
    return body;
}

/* Some conditions are rare, so that whole vectors skip a branch. */
static uint32_t tested_bits(const statement *s)
{
    return s->number % 2 ? 0x10 : 0xf0;
}

static void run_block(const block *body, uint32_t v[VARIABLES], uint32_t locals[LOCALS])
{
    for (const statement *s = body->statements; s < body->statements + body->count; s++) {
        uint32_t source = v[s->source];

        switch (s->kind) {
        case STIR:
            v[s->target] = (v[s->target] ^ source >> 7) * s->number;
            break;
        case COUNT:
            v[s->target] += s->number;
            break;
        case STORE:
            locals[source % LOCALS] = v[s->target];
            break;
        case LOAD:
            v[s->target] += locals[source % LOCALS];
            break;
        case BRANCH:
            run_block(s->bodies[(source & tested_bits(s)) != 0], v, locals);
            break;
        default:
            for (uint32_t turn = 0; turn <= source % 4; turn++)
                run_block(s->bodies[0], v, locals);
        }
    }
}

/* With `peeks`, statements read their neighbours too, as derivatives do. */
typedef struct translator {
    ir_builder *b;
    bool peeks;
} translator;

static void build_block(translator t, const block *body, ir_value v[VARIABLES]);

static void build_branch(translator t, const statement *s, ir_value v[VARIABLES])
{
    ir_builder *b = t.b;
    ir_value sides[2][VARIABLES];
    ir_merge merges[VARIABLES];

    ir_begin_if(b, ir_ieq(b, ir_and(b, v[s->source], ir_int(b, tested_bits(s))), ir_int(b, 0)));
    build_block(t, s->bodies[0], memcpy(sides[0], v, sizeof sides[0]));
    ir_begin_else(b);
    build_block(t, s->bodies[1], memcpy(sides[1], v, sizeof sides[1]));
    for (int i = 0; i < VARIABLES; i++)
        merges[i] = (ir_merge){.if_true = sides[0][i], .if_false = sides[1][i]};
    ir_end_if(b, merges, VARIABLES);
    for (int i = 0; i < VARIABLES; i++)
        v[i] = merges[i].merged;
}

static void build_loop(translator t, const statement *s, ir_value v[VARIABLES])
{
    ir_builder *b = t.b;
    ir_value last_turn = ir_and(b, v[s->source], ir_int(b, 3));
    ir_carried carried[VARIABLES + 1], *turn = &carried[VARIABLES];

    for (int i = 0; i <= VARIABLES; i++)
        carried[i].first = i < VARIABLES ? v[i] : ir_int(b, 0);
    ir_begin_loop(b, carried, COUNT_OF(carried));
    for (int i = 0; i < VARIABLES; i++)
        v[i] = carried[i].current;
    build_block(t, s->bodies[0], v);
    for (int i = 0; i < VARIABLES; i++)
        carried[i].next = v[i];
    turn->next = ir_iadd(b, turn->current, ir_int(b, 1));
    ir_end_loop(b, ir_ilt(b, turn->current, last_turn), carried, v, VARIABLES);
}

static void build_block(translator t, const block *body, ir_value v[VARIABLES])
{
    ir_builder *b = t.b;

    for (const statement *s = body->statements; s < body->statements + body->count; s++) {
        ir_value *target = &v[s->target], source = v[s->source], number = ir_int(b, s->number);
        ir_value index = ir_and(b, source, ir_int(b, LOCALS - 1));

        switch (s->kind) {
        case STIR:
            source = t.peeks ? ir_quad(b, source, s->number & 0xff) : source;
            *target = ir_imul(b, ir_xor(b, *target, ir_shr(b, source, ir_int(b, 7))), number);
            break;
        case COUNT:
            *target = ir_iadd(b, *target, number);
            break;
        case STORE:
            ir_store_local(b, 0, index, *target);
            break;
        case LOAD:
            *target = ir_iadd(b, *target, ir_load_local(b, IR_INT, 0, index));
            break;
        case BRANCH:
            build_branch(t, s, v);
            break;
        default:
            build_loop(t, s, v);
        }
    }
}

/* Variables start in the first rows, or for odd ones the constants, and end in the rows after. */
static const block *run_random_program(bool peeks, kernel_data *data)
{
    ir_builder *b = begin_function();
    const block *program = random_block(0);
    ir_value v[VARIABLES];

    b->func->local_words = LOCALS;
    for (int i = 0; i < VARIABLES; i++) {
        v[i] = (i % 2 ? ir_uniform : ir_load_row)(b, IR_INT, i);
        data->constants[i] = random_word();
        for (int lane = 0; lane < LANES; lane++)
            data->rows[i][lane] = i % 2 ? data->constants[i] : random_word();
    }
    build_block((translator){b, peeks}, program, v);
    for (int i = 0; i < VARIABLES; i++)
        ir_store_row(b, VARIABLES + i, v[i]);
    assert_true(finish_and_run(b, data));
    return program;
}

TEST(each_lane_runs_as_if_alone)
{
    static kernel_data data;

    for (int n = 0; n < PROGRAMS; n++) {
        const block *program = run_random_program(false, &data);

        for (int lane = 0; lane < LANES; lane++) {
            uint32_t v[VARIABLES], locals[LOCALS] = {0};

            for (int i = 0; i < VARIABLES; i++)
                v[i] = data.rows[i][lane];
            run_block(program, v, locals);
            for (int i = 0; i < VARIABLES; i++)
                assert_int_equal(data.rows[VARIABLES + i][lane], v[i]);
        }
    }
}

/* The harness compares the instruction sets, whose vectors skip different branches. */
TEST(what_a_quad_sees_is_the_same_at_every_width)
{
    static kernel_data data;

    for (int n = 0; n < PROGRAMS; n++)
        run_random_program(true, &data);
}

/* if (row 0 != 0) do { fault if ++i > constants[0]; } while (i != row 0); row 1 = i */
static kernels compile_budgeted_loop(void)
{
    ir_builder *b = begin_function();
    ir_value goal = ir_load_row(b, IR_INT, 0), zero = ir_int(b, 0);
    ir_carried i = {.first = zero};

    ir_begin_if(b, ir_not(b, ir_ieq(b, goal, zero)));
    ir_begin_loop(b, &i, 1);
    ir_value turns = i.next = ir_iadd(b, i.current, ir_int(b, 1));
    ir_fault(b, ir_ilt(b, ir_uniform(b, IR_INT, 0), turns));
    ir_end_loop(b, ir_not(b, ir_ieq(b, turns, goal)), &i, &turns, 1);
    ir_begin_else(b);
    ir_merge merge = {.if_true = turns, .if_false = zero};
    ir_end_if(b, &merge, 1);
    ir_store_row(b, 1, merge.merged);
    return compile_for_each_isa(ir_finish(b));
}

TEST(only_a_running_lane_can_fault)
{
    static kernel_data data;
    kernels k = compile_budgeted_loop();

    assert_true(run_kernels(&k, &data));
    data.constants[0] = data.rows[0][77] = 100;
    assert_true(run_kernels(&k, &data));
    assert_memory_equal(data.rows[1], data.rows[0], sizeof data.rows[0]);
    data.rows[0][LANES - 1] = 101;
    assert_false(run_kernels(&k, &data));
    release_kernels(&k);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lane_runs_as_if_alone),
        cmocka_unit_test(what_a_quad_sees_is_the_same_at_every_width),
        cmocka_unit_test(only_a_running_lane_can_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
