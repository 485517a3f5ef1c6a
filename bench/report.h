/* report.h: the table of results. Every library is compared with the first. */
#pragma once

#include "race.h"

typedef struct report {
    const race *race;
    double log_ratio_sums[MAX_LIBRARIES]; /* over the frame workloads, for their geometric mean */
    int frame_workloads;
} report;

report report_begin(const race *setup);
/* False if a picture does not match the first library's. */
bool report_add(report *table, const workload *work, const result *results);
void report_end(const report *table);
