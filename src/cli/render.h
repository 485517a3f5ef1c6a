#pragma once

/* `sheen render`. argv[0] is "render". Returns the exit status. */
int render_command(int argc, char **argv);
