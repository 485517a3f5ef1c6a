/* scratch.h: an empty working folder for each test, and small files in it. */
#pragma once

#include <stdbool.h>
#include <string.h>

#include "base/macros.h"
#include "test.h"

int scratch_enter(void **state);
int scratch_leave(void **state);

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *format, ...) PRINTF_LIKE(2);

/* Valid until the next call. */
const char *text_of(const char *path);

/* Hidden ones too. */
int count_files(const char *folder);

typedef struct picture {
    int width, height;
    uint8_t *rgba; /* for the caller to free */
} picture;

picture read_picture(const char *path);

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("\"%s\" is not in \"%s\"", part, text);                                       \
    } while (0)
