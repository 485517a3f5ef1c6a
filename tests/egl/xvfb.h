/* xvfb.h: an X server of the test's own. Its two screens are 200x200, with 24 and 16 bits. */
#pragma once

/* Fixtures for a group of tests. Starting sets DISPLAY. */
int xvfb_start(void **state);
int xvfb_start_without_shared_memory(void **state);
int xvfb_stop(void **state);
