#include "io/scratch.h"

#include <dirent.h>
#include <ftw.h>
#include <spng.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int scratch_enter(void **state)
{
    char *folder = strdup(P_tmpdir "/sheen-test-XXXXXX");

    *state = folder;
    return folder && mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int scratch_leave(void **state)
{
    int result = chdir("/") || nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);

    free(*state);
    return result;
}

static FILE *open_file(const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);

    if (!file)
        fail_msg("cannot open %s", path);
    return file;
}

void write_bytes(const char *path, const void *bytes, size_t size)
{
    FILE *file = open_file(path, "wb");

    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *format, ...)
{
    FILE *file = open_file(path, "wb");
    va_list args;

    va_start(args, format);
    vfprintf(file, format, args);
    va_end(args);
    assert_int_equal(fclose(file), 0);
}

const char *text_of(const char *path)
{
    static char text[1 << 16];
    FILE *file = open_file(path, "rb");

    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

int count_files(const char *folder)
{
    DIR *entries = opendir(folder);
    int count = -2; /* "." and ".." */

    while (entries && readdir(entries))
        count++;
    if (entries)
        closedir(entries);
    return count;
}

picture read_picture(const char *path)
{
    FILE *file = open_file(path, "rb");
    spng_ctx *decoder = spng_ctx_new(0);
    struct spng_ihdr header;

    spng_set_png_file(decoder, file);
    assert_int_equal(spng_get_ihdr(decoder, &header), SPNG_OK);
    size_t size = (size_t)header.width * header.height * 4;
    picture p = {(int)header.width, (int)header.height, malloc(size)};
    assert_int_equal(spng_decode_image(decoder, p.rgba, size, SPNG_FMT_RGBA8, 0), SPNG_OK);
    spng_ctx_free(decoder);
    fclose(file);
    return p;
}
