// The lights.
'use strict';

const { draw } = require('./native');

/** To the C API, an angle of zero means the default. */
const NARROWEST_SPOT = 1e-9;

/** @type {import('./arguments').Bindings} */
exports.bindings = {
    ambientLight: args => draw.ambient_light(...args.color().rgba),
    directionalLight: args =>
        draw.directional_light(...args.leadingColor().rgba, ...args.trailingVector()),
    pointLight: args => draw.point_light(...args.leadingColor().rgba, ...args.trailingVector()),
    spotLight(args) {
        const { rgba } = args.leadingColor(),
            position = args.vector(),
            direction = args.vector();
        // p5 reads even its own default in the sketch's angle mode.
        const angle = args.angle(Math.PI / 3) || NARROWEST_SPOT;
        draw.spot_light(...rgba, ...position, ...direction, angle, Math.max(args.number(100), 1));
    },
    lights: () => draw.lights(),
    noLights: () => draw.no_lights(),
    lightFalloff: args => draw.light_falloff(...args.numbers(3)),
    specularColor: args => draw.specular_color(...args.color().rgba),
};
