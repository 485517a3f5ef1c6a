/* fixture.h: runs sketches in a temporary folder, and keeps what came of the last one. */
#pragma once

#include <glib.h>

#include "script/script.h"
#include "sheen/sheen.h"
#include "test.h"

enum { SIDE = 48 };

/* Starts a sketch of SIDE x SIDE pixels. It is one line, with no newline. */
#define SETUP "function setup() { createCanvas(48, 48, WEBGL); noStroke(); } "

#define FLAT_VERTEX                                                                                \
    "attribute vec3 aPosition; uniform mat4 uModelViewProjectionMatrix;"                           \
    "void main() { gl_Position = uModelViewProjectionMatrix * vec4(aPosition, 1.0); }"
#define FLAT_FRAGMENT                                                                              \
    "precision highp float; uniform vec3 paint; void main() { gl_FragColor = vec4(paint, 1.0); }"

typedef struct outcome {
    char *error;
    GString *warnings, *output; /* each message, and a newline */
    uint8_t pixels[SIDE * SIDE * 4];
} outcome;

extern outcome last;

/* A group's setup and teardown: the tests between them run in a new folder. */
int enter_folder(void **state);
int leave_folder(void **state);

/* Makes the file's folders too. */
void write_file(const char *path, const char *text);

/* Fill `last`. run_desc sets on_warning and on_print; the others save the source as sketch.js. */
void run_desc(script_desc desc);
void run_source(const char *source);
void assert_runs(const char *source);
void assert_fails_with(const char *source, const char *part_of_error);

void assert_contains(const char *text, const char *part);
void assert_centre(int red, int green, int blue);
