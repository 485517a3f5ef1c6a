// The entry points that run.c calls, in the order that it calls them.
'use strict';

const api = require('./api');
const browser = require('./browser');
const clock = require('./clock');
const environment = require('./environment');
const report = require('./report');
const { sketch } = require('./state');

/** The first thing that went wrong. @type {{ reason: unknown } | undefined} */
let failure;
/** The sketch's function that has been called and has not finished. @type {string | undefined} */
let unfinished;

/** @param {unknown} reason */
function fail(reason) {
    failure ??= { reason };
}

/** @param {string} path @param {string} source */
exports.prepare = (path, source) => {
    report.setSource(path, source);
    browser.install();
    api.installConstructor();
};

/** @param {string} name */
function warnOfCapital(name) {
    const found = Object.keys(globalThis).find(key => key !== name && key.toLowerCase() === name);
    if (found) report.warn(`p5 calls ${name}(), and never ${found}(); write it in lower case`);
}

/** Calls preload, setup or draw, if the sketch has it. @param {string} name */
function call(name) {
    api.installGlobals();

    const callback = Reflect.get(globalThis, name);
    if (typeof callback !== 'function') {
        if (clock.frame <= 1) warnOfCapital(name);
        return;
    }
    const result = callback();
    if (!(result instanceof Promise)) return;
    unfinished = name;
    result.then(() => {
        unfinished = undefined;
    }, fail);
}
exports.call = call;

/** @param {number} rate @param {number} mouseX @param {number} mouseY @param {boolean} isPressed */
exports.nextFrame = (rate, mouseX, mouseY, isPressed) => {
    clock.advance(rate);
    if (!environment.willDraw()) return;
    environment.beginFrame(mouseX, mouseY, isPressed);
    call('draw');
};

exports.willDraw = () =>
    environment.willDraw() && typeof Reflect.get(globalThis, 'draw') === 'function';

/** @param {Promise<unknown>} _promise @param {unknown} reason */
exports.onUnhandledRejection = (_promise, reason) => fail(reason);

/** Throws what went wrong in asynchronous code, all of which has run by now. */
exports.checkSettled = () => {
    if (failure) throw failure.reason;
    if (unfinished) throw new Error(`${unfinished}() waits for a promise that nothing will settle`);
};

exports.checkCanvas = () => {
    if (!sketch.canvas) {
        throw new Error(
            'the sketch has no canvas\n' +
                'help: call createCanvas(width, height, WEBGL) in function setup()',
        );
    }
};

exports.describeError = report.describeError;
exports.warn = report.warn;
