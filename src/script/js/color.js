// p5.Color, and the forms in which p5's functions take a colour.
'use strict';

const { parseCss, toRgba } = require('./color_space');
const { unsupported } = require('./names');
const { warn } = require('./report');
const { sketch } = require('./state');

/** The greatest value of each channel and of alpha, which colorMode() changes. */
const RANGES = { rgb: [255, 255, 255, 255], hsb: [360, 100, 100, 1], hsl: [360, 100, 100, 1] };

const ALPHA = 3;

class Color {
    /** @param {number[]} rgba from 0 to 1 */
    constructor(rgba) {
        this.rgba = rgba;
        this.mode = sketch.style.colorMode;
    }

    get levels() {
        return this.rgba.map(channel => Math.round(channel * 255));
    }

    /** Not documented by p5, but the usual way to hand a colour to setUniform. */
    get _array() {
        return this.rgba;
    }

    /** @param {number} value */
    setRed(value) {
        setChannel(this, 0, value);
    }
    /** @param {number} value */
    setGreen(value) {
        setChannel(this, 1, value);
    }
    /** @param {number} value */
    setBlue(value) {
        setChannel(this, 2, value);
    }
    /** @param {number} value */
    setAlpha(value) {
        setChannel(this, ALPHA, value);
    }

    /** @param {string} [format] */
    toString(format) {
        if (format) throw unsupported("p5.Color's toString(format)");
        return `rgba(${this.levels.slice(0, ALPHA)},${this.rgba[ALPHA]})`;
    }
}

/** @param {Color} color @param {number} index */
function channelRange(color, index) {
    return RANGES[index === ALPHA ? color.mode : 'rgb'][index];
}

/** @param {Color} color @param {number} index @param {number} value */
function setChannel(color, index, value) {
    color.rgba[index] = value / channelRange(color, index);
}

/** @param {string} name @param {number} index */
function channelGetter(name, index) {
    return (/** @type {unknown} */ value) => {
        const color = toColor([value], name);
        return color.rgba[index] * channelRange(color, index);
    };
}

/** @param {string} text @param {string} caller */
function parseString(text, caller) {
    const rgba = parseCss(text);
    if (!rgba)
        warn(`${caller}(): ${JSON.stringify(text)} is not a colour; like p5, sheen uses white`);
    return rgba ?? [1, 1, 1, 1];
}

/** Grey or three channels, and then alpha, in the colour mode.
 * @param {unknown[]} values @param {string} caller */
function parseChannels(values, caller) {
    const mode = sketch.style.colorMode,
        ranges = RANGES[mode];
    const isGrey = values.length < 3;
    const alpha = values[isGrey ? 1 : ALPHA];
    const opacity = typeof alpha === 'number' ? alpha / ranges[ALPHA] : 1;
    const channels = [0, 1, 2].map(index =>
        isGrey ? Number(values[0]) / ranges[2] : Number(values[index]) / ranges[index],
    );
    const rgba = toRgba(isGrey ? 'rgb' : mode, [...channels, opacity]);
    if (rgba.some(Number.isNaN)) warn(`${caller}(): a channel of the colour is not a number`);
    return rgba;
}

/** @param {unknown[]} values the arguments of a call such as fill() @param {string} caller */
function toColor(values, caller) {
    if (values[0] instanceof Color) return values[0];
    const parts = Array.isArray(values[0]) ? values[0] : values;
    if (parts.length === 1 && typeof parts[0] === 'string') {
        return new Color(parseString(parts[0], caller));
    }
    if (parts.length >= 3 || typeof parts[0] === 'number') {
        return new Color(parseChannels(parts, caller));
    }
    throw new Error(
        `${caller}() needs a colour: one to four numbers, an array of them, ` +
            'a CSS string or a color()',
    );
}

/** @param {unknown} from @param {unknown} to @param {number} amount */
function lerpColor(from, to, amount) {
    if (sketch.style.colorMode !== 'rgb') throw unsupported('lerpColor() outside RGB mode');
    const start = toColor([from], 'lerpColor').levels,
        end = toColor([to], 'lerpColor').levels;
    const share = Math.max(0, Math.min(amount, 1));
    return new Color(start.map((level, index) => (level + (end[index] - level) * share) / 255));
}

/** @param {import('./state').ColorMode} mode @param {number[]} ranges one for all, or each's */
function colorMode(mode, ...ranges) {
    if (!Object.hasOwn(RANGES, mode)) throw new Error('colorMode() needs RGB, HSB or HSL');
    sketch.style.colorMode = mode;
    if (ranges.length === 1) RANGES[mode].fill(ranges[0]);
    if (ranges.length >= 3) Object.assign(RANGES[mode], ranges);
}

const values = {
    RGB: 'rgb',
    HSB: 'hsb',
    HSL: 'hsl',
    color: (/** @type {unknown[]} */ ...parts) => toColor(parts, 'color'),
    colorMode,
    lerpColor,
    red: channelGetter('red', 0),
    green: channelGetter('green', 1),
    blue: channelGetter('blue', 2),
    alpha: channelGetter('alpha', ALPHA),
};

module.exports = { Color, toColor, values };
