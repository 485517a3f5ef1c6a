/* compile.c: runs the front end over one shader, and keeps the result. */
#include <stdlib.h>

#include "glsl/parser.h"

/* For each of a compile's two arenas: more than a shader within the limits needs. */
enum { MEMORY_LIMIT = 512 << 20 };

typedef struct compile_job {
    glsl_shader *shader;
    const char *text;
    size_t length;
    const glsl_options *options;
    arena scratch;
} compile_job;

static void compile(void *context)
{
    compile_job *job = context;
    glsl_shader *shader = job->shader;
    glsl_diags diags = {&shader->memory, &shader->log, &shader->source, .stage = shader->stage};
    glsl_names names = {.memory = &shader->memory};
    glsl_preprocessor pp = {
        .lexer = {&shader->source, &names, .diags = &diags},
        .source = &shader->source,
        .diags = &diags,
        .options = job->options,
        .scratch = &job->scratch,
    };
    glsl_checker ck = {
        .shader = shader,
        .options = job->options,
        .language = &pp.language,
        .diags = &diags,
        .names = &names,
        .memory = &shader->memory,
        .scratch = &job->scratch,
    };

    job->scratch.on_failure = shader->memory.on_failure;
    glsl_check_limit(&diags, GLSL_NOWHERE, (int64_t)job->length, GLSL_MAX_SOURCE_BYTES,
                     "the shader has too many bytes");
    shader->text = arena_copy_text(&shader->memory, job->text, job->length);
    glsl_source_init(&shader->source, &shader->memory, job->text, job->length);
    glsl_start_preprocessor(&pp);
    glsl_parse(&pp, &ck);
    glsl_check_call_graph(&ck);
    shader->version = pp.language.version;
    shader->all_invariant = pp.language.all_invariant;
    shader->frag_color_targets =
        pp.language.enabled & GLSL_EXT_DRAW_BUFFERS ? shader->limits.max_draw_buffers : 1;
    shader->compiled = !shader->log.error_count;
}

glsl_shader *glsl_compile(glsl_stage stage, const char *text, size_t length,
                          const glsl_options *options)
{
    glsl_shader *shader = malloc(sizeof *shader);
    compile_job job = {shader, text, length, options, {.limit = MEMORY_LIMIT}};

    if (!shader)
        return NULL;
    *shader = (glsl_shader){
        .stage = stage,
        .limits = options->limits,
        .references = 1,
        .memory.limit = MEMORY_LIMIT,
    };
    if (!glsl_run_guarded(&shader->memory, compile, &job)) {
        glsl_shader_release(shader);
        shader = NULL;
    }
    arena_free(&job.scratch);
    return shader;
}

glsl_shader *glsl_shader_retain(glsl_shader *shader)
{
    atomic_fetch_add(&shader->references, 1);
    return shader;
}

void glsl_shader_release(glsl_shader *shader)
{
    if (shader && atomic_fetch_sub(&shader->references, 1) == 1) {
        arena_free(&shader->memory);
        free(shader);
    }
}
