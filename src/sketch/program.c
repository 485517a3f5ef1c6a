#include "sketch/program.h"

#include <string.h>

#include "sketch/error.h"
#include "sketch/portable.h"

/* Shaders and programs give their logs through functions of the same types. */
static const char *read_log(program *p, GLuint object, PFNGLGETSHADERIVPROC get,
                            PFNGLGETSHADERINFOLOGPROC get_log)
{
    GLint size = 0;

    get(object, GL_INFO_LOG_LENGTH, &size);

    char *log = arena_alloc(&p->memory, size + 1);
    GLsizei length = 0;

    get_log(object, size, &length, log);
    while (length > 0 && log[length - 1] == '\n')
        log[--length] = '\0';
    return log;
}

static const char *join_lines(program *p, const char *first, const char *second)
{
    return arena_printf(&p->memory, "%s%s%s", first, *first && *second ? "\n" : "", second);
}

/* Attaches a stage, and adds what the compiler said to p->warnings. */
static bool add_stage(program *p, const device *dev, GLenum type, const source *stage)
{
    const gl_api *gl = &dev->gl;
    const char *text = source_text(stage);
    GLuint shader = gl->glCreateShader(type);
    GLint compiled = GL_FALSE;

    gl->glAttachShader(p->id, shader);
    if (dev->is_foreign)
        text = portable_shader(stage->memory, text);
    else
        gl->glShaderOptionsSHEEN(shader, stage->name, GL_ASSUME_FLOAT_PRECISION_BIT_SHEEN);
    gl->glShaderSource(shader, 1, &text, NULL);
    gl->glCompileShader(shader);
    gl->glDeleteShader(shader); /* it lasts as long as the program */
    gl->glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);

    const char *log = read_log(p, shader, gl->glGetShaderiv, gl->glGetShaderInfoLog);

    if (!dev->is_foreign)
        p->warnings = join_lines(p, p->warnings, source_relocate_log(stage, log));
    else if (!compiled)
        p->warnings = arena_printf(&p->memory, "%s: error: %s refuses this shader:\n%s",
                                   stage->name, dev->renderer, log);
    return compiled;
}

static GLint query(const program *p, const gl_api *gl, GLenum name)
{
    GLint value = 0;

    gl->glGetProgramiv(p->id, name, &value);
    return value;
}

static bool compile_and_link(program *p, const device *dev, const source *vertex,
                             const source *fragment, sheen_error *err)
{
    const gl_api *gl = &dev->gl;

    p->id = gl->glCreateProgram();
    p->warnings = "";

    bool vertex_ok = add_stage(p, dev, GL_VERTEX_SHADER, vertex);
    bool fragment_ok = add_stage(p, dev, GL_FRAGMENT_SHADER, fragment);

    if (!vertex_ok || !fragment_ok)
        return error_set(err, "%s", p->warnings);
    gl->glLinkProgram(p->id);
    if (query(p, gl, GL_LINK_STATUS))
        return true;

    const char *log = read_log(p, p->id, gl->glGetProgramiv, gl->glGetProgramInfoLog);

    if (strcmp(vertex->name, fragment->name) != 0)
        log = source_relocate_log(vertex, log);
    return error_set(err, "%s", source_relocate_log(fragment, log));
}

static void assign_units(program *p, uniform *sampler)
{
    sampler->textures = ARENA_ARRAY(&p->memory, const sheen_texture *, sampler->elements);
    for (int i = 0; i < sampler->elements; i++)
        sampler->value[i].integer = p->sampler_count++;
    sampler->unsent = true;
}

static void list_uniforms(program *p, const gl_api *gl)
{
    GLint name_size = query(p, gl, GL_ACTIVE_UNIFORM_MAX_LENGTH);
    char *name = arena_alloc(&p->memory, name_size + 1);

    p->uniform_count = query(p, gl, GL_ACTIVE_UNIFORMS);
    p->uniforms = ARENA_ARRAY(&p->memory, uniform, p->uniform_count);
    for (int i = 0; i < p->uniform_count; i++) {
        uniform *u = &p->uniforms[i];
        GLsizei length = 0;
        GLenum type = 0;

        gl->glGetActiveUniform(p->id, i, name_size, &length, &u->elements, &type, name);
        if (length > 3 && strcmp(name + length - 3, "[0]") == 0)
            length -= 3;
        u->name = arena_copy_text(&p->memory, name, length);
        u->type = uniform_type_of(type);
        u->location = gl->glGetUniformLocation(p->id, name);
        u->value = ARENA_ARRAY(&p->memory, uniform_word, u->elements * u->type->components);
        if (u->type->scalar == SCALAR_SAMPLER)
            assign_units(p, u);

        const uniform_input *input = inputs_find_uniform(u->name);

        u->input = input && uniform_accepts(u, input) ? input : NULL;
        p->is_lit |= input && (input->flags & INPUT_LIT);
    }
}

static void list_attributes(program *p, const gl_api *gl)
{
    GLint name_size = query(p, gl, GL_ACTIVE_ATTRIBUTE_MAX_LENGTH);

    p->attribute_count = query(p, gl, GL_ACTIVE_ATTRIBUTES);
    p->attributes = ARENA_ARRAY(&p->memory, attribute, p->attribute_count);
    for (int i = 0; i < p->attribute_count; i++) {
        char *name = arena_alloc(&p->memory, name_size + 1);
        GLint elements;
        GLenum type;

        gl->glGetActiveAttrib(p->id, i, name_size, NULL, &elements, &type, name);

        const attribute_input *input = inputs_find_attribute(name);

        p->attributes[i] = (attribute){name, gl->glGetAttribLocation(p->id, name), input};
        p->is_lit |= input && (input->flags & INPUT_LIT);
    }
}

static bool build(program *p, const device *dev, const program_source *given, arena *scratch,
                  sheen_error *err)
{
    jmp_buf on_failure;
    source vertex, fragment;

    if (setjmp(on_failure))
        return error_out_of_memory(err);
    p->memory.on_failure = scratch->on_failure = &on_failure;
    assemble_sources(given, scratch, &vertex, &fragment);
    if (!compile_and_link(p, dev, &vertex, &fragment, err))
        return false;
    if (query(p, &dev->gl, GL_ACTIVE_UNIFORM_BLOCKS) > 0)
        return error_set(err,
                         "%s and %s: sheen has no buffer to give a uniform block; declare its "
                         "members as plain uniforms",
                         vertex.name, fragment.name);
    list_uniforms(p, &dev->gl);
    list_attributes(p, &dev->gl);
    return true;
}

static bool build_on(program *p, device *dev, const program_source *given, sheen_error *err)
{
    if (!device_begin(dev, err))
        return false;

    arena scratch = {0};
    bool built = build(p, dev, given, &scratch, err);

    arena_free(&scratch);
    p->memory.on_failure = NULL;
    return device_end(dev, err) && built;
}

/* Other drivers word their logs in their own ways, and know no file names. So that a shader gets
 * the same verdict and messages everywhere, sheen's engine builds it first. */
bool program_build(program *p, device *dev, const program_source *given, sheen_error *err)
{
    if (!dev->checker)
        return build_on(p, dev, given, err);

    bool built = build_on(p, dev->checker, given, err);
    const char *warnings = p->warnings;

    program_delete(p, dev->checker);
    p->id = p->sampler_count = 0;
    built = built && build_on(p, dev, given, err);
    p->warnings = warnings;
    return built;
}

void program_delete(program *p, device *dev)
{
    if (device_begin(dev, NULL)) {
        dev->gl.glDeleteProgram(p->id);
        device_end(dev, NULL);
    }
}

void program_free(program *p)
{
    arena_free(&p->memory);
}
