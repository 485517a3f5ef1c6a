#include "cli/command.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

void run_sheen(int status, const char *format, ...)
{
    char arguments[512], command[600];
    va_list args;

    va_start(args, format);
    vsnprintf(arguments, sizeof arguments, format, args);
    va_end(args);
    setenv("SHEEN", SHEEN_COMMAND, true);
    snprintf(command, sizeof command, "exec \"$SHEEN\" %s >out 2>err", arguments);
    int result = system(command);
    if (!WIFEXITED(result) || WEXITSTATUS(result) != status)
        fail_msg("sheen %s: wait status %#x, and not exit %d\n%s", arguments, result, status,
                 text_of("err"));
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
