#include "report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { TOLERANCE = 3 }; /* out of 255, on each channel */

#define LABEL "%-16s"

/* The percentage of pixels that are within the tolerance. */
static double agreement(const uint8_t *a, const uint8_t *b, size_t size)
{
    size_t pixels = 0, agreeing = 0;
    for (size_t at = 0; at < size; at += 4, pixels++) {
        bool close = true;
        for (size_t channel = at; channel < at + 4; channel++)
            close &= abs(a[channel] - b[channel]) <= TOLERANCE;
        agreeing += close;
    }
    return 100.0 * (double)agreeing / (double)pixels;
}

report report_begin(const race *setup)
{
    printf("\n" LABEL " %12s", "median ms", setup->libraries[0].name);
    for (int i = 1; i < setup->library_count; i++)
        printf(" %12s %8s %8s", setup->libraries[i].name, "ratio", "agree");
    puts("");
    return (report){.race = setup};
}

static void print_memory(const race *setup, const result *results)
{
    printf(LABEL " %12.1f", "  peak MB", results[0].peak_mb);
    for (int i = 1; i < setup->library_count; i++)
        printf(" %12.1f %7.2fx %8s", results[i].peak_mb, results[i].peak_mb / results[0].peak_mb,
               "");
    puts("");
}

bool report_add(report *table, const workload *work, const result *results)
{
    bool is_frame = work->measure == MEASURE_FRAME, match = true;

    printf(LABEL " %12.2f", work->name, results[0].milliseconds);
    for (int i = 1; i < table->race->library_count; i++) {
        double ratio = results[i].milliseconds / results[0].milliseconds;
        double agreed =
            agreement(results[0].picture, results[i].picture, workload_picture_size(work));
        printf(" %12.2f %7.2fx %7.2f%%", results[i].milliseconds, ratio, agreed);
        match &= agreed >= work->min_agreement;
        if (is_frame)
            table->log_ratio_sums[i] += log(ratio);
    }
    puts(match ? "" : "  PICTURES DIFFER");

    if (is_frame)
        table->frame_workloads++;
    else
        print_memory(table->race, results);
    return match;
}

void report_end(const report *table)
{
    if (table->frame_workloads < 2 || table->race->library_count < 2)
        return;
    printf("\n%-29s", "geometric mean, frames only");
    for (int i = 1; i < table->race->library_count; i++)
        printf(" %20.2fx %8s", exp(table->log_ratio_sums[i] / table->frame_workloads), "");
    puts("");
}
