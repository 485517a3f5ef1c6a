// The 3D primitives.
'use strict';

const { draw } = require('./native');
const { warn } = require('./report');
const { sketch } = require('./state');

// sheen_caps
const OPEN_BOTTOM = 1,
    OPEN_TOP = 2;

let hasWarnedOfStrokes = false;

/** Reads detailX and detailY, where 0 stands for the default. p5 strokes a shape only up to a
 * certain detail, and then the picture lacks something.
 * @param {import('./arguments').Arguments} args
 * @param {number} mostStrokedX @param {number} mostStrokedY */
function readDetail(args, mostStrokedX, mostStrokedY) {
    const x = args.number(0),
        y = args.number(0);
    if (sketch.style.hasStroke && !hasWarnedOfStrokes && x <= mostStrokedX && y <= mostStrokedY) {
        hasWarnedOfStrokes = true;
        warn(
            `sheen does not draw strokes yet, so ${args.name}() lacks the outlines that p5 gives ` +
                'it; call noStroke() for the same picture in both',
        );
    }
    return [x, y];
}

/** @type {import('./arguments').Bindings} */
exports.bindings = {
    plane(args) {
        const width = args.number(50);
        draw.plane(width, args.number(width), ...readDetail(args, 1, 1));
    },
    box(args) {
        const width = args.number(50),
            height = args.number(width),
            depth = args.number(height);
        readDetail(args, 4, 4); // a box has the same twelve triangles at any detail
        draw.box(width, height, depth);
    },
    sphere(args) {
        draw.sphere(args.number(50), ...readDetail(args, 24, 24));
    },
    ellipsoid(args) {
        const radius = args.number(50);
        draw.ellipsoid(radius, ...args.numbers(2, radius), ...readDetail(args, 24, 24));
    },
    cylinder(args) {
        const radius = args.number(50);
        draw.cylinder(
            radius,
            args.number(radius),
            ...readDetail(args, 24, 16),
            (args.flag(true) ? 0 : OPEN_BOTTOM) | (args.flag(true) ? 0 : OPEN_TOP),
        );
    },
    cone(args) {
        const radius = args.number(50);
        draw.cone(
            radius,
            args.number(radius),
            ...readDetail(args, 24, 16),
            args.flag(true) ? 0 : OPEN_BOTTOM,
        );
    },
    torus(args) {
        const radius = args.number(50),
            tubeRadius = args.number(10);
        if (radius && tubeRadius) draw.torus(radius, tubeRadius, ...readDetail(args, 24, 16));
    },
};
