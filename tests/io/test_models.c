/* Models, through the real importer process. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/model.h"
#include "io/scratch.h"

#define TRIANGLE_VERTICES "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
#define CUBE_FACES "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n"
#define PLY_ELEMENTS                                                                               \
    "element vertex 3\nproperty float x\nproperty float y\nproperty float z\n"                     \
    "element face 1\nproperty list uchar int vertex_indices\nend_header\n"
#define STL_TEXT                                                                                   \
    "solid a\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\n"          \
    "endloop\nendfacet\nendsolid"

static io_model model;
static io_mesh mesh;
static io_error err;
static char warning[1024];

static void keep_warning(const char *message, void *unused)
{
    (void)unused;
    snprintf(warning, sizeof warning, "%s", message);
}

static bool try_model(const char *path)
{
    io_model_free(&model);
    warning[0] = '\0';
    bool is_read = io_read_model(&(io_model_desc){path, .on_warning = keep_warning}, &model, &err);
    mesh = model.mesh;
    return is_read;
}

static void read_model(const char *path, size_t triangles)
{
    if (!try_model(path))
        fail_msg("%s", err.message);
    assert_int_equal(mesh.index_count, 3 * triangles);
}

static void assert_refused(const char *path, const char *cause)
{
    assert_false(try_model(path));
    assert_contains(err.message, path);
    assert_contains(err.message, cause);
}

static dvec3 at_corner(io_attribute attribute, size_t corner)
{
    return io_mesh_vector(&mesh, attribute, mesh.indices[corner]);
}

static void assert_close(dvec3 got, dvec3 expected, double tolerance)
{
    if (!(dvec3_length(dvec3_sub(got, expected)) <= tolerance))
        fail_msg("(%g, %g, %g) is not (%g, %g, %g)", got.x, got.y, got.z, expected.x, expected.y,
                 expected.z);
}

/* The mesh is (0,0,0), (1,0,0), (0,1,0), centred and scaled to a diagonal of 2. */
static void assert_reads_as_triangle(const char *path)
{
    read_model(path, 1);
    assert_close(at_corner(IO_POSITION, 0), (dvec3){-M_SQRT1_2, -M_SQRT1_2, 0}, 1e-5);
    assert_close(at_corner(IO_POSITION, 1), (dvec3){M_SQRT1_2, -M_SQRT1_2, 0}, 1e-5);
    assert_close(at_corner(IO_POSITION, 2), (dvec3){-M_SQRT1_2, M_SQRT1_2, 0}, 1e-5);
    assert_close(at_corner(IO_NORMAL, 0), (dvec3){0, 0, 1}, 1e-5);
}

static void assert_every_cut_is_refused(const char *path, const void *bytes, size_t size)
{
    write_bytes(path, bytes, size);
    assert_reads_as_triangle(path);
    for (size_t cut = size - 1; cut > 16; cut -= 9) {
        write_bytes(path, bytes, cut);
        assert_refused(path, "cut short");
    }
}

static void write_cube(double size, double offset)
{
    FILE *file = fopen("cube.obj", "w");

    for (int i = 0; i < 8; i++)
        fprintf(file, "v %.9g %.9g %.9g\n", offset + size * (i & 1), offset + size * (i >> 1 & 1),
                offset + size * (i >> 2));
    fputs(CUBE_FACES, file);
    fclose(file);
}

TEST(a_cube_is_sharp_and_fits_the_unit_sphere_at_any_scale)
{
    const double placings[][2] = {{1, 0}, {1e-12, 0}, {1e15, -3e15}, {2, 1e6}};

    for (size_t p = 0; p < COUNT_OF(placings); p++) {
        write_cube(placings[p][0], placings[p][1]);
        read_model("cube.obj", 12);
        assert_int_equal(mesh.vertex_count, 24);
        assert_null(mesh.attributes[IO_COLOR]);
        for (size_t c = 0; c < mesh.index_count; c++) {
            dvec3 position = at_corner(IO_POSITION, c);
            assert_float_equal(dvec3_length(position), 1, 1e-5);
            assert_float_equal(dvec3_dot(position, at_corner(IO_NORMAL, c)), sqrt(1.0 / 3), 1e-5);
        }
    }
}

TEST(a_surveyed_model_keeps_its_shape_or_is_warned_of)
{
    write_text("a.obj", "v 500000.01 5400000.01 7\nv 500000.11 5400000.01 7\n"
                        "v 500000.01 5400000.11 7\nf 1 2 3\n");
    assert_reads_as_triangle("a.obj");
    assert_string_equal(warning, "");

    write_text("a.ply", "ply\nformat ascii 1.0\n" PLY_ELEMENTS
                        "0 5400000 0\n9 5400000 0\n0 5400009 0\n3 0 1 2\n");
    read_model("a.ply", 1);
    assert_contains(warning, "far from the origin");
}

TEST(a_tube_of_facets_is_smooth)
{
    enum { SIDES = 24 };
    FILE *file = fopen("tube.obj", "w");

    for (int i = 0; i < 2 * SIDES; i++) {
        double angle = (i - i % 2) * M_PI / SIDES;
        fprintf(file, "v %f %f %d\n", cos(angle), sin(angle), i % 2 * 5);
    }
    for (int i = 0; i < 2 * SIDES; i += 2)
        fprintf(file, "f %d %d %d %d\n", i + 1, (i + 2) % (2 * SIDES) + 1,
                (i + 2) % (2 * SIDES) + 2, i + 2);
    fclose(file);
    read_model("tube.obj", 2 * SIDES);
    assert_int_equal(mesh.vertex_count, 2 * SIDES);
    for (size_t c = 0; c < mesh.index_count; c++) {
        dvec3 p = at_corner(IO_POSITION, c);
        assert_close(at_corner(IO_NORMAL, c), dvec3_normalize((dvec3){p.x, p.y, 0}), 0.01);
    }
}

TEST(given_normals_are_kept_and_zero_ones_computed)
{
    write_text("a.obj", TRIANGLE_VERTICES "vn 0 0 0\nvn 0 3 4\nf 1//1 2//2 3//2\n");
    assert_reads_as_triangle("a.obj");
    assert_close(at_corner(IO_NORMAL, 1), (dvec3){0, 0.6, 0.8}, 1e-6);
}

TEST(corners_are_put_in_the_order_that_the_normals_ask_for)
{
    write_text("a.obj", TRIANGLE_VERTICES "vn 0 0 1\nf 3//1 2//1 1//1\n");
    assert_reads_as_triangle("a.obj");
}

TEST(files_as_people_save_them_read_alike)
{
    const char *cases[][2] = {
        {"mark.obj", "\xef\xbb\xbf" TRIANGLE_VERTICES "f 1 2 3\n"},
        {"caf\xc3\xa9 1.OBJ", "v 0 0 0\r\n\r\n  v 1 0 0\r\n\tv 0 1 0 # 1\r\nf 1 2 3 # top"},
        {"-.obj", TRIANGLE_VERTICES "f -3 -2 -1"},
        {"a.stl", "\xef\xbb\xbf\n" STL_TEXT " a\n"},
        {"b.STL", "SOLID\r\nFACET NORMAL 0 0 1\r\nVERTEX 0 0 0\r\nVERTEX 1 0 0\r\nVERTEX 0 1 0\r\n"
                  "ENDSOLID\r\n"},
        {"a.ply", "\xef\xbb\xbfply\nformat ascii 1.0\n" PLY_ELEMENTS
                  "0 0 0\r\n\r\n1.000000 0 0\r\n0 1.000000 0\n\n3 0 1 2"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text(cases[i][0], "%s", cases[i][1]);
        assert_reads_as_triangle(cases[i][0]);
    }
}

TEST(a_cut_stl_is_refused)
{
    struct __attribute__((packed)) {
        char title[80];
        uint32_t count;
        float normal[3], corners[9];
        uint16_t color;
    } binary = {"solid, though binary", 1, {0}, {0, 0, 0, 1, 0, 0, 0, 1, 0}, 0};

    assert_every_cut_is_refused("binary.stl", &binary, sizeof binary);
    assert_every_cut_is_refused("text.stl", STL_TEXT, strlen(STL_TEXT));
}

TEST(a_binary_stl_has_colours_in_either_convention)
{
    struct __attribute__((packed)) {
        char title[80];
        uint32_t count;
        float normal[3], corners[9];
        uint16_t color;
    } file = {"", 1, {0}, {0, 0, 0, 1, 0, 0, 0, 1, 0}, 0x2020};

    write_bytes("a.stl", &file, sizeof file);
    read_model("a.stl", 1);
    assert_null(mesh.attributes[IO_COLOR]);

    file.color = 0x8000 | 31;
    write_bytes("a.stl", &file, sizeof file);
    read_model("a.stl", 1);
    assert_close(at_corner(IO_COLOR, 0), (dvec3){0, 0, 1}, 0);

    strcpy(file.title, "COLOR=\x33\xff\x33\xff");
    write_bytes("a.stl", &file, sizeof file);
    read_model("a.stl", 1);
    assert_close(at_corner(IO_COLOR, 0), (dvec3){0.2, 1, 0.2}, 1e-6);

    file.color = 31;
    write_bytes("a.stl", &file, sizeof file);
    read_model("a.stl", 1);
    assert_close(at_corner(IO_COLOR, 0), (dvec3){1, 0, 0}, 0);
}

TEST(textures_come_from_files_and_from_the_model_itself)
{
    const struct {
        const char *path;
        int width;
    } cases[] = {{"Collada/duck.dae", 512},
                 {"glTF2/BoxTextured-glTF-Binary/BoxTextured.glb", 211},
                 {"glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf", 211},
                 {"FBX/embedded_ascii/box.FBX", 512}};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char path[256];
        snprintf(path, sizeof path, "/usr/share/assimp/models/%s", cases[i].path);
        assert_true(try_model(path));
        assert_string_equal(warning, "");
        assert_int_equal(model.texture_count, 1);
        assert_int_equal(model.parts[0].texture, 0);
        assert_int_equal(model.textures[0].image.width, cases[i].width);
    }
}

TEST(a_cut_ply_is_refused)
{
#define BINARY_HEADER "ply\nformat binary_little_endian 1.0\n" PLY_ELEMENTS
    const char *text = "ply\nformat ascii 1.0\n" PLY_ELEMENTS "0 0 0\n1 0 0\n0 1 0\n3 0 1 2";
    /* The first x is nearly zero, and starts with the byte of a line ending. */
    struct __attribute__((packed)) {
        char header[sizeof BINARY_HEADER - 1];
        uint32_t first_x;
        float others[8];
        uint8_t length;
        int32_t indices[3];
    } binary = {BINARY_HEADER, '\n', {0, 0, 1, 0, 0, 0, 1, 0}, 3, {0, 1, 2}};

    assert_every_cut_is_refused("binary.ply", &binary, sizeof binary);
    assert_every_cut_is_refused("text.ply", text, strlen(text));
}

TEST(an_obj_cut_within_a_line_is_refused)
{
    const char *endings[] = {"v 1 1", "f 1 2", "f 1//1 2//1 3/", "v 5 5 5\nv 6 6 7\nf 1 3 2"};

    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        write_text("a.obj", TRIANGLE_VERTICES "vn 0 0 1\nf 1 2 3\n%s", endings[i]);
        assert_refused("a.obj", "cut short");
    }
}

TEST(what_cannot_be_drawn_is_refused_with_its_cause)
{
    const char *cases[][3] = {
        {"empty.ply", "", "it is empty"},
        {"points.obj", TRIANGLE_VERTICES "l 1 2\n", "no triangles"},
        {"nan.obj", "v nan 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n", "not finite"},
        {"range.obj", TRIANGLE_VERTICES "f 1 2 9\n", "out of range"},
        {"range.ply", "ply\nformat ascii 1.0\n" PLY_ELEMENTS "0 0 0\n1 0 0\n0 1 0\n3 0 1 9\n",
         "uses vertex 9"},
        {"huge.ply", "ply\nformat ascii 1.0\nelement edge 200000000\nend_header\n",
         "too much memory"},
        {"other.gltf", "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n", "not a .gltf file"},
        {"cut.dae", "<?xml version=\"1.0\"?><COLLADA><asset>", "cut short"},
        {"cut.3mf", "PK\3\4", "cut short"},
        {"cut.glb", "glTF\x02\x01\x01\x01\x01\x01\x01\x01", "cut short"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text(cases[i][0], "%s", cases[i][1]);
        assert_refused(cases[i][0], cases[i][2]);
    }
    assert_refused("missing.stl", "No such file");
    mkfifo("fifo.stl", 0600);
    assert_refused("fifo.stl", "not a regular file");
}

TEST(triangles_that_are_not_finite_are_left_out_with_a_warning)
{
    write_text("a.obj", TRIANGLE_VERTICES "v inf 0 0\nf 1 2 3\nf 1 2 4\n");
    assert_reads_as_triangle("a.obj");
    assert_contains(warning, "a.obj: warning: triangles with coordinates that are not finite");
}

TEST(materials_are_read_only_from_the_models_folder)
{
    const char *material = "newmtl m\nKd 1 0.5 0\n";

    mkdir("in", 0700);
    write_text("in/near.mtl", "%s", material);
    write_text("in/a.obj", "mtllib near.mtl\nusemtl m\n" TRIANGLE_VERTICES "f 1 2 3\n");
    read_model("in/a.obj", 1);
    assert_close(at_corner(IO_COLOR, 0), (dvec3){1, 0.5, 0}, 0);
    assert_string_equal(warning, "");

    assert_int_equal(rename("in/near.mtl", "far.mtl") | symlink("../far.mtl", "in/near.mtl"), 0);
    read_model("in/a.obj", 1);
    assert_true(at_corner(IO_COLOR, 0).x != 1);
    assert_contains(warning, "'near.mtl' is outside the model's folder");
}

TEST(node_transforms_are_applied)
{
    /* The triangle lies mirrored and stretched in the xz plane, and its two nodes undo that. */
    const float corners[] = {0, 0, 0, 0, 0, -2, -1, 0, 0};

    write_bytes("a.bin", corners, sizeof corners);
    write_text("a.gltf",
               "{\"asset\": {\"version\": \"2.0\"}, \"scene\": 0, \"scenes\": [{\"nodes\": [0]}],"
               "\"nodes\": [{\"children\": [1], \"translation\": [5, 6, 7],"
               "             \"rotation\": [0.70710678, 0, 0, 0.70710678]},"
               "            {\"mesh\": 0, \"scale\": [-1, 1, 0.5]}],"
               "\"meshes\": [{\"primitives\": [{\"attributes\": {\"POSITION\": 0}}]}],"
               "\"accessors\": [{\"bufferView\": 0, \"componentType\": 5126, \"count\": 3,"
               "                 \"type\": \"VEC3\"}],"
               "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 36}],"
               "\"buffers\": [{\"uri\": \"a.bin\", \"byteLength\": 36}]}");
    read_model("a.gltf", 1);
    assert_close(at_corner(IO_POSITION, 0), (dvec3){-M_SQRT1_2, -M_SQRT1_2, 0}, 1e-5);
    assert_close(at_corner(IO_POSITION, 1), (dvec3){-M_SQRT1_2, M_SQRT1_2, 0}, 1e-5);
    assert_close(at_corner(IO_POSITION, 2), (dvec3){M_SQRT1_2, -M_SQRT1_2, 0}, 1e-5);

    write_bytes("a.bin", corners, sizeof corners - 1);
    assert_refused("a.gltf", "cut short");
    unlink("a.bin");
    assert_refused("a.gltf", "'a.bin' is missing");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_cube_is_sharp_and_fits_the_unit_sphere_at_any_scale),
        SCRATCH_TEST(a_surveyed_model_keeps_its_shape_or_is_warned_of),
        SCRATCH_TEST(a_tube_of_facets_is_smooth),
        SCRATCH_TEST(given_normals_are_kept_and_zero_ones_computed),
        SCRATCH_TEST(corners_are_put_in_the_order_that_the_normals_ask_for),
        SCRATCH_TEST(files_as_people_save_them_read_alike),
        SCRATCH_TEST(a_cut_stl_is_refused),
        SCRATCH_TEST(a_binary_stl_has_colours_in_either_convention),
        SCRATCH_TEST(textures_come_from_files_and_from_the_model_itself),
        SCRATCH_TEST(a_cut_ply_is_refused),
        SCRATCH_TEST(an_obj_cut_within_a_line_is_refused),
        SCRATCH_TEST(what_cannot_be_drawn_is_refused_with_its_cause),
        SCRATCH_TEST(triangles_that_are_not_finite_are_left_out_with_a_warning),
        SCRATCH_TEST(materials_are_read_only_from_the_models_folder),
        SCRATCH_TEST(node_transforms_are_applied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
