// Colour spaces and CSS colour strings. Every channel here is from 0 to 1.
'use strict';

const NAMED_COLORS = require('./css-color-names');

/** The colour of a hue, scaled so that its channels run from `low` to `high`.
 * @param {number} hue @param {number} low @param {number} high */
function spreadHue(hue, low, high) {
    return [5, 3, 1].map(offset => {
        const sector = (offset + hue * 6) % 6;
        return high - (high - low) * Math.max(0, Math.min(sector, 4 - sector, 1));
    });
}

/** @type {Record<import('./state').ColorMode, (channels: number[]) => number[]>} */
const TO_RGB = {
    rgb: ([red, green, blue]) => [red, green, blue],
    hsb: ([hue, saturation, brightness]) =>
        spreadHue(hue, brightness * (1 - saturation), brightness),
    hsl([hue, saturation, lightness]) {
        const reach = saturation * Math.min(lightness, 1 - lightness);
        return spreadHue(hue, lightness - reach, lightness + reach);
    },
};

/** @param {import('./state').ColorMode} mode @param {number[]} channels three, and alpha */
function toRgba(mode, channels) {
    const clamped = channels.map(channel => Math.max(0, Math.min(channel, 1)));
    return [...TO_RGB[mode](clamped), clamped[3] ?? 1];
}

/** "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa". @param {string} text */
function parseHex(text) {
    if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(text)) return undefined;
    const digits = text.length > 5 ? text.slice(1) : text.slice(1).replace(/./g, '$&$&');
    return toRgba(
        'rgb',
        Array.from(digits.matchAll(/../g), ([pair]) => parseInt(pair, 16) / 255),
    );
}

/** "rgb(...)", "hsl(...)" or "hsb(...)", each with or without alpha. @param {string} text */
function parseFunction(text) {
    const match = /^(rgb|hsl|hsb)a?\(((?:\s*[\d.]+%?\s*,){2,3}\s*[\d.]+%?\s*)\)$/.exec(text);
    if (!match) return undefined;
    const mode = /** @type {import('./state').ColorMode} */ (match[1]);
    const ranges = mode === 'rgb' ? [255, 255, 255, 1] : [360, 100, 100, 1];
    return toRgba(
        mode,
        match[2]
            .split(',')
            .map((part, index) => parseFloat(part) / (part.includes('%') ? 100 : ranges[index])),
    );
}

/** Red, green, blue and alpha, or undefined if this is no colour. @param {string} css */
function parseCss(css) {
    const text = css.trim().toLowerCase();
    return (
        parseHex(Object.hasOwn(NAMED_COLORS, text) ? NAMED_COLORS[text] : text) ??
        parseFunction(text)
    );
}

module.exports = { parseCss, toRgba };
