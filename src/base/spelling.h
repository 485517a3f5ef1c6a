/* spelling.h: which of several names a mistyped word was meant to be. */
#pragma once

typedef struct spelling_guess {
    const char *written;
    const char *best; /* NULL while no candidate is near enough */
    int cost;
} spelling_guess;

spelling_guess spelling_start(const char *written);

/* The order of the candidates does not matter. */
void spelling_consider(spelling_guess *guess, const char *candidate);
