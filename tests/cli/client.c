/* A program that is linked to the system's OpenGL ES, and prints whose context it gets. */
#include <stdio.h>

#include "egl/rig.h"

int main(void)
{
    rig r = rig_open_default();

    return !r.context || !rig_render(1) || puts((const char *)glGetString(GL_RENDERER)) < 0;
}
