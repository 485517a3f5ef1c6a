/* A binary holds what went into the link, and loading one compiles and links it again. So no
 * bytes can do more than a shader's source can. Machine code has its own cache.
 *
 * After the header come texts, each with its NUL: the two sources, the names of the captures, and
 * the attributes' names, each after a byte that is its location plus one. */
#include "gles/program_binary.h"

#include <stdlib.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "gles/context.h"
#include "gles/program.h"

typedef struct header {
    uint64_t checksum; /* of all that follows it */
    uint16_t capture_count, attribute_count;
    uint32_t separate_captures;
} header;

/* Another version of sheen may read a shader differently, so it does not take this one's. */
static uint64_t checksum(const char *binary, size_t size)
{
    return XXH64(binary + sizeof(uint64_t), size - sizeof(uint64_t),
                 XXH64(SHEEN_VERSION, sizeof SHEEN_VERSION, 0));
}

/* ---- Saving ---- */

typedef struct writer {
    char *bytes; /* NULL to measure */
    size_t size;
} writer;

static void put(writer *w, const void *bytes, size_t size)
{
    if (w->bytes)
        memcpy(w->bytes + w->size, bytes, size);
    w->size += size;
}

static void put_text(writer *w, const char *text)
{
    put(w, text, strlen(text) + 1);
}

static void put_program(writer *w, const glsl_program *program)
{
    header head = {0, (uint16_t)program->capture_count, (uint16_t)program->attribute_count,
                   program->separate_captures};

    put(w, &head, sizeof head);
    for (int stage = 0; stage < GLSL_STAGE_COUNT; stage++)
        put_text(w, program->shaders[stage]->text);
    for (int i = 0; i < program->capture_count; i++)
        put_text(w, program->captures[i].name);
    for (int i = 0; i < program->attribute_count; i++) {
        put(w, &(char){(char)(program->attributes[i].location + 1)}, 1);
        put_text(w, program->attributes[i].name);
    }
}

size_t program_binary_size(const glsl_program *program)
{
    writer counter = {0};

    put_program(&counter, program);
    return counter.size;
}

void glGetProgramBinary(GLuint program, GLsizei bufSize, GLsizei *length, GLenum *binaryFormat,
                        void *binary)
{
    ENTER(ctx);
    const gl_executable *executable = program_find_executable(ctx, program);
    size_t size = executable ? program_binary_size(executable->program) : 0;

    if (!executable || !check_not_negative(ctx, bufSize, "the size") ||
        !CHECK_OPERATION(ctx, binary && size <= (size_t)bufSize, "the binary needs %zu bytes",
                         size))
        return;
    put_program(&(writer){binary, 0}, executable->program);
    memcpy(binary, &(uint64_t){checksum(binary, size)}, sizeof(uint64_t));
    if (length)
        *length = (GLsizei)size;
    if (binaryFormat)
        *binaryFormat = PROGRAM_BINARY_FORMAT;
}

/* ---- Loading ---- */

typedef struct reader {
    const char *next, *end;
    bool failed;
} reader;

static const char *take_text(reader *r)
{
    const char *text = r->next, *nul = memchr(text, '\0', (size_t)(r->end - text));

    r->failed |= !nul;
    r->next = nul ? nul + 1 : r->end;
    return nul ? text : "";
}

static glsl_binding take_binding(reader *r)
{
    const char *text = take_text(r);

    r->failed |= !*text;
    return (glsl_binding){text + (*text != '\0'), (unsigned char)*text - 1};
}

/* False if the sources are not what a binary holds: two shaders that compile. */
static bool compile_and_link(gl_context *ctx, gl_program *program,
                             const char *const sources[GLSL_STAGE_COUNT],
                             const glsl_link_options *options)
{
    glsl_shader *shaders[GLSL_STAGE_COUNT];
    bool compiled = true;

    for (int stage = 0; stage < GLSL_STAGE_COUNT; stage++) {
        shaders[stage] = shader_compile(stage, sources[stage], true);
        if (!shaders[stage])
            report_out_of_memory(ctx, "compiling");
        compiled &= shaders[stage] && shaders[stage]->compiled;
    }
    if (compiled)
        program_link(ctx, program, shaders, (const char *[GLSL_STAGE_COUNT]){0}, options);
    for (int stage = 0; stage < GLSL_STAGE_COUNT; stage++)
        glsl_shader_release(shaders[stage]);
    return compiled;
}

/* False if the bytes are no binary. */
static bool load(gl_context *ctx, gl_program *program, const char *binary, size_t size)
{
    header head;

    if (!binary || size < sizeof head)
        return false;
    memcpy(&head, binary, sizeof head);
    if (head.checksum != checksum(binary, size))
        return false;

    reader r = {binary + sizeof head, binary + size, false};
    const char *sources[GLSL_STAGE_COUNT];
    const char **captures = calloc(head.capture_count + 1, sizeof *captures);
    glsl_binding *bindings = calloc(head.attribute_count + 1, sizeof *bindings);
    glsl_link_options options = {bindings, head.attribute_count, captures, head.capture_count,
                                 head.separate_captures};

    r.failed = !captures || !bindings;
    if (r.failed)
        report_out_of_memory(ctx, "a program's binary");
    for (int stage = 0; stage < GLSL_STAGE_COUNT; stage++)
        sources[stage] = take_text(&r);
    for (int i = 0; captures && i < head.capture_count; i++)
        captures[i] = take_text(&r);
    for (int i = 0; bindings && i < head.attribute_count; i++)
        bindings[i] = take_binding(&r);

    bool loaded = !r.failed && r.next == r.end && compile_and_link(ctx, program, sources, &options);

    free(captures);
    free(bindings);
    return loaded;
}

void glProgramBinary(GLuint program, GLenum binaryFormat, const void *binary, GLsizei length)
{
    ENTER(ctx);
    gl_program *found = program_find(ctx, program) &&
                                check_enum(ctx, binaryFormat == PROGRAM_BINARY_FORMAT, binaryFormat,
                                           "the format of sheen's program binaries") &&
                                check_not_negative(ctx, length, "the length")
                            ? program_begin_link(ctx, program)
                            : NULL;

    if (found && !load(ctx, found, binary, (size_t)length))
        program_log_failure(ctx, found,
                            "the binary is damaged, or is from another version of sheen");
}

/* Any linked program can be saved, so the hint is only remembered. */
void glProgramParameteri(GLuint program, GLenum pname, GLint value)
{
    ENTER(ctx);
    gl_program *found = program_find(ctx, program);

    if (found &&
        check_enum(ctx, pname == GL_PROGRAM_BINARY_RETRIEVABLE_HINT, pname,
                   "GL_PROGRAM_BINARY_RETRIEVABLE_HINT") &&
        CHECK_VALUE(ctx, value == GL_FALSE || value == GL_TRUE, "%d is not a boolean", value))
        found->has_binary_hint = value;
}
