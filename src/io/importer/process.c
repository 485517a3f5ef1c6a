#include "io/importer/process.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "io/importer/answer.h"
#include "io/output.h"

/* Many times what sound files need. The time is the processor's, so that a busy machine gives the
 * same verdict; only regular files are read, so nothing blocks. */
enum {
    BASE_SECONDS = 5,
    BYTES_PER_SECOND = 1 << 20,
    BASE_MEMORY = 1 << 30,
    MEMORY_PER_BYTE = 64,
};

enum { MAX_WARNINGS = 10 };

static int warning_count;
static size_t allowed_bytes;

static void set_limit(int resource, rlim_t value)
{
    struct rlimit limit;

    if (getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = MIN(value, limit.rlim_max);
        setrlimit(resource, &limit);
    }
}

void import_allow(size_t bytes)
{
    allowed_bytes += bytes;
    set_limit(RLIMIT_CPU, BASE_SECONDS + allowed_bytes / BYTES_PER_SECOND);
    set_limit(RLIMIT_DATA, BASE_MEMORY + allowed_bytes * MEMORY_PER_BYTE);
}

void import_start(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGXCPU, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    set_limit(RLIMIT_CORE, 0);
    import_allow(0);
}

void *import_allocate(size_t count, size_t size)
{
    void *memory = calloc(MAX(count, 1), size);

    if (!memory)
        import_fail("there is not enough memory for it");
    return memory;
}

void *import_reallocate(void *memory, size_t count, size_t size)
{
    memory = reallocarray(memory, count, size);
    if (!memory)
        import_fail("there is not enough memory for it");
    return memory;
}

static void send_bytes(const void *bytes, size_t size)
{
    if (!io_write_all(IMPORT_ANSWER_FD, bytes, size))
        _exit(EXIT_FAILURE);
}

static void send_text(int kind, const char *format, va_list args)
{
    import_message message = {.kind = kind};

    vsnprintf(message.text, sizeof message.text, format, args);
    send_bytes(&message, sizeof message);
}

PRINTF_LIKE(2) static void send_message(int kind, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    send_text(kind, format, args);
    va_end(args);
}

void import_note_reading(const char *path)
{
    send_message(IMPORT_READING, "%s", path);
}

void import_warn(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    if (warning_count < MAX_WARNINGS)
        send_text(IMPORT_WARNING, format, args);
    else if (warning_count == MAX_WARNINGS)
        send_message(IMPORT_WARNING, "there are more warnings than these");
    warning_count++;
    va_end(args);
}

void import_fail(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    send_text(IMPORT_ERROR, format, args);
    va_end(args);
    _exit(EXIT_FAILURE);
}

void import_succeed(const io_model *model)
{
    const io_mesh *mesh = &model->mesh;
    import_counts counts = {(uint32_t)mesh->vertex_count,
                            (uint32_t)mesh->index_count,
                            (uint32_t)model->part_count,
                            (uint32_t)model->texture_count,
                            {0}};

    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++)
        counts.has_attribute[a] = mesh->attributes[a] != NULL;
    send_bytes(&(import_message){.kind = IMPORT_MODEL}, sizeof(import_message));
    send_bytes(&counts, sizeof counts);
    for (io_attribute a = 0; a < IO_ATTRIBUTES; a++)
        if (mesh->attributes[a])
            send_bytes(mesh->attributes[a], mesh->vertex_count * io_attribute_size(a));
    send_bytes(mesh->indices, mesh->index_count * sizeof *mesh->indices);
    send_bytes(model->parts, model->part_count * sizeof *model->parts);
    send_bytes(model->textures, model->texture_count * sizeof *model->textures);
    for (size_t i = 0; i < model->texture_count; i++)
        send_bytes(model->textures[i].image.rgba, io_image_size(&model->textures[i].image));
    _exit(EXIT_SUCCESS);
}
