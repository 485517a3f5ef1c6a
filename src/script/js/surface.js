// The background, the fill and the materials.
'use strict';

const { draw } = require('./native');
const { sketch } = require('./state');

function noStroke() {
    sketch.style.hasStroke = false;
}

/** @type {import('./arguments').Bindings} */
exports.bindings = {
    // Unlike a fill, a background is rounded to whole levels before alpha multiplies it.
    background: args => draw.background(...args.color().levels.map(level => level / 255)),
    clear: args => draw.background(...args.numbers(4, 0)),
    fill: args => draw.fill(...args.color().rgba),
    noFill: () => draw.no_fill(),
    noStroke,
    ambientMaterial: args => draw.ambient_material(...args.color().rgba),
    specularMaterial: args => draw.specular_material(...args.color().rgba),
    emissiveMaterial: args => draw.emissive_material(...args.color().rgba),
    normalMaterial() {
        draw.normal_material();
        noStroke();
    },
    shininess: args => draw.shininess(args.number()),
    metalness: args => draw.metalness(args.number()),
};
