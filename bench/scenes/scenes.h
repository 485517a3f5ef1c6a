/* scenes.h: the scenes, each in the file of its name. */
#pragma once

#include "workload.h"

extern const scene boxes_scene, deferred_scene, dense_scene, instanced_scene, raymarch_scene,
    shadow_scene, sphere_scene, spheres_scene, sprites_scene, textures_scene;
