/* interrupt.h: Ctrl-C, SIGTERM and SIGHUP put files in order before they end the process. The
 * same again, a second or more later, ends it at once. One that was ignored stays ignored. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

/* Catches the signals until interrupt_release. `clean_up` is called on another thread, wherever
 * this one has got to, and may take `patience` seconds (0 for no limit). Once in a process. */
void interrupt_catch(void (*clean_up)(void *user), void *user, unsigned patience);

/* Until interrupt_release, a signal only waits. If one is being dealt with, this never returns. */
void interrupt_hold(void);

/* While they are held, sends the signals on to a child; 0 for none. */
void interrupt_pass_to(pid_t child);

/* Ends the process if a signal has come, and otherwise stops catching them. */
void interrupt_release(void);

bool interrupt_is_pending(void);
