/* A sphere with Blinn-Phong shading, in plain EGL and OpenGL ES 2.0.
 *
 * Nothing here is particular to sheen. The library path chooses the driver:
 *
 *   cc sphere.c -o gl-sphere -lEGL -lGLESv2 -lpng -lm
 *   LD_LIBRARY_PATH=build/lib/sheen ./gl-sphere sphere.png     # sheen
 *   EGL_PLATFORM=surfaceless ./gl-sphere sphere.png            # Mesa
 */
#include <EGL/egl.h>
#include <GLES2/gl2.h>
#include <err.h>
#include <math.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

enum { SIZE = 512, COLUMNS = 96, ROWS = 48 };

/* Lighting is done in eye space, where the viewer is at the origin. */
static const char vertex_source[] =
    "uniform mat4 projectionMatrix, viewMatrix, modelMatrix;\n"
    "uniform vec4 lightPosition;\n"
    "attribute vec4 vertexPosition;\n"
    "attribute vec3 vertexNormal;\n"
    "varying vec3 fragmentNormal, fragmentLight, fragmentView;\n"
    "void main() {\n"
    "    mat4 toEyeSpace = viewMatrix * modelMatrix;\n"
    "    vec4 point = toEyeSpace * vertexPosition;\n"
    "    fragmentNormal = normalize(mat3(toEyeSpace) * vertexNormal);\n"
    "    fragmentLight = normalize((viewMatrix * lightPosition - point).xyz);\n"
    "    fragmentView = normalize(-point.xyz);\n"
    "    gl_Position = projectionMatrix * point;\n"
    "}\n";

/* A surface is brightest where it faces the light, and gleams where it faces halfway between the
 * light and the viewer. Interpolation shortens the vectors, so they are normalized again. */
static const char fragment_source[] =
    "precision highp float;\n"
    "uniform vec3 modelColor, lightColor;\n"
    "varying vec3 fragmentNormal, fragmentLight, fragmentView;\n"
    "void main() {\n"
    "    vec3 normal = normalize(fragmentNormal), toLight = normalize(fragmentLight);\n"
    "    vec3 halfway = normalize(toLight + normalize(fragmentView));\n"
    "    float diffuse = max(dot(normal, toLight), 0.0);\n"
    "    float specular = pow(max(dot(normal, halfway), 0.0), 10.0);\n"
    "    gl_FragColor = vec4(lightColor * (modelColor * diffuse + specular), 1.0);\n"
    "}\n";

/* A pbuffer is a surface in memory: it needs no window and no display server. */
static EGLDisplay open_context(void)
{
    // clang-format off
    const EGLint wanted[] = {
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_ES2_BIT,
        EGL_RED_SIZE, 8, EGL_GREEN_SIZE, 8, EGL_BLUE_SIZE, 8, EGL_ALPHA_SIZE, 8,
        EGL_DEPTH_SIZE, 16, EGL_NONE,
    };
    // clang-format on
    const EGLint size[] = {EGL_WIDTH, SIZE, EGL_HEIGHT, SIZE, EGL_NONE};
    const EGLint version[] = {EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE};

    EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    if (!eglInitialize(display, NULL, NULL))
        errx(1, "no EGL display (error 0x%x)", eglGetError());
    EGLConfig config;
    EGLint count;
    if (!eglChooseConfig(display, wanted, &config, 1, &count) || count == 0)
        errx(1, "no EGL config for an RGBA8 pbuffer");
    EGLSurface surface = eglCreatePbufferSurface(display, config, size);
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, version);
    if (!surface || !context || !eglMakeCurrent(display, surface, surface, context))
        errx(1, "no OpenGL ES 2.0 context");
    return display;
}

static GLuint compile_shader(GLenum stage, const char *source)
{
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);

    GLint compiled;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[4096];
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        errx(1, "%s", log);
    }
    return shader;
}

static GLuint link_program(void)
{
    GLuint program = glCreateProgram();
    glAttachShader(program, compile_shader(GL_VERTEX_SHADER, vertex_source));
    glAttachShader(program, compile_shader(GL_FRAGMENT_SHADER, fragment_source));
    glLinkProgram(program);

    GLint linked;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[4096];
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        errx(1, "%s", log);
    }
    return program;
}

static void set_uniforms(GLuint program)
{
    /* OpenGL takes a matrix column by column. This one sees depths from 1 to 9, and a zoom of 3
     * is a field of view of 37 degrees. */
    const float zoom = 3, near = 1, far = 9;
    const float projection[4][4] = {{zoom, 0, 0, 0},
                                    {0, zoom, 0, 0},
                                    {0, 0, (near + far) / (near - far), -1},
                                    {0, 0, 2 * near * far / (near - far), 0}};
    /* The camera stands 4 units back from the sphere, which stays at the origin. */
    const float view[4][4] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, -4, 1}};
    const float model[4][4] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};

    glUniformMatrix4fv(glGetUniformLocation(program, "projectionMatrix"), 1, GL_FALSE, *projection);
    glUniformMatrix4fv(glGetUniformLocation(program, "viewMatrix"), 1, GL_FALSE, *view);
    glUniformMatrix4fv(glGetUniformLocation(program, "modelMatrix"), 1, GL_FALSE, *model);
    glUniform4f(glGetUniformLocation(program, "lightPosition"), -3, 4, 6, 1);
    glUniform3f(glGetUniformLocation(program, "lightColor"), 0.85f, 0.82f, 0.78f);
    glUniform3f(glGetUniformLocation(program, "modelColor"), 0.1f, 0.35f, 0.8f);
}

static void upload(GLenum target, const void *data, GLsizeiptr size)
{
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, size, data, GL_STATIC_DRAW);
}

static void feed_attribute(GLuint program, const char *name)
{
    GLuint location = (GLuint)glGetAttribLocation(program, name);
    glVertexAttribPointer(location, 3, GL_FLOAT, GL_FALSE, 0, NULL);
    glEnableVertexAttribArray(location);
}

/* A grid of latitudes and longitudes, with two triangles in each cell. */
static void draw_sphere(GLuint program)
{
    static float points[ROWS + 1][COLUMNS][3];
    static GLushort cells[ROWS][COLUMNS][6];

    for (int row = 0; row <= ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            double latitude = M_PI * row / ROWS - M_PI / 2, longitude = 2 * M_PI * column / COLUMNS;
            points[row][column][0] = (float)(cos(latitude) * sin(longitude));
            points[row][column][1] = (float)sin(latitude);
            points[row][column][2] = (float)(cos(latitude) * cos(longitude));
        }
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            GLushort left = row * COLUMNS + column, right = row * COLUMNS + (column + 1) % COLUMNS;
            GLushort corners[] = {left, right,           right + COLUMNS,
                                  left, right + COLUMNS, left + COLUMNS};
            memcpy(cells[row][column], corners, sizeof corners);
        }
    upload(GL_ARRAY_BUFFER, points, sizeof points);
    upload(GL_ELEMENT_ARRAY_BUFFER, cells, sizeof cells);

    /* On a sphere of radius 1, each point is its own normal. */
    feed_attribute(program, "vertexPosition");
    feed_attribute(program, "vertexNormal");
    glDrawElements(GL_TRIANGLES, ROWS * COLUMNS * 6, GL_UNSIGNED_SHORT, NULL);
}

static void save_picture(const char *path)
{
    static GLubyte pixels[SIZE][SIZE][4];
    glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    GLenum error = glGetError();
    if (error != GL_NO_ERROR)
        errx(1, "drawing failed (GL error 0x%x)", error);

    /* OpenGL gives the bottom row first, which a negative stride tells libpng. */
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = SIZE, .height = SIZE, .format = PNG_FORMAT_RGBA};
    if (!png_image_write_to_file(&image, path, 0, pixels, -SIZE * 4, NULL))
        errx(1, "cannot write '%s': %s", path, image.message);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        errx(2, "usage: %s OUTPUT.png", argv[0]);
    EGLDisplay display = open_context();
    GLuint program = link_program();
    glUseProgram(program);
    set_uniforms(program);

    glEnable(GL_DEPTH_TEST);
    glClearColor(0.08f, 0.09f, 0.12f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_sphere(program);
    save_picture(argv[1]);
    printf("%s: drawn by %s\n", argv[1], glGetString(GL_RENDERER));

    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display);
    return 0;
}
