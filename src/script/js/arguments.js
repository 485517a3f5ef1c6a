// Reads a p5 function's arguments from left to right, in any of the forms that p5 takes.
'use strict';

const { Color, toColor } = require('./color');
const { warn } = require('./report');
const { toRadians } = require('./state');

/** @typedef {(args: Arguments) => unknown} Binding */
/** @typedef {Record<string, Binding>} Bindings */

/** @param {any} value @returns {value is { x: number, y: number, z?: number }} */
function isVector(value) {
    return typeof value === 'object' && value !== null && 'x' in value && 'y' in value;
}

/** @param {unknown} value @returns {value is ArrayLike<unknown>} */
function isList(value) {
    return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** @param {unknown} value */
function describe(value) {
    if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
    if (typeof value === 'function') return 'a function';
    if (isList(value)) return 'an array';
    return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

class Arguments {
    /** @param {string} name the function's @param {ArrayLike<unknown>} values */
    constructor(name, values) {
        this.name = name;
        this.values = values;
        this.index = 0;
    }

    get remaining() {
        return this.values.length - this.index;
    }

    peek() {
        return this.values[this.index];
    }

    take() {
        return this.values[this.index++];
    }

    /** The error for the argument just taken. @param {string} expected */
    mismatch(expected) {
        const found =
            this.index > this.values.length ? 'missing' : describe(this.values[this.index - 1]);
        return new Error(
            `${this.name}(): argument ${this.index} should be ${expected}, but is ${found}`,
        );
    }

    /** If the next argument is an array, goes on with its items as the arguments. */
    spreadList() {
        const list = this.peek();
        return isList(list) ? new Arguments(this.name, list) : this;
    }

    /** @param {number} [fallback] for an omitted argument; without one, it is required */
    number(fallback) {
        const value = this.take();
        if (value === undefined && fallback !== undefined) return fallback;
        if (typeof value === 'number') {
            if (!Number.isFinite(value)) warn(`${this.name}(): argument ${this.index} is ${value}`);
            return value;
        }
        // p5 only does arithmetic with these, so what JavaScript turns into a number works there.
        const isCoercible =
            typeof value === 'string' || typeof value === 'boolean' || value === null;
        if (!isCoercible || Number.isNaN(Number(value))) throw this.mismatch('a number');
        return Number(value);
    }

    /** @param {number} count @param {number} [fallback] */
    numbers(count, fallback) {
        const numbers = [];
        while (numbers.length < count) numbers.push(this.number(fallback));
        return numbers;
    }

    /** In radians. @param {number} [fallback] in the sketch's angle mode */
    angle(fallback) {
        return toRadians(this.number(fallback));
    }

    /** @param {boolean} fallback */
    flag(fallback) {
        const value = this.take();
        return value === undefined ? fallback : Boolean(value);
    }

    text() {
        const value = this.take();
        if (typeof value !== 'string') throw this.mismatch('a string');
        return value;
    }

    /** @returns {Function | undefined} */
    callback() {
        const value = this.take();
        return typeof value === 'function' ? value : undefined;
    }

    /** A vector, an array, or x, y and z. @param {number[]} [fallback] for each omitted one
     * @returns {number[]} */
    vector(fallback = []) {
        const first = this.peek();
        if (isVector(first) || isList(first)) {
            this.take();
            const parts = isList(first) ? first : [first.x, first.y, first.z ?? 0];
            return new Arguments(this.name, parts).vector(fallback);
        }
        return [this.number(fallback[0]), this.number(fallback[1]), this.number(fallback[2])];
    }

    /** A colour in any form, from all the arguments that are left. */
    color() {
        const color = toColor(Array.prototype.slice.call(this.values, this.index), this.name);
        this.index = this.values.length;
        return color;
    }

    /** A colour that other arguments follow: one value, or three channels. */
    leadingColor() {
        const first = this.peek();
        const isWhole = first instanceof Color || typeof first === 'string' || Array.isArray(first);
        return toColor(isWhole ? [this.take()] : this.numbers(3), this.name);
    }

    /** A vector that is the last argument, or the last three, whatever came before. */
    trailingVector() {
        const isWhole = typeof this.values[this.values.length - 1] === 'object';
        this.index = Math.max(this.values.length - (isWhole ? 1 : 3), 1);
        return this.vector();
    }
}

module.exports = { Arguments, isList, isVector };
