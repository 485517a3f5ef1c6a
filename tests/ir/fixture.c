#include "fixture.h"

#include "jit/jit.h"

arena test_arena;
_Alignas(64) kernel_row test_rows[ROW_COUNT];
static glsl_program **programs;
static int program_count;

int release_test_memory(void **state)
{
    (void)state;
    while (program_count)
        glsl_program_release(programs[--program_count]);
    arena_free(&test_arena);
    return 0;
}

ir_builder *new_builder(void)
{
    ir_builder *b = ARENA_NEW(&test_arena, ir_builder);

    ir_builder_init(b, &test_arena);
    return b;
}

static void assert_valid(const ir_func *func)
{
    const char *fault = ir_validate(func);

    if (fault)
        fail_msg("%s:\n%s", fault, ir_dump(func));
    for (uint32_t i = 0; i < func->subroutine_count; i++)
        assert_valid(func->subroutines[i]);
}

void assert_ir(const ir_func *func, const char *text)
{
    assert_valid(func);
    assert_string_equal(ir_dump(func), text);
}

int count_op(const ir_func *func, ir_op op)
{
    int count = 0;

    for (ir_value at = 1; at < func->count; at++)
        count += func->insts[at].op == op;
    return count;
}

static void fail_with_log(const glsl_log *log)
{
    const char *const names[GLSL_STAGE_COUNT] = {0};

    fail_msg("%s", glsl_format_log(log, names));
}

static glsl_shader *compile_shader(glsl_stage stage, const char *preamble, const char *source)
{
    const glsl_options options = {
        .fold = ir_fold_expr,
        .limits = {KERNEL_MAX_ATTRIBUTES, 256, KERNEL_MAX_VARYINGS / 4, 16, 16, 16, 256,
                   KERNEL_MAX_TARGETS, .max_stage_blocks = 12, .max_combined_blocks = 24,
                   .max_block_bytes = 1 << 14, .max_interleaved_components = KERNEL_MAX_CAPTURED},
        .offer_es_300 = true,
        .extensions = GLSL_OES_STANDARD_DERIVATIVES | GLSL_EXT_FRAG_DEPTH,
    };
    const char *text = arena_printf(&test_arena, "%sprecision highp float;\n%s", preamble, source);
    glsl_shader *shader = glsl_compile(stage, text, strlen(text), &options);

    if (!shader->compiled)
        fail_with_log(&shader->log);
    return shader;
}

static const glsl_program *link_stages(glsl_shader *vertex, glsl_shader *fragment,
                                       const glsl_link_options *options)
{
    const glsl_link_options defaults = {0};
    glsl_program *program = glsl_link(vertex, fragment, options ? options : &defaults);

    glsl_shader_release(vertex);
    glsl_shader_release(fragment);
    ARENA_PUSH(&test_arena, programs, program_count, program);
    if (!program->linked)
        fail_with_log(&program->log);
    return program;
}

const glsl_program *link_shaders(const char *vertex, const char *fragment)
{
    const char *extensions = "#extension GL_OES_standard_derivatives : enable\n"
                             "#extension GL_EXT_frag_depth : enable\n";

    return link_stages(compile_shader(GLSL_VERTEX, "", vertex),
                       compile_shader(GLSL_FRAGMENT, extensions, fragment), NULL);
}

const glsl_program *link_es3_shaders(const char *vertex, const char *fragment,
                                     const glsl_link_options *options)
{
    const char *preamble = "#version 300 es\nprecision highp int;\n";

    return link_stages(compile_shader(GLSL_VERTEX, preamble, vertex),
                       compile_shader(GLSL_FRAGMENT, preamble, fragment), options);
}

const glsl_program *link_es3_fragment(const char *fragment)
{
    return link_es3_shaders("void main() { gl_Position = vec4(0); }", fragment, NULL);
}

const glsl_program *link_fragment(const char *fragment)
{
    return link_shaders("void main() { gl_Position = vec4(0); }", fragment);
}

ir_program compile_linked(const glsl_program *program, const ir_options *options)
{
    const ir_options defaults = {0};
    ir_program result;
    const char *error = ir_compile(&test_arena, program, options ? options : &defaults, &result);

    if (error)
        fail_msg("%s", error);
    assert_valid(result.prologue);
    assert_valid(result.vertex);
    assert_valid(result.fragment);
    return result;
}

bool run_kernel(const ir_program *p, const ir_func *kernel, uint32_t *constants)
{
    const jit_func funcs[] = {{p->prologue, JIT_PROLOGUE}, {kernel, JIT_KERNEL}};
    jit_error error;
    jit_code *code = jit_compile(funcs, COUNT_OF(funcs), cpu_choose_isa(), &error);

    if (!code) {
        fail_msg("%s", error.text);
        return false;
    }

    uint64_t mode = cpu_enter_float_mode();
    bool finished = code->entries[0].prologue(constants) &&
                    code->entries[1].kernel(constants, test_rows, TEST_LANES);
    cpu_leave_float_mode(mode);
    shared_release(&code->shared);
    return finished;
}

fragments run_fragments(const glsl_program *program, const ir_options *options)
{
    ir_program p = compile_linked(program, options);
    uint32_t *constants = ARENA_ARRAY(&test_arena, uint32_t, p.constant_words);
    fragments result;

    for (int word = 0; word < program->uniform_words; word++)
        constants[word] = float_to_bits(word);
    for (int lane = 0; lane < TEST_LANES; lane++)
        test_rows[ROW_POSITION][lane] = float_to_bits(lane);
    result.finished = run_kernel(&p, p.fragment, constants);

    for (int lane = 0; lane < TEST_LANES; lane++) {
        for (int i = 0; i < 4; i++)
            result.colors[lane][i] = bits_to_float(test_rows[ROW_TARGETS + i][lane]);
        result.discarded[lane] = p.interface.discards && test_rows[ROW_DISCARD][lane];
    }
    return result;
}
