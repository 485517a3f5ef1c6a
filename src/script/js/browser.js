// What sketches expect of a browser, with nothing in it that differs between runs or machines.
'use strict';

const native = require('./native');
const clock = require('./clock');
const { createGenerator } = require('./random');

const FIRST_FRAME_DATE = Date.UTC(2000, 0, 1);

const plainToString = Object.prototype.toString;

/** Arrays, and objects with no text of their own, are shown as JSON. @param {unknown} value */
function show(value) {
    const isPlain = Array.isArray(value) || (value?.toString ?? plainToString) === plainToString;
    if (value === undefined || !isPlain) return String(value);
    try {
        return JSON.stringify(value);
    } catch {
        return plainToString.call(value); // it contains itself, or a BigInt
    }
}

/** @param {unknown[]} values */
function printValues(...values) {
    native.print(values.map(show).join(' '));
}

function repeatableMath() {
    const { hypot, pow } = native.maths;
    return {
        ...native.maths,
        random: createGenerator(0),
        hypot: (/** @type {number[]} */ ...sides) =>
            sides.reduce((sum, side) => hypot(sum, side), 0),
        // C defines these powers of one; JavaScript does not.
        pow: (/** @type {number} */ base, /** @type {number} */ exponent) =>
            Math.abs(base) === 1 && !isFinite(exponent) ? NaN : pow(base, exponent),
    };
}

function repeatableDate() {
    const now = () => FIRST_FRAME_DATE + Math.floor(clock.now());
    Date.now = now;
    return (Date.prototype.constructor = new Proxy(Date, {
        construct: (date, values, subclass) =>
            Reflect.construct(date, values.length ? values : [now()], subclass),
        apply: date => new date(now()).toString(),
    }));
}

function install() {
    Object.assign(Math, repeatableMath());
    for (const level of ['log', 'info', 'debug', 'warn', 'error', 'table']) {
        Reflect.set(Reflect.get(globalThis, 'console'), level, printValues);
    }
    Object.assign(globalThis, {
        window: globalThis,
        self: globalThis,
        Date: repeatableDate(),
        performance: { now: clock.now },
    });
    // Its code cannot be interrupted at the time limit.
    Reflect.deleteProperty(globalThis, 'WebAssembly');
}

module.exports = { install, printValues };
