#pragma once

/* `sheen run`. argv[0] is "run". Returns the exit status, unless a signal ended the program: then
 * the same signal ends this process. */
int run_command(int argc, char **argv);
