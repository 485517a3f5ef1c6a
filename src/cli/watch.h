/* watch.h: notices when files have been saved. */
#pragma once

typedef struct watch watch;

/* `wake` is called on another thread whenever watch_saved_at may have news. If files cannot be
 * watched, this warns and returns NULL, which the other functions accept. */
watch *watch_open(void (*wake)(void));
void watch_close(watch *w);

/* The file need not exist, nor need its folder. */
void watch_add(watch *w, const char *path);

/* Forgets the files, and any changes to them. */
void watch_clear(watch *w);

/* The time, by clock_now, from which the files that have changed may be taken
 * as saved; or infinity, if none has changed. */
double watch_saved_at(watch *w);
