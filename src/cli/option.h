/* option.h: an option is a row of a table. Parsing, --help, the man page and completion are all
 * made from those rows. */
#pragma once

#include <stdbool.h>

#include "base/arena.h"
#include "cli/names.h"

typedef struct option_row option;

/* One use of an option on the command line. */
typedef struct option_use {
    const option *option;
    const char *text; /* its value, which outlives the settings; NULL if it takes none */
    void *field;      /* where the result goes */
    arena *memory;    /* outlives the settings, and ends the command if it runs out */
} option_use;

/* On a bad value, says what is wrong and returns false. */
typedef bool option_parser(const option_use *use);

struct option_row {
    const char *name;  /* without its dashes */
    const char *value; /* such as "WxH", or NULL if it takes none. "FILE" completes to files. */
    const char *help;  /* a phrase in lower case; its choices and preset are added */
    option_parser *parse;
    size_t field;       /* its offset in the group's settings */
    const char *preset; /* the default as a user would write it: parsed first, and shown in help */
    name_fn *choices;   /* if given, no other value is accepted */
    double least, most; /* for option_integer and option_number */
    unsigned scope;     /* for the group's own checks, such as the inputs that it applies to */
    char letter;        /* of its short form, if it has one */
};

/* Options that fill one structure, and that several commands may share. */
typedef struct option_group {
    const char *title;     /* such as "Camera" */
    const option *options; /* ends with an empty row */
} option_group;

/* Parsers for the usual fields. */
option_parser option_flag;    /* bool */
option_parser option_text;    /* const char * */
option_parser option_choice;  /* int: the index among the choices */
option_parser option_integer; /* int */
option_parser option_number;  /* double */

/* Reads finite numbers with commas between, and returns how many; 0 if there are more than `most`,
 * or anything else. */
size_t option_read_numbers(const char *text, float *numbers, size_t most);

/* Reports "--NAME takes EXPECTED, not 'TEXT'" and returns false. */
bool option_refuse(const option_use *use, const char *expected_format, ...) PRINTF_LIKE(2);
