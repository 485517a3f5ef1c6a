// The sketch's state that the C API has no notion of.
'use strict';

const RADIANS_PER_DEGREE = Math.PI / 180,
    DEGREES_PER_RADIAN = 180 / Math.PI;

/** @typedef {'rgb' | 'hsb' | 'hsl'} ColorMode */

const sketch = {
    /** What createCanvas last returned. @type {object | undefined} */
    canvas: undefined,
    angleMode: 'radians',
    /** What push() saves beside the canvas's own state. Its arrays are replaced, never changed. */
    style: initialStyle('rgb'),
    /** @type {ReturnType<typeof initialStyle>[]} */
    savedStyles: [],
};

/** @param {ColorMode} colorMode */
function initialStyle(colorMode) {
    return { colorMode, hasStroke: true, cameraCenter: [0, 0, 0], cameraUp: [0, 1, 0] };
}

/** @param {object} canvas */
function startCanvas(canvas) {
    sketch.canvas = canvas;
    sketch.style = initialStyle(sketch.style.colorMode);
    sketch.savedStyles = [];
}

/** @param {number} angle in the sketch's angle mode */
function toRadians(angle) {
    return sketch.angleMode === 'degrees' ? angle * RADIANS_PER_DEGREE : angle;
}

/** @param {number} radians */
function fromRadians(radians) {
    return sketch.angleMode === 'degrees' ? radians * DEGREES_PER_RADIAN : radians;
}

module.exports = {
    DEGREES_PER_RADIAN,
    RADIANS_PER_DEGREE,
    sketch,
    startCanvas,
    toRadians,
    fromRadians,
};
