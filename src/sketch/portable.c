#include "sketch/portable.h"

#include <string.h>

#include "sketch/include.h"

#define LINE_ENDS "\r\n"

/* A sampler's precision is that of what it returns, which is lowp unless it is stated. */
static const char HIGH_PRECISION[] = "#define mediump highp\n"
                                     "#define lowp highp\n"
                                     "precision highp float;\n"
                                     "precision highp int;\n"
                                     "precision highp sampler2D;\n"
                                     "precision highp samplerCube;\n";

/* Browsers let a global start from a uniform. Drivers do only with this. */
static const char GLOBAL_INITIALIZERS[] = "GL_EXT_shader_non_constant_global_initializers";

/* One that the shader only asks for under an #if does no harm where it is not used. */
static const char *add_extension(arena *memory, const char *lines, const char *name)
{
    int length = (int)strcspn(name, ": \t" LINE_ENDS);
    const char *added = arena_printf(memory, "#ifdef %.*s\n#extension %.*s : enable\n#endif\n",
                                     length, name, length, name);

    return length == 0 || strstr(lines, added) ? lines : arena_printf(memory, "%s%s", lines, added);
}

/* #version and #extension must come before our precision statements, so they move to the top. */
const char *portable_shader(arena *memory, const char *text)
{
    char *body = include_blank_comments(memory, text);
    const char *version = "100", *extensions = add_extension(memory, "", GLOBAL_INITIALIZERS);

    for (char *line = body; *line; line += strspn(line, LINE_ENDS)) {
        size_t length = strcspn(line, LINE_ENDS);
        const char *number = include_after_directive(line, "version");
        const char *extension = include_after_directive(line, "extension");

        if (number)
            version = arena_copy_text(memory, number, strcspn(number, LINE_ENDS));
        if (extension)
            extensions = add_extension(memory, extensions, extension);
        if (number || extension)
            memset(line, ' ', length);
        line += length;
    }
    return arena_printf(memory, "#version %s\n%s%s#line 1\n%s\n", version, extensions,
                        HIGH_PRECISION, body);
}
