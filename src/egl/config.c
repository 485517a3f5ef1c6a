#include "egl/config.h"

#include "egl/display.h"

/* In the order of EGL's sorting rules, when alpha is not asked for. When it is, those with none do
 * not match, and so this is the order of every answer. */
static const egl_config all_configs[] = {
    {0},
    {.has_depth = true},
    {.has_depth = true, .has_stencil = true},
    {.multisampled = true},
    {.multisampled = true, .has_depth = true},
    {.multisampled = true, .has_depth = true, .has_stencil = true},
    {.has_alpha = true},
    {.has_alpha = true, .has_depth = true},
    {.has_alpha = true, .has_depth = true, .has_stencil = true},
    {.has_alpha = true, .multisampled = true},
    {.has_alpha = true, .multisampled = true, .has_depth = true},
    {.has_alpha = true, .multisampled = true, .has_depth = true, .has_stencil = true},
};

enum { X11_TRUE_COLOR = 4, CLIENT_APIS = EGL_OPENGL_ES2_BIT | EGL_OPENGL_ES3_BIT };

typedef enum match_rule { MATCH_EXACT, MATCH_AT_LEAST, MATCH_BITS, MATCH_ALWAYS } match_rule;

/* How eglChooseConfig treats each attribute, and its value if that is the same in all configs. */
static const struct config_attribute {
    EGLint name;
    match_rule rule;
    EGLint wanted_by_default;
    EGLint value;
} attributes[] = {
    {EGL_ALPHA_MASK_SIZE, MATCH_AT_LEAST, 0, 0},
    {EGL_ALPHA_SIZE, MATCH_AT_LEAST, 0, 0},
    {EGL_BIND_TO_TEXTURE_RGB, MATCH_EXACT, EGL_DONT_CARE, EGL_FALSE},
    {EGL_BIND_TO_TEXTURE_RGBA, MATCH_EXACT, EGL_DONT_CARE, EGL_FALSE},
    {EGL_BLUE_SIZE, MATCH_AT_LEAST, 0, 8},
    {EGL_BUFFER_SIZE, MATCH_AT_LEAST, 0, 0},
    {EGL_COLOR_BUFFER_TYPE, MATCH_EXACT, EGL_RGB_BUFFER, EGL_RGB_BUFFER},
    {EGL_CONFIG_CAVEAT, MATCH_EXACT, EGL_DONT_CARE, EGL_NONE},
    {EGL_CONFIG_ID, MATCH_EXACT, EGL_DONT_CARE, 0},
    {EGL_CONFORMANT, MATCH_BITS, 0, CLIENT_APIS},
    {EGL_DEPTH_SIZE, MATCH_AT_LEAST, 0, 0},
    {EGL_GREEN_SIZE, MATCH_AT_LEAST, 0, 8},
    {EGL_LEVEL, MATCH_EXACT, 0, 0},
    {EGL_LUMINANCE_SIZE, MATCH_AT_LEAST, 0, 0},
    {EGL_MATCH_NATIVE_PIXMAP, MATCH_EXACT, EGL_NONE, EGL_NONE},
    {EGL_MAX_PBUFFER_HEIGHT, MATCH_ALWAYS, 0, GLES_MAX_DRAWABLE_SIZE},
    {EGL_MAX_PBUFFER_PIXELS, MATCH_ALWAYS, 0, (GLES_MAX_DRAWABLE_SIZE * GLES_MAX_DRAWABLE_SIZE)},
    {EGL_MAX_PBUFFER_WIDTH, MATCH_ALWAYS, 0, GLES_MAX_DRAWABLE_SIZE},
    {EGL_MAX_SWAP_INTERVAL, MATCH_EXACT, EGL_DONT_CARE, 1},
    {EGL_MIN_SWAP_INTERVAL, MATCH_EXACT, EGL_DONT_CARE, 0},
    {EGL_NATIVE_RENDERABLE, MATCH_EXACT, EGL_DONT_CARE, EGL_FALSE},
    {EGL_NATIVE_VISUAL_ID, MATCH_ALWAYS, 0, 0},
    {EGL_NATIVE_VISUAL_TYPE, MATCH_EXACT, EGL_DONT_CARE, 0},
    {EGL_RED_SIZE, MATCH_AT_LEAST, 0, 8},
    /* EGL's default is ES 1, which would leave no config for the many programs that rely on it. */
    {EGL_RENDERABLE_TYPE, MATCH_BITS, EGL_OPENGL_ES2_BIT, CLIENT_APIS},
    {EGL_SAMPLE_BUFFERS, MATCH_AT_LEAST, 0, 0},
    {EGL_SAMPLES, MATCH_AT_LEAST, 0, 0},
    {EGL_STENCIL_SIZE, MATCH_AT_LEAST, 0, 0},
    {EGL_SURFACE_TYPE, MATCH_BITS, EGL_WINDOW_BIT,
     EGL_PBUFFER_BIT | EGL_SWAP_BEHAVIOR_PRESERVED_BIT},
    {EGL_TRANSPARENT_BLUE_VALUE, MATCH_ALWAYS, 0, 0},
    {EGL_TRANSPARENT_GREEN_VALUE, MATCH_ALWAYS, 0, 0},
    {EGL_TRANSPARENT_RED_VALUE, MATCH_ALWAYS, 0, 0},
    {EGL_TRANSPARENT_TYPE, MATCH_EXACT, EGL_NONE, EGL_NONE},
};

enum { ATTRIBUTE_COUNT = COUNT_OF(attributes) };

const egl_config *config_find(EGLConfig handle)
{
    for (size_t i = 0; i < COUNT_OF(all_configs); i++)
        if (handle == &all_configs[i])
            return &all_configs[i];
    fail(EGL_BAD_CONFIG);
    return NULL;
}

EGLint config_id(const egl_config *config)
{
    return config ? (EGLint)(config - all_configs) + 1 : 0;
}

/* Returns -1 if there is no such attribute. */
static int find_attribute(EGLint name)
{
    for (int i = 0; i < ATTRIBUTE_COUNT; i++)
        if (attributes[i].name == name)
            return i;
    return -1;
}

static EGLint native_visual(egl_display *display)
{
    const x11_server *server = display_x11_server(display);

    return server ? (EGLint)x11_choose_visual(server, display->platform.screen) : 0;
}

static EGLint value_of(egl_display *display, const egl_config *config, int index)
{
    switch (attributes[index].name) {
    case EGL_ALPHA_SIZE:
        return config->has_alpha ? 8 : 0;
    case EGL_BUFFER_SIZE:
        return config->has_alpha ? 32 : 24;
    case EGL_CONFIG_ID:
        return config_id(config);
    case EGL_DEPTH_SIZE:
        return config->has_depth ? 24 : 0;
    case EGL_STENCIL_SIZE:
        return config->has_stencil ? 8 : 0;
    case EGL_SAMPLE_BUFFERS:
        return config->multisampled;
    case EGL_SAMPLES:
        return config->multisampled ? 4 : 0;
    case EGL_NATIVE_VISUAL_ID:
        return native_visual(display);
    case EGL_NATIVE_VISUAL_TYPE:
        return display_has_windows(display) ? X11_TRUE_COLOR : EGL_NONE;
    case EGL_SURFACE_TYPE:
        return attributes[index].value | (display_has_windows(display) ? EGL_WINDOW_BIT : 0);
    default:
        return attributes[index].value;
    }
}

static bool satisfies(match_rule rule, EGLint value, EGLint wanted)
{
    if (rule == MATCH_BITS)
        return (value & wanted) == wanted;
    return rule == MATCH_AT_LEAST ? value >= wanted : value == wanted;
}

static bool matches(egl_display *display, const egl_config *config,
                    const EGLint wanted[ATTRIBUTE_COUNT])
{
    EGLint id = wanted[find_attribute(EGL_CONFIG_ID)];

    if (id != EGL_DONT_CARE)
        return id == config_id(config);
    for (int i = 0; i < ATTRIBUTE_COUNT; i++)
        if (wanted[i] != EGL_DONT_CARE && attributes[i].rule != MATCH_ALWAYS &&
            !satisfies(attributes[i].rule, value_of(display, config, i), wanted[i]))
            return false;
    return true;
}

static bool can_be_asked_for(int index, EGLint value)
{
    EGLint name = attributes[index].name;

    if (value == EGL_DONT_CARE)
        return name != EGL_LEVEL && name != EGL_MATCH_NATIVE_PIXMAP;
    switch (name) {
    case EGL_BIND_TO_TEXTURE_RGB:
    case EGL_BIND_TO_TEXTURE_RGBA:
    case EGL_NATIVE_RENDERABLE:
        return value == EGL_FALSE || value == EGL_TRUE;
    case EGL_COLOR_BUFFER_TYPE:
        return value == EGL_RGB_BUFFER || value == EGL_LUMINANCE_BUFFER;
    case EGL_CONFIG_CAVEAT:
        return value == EGL_NONE || value == EGL_SLOW_CONFIG || value == EGL_NON_CONFORMANT_CONFIG;
    case EGL_TRANSPARENT_TYPE:
        return value == EGL_NONE || value == EGL_TRANSPARENT_RGB;
    default:
        return value >= 0 || attributes[index].rule != MATCH_AT_LEAST;
    }
}

static bool read_wanted(attribute_list list, EGLint wanted[ATTRIBUTE_COUNT])
{
    for (int i = 0; i < ATTRIBUTE_COUNT; i++)
        wanted[i] = attributes[i].wanted_by_default;
    for (attribute a; attribute_next(&list, &a);) {
        int index = find_attribute(a.name);

        if (!require(index >= 0 && can_be_asked_for(index, a.value), EGL_BAD_ATTRIBUTE))
            return false;
        wanted[index] = a.value;
    }
    if (!(wanted[find_attribute(EGL_SURFACE_TYPE)] & EGL_WINDOW_BIT))
        wanted[find_attribute(EGL_NATIVE_VISUAL_TYPE)] = EGL_DONT_CARE;
    return true;
}

/* Lists those that match, or all if `wanted` is NULL. */
static bool list_configs(egl_display *display, const EGLint *wanted, EGLConfig *list, EGLint size,
                         EGLint *count)
{
    if (!require(count, EGL_BAD_PARAMETER))
        return false;
    *count = 0;
    for (size_t i = 0; i < COUNT_OF(all_configs) && (!list || *count < size); i++)
        if (!wanted || matches(display, &all_configs[i], wanted)) {
            if (list)
                list[*count] = (EGLConfig)&all_configs[i];
            ++*count;
        }
    return true;
}

EGLBoolean eglGetConfigs(EGLDisplay dpy, EGLConfig *configs, EGLint config_size, EGLint *num_config)
{
    BEGIN_CALL();
    return display_find_initialized(dpy) &&
           list_configs(dpy, NULL, configs, config_size, num_config);
}

EGLBoolean eglChooseConfig(EGLDisplay dpy, const EGLint *attrib_list, EGLConfig *configs,
                           EGLint config_size, EGLint *num_config)
{
    BEGIN_CALL();
    EGLint wanted[ATTRIBUTE_COUNT];

    return display_find_initialized(dpy) &&
           read_wanted((attribute_list){.narrow = attrib_list}, wanted) &&
           list_configs(dpy, wanted, configs, config_size, num_config);
}

EGLBoolean eglGetConfigAttrib(EGLDisplay dpy, EGLConfig config, EGLint attribute, EGLint *value)
{
    BEGIN_CALL();
    const egl_config *found = display_find_initialized(dpy) ? config_find(config) : NULL;
    int index = find_attribute(attribute);

    if (!found || !require(index >= 0 && attribute != EGL_MATCH_NATIVE_PIXMAP, EGL_BAD_ATTRIBUTE) ||
        !require(value, EGL_BAD_PARAMETER))
        return EGL_FALSE;
    *value = value_of(dpy, found, index);
    return EGL_TRUE;
}
