/* extensions.h: what EGL advertises. glvnd asks for the platforms apart from the rest. */
#pragma once

#define PLATFORM_EXTENSIONS                                                                        \
    "EGL_EXT_platform_device "                                                                     \
    "EGL_EXT_platform_x11 "                                                                        \
    "EGL_KHR_platform_x11 "                                                                        \
    "EGL_MESA_platform_surfaceless"

#define CLIENT_EXTENSIONS                                                                          \
    "EGL_EXT_client_extensions "                                                                   \
    "EGL_EXT_device_base "                                                                         \
    "EGL_EXT_device_enumeration "                                                                  \
    "EGL_EXT_device_query "                                                                        \
    "EGL_EXT_platform_base "                                                                       \
    "EGL_KHR_client_get_all_proc_addresses " PLATFORM_EXTENSIONS

#define DISPLAY_EXTENSIONS                                                                         \
    "EGL_KHR_context_flush_control "                                                               \
    "EGL_KHR_create_context "                                                                      \
    "EGL_KHR_fence_sync "                                                                          \
    "EGL_KHR_get_all_proc_addresses "                                                              \
    "EGL_KHR_no_config_context "                                                                   \
    "EGL_KHR_surfaceless_context"
