#include "cli/names.h"

#include <stdio.h>
#include <string.h>

#include "base/spelling.h"

name_list names_list(name_fn *name_at)
{
    name_list list = {""};

    for (size_t i = 0; name_at(i); i++) {
        const char *separator = i == 0 ? "" : name_at(i + 1) ? ", " : " or ";
        size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, "%s%s", separator, name_at(i));
    }
    return list;
}

int names_find(name_fn *name_at, const char *name)
{
    for (size_t i = 0; name_at(i); i++)
        if (strcmp(name, name_at(i)) == 0)
            return (int)i;
    return -1;
}

const char *names_guess(name_fn *name_at, const char *word)
{
    spelling_guess guess = spelling_start(word);

    for (size_t i = 0; name_at(i); i++)
        spelling_consider(&guess, name_at(i));
    return guess.best;
}
