#include "cli/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

void run_shell(int status, const char *format, ...)
{
    char line[1024];
    va_list args;

    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    setenv("SHEEN", SHEEN_COMMAND, true);
    int result = system(line);
    if (!WIFEXITED(result) || WEXITSTATUS(result) != status)
        fail_msg("%s: wait status %#x, and not exit %d\n%s", line, result, status,
                 access("err", F_OK) == 0 ? text_of("err") : "");
}

void run_sheen(int status, const char *format, ...)
{
    char arguments[512];
    va_list args;

    va_start(args, format);
    vsnprintf(arguments, sizeof arguments, format, args);
    va_end(args);
    run_shell(status, "exec \"$SHEEN\" %s >out 2>err", arguments);
}

void write_sketch(const char *path, const char *draw)
{
    write_text(path, "function setup() { createCanvas(16, 12, WEBGL); }\nfunction draw() { %s }\n",
               draw);
}

void write_flat_shaders(void)
{
    write_text("flat.vert", "attribute vec3 aPosition;\n"
                            "uniform mat4 uModelViewProjectionMatrix;\n"
                            "void main() {\n"
                            "    gl_Position = uModelViewProjectionMatrix * vec4(aPosition, 1.0);\n"
                            "}\n");
    write_text("flat.frag", "precision mediump float;\n"
                            "uniform vec3 tint;\n"
                            "uniform float gain;\n"
                            "uniform bool boosted;\n"
                            "void main() {\n"
                            "    gl_FragColor = vec4(boosted ? tint * gain : tint, 1.0);\n"
                            "}\n");
}
