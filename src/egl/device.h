/* device.h: the one device, which is the CPU. */
#pragma once

#include "egl/call.h"

extern void *const the_device;
