// The view and the projection. The C API takes 0 for an omitted argument.
'use strict';

const { draw } = require('./native');
const { sketch } = require('./state');

const DEFAULT_VIEW = { eye: [0, 0, 800], center: [0, 0, 0], up: [0, 1, 0] };

/** p5 takes a near plane that is closer than the first to be at the second. */
const CLOSEST_NEAR = 0.0001,
    REPLACEMENT_NEAR = 0.01;

/** @type {import('./arguments').Bindings} */
exports.bindings = {
    camera(args) {
        // With no arguments everything is reset; with some, the rest stays as it was.
        const { style } = sketch;
        const fallback =
            args.peek() === undefined
                ? DEFAULT_VIEW
                : { eye: [], center: style.cameraCenter, up: style.cameraUp };
        const eye = args.vector(fallback.eye);
        style.cameraCenter = args.vector(fallback.center);
        style.cameraUp = args.vector(fallback.up);
        draw.camera(...eye, ...style.cameraCenter, ...style.cameraUp);
    },
    perspective(args) {
        const fovy = args.angle(0),
            aspect = args.number(0);
        const hasNear = args.peek() !== undefined;
        const near = args.number(0);
        const isTooNear = hasNear && near <= CLOSEST_NEAR;
        draw.perspective(fovy, aspect, isTooNear ? REPLACEMENT_NEAR : near, args.number(0));
    },
    ortho: args => draw.ortho(...args.numbers(6, 0)),
    frustum: args => draw.frustum(...args.numbers(6, 0)),
};
