#pragma once

/* `sheen info`. argv[0] is "info". Returns the exit status. */
int info_command(int argc, char **argv);
