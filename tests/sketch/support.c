#include "support.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/macros.h"

sheen_canvas *canvas;
char warnings[4096];
int warning_count;

static sheen_error error;

static void note_warning(const char *message, void *count)
{
    size_t used = strlen(warnings);

    assert_null(strchr(message, '\n'));
    snprintf(warnings + used, sizeof warnings - used, "%s\n", message);
    ++*(int *)count;
}

int open_canvas_as(sheen_canvas_desc desc)
{
    warnings[0] = '\0';
    warning_count = 0;
    desc.width = desc.height = SIZE;
    desc.on_warning = note_warning;
    desc.user_data = &warning_count;
    canvas = sheen_canvas_create(&desc, &error);
    if (!canvas)
        fail_msg("%s", error.message);
    return 0;
}

int open_canvas(void **state)
{
    (void)state;
    return open_canvas_as((sheen_canvas_desc){.samples = 1});
}

int close_canvas(void **state)
{
    (void)state;
    sheen_canvas_destroy(canvas);
    return 0;
}

const picture *look(void)
{
    static picture result;

    if (!sheen_read_pixels(canvas, (uint8_t *)&result, &error))
        fail_msg("%s", error.message);
    return &result;
}

void check_pixel(const picture *p, int x, int y, const double expected[4], const char *file,
                 int line)
{
    const uint8_t *got = p->rgba[SIZE / 2 + y][SIZE / 2 + x];

    for (int i = 0; i < 4; i++) {
        if (!(fabs(got[i] - expected[i]) <= 1)) {
            print_error("pixel %d, %d is %d %d %d %d, not %.2f %.2f %.2f %.2f\n", x, y, got[0],
                        got[1], got[2], got[3], expected[0], expected[1], expected[2], expected[3]);
            _fail(file, line);
        }
    }
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!strstr(text, part)) {
        print_error("\"%s\" is not in:\n%s\n", part, text);
        _fail(file, line);
    }
}

coverage measure(void)
{
    const picture *p = look();
    coverage c = {0, SIZE, -SIZE, SIZE, -SIZE};

    for (int y = -SIZE / 2; y < SIZE / 2; y++)
        for (int x = -SIZE / 2; x < SIZE / 2; x++)
            if (p->rgba[SIZE / 2 + y][SIZE / 2 + x][3])
                c = (coverage){c.area + 1, MIN(c.left, x), MAX(c.right, x + 1), MIN(c.top, y),
                               MAX(c.bottom, y + 1)};
    return c;
}

void check_covers(const int left_right_top_bottom[4], const char *file, int line)
{
    coverage c = measure();

    if (memcmp((int[]){c.left, c.right, c.top, c.bottom}, left_right_top_bottom, sizeof(int[4])) !=
        0) {
        print_error("x goes from %d to %d, and y from %d to %d\n", c.left, c.right, c.top,
                    c.bottom);
        _fail(file, line);
    }
}

static sheen_shader *use(sheen_shader *shader)
{
    if (!shader)
        fail_msg("%s", error.message);
    sheen_use_shader(canvas, shader);
    return shader;
}

sheen_shader *use_material(const char *name)
{
    return use(sheen_material_create(canvas, name, &error));
}

sheen_shader *use_sources(const char *vertex, const char *fragment)
{
    sheen_shader_desc desc = {.vertex_source = vertex, .fragment_source = fragment};

    return use(sheen_shader_create(canvas, &desc, &error));
}

sheen_shader *use_fragment(const char *declarations, const char *color)
{
    char fragment[2048];

    snprintf(fragment, sizeof fragment,
             "precision highp float; varying vec2 uv; varying vec3 normal; %s\n"
             "void main() { gl_FragColor = %s; }",
             declarations, color);
    return use_sources(
        "uniform mat4 uModelViewProjectionMatrix;\n"
        "attribute vec4 aPosition; attribute vec3 aNormal; attribute vec2 aTexCoord;\n"
        "varying vec2 uv; varying vec3 normal;\n"
        "void main() {\n"
        "    uv = aTexCoord; normal = aNormal;\n"
        "    gl_Position = uModelViewProjectionMatrix * aPosition;\n"
        "}",
        fragment);
}

void draw_backdrop(void)
{
    sheen_plane(canvas, SIZE, SIZE, 0, 0);
}
