#include "io/importer/prepare.h"

#include <ctype.h>
#include <endian.h>
#include <string.h>
#include <strings.h>

#include "io/importer/binary_stl.h"
#include "io/importer/process.h"
#include "io/text.h"

void prepare_text(contents *file)
{
    const char *fault = io_clean_text(file->bytes, &file->size);

    if (fault)
        import_fail("%s", fault);
}

void prepare_lines(contents *file)
{
    char *out = file->bytes;

    prepare_text(file);
    const char *end = file->bytes + file->size;
    for (const char *line = file->bytes; line < end;) {
        line += strspn(line, " \t\r\n");
        size_t length = strcspn(line, "\r\n");
        if (length == 0)
            break;
        if (out != line || line[length] != '\n') { /* writing to a page would copy it */
            memmove(out, line, length);
            out[length] = '\n';
        }
        out += length + 1;
        line += length + 1;
    }
    *out = '\0';
    file->size = (size_t)(out - file->bytes);
}

size_t little_endian_at(const contents *file, size_t offset)
{
    uint32_t value;

    if (file->size < offset + sizeof value)
        import_fail("it is cut short, within its header");
    memcpy(&value, file->bytes + offset, sizeof value);
    return le32toh(value);
}

static void require_size(contents *file, size_t size)
{
    if (file->size < size)
        import_fail("it is cut short: its header promises %zu bytes, and it has %zu", size,
                    file->size);
    if (file->size > size)
        import_warn("its header promises %zu bytes, and the %zu after those are ignored", size,
                    file->size - size);
    file->size = size; /* assimp would refuse them */
}

static void prepare_ascii_stl(contents *file)
{
    prepare_text(file);
    for (size_t i = 0; i < file->size; i++) /* assimp knows keywords only in lower case */
        file->bytes[i] = (char)tolower((unsigned char)file->bytes[i]);
    size_t indent = strspn(file->bytes, " \t\r\n");
    file->bytes += indent;
    file->size -= indent;
    if (strncmp(file->bytes, "solid", strlen("solid")) != 0)
        import_fail("it is not an STL file, or is cut short within its header");

    const char *last = file->bytes + file->size;
    while (last > file->bytes && strncmp(last, "endsolid", strlen("endsolid")) != 0 &&
           strncmp(last, "vertex ", strlen("vertex ")) != 0)
        last--;
    if (*last != 'e')
        import_fail("it is cut short: there is no 'endsolid' after its last triangle");
}

static void prepare_stl(contents *file)
{
    if (is_binary_stl(file))
        require_size(file, binary_stl_size(file));
    else
        prepare_ascii_stl(file);
}

static void prepare_glb(contents *file)
{
    enum { LENGTH_OFFSET = 8 };

    if (strncmp(file->bytes, "glTF", strlen("glTF")) != 0)
        import_fail("it is not a GLB file");
    require_size(file, little_endian_at(file, LENGTH_OFFSET));
}

/* assimp takes an archive that it cannot open for an empty model. */
static void prepare_3mf(contents *file)
{
    static const char directory_end[] = "PK\5\6";

    if (!memmem(file->bytes, file->size, directory_end, strlen(directory_end)))
        import_fail("it is cut short, or is not the zip archive that a 3MF file is");
}

void prepare_model(contents *file, io_model_format format)
{
    static void (*const steps[IO_MODEL_FORMATS])(contents *) = {
        [IO_OBJ] = prepare_obj,   [IO_STL] = prepare_stl, [IO_PLY] = prepare_ply,
        [IO_GLTF] = prepare_text, [IO_GLB] = prepare_glb, [IO_3MF] = prepare_3mf};

    if (steps[format])
        steps[format](file);
}
