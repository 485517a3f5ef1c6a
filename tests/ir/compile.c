/* The shape of whole compiled programs: what is hoisted, linked, unrolled and refused. */
#include <stdio.h>

#include "fixture.h"

static ir_program compile_fragment(const char *source)
{
    return compile_linked(link_fragment(source), NULL);
}

TEST(a_product_of_uniform_matrices_is_made_once)
{
    ir_program p = compile_linked(link_shaders("uniform mat4 a, b; attribute vec4 position;"
                                               "void main() { gl_Position = a * b * position; }",
                                               "void main() {}"),
                                  NULL);

    assert_int_equal(count_op(p.vertex, IR_FMUL) + count_op(p.vertex, IR_FMA), 16);
    assert_int_equal(count_op(p.prologue, IR_FMUL) + count_op(p.prologue, IR_FMA), 64);
}

TEST(a_loop_over_lights_is_unrolled_and_their_work_hoisted)
{
    ir_program p = compile_fragment(
        "uniform vec3 directions[5]; uniform int count; uniform mat3 view; uniform float shine;"
        "void main() { for (int i = 0; i < 5; i++) { if (i >= count) break;"
        "gl_FragColor += pow(dot(normalize(view * directions[i]), gl_FragCoord.xyz), shine); } }");

    assert_int_equal(count_op(p.fragment, IR_LOOP), 0);
    assert_int_equal(count_op(p.fragment, IR_FSQRT), 0);
    assert_int_equal(count_op(p.prologue, IR_FSQRT), 5);
}

TEST(a_ray_march_stays_a_loop_and_spends_no_budget)
{
    ir_program p = compile_fragment("void main() { float t = 0.; for (int i = 0; i < 100; i++) {"
                                    "float d = length(gl_FragCoord.xyz * t) - 1.;"
                                    "if (d < .001) break; t += d; } gl_FragColor = vec4(t); }");

    assert_int_equal(count_op(p.fragment, IR_LOOP), 1);
    assert_int_equal(count_op(p.fragment, IR_FAULT), 0);
}

TEST(what_a_loop_never_changes_is_hoisted_out_of_it)
{
    ir_program p = compile_fragment("uniform vec2 u; void main() { vec2 v = u;"
                                    "while (v.x < gl_FragCoord.x) v.x += sqrt(v.y);"
                                    "gl_FragColor.xy = v; }");

    assert_int_equal(count_op(p.fragment, IR_LOOP), 1);
    assert_int_equal(count_op(p.fragment, IR_FSQRT), 0);
}

TEST(only_varyings_that_vary_and_are_read_pass_between_stages)
{
    const glsl_program *program = link_shaders(
        "attribute vec4 position, unread; uniform vec4 tint; varying vec4 color, spare, place;"
        "void main() { color = sqrt(tint); spare = unread; place = gl_Position = position; }",
        "varying vec4 color, spare, place;"
        "void main() { vec4 idle = spare; gl_FragColor = vec4(place.yw, 0, color.a * color.r); }");
    ir_program p = compile_linked(program, NULL);

    assert_int_equal(p.interface.varying_count, 2);
    assert_int_equal(count_op(p.vertex, IR_STORE_ROW), 4 + 2);
    assert_int_equal(count_op(p.fragment, IR_FMUL), 0);
    assert_int_not_equal(p.alpha_words[0], IR_ALPHA_VARIES);
    for (int i = 0; i < program->attribute_count; i++)
        assert_int_equal(p.attributes_read >> program->attributes[i].location & 1,
                         strcmp(program->attributes[i].name, "position") == 0);
}

TEST(alpha_is_found_where_it_is_the_same_for_all_fragments)
{
    ir_program constant = compile_fragment("void main() { gl_FragColor = vec4(1); }");
    ir_program uniform = compile_fragment("uniform vec4 u; void main() { gl_FragColor = u; }");
    ir_program varying = compile_fragment("void main() { gl_FragColor = gl_FragCoord; }");

    assert_int_equal(constant.alpha_words[0], 4);
    assert_ir(constant.prologue, "store_uniform [4] 1\n");
    assert_int_equal(uniform.alpha_words[0], 3);
    assert_int_equal(varying.alpha_words[0], IR_ALPHA_VARIES);
}

TEST(the_interface_lists_only_what_survives)
{
    kernel_interface busy = compile_fragment("void main() { if (gl_FrontFacing) discard;"
                                             "gl_FragDepthEXT = dFdx(gl_PointCoord.x); }")
                                .interface;
    kernel_interface idle = compile_fragment("uniform float u; void main() { if (false) discard;"
                                             "vec4 v = gl_FragCoord; gl_FragColor.x = dFdx(u); }")
                                .interface;

    assert_true(busy.reads_front_facing && busy.reads_point_coord && !busy.reads_position);
    assert_true(busy.discards && busy.writes_depth && busy.takes_derivatives);
    assert_false(idle.discards || idle.reads_position || idle.takes_derivatives);
}

/* A bit for each sampler whose texels the fragment kernel fetches. */
static unsigned samplers_fetched(const char *source)
{
    const sampler_state state = {.format = PIXEL_RGBA8}, states[] = {state, state, state};
    const glsl_program *program = link_fragment(source);
    const ir_func *kernel = compile_linked(program, &(ir_options){.samplers = states}).fragment;
    uint32_t descriptors = ir_find_layout(program).descriptors;
    unsigned fetched = 0;

    for (ir_value at = 1; at < kernel->count; at++)
        if (kernel->insts[at].op == IR_FETCH)
            fetched |= 1U << (kernel->insts[at].imm - descriptors) / SAMPLER_DESCRIPTOR_WORDS;
    return fetched;
}

TEST(samplers_are_followed_through_structures_arrays_and_calls)
{
    assert_int_equal(samplers_fetched("struct S { float f; sampler2D t; }; uniform S s[3];"
                                      "vec4 look(S s) { return texture2D(s.t, vec2(s.f)); }"
                                      "void main() { gl_FragColor = look(s[2]); }"),
                     4);
    assert_int_equal(samplers_fetched("uniform sampler2D t[3]; uniform int count; void main() {"
                                      "for (int i = 0; i < count; i++)"
                                      "gl_FragColor += texture2D(t[i], gl_FragCoord.xy); }"),
                     7);
}

/* Gives the red of a lookup in a texture of four texels, which comes after `count` others. */
static ir_program look_up_after(int count, float colors[TEST_LANES])
{
    static const uint32_t texels[8] = {10, 200, 30, 140};
    const uint32_t *address = texels;
    const sampler_state state = {.format = PIXEL_RGBA8, .mag_filter = SAMPLER_LINEAR};
    const char *source = "uniform sampler2D t; void main() { vec2 p = gl_FragCoord.xy / 13.;";

    for (int i = 0; i < count; i++)
        source = arena_printf(&test_arena, "%s gl_FragColor.g += texture2D(t, p + %d.).r;", source,
                              i + 1);

    const glsl_program *program = link_fragment(
        arena_printf(&test_arena, "%s gl_FragColor.r = texture2D(t, p).r; }", source));
    ir_program p = compile_linked(program, &(ir_options){.samplers = &state});
    uint32_t *constants = ARENA_ARRAY(&test_arena, uint32_t, p.constant_words);
    sampler_descriptor *descriptor =
        (sampler_descriptor *)(constants + ir_find_layout(program).descriptors);

    memcpy(descriptor->address, (const void *)&address, sizeof address);
    descriptor->size[0] = descriptor->size[1] = 2;
    for (int lane = 0; lane < TEST_LANES; lane++)
        test_rows[ROW_POSITION][lane] = float_to_bits((float)lane);
    assert_true(run_kernel(&p, p.fragment, constants));
    memcpy(colors, test_rows[ROW_TARGETS], TEST_LANES * sizeof *colors);
    return p;
}

TEST(many_lookups_share_their_code_and_give_the_same_bits)
{
    float alone[TEST_LANES], shared[TEST_LANES];

    assert_int_equal(count_op(look_up_after(0, alone).fragment, IR_CALL), 0);

    ir_program p = look_up_after(100, shared);
    assert_true(count_op(p.fragment, IR_CALL) > 50);
    assert_int_equal(p.fragment->subroutine_count, 1);
    assert_true(p.interface.takes_derivatives);
    assert_true(alone[1] != alone[5]);
    assert_memory_equal(alone, shared, sizeof alone);
}

TEST(an_instruction_knows_its_source_its_variable_and_its_call)
{
    const glsl_program *program =
        link_fragment("float f(float x) { float root = sqrt(x); return root; }"
                      "void main() { gl_FragColor.x = f(gl_FragCoord.x); }");
    const char *text = program->shaders[GLSL_FRAGMENT]->source.text;
    ir_program p = compile_linked(program, NULL);
    const ir_inst *inst = p.fragment->insts;

    assert_int_equal(count_op(p.fragment, IR_FSQRT), 1);
    while (inst->op != IR_FSQRT)
        inst++;

    const ir_origin *origin = &p.origins[inst->origin], *call = &p.origins[origin->call];
    assert_memory_equal(text + origin->span.offset, "sqrt(x)", origin->span.length);
    assert_string_equal(origin->variable->name, "root");
    assert_memory_equal(text + call->span.offset, "f(gl_FragCoord.x)", call->span.length);
}

/* Returns "", or the text from where it is refused. */
static const char *refused_at(const char *fragment)
{
    glsl_diagnostic refusal;

    if (ir_check_program(link_fragment(fragment), &refusal))
        return "";
    assert_int_equal(refusal.stage, GLSL_FRAGMENT);
    return refusal.location.line_text + refusal.location.line_offset;
}

/* f60 makes 2^60 calls. */
static const char *check_doubling_calls(const char *main)
{
    const char *source = "void f0() {}";

    for (int i = 1; i <= 60; i++)
        source =
            arena_printf(&test_arena, "%s void f%d() { f%d(); f%d(); }", source, i, i - 1, i - 1);
    return refused_at(arena_printf(&test_arena, "%s %s", source, main));
}

TEST(calls_that_multiply_are_refused)
{
    assert_string_equal(check_doubling_calls("void main() { f60(); }"), "f60(); }");
}

TEST(what_depends_on_a_texture_counts_when_linking)
{
    assert_string_equal(
        check_doubling_calls(
            "uniform sampler2D t; void main() { if (texture2D(t, vec2(0)).r > 0.) f60(); }"),
        "f60(); }");
}

TEST(arrays_are_limited_only_while_they_are_in_scope)
{
    assert_string_equal(
        refused_at("void f() { vec4 a[4096]; } void main() { f(); { vec4 b[4096]; } f(); }"), "");
    assert_string_equal(refused_at("void main() { vec4 a[4000], b[97]; }"), "b[97]; }");
}

TEST(a_large_constant_array_costs_one_load)
{
    const char *source = "out int o; mat4 a[] = mat4[](mat4(0)";

    for (int i = 0; i < IR_MAX_LOCAL_WORDS / 16; i++)
        source = arena_printf(&test_arena, "%s,mat4(%d)", source, i);
    source = arena_printf(&test_arena, "%s); void main() { o = int(a[int(gl_FragCoord.x)][1].y); }",
                          source);

    const ir_func *kernel = compile_linked(link_es3_fragment(source), NULL).fragment;
    assert_int_equal(count_op(kernel, IR_TABLE_AT), 1);
    assert_true(kernel->count < 20 && !kernel->local_words);
}

TEST(running_out_of_memory_is_an_error)
{
    const glsl_program *program = link_fragment("void main() { gl_FragColor = gl_FragCoord; }");
    arena tiny = {.limit = 20 << 10};
    ir_program p;

    assert_string_equal(ir_compile(&tiny, program, &(ir_options){0}, &p), "out of memory");
    assert_null(tiny.on_failure);
    arena_free(&tiny);
}

/* Memory stands in for time, since every step that takes the one takes the other. */
static size_t memory_for_branches(int count)
{
    char *source = ARENA_ARRAY(&test_arena, char, 100 * (count + 1)), *end = source;
    arena memory = {0};
    ir_program p;

    end += sprintf(end, "void main() { float x = gl_FragCoord.x;");
    for (int i = 0; i < count; i++)
        end += sprintf(end, "float v%d = x; if (x > %d.) return; v%d++;", i, i, i);
    for (int i = 0; i < count; i++)
        end += sprintf(end, "gl_FragColor.x += v%d;", i);
    sprintf(end, "}");
    assert_null(ir_compile(&memory, link_fragment(source), &(ir_options){0}, &p));

    size_t size = memory.size;
    arena_free(&memory);
    return size;
}

TEST(cost_is_linear_in_variables_and_branches)
{
    assert_true(memory_for_branches(4000) < 6 * memory_for_branches(1000));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IR_TEST(a_product_of_uniform_matrices_is_made_once),
        IR_TEST(a_loop_over_lights_is_unrolled_and_their_work_hoisted),
        IR_TEST(a_ray_march_stays_a_loop_and_spends_no_budget),
        IR_TEST(what_a_loop_never_changes_is_hoisted_out_of_it),
        IR_TEST(only_varyings_that_vary_and_are_read_pass_between_stages),
        IR_TEST(alpha_is_found_where_it_is_the_same_for_all_fragments),
        IR_TEST(the_interface_lists_only_what_survives),
        IR_TEST(samplers_are_followed_through_structures_arrays_and_calls),
        IR_TEST(many_lookups_share_their_code_and_give_the_same_bits),
        IR_TEST(an_instruction_knows_its_source_its_variable_and_its_call),
        IR_TEST(calls_that_multiply_are_refused),
        IR_TEST(what_depends_on_a_texture_counts_when_linking),
        IR_TEST(arrays_are_limited_only_while_they_are_in_scope),
        IR_TEST(a_large_constant_array_costs_one_load),
        IR_TEST(running_out_of_memory_is_an_error),
        IR_TEST(cost_is_linear_in_variables_and_branches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
