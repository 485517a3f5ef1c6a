#include "cli/help.h"

#include <stdio.h>
#include <string.h>

#include "cli/render_options.h"
#include "io/format.h"
#include "script/script.h"

name_list help_list(name_fn *name_at)
{
    name_list list = {""};

    for (size_t i = 0; name_at(i); i++) {
        const char *separator = i == 0 ? "" : name_at(i + 1) ? ", " : " or ";
        size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, "%s%s", separator, name_at(i));
    }
    return list;
}

const char *help_model_extension(size_t index)
{
    return IO_OBJ + index < IO_MODEL_FORMATS ? io_model_extension(IO_OBJ + index) : NULL;
}

bool help_is_option(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

void help_print(void)
{
    printf("Usage: sheen render INPUT -o OUT.png [OPTION]...\n"
           "       sheen run -- PROGRAM [ARGUMENT]...\n"
           "       sheen info\n"
           "\n"
           "  render  draws a lit 3D scene with GLSL shaders, with no GPU and no browser\n"
           "  run     starts an OpenGL ES program on sheen, and passes on its exit status\n"
           "  info    prints the version, instruction set, threads and cache\n"
           "\n"
           "INPUT is one of:\n"
           "  a shape   %s\n"
           "  a model   a %s file\n"
           "  a sketch  a .js file for p5.js in WEBGL mode\n"
           "\n"
           "  -o, --output FILE     the PNG to write\n"
           "  -h, --help            print this text\n"
           "      --version         print the version\n"
           "\n"
           "For a shape or a model:\n"
           "  --size WxH            the picture's size in pixels (default %dx%d)\n"
           "  --material NAME       %s (default %s)\n"
           "  --vert FILE           your own vertex shader, and\n"
           "  --frag FILE           your own fragment shader, in GLSL ES 1.00\n"
           "  --uniform NAME=VALUE  numbers with commas between, true or false; repeatable\n"
           "\n"
           "For a sketch:\n"
           "  --time-limit SECONDS  for each of preload, setup and draw (default %d)\n"
           "  --memory-limit MB     (default %d)\n"
           "\n"
           "Examples:\n"
           "  sheen render torus -o torus.png --material blinn --uniform modelColor=0.2,0.5,1\n"
           "  sheen render part.stl -o part.png --size 1920x1080 --vert my.vert --frag my.frag\n"
           "  sheen render sketch.js -o sketch.png\n"
           "\n"
           "Exit status: 0 done, 1 the input or the output failed, 2 bad usage.\n",
           help_list(shape_name).text, help_list(help_model_extension).text, DEFAULT_SIZE,
           DEFAULT_SIZE, help_list(sheen_material_name).text, DEFAULT_MATERIAL,
           SCRIPT_DEFAULT_SECONDS, SCRIPT_DEFAULT_MEGABYTES);
}
