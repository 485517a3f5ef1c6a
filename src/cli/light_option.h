/* light_option.h: lights on the command line. */
#pragma once

#include <sheen/sheen.h>

#include "cli/option.h"

typedef struct light_option {
    enum { LIGHT_AMBIENT, LIGHT_DIRECTIONAL, LIGHT_POINT, LIGHT_SPOT } kind;
    sheen_spot_light_desc desc; /* the fields that its kind has */
} light_option;

typedef struct light_options {
    light_option *items;
    size_t count;
} light_options;

/* Adds KIND:COLOR:... to a light_options. The parts are p5's arguments, and may stop early. */
option_parser option_light;

void light_option_add(const light_option *light, sheen_canvas *canvas);
