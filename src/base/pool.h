/* pool.h: runs numbered tasks on several threads, the caller's among them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct pool pool;

/* `thread` is below the pool's thread count, and each thread gets its tasks in rising order.
 * Tasks run in the mode of cpu_enter_float_mode. Returning false stops the handing out. */
typedef bool pool_task(void *context, uint32_t index, int thread);

/* Workers start when first needed, take no signals, and sleep when idle. NULL without memory. */
pool *pool_create(int threads);
void pool_destroy(pool *p);

/* Runs tasks from `first` up to `end`, and returns the index after the last that ran: all those
 * before it have finished. One thread at a time may call this. */
uint32_t pool_run(pool *p, uint32_t first, uint32_t end, pool_task *task, void *context);
