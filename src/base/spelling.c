#include "base/spelling.h"

#include <string.h>

#include "base/macros.h"

enum { LONGEST_GUESS = 48, CASE_COST = 1, EDIT_COST = 2 };

static int replace_cost(char a, char b)
{
    return a == b ? 0 : (a ^ b) == ('a' ^ 'A') ? CASE_COST : EDIT_COST;
}

/* Of inserting, deleting, replacing and swapping letters to turn one into the other. */
static int edit_cost(const char *a, int a_length, const char *b, int b_length)
{
    int cost[LONGEST_GUESS + 1][LONGEST_GUESS + 1];

    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = (i + j) * EDIT_COST;

            if (i && j) {
                best = MIN(cost[i - 1][j], cost[i][j - 1]) + EDIT_COST;
                best = MIN(best, cost[i - 1][j - 1] + replace_cost(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + EDIT_COST);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

/* A guess may differ in about a third of its letters. */
spelling_guess spelling_start(const char *written)
{
    int length = (int)strnlen(written, LONGEST_GUESS);
    return (spelling_guess){written, NULL, CASE_COST + 1 + length / 3 * EDIT_COST};
}

void spelling_consider(spelling_guess *guess, const char *candidate)
{
    size_t written_length = strnlen(guess->written, LONGEST_GUESS + 1), length = strlen(candidate);

    if (MAX(length, written_length) > LONGEST_GUESS)
        return;
    int cost = edit_cost(guess->written, (int)written_length, candidate, (int)length);
    if (cost < guess->cost ||
        (cost == guess->cost && guess->best && strcmp(candidate, guess->best) < 0)) {
        guess->best = candidate;
        guess->cost = cost;
    }
}
