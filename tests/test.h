/* cmocka, with the headers that it expects before it. */
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a test that needs no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(got, wanted, tolerance)                                                        \
    do {                                                                                           \
        if (!(fabs((double)(got) - (wanted)) <= (tolerance)))                                      \
            fail_msg("got %.9g, wanted %.9g within %.3g", (double)(got), (double)(wanted),         \
                     (double)(tolerance));                                                         \
    } while (0)
