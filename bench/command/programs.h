/* programs.h: starting and timing other programs. One that fails ends the benchmark. */
#pragma once

typedef struct cost {
    double milliseconds, cpu_milliseconds;
    double peak_mb; /* of the largest process */
} cost;

/* The arguments end with NULL. */
cost run_program(const char *const *arguments);

/* Runs the programs in turn, once untimed and then several times, and gives their medians. */
void race_programs(const char *const *const programs[], int count, cost *medians);

/* Starts an Xvfb that ends with this process, and sets DISPLAY. */
void start_display(void);
