/* input_shader.c: a fragment shader that covers the picture, as an input. It may be written for
 * The Book of Shaders, glslViewer or Shadertoy. */
#include <string.h>

#include "cli/input_driver.h"
#include "cli/report.h"

/* It has no edges to smooth. */
enum { DEFAULT_SAMPLES = 1, CHANNELS = 4, NAME_SIZE = 32 };

typedef struct shader_input {
    input base;
    sheen_shader *shader;
    /* Shadertoy's: where the mouse was last held, and where it was last pressed. */
    double drag[2], press[2];
    bool was_pressed;
} shader_input;

/* Shadertoy's name for a numbered texture if the shader uses that, and else glslViewer's. */
static const char *name_channel(const sheen_shader *shader, size_t number, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "iChannel%zu", number);
    if (!sheen_shader_uses(shader, name))
        snprintf(name, NAME_SIZE, "u_tex%zu", number);
    return name;
}

static void warn_of_empty_channels(const input *in, const sheen_shader *shader, size_t first)
{
    const input_options *options = in->desc.options;

    for (size_t number = first; number < CHANNELS; number++) {
        char name[NAME_SIZE], warning[1024];
        bool is_empty = sheen_shader_uses(shader, name_channel(shader, number, name));

        for (size_t i = 0; i < options->texture_count; i++)
            is_empty &=
                !options->textures[i].sampler || strcmp(options->textures[i].sampler, name) != 0;
        snprintf(warning, sizeof warning,
                 "%s: warning: %s is black; give it a picture with --texture", in->desc.name, name);
        if (is_empty)
            report_warning(warning, NULL);
    }
}

static bool add_textures(input *in, sheen_shader *shader, sheen_error *err)
{
    const sheen_texture_desc desc = {.flip_y = true, .straight_alpha = true};
    const input_options *options = in->desc.options;
    size_t unnamed_count = 0;

    for (size_t i = 0; i < options->texture_count; i++) {
        const texture_option *option = &options->textures[i];
        char name[NAME_SIZE];
        const char *sampler =
            option->sampler ? option->sampler : name_channel(shader, unnamed_count++, name);
        loaded_texture loaded;

        /* A numbered one may only keep the place of a channel that is not used. */
        if (!input_load_texture(in, option->path, desc, &loaded, err) ||
            (!input_set_sampler(shader, sampler, &loaded, err) && option->sampler))
            return false;
    }
    warn_of_empty_channels(in, shader, unnamed_count);
    return true;
}

/* The compiler's help is to mend a vertex shader, which the user has not given. */
static bool explain_failure(sheen_error *err)
{
    size_t used = strlen(err->message);

    if (strstr(err->message, "the vertex shader has no varying"))
        snprintf(err->message + used, sizeof err->message - used,
                 "\nhelp: a fragment shader alone has only v_texcoord; to draw this one, use "
                 "'sheen render sphere --vert FILE --frag FILE'");
    return false;
}

static bool open_shader(input *in, sheen_error *err)
{
    sheen_shader_desc desc = {.fragment_file = in->desc.name, .covers_canvas = true};

    if (!input_create_canvas(in, DEFAULT_SAMPLES, err))
        return false;
    sheen_shader *shader = ((shader_input *)in)->shader = input_create_shader(in, desc, err);
    if (!shader)
        return explain_failure(err);
    return add_textures(in, shader, err) && input_use_shader(in, shader, err);
}

static bool is_given(const input_options *options, const char *uniform)
{
    for (size_t i = 0; i < options->uniform_count; i++)
        if (strcmp(options->uniforms[i].name, uniform) == 0)
            return true;
    return false;
}

/* In iMouse, z is negative unless the button is down, and w unless it went down in this frame. */
static void follow_mouse(shader_input *s, const input_frame *frame)
{
    bool is_click = frame->mouse_is_pressed && !s->was_pressed;
    int width, height;

    input_size(&s->base, &width, &height);
    if (frame->mouse_is_pressed) {
        s->drag[0] = frame->mouse_x;
        s->drag[1] = height - frame->mouse_y;
    }
    if (is_click)
        memcpy(s->press, s->drag, sizeof s->press);
    s->was_pressed = frame->mouse_is_pressed;

    double mouse[] = {s->drag[0], s->drag[1], s->was_pressed ? s->press[0] : -s->press[0],
                      is_click ? s->press[1] : -s->press[1]};
    if (!is_given(s->base.desc.options, "iMouse"))
        sheen_set_uniform(s->shader, "iMouse", mouse, COUNT_OF(mouse), NULL);
}

static bool draw_shader(input *in, const input_frame *frame, sheen_error *err)
{
    follow_mouse((shader_input *)in, frame);
    input_begin_frame(in, frame, sheen_gray(0));
    sheen_plane(in->canvas, 1, 1, 1, 1);
    return sheen_check(in->canvas, err);
}

static void close_shader(input *in)
{
    sheen_canvas_destroy(in->canvas);
}

const input_driver shader_driver = {sizeof(shader_input), open_shader, draw_shader,
                                    .close = close_shader};
