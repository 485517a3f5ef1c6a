/* Every arithmetic operation against its definition, with varying, uniform and constant operands.
 */
#include <float.h>
#include <math.h>

#include "ir/ops.h"
#include "jit/harness.h"

enum { BATCHES = 100, RESULT_ROW = 3 };

static const float float_edges[] = {
    0,
    -0.0F,
    1,
    -1,
    0.5F,
    -0.5F,
    1.5F,
    2.5F,
    -2.5F,
    0.3F,
    -0.3F,
    3,
    0x1.fffffep-2F,
    0x1p23F,
    8388607.5F,
    -8388607.5F,
    0x1p31F,
    -0x1p31F,
    0x1.fffffep30F,
    1e-20F,
    1e20F,
    FLT_MIN,
    -FLT_MIN,
    FLT_MAX,
    -FLT_MAX,
    1e-40F,
    -1e-40F,
    INFINITY,
    -INFINITY,
    NAN,
    -NAN,
    0x1.000002p0F,
};
static const int32_t int_edges[] = {
    0,  1,  -1,     2,       -2,        7,         -7,        31,
    32, 33, 0xffff, 0x10000, 0x1000001, INT32_MAX, INT32_MIN, INT32_MIN + 1,
};

static uint32_t edge_of(ir_type type, uint32_t index)
{
    if (type == IR_FLOAT)
        return float_to_bits(float_edges[index % COUNT_OF(float_edges)]);
    return type == IR_BOOL ? index % 2 : (uint32_t)int_edges[index % COUNT_OF(int_edges)];
}

static uint32_t random_of(ir_type type)
{
    if (type == IR_BOOL || random_word() % 4 == 0)
        return edge_of(type, random_word());
    if (type == IR_FLOAT && random_word() % 2)
        return float_to_bits((float)random_between(-8, 8));
    return type == IR_INT ? (uint32_t)((int32_t)random_word() >> random_word() % 32)
                          : random_word();
}

/* ---- The definitions, computed in the host's ordinary mode ---- */

static float flushed(float x)
{
    return fabsf(x) < FLT_MIN ? copysignf(0, x) : x;
}

/* A result is too small if it would be below FLT_MIN even with all 24 bits of precision. */
static uint32_t rounded(double exact)
{
    bool too_small = fabsf((float)(exact * 0x1p64)) < FLT_MIN * 0x1p64F;

    return float_to_bits(too_small ? copysignf(0, (float)exact) : (float)exact);
}

static uint32_t define_float_op(ir_op op, const uint32_t x[3])
{
    double a = flushed(bits_to_float(x[0])), b = flushed(bits_to_float(x[1]));
    float c = flushed(bits_to_float(x[2])), fused = fmaf((float)a, (float)b, c);

    switch (op) {
    case IR_FADD:
        return rounded(a + b);
    case IR_FSUB:
        return rounded(a - b);
    case IR_FMUL:
        return rounded(a * b);
    case IR_FDIV:
        return rounded(a / b);
    case IR_FMA:
        return fabsf(fused) > FLT_MIN ? float_to_bits(fused) : rounded(a * b + c);
    case IR_FSQRT:
        return rounded(sqrt(a));
    case IR_FNEG:
        return rounded(-a);
    case IR_FABS:
        return rounded(fabs(a));
    case IR_FMIN:
        return rounded(a < b || isnan(b) ? a : b);
    case IR_FMAX:
        return rounded(a > b || isnan(b) ? a : b);
    case IR_FLOOR:
        return rounded(floor(a));
    case IR_ROUND:
        return rounded(nearbyint(a));
    case IR_FEQ:
        return a == b;
    case IR_FNE:
        return a != b;
    case IR_FLT:
        return a < b;
    case IR_FLE:
        return a <= b;
    default:
        return a > INT32_MIN && a <= INT32_MAX ? (int32_t)a : INT32_MIN;
    }
}

static uint32_t define_op(ir_op op, ir_type type, const uint32_t x[3])
{
    int64_t a = (int32_t)x[0], b = (int32_t)x[1], power = 1LL << (x[1] % 32);

    switch (op) {
    case IR_SELECT:
        return x[0] ? x[1] : x[2];
    case IR_IADD:
        return a + b;
    case IR_ISUB:
        return a - b;
    case IR_IMUL:
        return a * b;
    case IR_IDIV:
        return b ? a / b : 0;
    case IR_UDIV:
        return b ? x[0] / x[1] : 0;
    case IR_MULHI16:
        return (x[0] / 65536) * (x[1] / 65536) / 65536 * 65536 +
               (x[0] % 65536) * (x[1] % 65536) / 65536;
    case IR_IMIN:
        return a < b ? a : b;
    case IR_IMAX:
        return a > b ? a : b;
    case IR_SHL:
        return a * power;
    case IR_SHR:
        return x[0] / power;
    case IR_SAR:
        return (int64_t)floor((double)a / (double)power);
    case IR_IEQ:
        return a == b;
    case IR_ILT:
        return a < b;
    case IR_ULT:
        return x[0] < x[1];
    case IR_AND:
        return a & b;
    case IR_OR:
        return a | b;
    case IR_XOR:
        return a ^ b;
    case IR_NOT:
        return type == IR_BOOL ? !a : ~a;
    case IR_TO_FLOAT:
        return rounded((double)a);
    case IR_UINT_TO_FLOAT:
        return rounded(x[0]);
    case IR_BITCAST:
        return x[0];
    default:
        return define_float_op(op, x);
    }
}

/* ---- Running them ---- */

typedef struct signature {
    ir_op op;
    ir_type type; /* of the operands, but for a select's first */
} signature;

static ir_type operand_type(signature s, int operand)
{
    return s.op == IR_SELECT && operand == 0 ? IR_BOOL : s.type;
}

static ir_type result_type(signature s)
{
    return ir_result_type(s.op, operand_type(s, 0), s.type);
}

/* One NaN is as good as another. An operation that only moves a denormal need not flush it. */
static uint32_t as_seen(signature s, uint32_t bits, bool moved)
{
    float x = bits_to_float(bits);

    if (result_type(s) != IR_FLOAT || s.op == IR_BITCAST || s.op == IR_SELECT)
        return bits;
    return float_to_bits(isnan(x) ? NAN : moved ? flushed(x) : x);
}

static void check(signature s, const uint32_t x[3], uint32_t got, const char *who)
{
    bool moved = s.op == IR_FNEG || s.op == IR_FABS || s.op == IR_FMIN || s.op == IR_FMAX;
    uint32_t wanted = define_op(s.op, s.type, x);

    if (as_seen(s, got, moved) != as_seen(s, wanted, moved))
        fail_msg("%s: %s %08x %08x %08x gives %08x, not %08x", who, ir_op_text(s.op), x[0], x[1],
                 x[2], got, wanted);
}

/* Past the builder's own folding: it sees rows, and the constants are put in afterwards. */
static const ir_func *build(signature s, unsigned uniform_operands, const uint32_t *constants)
{
    ir_builder *b = begin_function();
    ir_value x[3] = {0};

    for (int i = 0; i < ir_operand_count(s.op); i++)
        x[i] = (uniform_operands >> i & 1 ? ir_uniform : ir_load_row)(b, operand_type(s, i), i);
    ir_store_row(b, RESULT_ROW, ir_apply(b, s.op, x[0], x[1], x[2]));

    ir_func *func = ir_finish(b);
    for (ir_inst *inst = func->insts; constants && inst < func->insts + func->count; inst++)
        if (inst->op == IR_UNIFORM)
            *inst = (ir_inst){.op = IR_CONST, .type = inst->type, .imm = constants[inst->imm]};
    return func;
}

/* Lanes hold each pair of edge values in the first batches, and random values after them. */
static void fill(signature s, int batch, kernel_data *data)
{
    const uint32_t edges = s.type == IR_FLOAT ? COUNT_OF(float_edges) : COUNT_OF(int_edges);

    for (int lane = 0; lane < LANES; lane++) {
        uint32_t n = batch * LANES + lane;

        for (int i = 0; i < 3; i++)
            data->rows[i][lane] = n < edges * edges && i < 2
                                      ? edge_of(operand_type(s, i), i ? n / edges : n)
                                      : random_of(operand_type(s, i));
    }
}

static void run_batch(signature s, const kernels *k, unsigned uniform_operands, kernel_data *data)
{
    for (int isa = 0; isa < k->count; isa++) {
        assert_true(call_kernel(k->codes[isa], data));
        for (int lane = 0; lane < LANES; lane++) {
            uint32_t x[3];

            for (int i = 0; i < 3; i++)
                x[i] = uniform_operands >> i & 1 ? data->constants[i] : data->rows[i][lane];
            check(s, x, data->rows[RESULT_ROW][lane], cpu_isa_name(isa));
            check(s, x, ir_fold(s.op, result_type(s), x), "folding");
        }
    }
}

static void choose_uniforms(signature s, kernel_data *data)
{
    for (int i = 0; i < 3; i++)
        data->constants[i] = random_word() % 2 ? edge_of(operand_type(s, i), random_word())
                                               : random_of(operand_type(s, i));
}

static void test_loaded_operands(signature s)
{
    static const unsigned uniform_operands[] = {0, 1, 7};
    static kernel_data data;

    for (size_t i = 0; i < COUNT_OF(uniform_operands); i++) {
        kernels k = compile_for_each_isa(build(s, uniform_operands[i], NULL));

        for (int batch = 0; batch < BATCHES; batch++) {
            fill(s, batch, &data);
            choose_uniforms(s, &data);
            run_batch(s, &k, uniform_operands[i], &data);
        }
        release_kernels(&k);
    }
}

static void test_constants(signature s, unsigned constant_operands, const uint32_t constants[3])
{
    static kernel_data data;
    kernels k = compile_for_each_isa(build(s, constant_operands, constants));

    memcpy(data.constants, constants, 3 * sizeof *constants);
    for (int batch = 0; batch < 10; batch++) {
        fill(s, batch, &data);
        run_batch(s, &k, constant_operands, &data);
    }
    release_kernels(&k);
}

static void for_each_signature(void (*test)(signature))
{
    for (ir_op op = IR_SELECT; op < IR_QUAD; op++) {
        bool takes_any = op == IR_SELECT, is_logic = op >= IR_AND && op <= IR_NOT;
        bool is_float = (op >= IR_FADD && op <= IR_FLE) || op == IR_TO_INT;

        if (is_float || takes_any || op == IR_BITCAST)
            test((signature){op, IR_FLOAT});
        if (!is_float)
            test((signature){op, IR_INT});
        if (is_logic || takes_any)
            test((signature){op, IR_BOOL});
    }
}

TEST(operations_match_their_definitions)
{
    for_each_signature(test_loaded_operands);
}

TEST(llvm_folds_nothing_its_own_way)
{
    const struct {
        signature s;
        uint32_t x[3];
    } cases[] = {
        {{IR_FMUL, IR_FLOAT}, {float_to_bits(1e-20F), float_to_bits(1e-20F)}},
        {{IR_FMUL, IR_FLOAT}, {float_to_bits(1e-40F), float_to_bits(1e20F)}},
        {{IR_FLT, IR_FLOAT}, {float_to_bits(0), float_to_bits(1e-40F)}},
        {{IR_FLOOR, IR_FLOAT}, {float_to_bits(-1e-40F)}},
        {{IR_TO_INT, IR_FLOAT}, {float_to_bits(1e20F)}},
        {{IR_TO_INT, IR_FLOAT}, {float_to_bits(NAN)}},
        {{IR_IDIV, IR_INT}, {INT32_MIN, -1}},
        {{IR_IDIV, IR_INT}, {5, 0}},
        {{IR_SHL, IR_INT}, {5, 33}},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        test_constants(cases[i].s, 7, cases[i].x);
}

TEST(min_and_max_with_a_constant_keep_their_rule)
{
    static const float constants[] = {0, -0.0F, 1, NAN};

    for (ir_op op = IR_FMIN; op <= IR_FMAX; op++)
        for (unsigned side = 1; side <= 2; side++)
            for (size_t i = 0; i < COUNT_OF(constants); i++)
                test_constants(
                    (signature){op, IR_FLOAT}, side,
                    (uint32_t[3]){float_to_bits(constants[i]), float_to_bits(constants[i])});
}

/* The exact sum is just off a tie between two floats, by less than a double can hold. */
TEST(fma_rounds_once)
{
    const signature s = {IR_FMA, IR_FLOAT};
    static kernel_data data;
    kernels k = compile_for_each_isa(build(s, 0, NULL));

    for (int lane = 0; lane < LANES; lane++) {
        set_float(&data, 0, lane, lane & 1 ? 0x1.001p0 : -0x1.001p0);
        set_float(&data, 1, lane, 0x1.001p0 + (lane >> 2) * 0x1p-11);
        set_float(&data, 2, lane, lane & 2 ? 0x1p-80 : -0x1p-80);
    }
    run_batch(s, &k, 0, &data);
    release_kernels(&k);
}

TEST(quad_reads_within_each_four_lanes)
{
    static const int sources[] = {2, 0, 3, 3};
    static kernel_data data;
    ir_builder *b = begin_function();

    ir_store_row(b, 1, ir_quad(b, ir_load_row(b, IR_INT, 0), 2 | 0 << 2 | 3 << 4 | 3 << 6));
    for (int lane = 0; lane < LANES; lane++)
        data.rows[0][lane] = lane;
    assert_true(finish_and_run(b, &data));
    for (int lane = 0; lane < LANES; lane++)
        assert_int_equal(data.rows[1][lane], lane / 4 * 4 + sources[lane % 4]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operations_match_their_definitions),
        cmocka_unit_test(llvm_folds_nothing_its_own_way),
        cmocka_unit_test(min_and_max_with_a_constant_keep_their_rule),
        cmocka_unit_test(fma_rounds_once),
        cmocka_unit_test(quad_reads_within_each_four_lanes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
