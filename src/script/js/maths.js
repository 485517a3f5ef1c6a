// p5's constants and helpers for arithmetic, angles and chance.
'use strict';

const { createGenerator } = require('./random');
const {
    DEGREES_PER_RADIAN,
    RADIANS_PER_DEGREE,
    fromRadians,
    sketch,
    toRadians,
} = require('./state');

let nextRandom = createGenerator(0);

/** @param {number} value @param {number} low @param {number} high */
function constrain(value, low, high) {
    return Math.max(Math.min(value, high), low);
}

/** @param {number} value @param {number} fromStart @param {number} fromEnd
 * @param {number} toStart @param {number} toEnd */
function map(value, fromStart, fromEnd, toStart, toEnd, staysWithin = false) {
    const mapped = ((value - fromStart) / (fromEnd - fromStart)) * (toEnd - toStart) + toStart;
    if (!staysWithin) return mapped;
    return constrain(mapped, Math.min(toStart, toEnd), Math.max(toStart, toEnd));
}

/** @param {number[]} coordinates of two points, in two or three dimensions */
function dist(...coordinates) {
    const start = coordinates.slice(0, coordinates.length / 2);
    return Math.hypot(...start.map((from, axis) => coordinates[start.length + axis] - from));
}

/** @param {number} value */
function round(value, decimals = 0) {
    const scale = Math.pow(10, decimals);
    return Math.round(value * scale) / scale;
}

/** @param {unknown[] | number} [first] choices, or a bound @param {number} [second] */
function random(first = 1, second) {
    const share = nextRandom();
    if (Array.isArray(first)) return first[Math.floor(share * first.length)];
    if (second === undefined) return share * first;
    return share * Math.abs(second - first) + Math.min(first, second);
}

/** @param {string} [mode] */
function angleMode(mode) {
    if (mode === 'degrees' || mode === 'radians') sketch.angleMode = mode;
    else if (mode !== undefined) throw new Error('angleMode() needs DEGREES or RADIANS');
    return sketch.angleMode;
}

/** @typedef {(...numbers: number[]) => number} Formula */

/** @type {Record<string, Formula>} */
const FORMULAS = {
    abs: Math.abs,
    ceil: Math.ceil,
    floor: Math.floor,
    sqrt: Math.sqrt,
    exp: value => Math.exp(value),
    log: value => Math.log(value),
    pow: (base, exponent) => Math.pow(base, exponent),
    sq: value => value * value,
    fract: value => value - Math.floor(value),
    mag: (x, y) => Math.hypot(x, y),
    min: (...numbers) => numbers.flat().reduce((a, b) => Math.min(a, b), Infinity),
    max: (...numbers) => numbers.flat().reduce((a, b) => Math.max(a, b), -Infinity),
    lerp: (start, end, amount) => start + (end - start) * amount,
    norm: (value, start, end) => map(value, start, end, 0, 1),
    radians: degrees => degrees * RADIANS_PER_DEGREE,
    degrees: radians => radians * DEGREES_PER_RADIAN,
    sin: angle => Math.sin(toRadians(angle)),
    cos: angle => Math.cos(toRadians(angle)),
    tan: angle => Math.tan(toRadians(angle)),
    asin: ratio => fromRadians(Math.asin(ratio)),
    acos: ratio => fromRadians(Math.acos(ratio)),
    atan: ratio => fromRadians(Math.atan(ratio)),
    atan2: (y, x) => fromRadians(Math.atan2(y, x)),
};

/** A conversion that also takes an array of values. @param {(value: any) => number} convert */
function forEachItem(convert) {
    return (/** @type {unknown} */ value) =>
        Array.isArray(value) ? value.map(convert) : convert(value);
}

exports.values = {
    ...FORMULAS,
    PI: Math.PI,
    HALF_PI: Math.PI / 2,
    QUARTER_PI: Math.PI / 4,
    TWO_PI: Math.PI * 2,
    TAU: Math.PI * 2,
    DEG_TO_RAD: RADIANS_PER_DEGREE,
    RAD_TO_DEG: DEGREES_PER_RADIAN,
    DEGREES: 'degrees',
    RADIANS: 'radians',
    angleMode,
    constrain,
    dist,
    map,
    round,
    int: forEachItem(value => (typeof value === 'string' ? parseInt(value, 10) : value | 0)),
    float: forEachItem(value => parseFloat(value)),
    random,
    randomSeed(seed = 0) {
        nextRandom = createGenerator(seed);
    },
};
