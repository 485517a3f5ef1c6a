#include "workload.h"

#include <string.h>

#include "base/macros.h"
#include "scenes/scenes.h"

/* OpenGL leaves texture filtering and the multisample resolve to the driver. The bars are what
 * llvmpipe and SwiftShader reach against each other. */
#define PLAIN 99.6
#define FILTERED 97.0

// clang-format off
const workload workloads[] = {
    {"sphere", "one screen-filling sphere, Blinn-Phong",
     &sphere_scene, 1920, 1080, 0, MEASURE_FRAME, PLAIN},
    {"spheres", "200 overlapping spheres, five lights, no culling",
     &spheres_scene, 1920, 1080, 0, MEASURE_FRAME, PLAIN},
    {"dense", "one million triangles, Blinn-Phong",
     &dense_scene, 1920, 1080, 0, MEASURE_FRAME, PLAIN},
    {"sphere-small", "the one sphere in a small picture",
     &sphere_scene, 256, 256, 0, MEASURE_FRAME, PLAIN},
    {"spheres-msaa", "the 200 spheres with 4x multisampling",
     &spheres_scene, 1920, 1080, 4, MEASURE_FRAME, FILTERED},
    {"textures", "trilinear textures with a normal map",
     &textures_scene, 1920, 1080, 0, MEASURE_FRAME, FILTERED},
    {"raymarch", "ray marching with a divergent loop",
     &raymarch_scene, 960, 540, 0, MEASURE_FRAME, PLAIN},
    {"sprites", "2,000 blended textured quads, seven deep",
     &sprites_scene, 1920, 1080, 0, MEASURE_FRAME, FILTERED},
    {"boxes", "10,000 draws of a small box",
     &boxes_scene, 1920, 1080, 0, MEASURE_FRAME, PLAIN},
    {"shadow", "a shadow map through a framebuffer object",
     &shadow_scene, 1920, 1080, 0, MEASURE_FRAME, PLAIN},
    {"instanced", "50,000 tumbling boxes in one instanced draw",
     &instanced_scene, 1920, 1080, 0, MEASURE_FRAME, PLAIN},
    {"deferred", "deferred shading: three targets, two of floats, then 16 lights",
     &deferred_scene, 1920, 1080, 0, MEASURE_FRAME, PLAIN},
    {"start-cold", "process start to the sphere's first frame, empty shader cache",
     &sphere_scene, 256, 256, 0, MEASURE_COLD_START, PLAIN},
    {"start-warm", "the same with a filled cache",
     &sphere_scene, 256, 256, 0, MEASURE_WARM_START, PLAIN},
};
// clang-format on

const size_t workload_count = COUNT_OF(workloads);

const workload *workload_find(const char *name)
{
    for (size_t i = 0; i < workload_count; i++)
        if (strcmp(workloads[i].name, name) == 0)
            return &workloads[i];
    return NULL;
}
