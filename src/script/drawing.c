/* drawing.c: the calls of sheen.h that take only a canvas and numbers. */
#include "script/session.h"

enum { MAX_NUMBERS = 16 };

#define INT(at) js_to_int(n[at])
#define VEC3(at) ((sheen_vec3){n[at], n[(at) + 1], n[(at) + 2]})
#define COLOR(at) ((sheen_color){n[at], n[(at) + 1], n[(at) + 2], n[(at) + 3]})

/* Each row is a function's name, and its arguments in terms of the numbers `n`. */
#define DRAWING_CALLS(CALL)                                                                        \
    CALL(begin_frame, &(sheen_frame_desc){INT(0), n[1], n[2], n[3], n[4]})                         \
    CALL(background, COLOR(0))                                                                     \
    CALL(push)                                                                                     \
    CALL(pop)                                                                                      \
    CALL(translate, n[0], n[1], n[2])                                                              \
    CALL(scale, n[0], n[1], n[2])                                                                  \
    CALL(rotate, n[0], VEC3(1))                                                                    \
    CALL(rotate_x, n[0])                                                                           \
    CALL(rotate_y, n[0])                                                                           \
    CALL(rotate_z, n[0])                                                                           \
    CALL(shear_x, n[0])                                                                            \
    CALL(shear_y, n[0])                                                                            \
    CALL(apply_matrix, n)                                                                          \
    CALL(reset_matrix)                                                                             \
    CALL(camera, VEC3(0), VEC3(3), VEC3(6))                                                        \
    CALL(perspective, n[0], n[1], n[2], n[3])                                                      \
    CALL(ortho, n[0], n[1], n[2], n[3], n[4], n[5])                                                \
    CALL(frustum, n[0], n[1], n[2], n[3], n[4], n[5])                                              \
    CALL(plane, n[0], n[1], INT(2), INT(3))                                                        \
    CALL(box, n[0], n[1], n[2])                                                                    \
    CALL(sphere, n[0], INT(1), INT(2))                                                             \
    CALL(ellipsoid, n[0], n[1], n[2], INT(3), INT(4))                                              \
    CALL(cylinder, n[0], n[1], INT(2), INT(3), INT(4))                                             \
    CALL(cone, n[0], n[1], INT(2), INT(3), INT(4))                                                 \
    CALL(torus, n[0], n[1], INT(2), INT(3))                                                        \
    CALL(ambient_light, COLOR(0))                                                                  \
    CALL(directional_light, COLOR(0), VEC3(4))                                                     \
    CALL(point_light, COLOR(0), VEC3(4))                                                           \
    CALL(spot_light, &(sheen_spot_light_desc){COLOR(0), VEC3(4), VEC3(7), n[10], n[11]})           \
    CALL(lights)                                                                                   \
    CALL(no_lights)                                                                                \
    CALL(light_falloff, n[0], n[1], n[2])                                                          \
    CALL(specular_color, COLOR(0))                                                                 \
    CALL(fill, COLOR(0))                                                                           \
    CALL(no_fill)                                                                                  \
    CALL(ambient_material, COLOR(0))                                                               \
    CALL(specular_material, COLOR(0))                                                              \
    CALL(emissive_material, COLOR(0))                                                              \
    CALL(normal_material)                                                                          \
    CALL(shininess, n[0])                                                                          \
    CALL(metalness, n[0])

#define DEFINE_ADAPTER(name, ...)                                                                  \
    static void adapt_##name(sheen_canvas *canvas, const float *n)                                 \
    {                                                                                              \
        (void)n;                                                                                   \
        sheen_##name(canvas, ##__VA_ARGS__);                                                       \
    }
DRAWING_CALLS(DEFINE_ADAPTER)

typedef struct drawing_call {
    const char *name;
    void (*adapter)(sheen_canvas *canvas, const float *numbers);
} drawing_call;

#define TABLE_ROW(name, ...) {#name, adapt_##name},
static const drawing_call drawing_calls[] = {DRAWING_CALLS(TABLE_ROW)};

static JSValueRef draw(const js_call *call)
{
    const drawing_call *row = call->data;
    float numbers[MAX_NUMBERS] = {0};

    for (size_t i = 0; i < MIN(call->count, MAX_NUMBERS); i++)
        numbers[i] = (float)js_number_argument(call, i);

    sheen_canvas *canvas = session_canvas(call);
    if (!canvas)
        return NULL;
    row->adapter(canvas, numbers);
    if (!sheen_check(canvas, &current_session->error))
        return js_throw(call, current_session->error.message);
    return NULL;
}

void define_drawing(JSContextRef ctx, JSObjectRef native)
{
    JSObjectRef table = JSObjectMake(ctx, NULL, NULL);

    for (size_t i = 0; i < COUNT_OF(drawing_calls); i++)
        js_define(ctx, table, drawing_calls[i].name, (js_function){draw, &drawing_calls[i]});
    js_set(ctx, native, "draw", table);
}
