/* The materials against their equations, worked out here in double precision for a true sphere. */
#include <math.h>

#include "base/macros.h"
#include "support.h"

typedef double vec __attribute__((vector_size(4 * sizeof(double)), aligned(8)));

/* Vectors go by value only through macros: their calling convention depends on the CPU. */
#define DOT(a, b) ((a)[0] * (b)[0] + (a)[1] * (b)[1] + (a)[2] * (b)[2])
#define UNIT(a) ((a) / sqrt(DOT(a, a)))
#define XYZ(a) sheen_xyz((a)[0], (a)[1], (a)[2])
#define RGB(a) ((sheen_color){(a)[0], (a)[1], (a)[2], 1})

typedef enum light_kind { DIRECTIONAL, POINT, SPOT } light_kind;

typedef struct light {
    light_kind kind;
    vec color, specular, position, direction;
} light;

static const light sun = {DIRECTIONAL, {0.7, 0.6, 0.5}, {1, 1, 1}, .direction = {0.6, 0.6, -0.6}};
static const light sky = {DIRECTIONAL, {0.1, 0.3, 0.6}, {0.2, 0.5, 0.3}, .direction = {-1, 0, -1}};
static const light bulb = {POINT, {0.9, 0.8, 0.3}, {0.9, 0.7, 1}, .position = {120, -90, 160}};
static const light torch = {SPOT, {0.3, 0.9, 0.8}, {1, 0.6, 0.8}, {-40, 60, 260}, {0.1, -0.2, -1}};

static const double radius = 80, spot_angle = 0.2, spot_concentration = 25, shininess = 12;
static const double falloff[3] = {0.6, 0.002, 0.00001};
static const vec center = {5, -8, 10}, eye = {0, 0, 800};
static const vec fill = {0.9, 0.45, 0.3}, ambient_light = {0.15, 0.2, 0.45};
static const vec ambient_color = {0.2, 0.5, 0.4}, specular_color = {0.6, 0.7, 0.5};
static const vec emissive_color = {0.05, 0, 0.1};

typedef struct setting {
    const light *lights[5]; /* up to a NULL */
    bool matte, has_ambient_and_emissive;
    double metalness, diffuse_factor, specular_factor, exponent;
} setting;

/* What a pixel sees. */
typedef struct point {
    vec position, normal, to_viewer;
} point;

/* How a light arrives there. */
typedef struct arrival {
    vec to_light;
    double share, diffuse, phong;
} arrival;

static arrival arrive(const light *l, const point *p)
{
    vec axis = UNIT(l->direction), offset = l->position - p->position;
    arrival a = {.to_light = -axis, .share = 1};

    if (l->kind != DIRECTIONAL) {
        double r = sqrt(DOT(offset, offset));

        a.to_light = offset / r;
        a.share = 1 / (falloff[0] + falloff[1] * r + falloff[2] * r * r);
    }
    if (l->kind == SPOT) {
        double cosine = -DOT(a.to_light, axis);

        a.share *= cosine < cos(spot_angle) ? 0 : pow(cosine, spot_concentration);
    }

    vec reflected = 2 * DOT(a.to_light, p->normal) * p->normal - a.to_light;

    a.diffuse = fmax(DOT(a.to_light, p->normal), 0);
    a.phong = pow(fmax(DOT(reflected, p->to_viewer), 0), shininess);
    return a;
}

typedef void equation(const setting *s, const point *p, vec *color);

static void p5_equation(const setting *s, const point *p, vec *color)
{
    double m = 1 - exp(-s->metalness / 100);
    vec diffuse = {0}, specular = {0}, ambient = {0};

    for (const light *const *l = s->lights; *l; l++) {
        arrival a = arrive(*l, p);
        double highlight = a.phong * a.share * ((*l)->kind == POINT ? a.share : 1);

        diffuse += 0.73 * (1 - 0.9 * m) * a.diffuse * a.share * (*l)->color;
        if (!s->matte)
            specular += 2 * (1 - 0.6 * m) * highlight * (*l)->color * (*l)->specular;
    }
    for (int i = 0; i < 3; i++)
        ambient[i] = 2 * fmax(ambient_light[i] / 2 - m, 0); /* it comes as two lights */
    *color =
        diffuse * fill + specular * (specular_color * (1 - m) + fill * m) +
        (s->has_ambient_and_emissive ? ambient * ambient_color + emissive_color : ambient * fill);
}

static void phong_equation(const setting *s, const point *p, vec *color)
{
    vec sum = ambient_light;

    for (const light *const *l = s->lights; *l; l++) {
        arrival a = arrive(*l, p);

        sum += a.share * (s->diffuse_factor * a.diffuse * (*l)->color +
                          s->specular_factor * a.phong * (*l)->specular);
    }
    *color = fill * sum;
}

static void blinn_equation(const setting *s, const point *p, vec *color)
{
    const light *first = s->lights[0];
    arrival a = arrive(first, p);
    vec halfway = UNIT(a.to_light + p->to_viewer);

    *color = fill * first->color * a.diffuse +
             first->color * pow(fmax(DOT(halfway, p->normal), 0), s->exponent);
}

static void normal_equation(const setting *s, const point *p, vec *color)
{
    (void)s;
    *color = p->normal;
}

static void add_light(const light *l, double scale)
{
    vec position = l->position * scale;
    sheen_spot_light_desc spot = {RGB(l->color), XYZ(position), XYZ(l->direction), spot_angle,
                                  spot_concentration};

    sheen_specular_color(canvas, RGB(l->specular));
    if (l->kind == DIRECTIONAL)
        sheen_directional_light(canvas, spot.color, spot.direction);
    else if (l->kind == POINT)
        sheen_point_light(canvas, spot.color, spot.position);
    else
        sheen_spot_light(canvas, &spot);
}

static void draw(const setting *s, double scale)
{
    sheen_begin_frame(canvas, NULL);
    sheen_clear(canvas);
    sheen_camera(canvas, XYZ(eye * scale), sheen_xyz(0, 0, 0), sheen_xyz(0, 1, 0));
    sheen_perspective(canvas, 0, 0, 80 * scale, 8000 * scale);
    sheen_translate(canvas, center[0] * scale, center[1] * scale, center[2] * scale);
    sheen_rotate_z(canvas, 0.4f); /* lights must not turn with it */

    sheen_light_falloff(canvas, falloff[0], falloff[1] / scale, falloff[2] / (scale * scale));
    sheen_ambient_light(canvas, RGB(ambient_light / 2));
    sheen_ambient_light(canvas, RGB(ambient_light / 2));
    for (const light *const *l = s->lights; *l; l++)
        add_light(*l, scale);

    sheen_fill(canvas, RGB(fill));
    sheen_shininess(canvas, shininess);
    sheen_metalness(canvas, s->metalness);
    if (!s->matte)
        sheen_specular_material(canvas, RGB(specular_color));
    if (s->has_ambient_and_emissive) {
        sheen_ambient_material(canvas, RGB(ambient_color));
        sheen_emissive_material(canvas, RGB(emissive_color));
    }
    sheen_sphere(canvas, radius * scale, 256, 128);
}

/* False if the ray through the pixel's centre misses the sphere, or only grazes it. */
static bool trace(int x, int y, point *p)
{
    vec ray = {x + 0.5, y + 0.5, -eye[2]}, to_center = center - eye;

    ray = UNIT(ray);

    double along = DOT(ray, to_center);
    double half_chord = sqrt(radius * radius - DOT(to_center, to_center) + along * along);

    p->position = eye + ray * (along - half_chord);
    p->normal = (p->position - center) / radius;
    p->to_viewer = -ray;
    return half_chord > 0.3 * radius;
}

static bool is_on_spot_edge(const point *p)
{
    vec ray = UNIT(p->position - torch.position), axis = UNIT(torch.direction);

    return fabs(acos(DOT(ray, axis)) - spot_angle) < 0.001;
}

static void check_at_scale(equation *shade, const setting *s, double scale)
{
    int checked = 0;

    draw(s, scale);

    const picture *got = look();

    for (int y = -SIZE / 2; y < SIZE / 2; y++) {
        for (int x = -SIZE / 2; x < SIZE / 2; x++) {
            double expected[4] = {[3] = 255};
            point p;
            vec color;

            if (!trace(x, y, &p) || is_on_spot_edge(&p))
                continue;
            shade(s, &p, &color);
            for (int i = 0; i < 3; i++)
                expected[i] = 255 * CLAMP(color[i], 0, 1);
            check_pixel(got, x, y, expected, __FILE__, __LINE__);
            checked++;
        }
    }
    assert_true(checked > 18000);
    assert_string_equal(warnings, "");
}

#define CHECK(shade, ...) check_at_scale(shade, &(setting){.lights = __VA_ARGS__}, 1)

TEST(p5_follows_its_formula_for_each_kind_of_light)
{
    CHECK(p5_equation, {&sun, &sky}, .matte = true);
    CHECK(p5_equation, {&sun, &sky});
    CHECK(p5_equation, {&bulb});
    CHECK(p5_equation, {&torch});
    CHECK(p5_equation, {&sun, &bulb, &torch, &sky}, .has_ambient_and_emissive = true);
}

TEST(p5_follows_its_formula_for_metal)
{
    CHECK(p5_equation, {&sun, &bulb, &torch}, .metalness = 20);
    CHECK(p5_equation, {&sun, &bulb, &torch}, .metalness = 150);
}

TEST(phong_follows_its_equation)
{
    sheen_shader *phong = use_material("phong");

    CHECK(phong_equation, {&sun, &sky}, .matte = true, .diffuse_factor = 1);
    CHECK(phong_equation, {&sun, &sky}, .diffuse_factor = 1, .specular_factor = 1);
    CHECK(phong_equation, {&bulb, &torch}, .diffuse_factor = 1, .specular_factor = 1);
    set_uniform(phong, "uDiffuseFactor", 0.73);
    set_uniform(phong, "uSpecularFactor", 2);
    CHECK(phong_equation, {&sun, &bulb}, .diffuse_factor = 0.73, .specular_factor = 2);
}

TEST(lambert_is_phong_without_highlights)
{
    use_material("lambert");
    CHECK(phong_equation, {&sun, &bulb, &torch, &sky}, .diffuse_factor = 1);
}

TEST(blinn_follows_its_equation_for_the_first_light)
{
    sheen_shader *blinn = use_material("blinn");

    CHECK(blinn_equation, {&bulb, &sun}, .exponent = 10);
    CHECK(blinn_equation, {&sun, &bulb}, .exponent = 10);
    set_uniform(blinn, "specularExponent", 25);
    CHECK(blinn_equation, {&torch}, .exponent = 25);
}

TEST(normal_shows_normals)
{
    use_material("normal");
    CHECK(normal_equation, {&sun});
}

TEST(lighting_is_the_same_at_any_scale)
{
    static const double scales[] = {1e-9, 1e9};

    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        use_material("blinn");
        check_at_scale(blinn_equation, &(setting){{&sun}, .exponent = 10}, scales[i]);
        use_material("p5");
        check_at_scale(p5_equation, &(setting){.lights = {&sun, &bulb}}, scales[i]);
    }
}

TEST(a_material_file_works_as_a_shader_of_ones_own)
{
    sheen_shader_desc files = {"shaders/p5.vert", .fragment_file = "shaders/p5.frag"};
    sheen_shader *shader = sheen_shader_create(canvas, &files, NULL);

    assert_non_null(shader);
    sheen_use_shader(canvas, shader);
    CHECK(p5_equation, {&sun, &bulb, &torch});
}

TEST(lights_last_for_a_frame_and_materials_for_longer)
{
    sheen_fill(canvas, sheen_rgb(200, 100, 0));
    sheen_lights(canvas);
    draw_backdrop();
    assert_pixel(0, 0, 200 * 1.73 * 128 / 255, 100 * 1.73 * 128 / 255, 0, 255);

    sheen_begin_frame(canvas, NULL);
    draw_backdrop();
    assert_pixel(0, 0, 200, 100, 0, 255);

    sheen_emissive_material(canvas, sheen_rgb(0, 0, 90)); /* turns lighting on, with no lights */
    draw_backdrop();
    assert_pixel(0, 0, 0, 0, 90, 255);

    sheen_no_lights(canvas);
    draw_backdrop();
    assert_pixel(0, 0, 200, 100, 0, 255);
}

TEST(a_sixth_light_is_dropped_with_one_warning)
{
    for (int i = 0; i < 7; i++)
        sheen_ambient_light(canvas, sheen_gray(20));
    draw_backdrop();
    assert_pixel(0, 0, 100, 100, 100, 255);
    assert_string_equal(warnings, "only the first 5 lights of each kind are used\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(p5_follows_its_formula_for_each_kind_of_light),
        CANVAS_TEST(p5_follows_its_formula_for_metal),
        CANVAS_TEST(phong_follows_its_equation),
        CANVAS_TEST(lambert_is_phong_without_highlights),
        CANVAS_TEST(blinn_follows_its_equation_for_the_first_light),
        CANVAS_TEST(normal_shows_normals),
        CANVAS_TEST(lighting_is_the_same_at_any_scale),
        CANVAS_TEST(a_material_file_works_as_a_shader_of_ones_own),
        CANVAS_TEST(lights_last_for_a_frame_and_materials_for_longer),
        CANVAS_TEST(a_sixth_light_is_dropped_with_one_warning),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
