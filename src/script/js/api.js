// Gathers the tables of p5's names, and makes them the sketch's globals.
'use strict';

const { Arguments } = require('./arguments');
const camera = require('./camera');
const color = require('./color');
const environment = require('./environment');
const files = require('./files');
const lighting = require('./lighting');
const maths = require('./maths');
const { awaitedGlobals, refuseMembers, unsupported } = require('./names');
const { warn } = require('./report');
const shader = require('./shader');
const shapes = require('./shapes');
const { sketch } = require('./state');
const surface = require('./surface');
const transforms = require('./transforms');
const vector = require('./vector');

/** Functions that read their arguments through an Arguments. */
const BINDINGS = {
    ...camera.bindings,
    ...environment.bindings,
    ...files.bindings,
    ...lighting.bindings,
    ...shader.bindings,
    ...shapes.bindings,
    ...surface.bindings,
    ...transforms.bindings,
};

/** Constants, variables, and functions that take their arguments as they come. */
const VALUES = { ...color.values, ...environment.values, ...maths.values, ...vector.values };

/** Before createCanvas, p5 applies these to a stand-in canvas that it then throws away. */
const IGNORED_WITHOUT_CANVAS = new Set(['background', 'clear', 'fill', 'noFill', 'noStroke']);

/** @param {string} name @param {import('./arguments').Binding} binding */
function toFunction(name, binding) {
    const needsCheck = IGNORED_WITHOUT_CANVAS.has(name);
    return (/** @type {unknown[]} */ ...values) => {
        if (needsCheck && !sketch.canvas)
            return warn(`${name}() does nothing before createCanvas()`);
        return binding(new Arguments(name, values));
    };
}

/** @type {Record<string, unknown>} */
const GLOBALS = { ...VALUES };
for (const [name, binding] of Object.entries(BINDINGS)) GLOBALS[name] = toFunction(name, binding);
for (const name of Object.keys(GLOBALS)) awaitedGlobals.add(name);

/** p5 does this once the sketch's file has run. So the top level does not see these names, and
 * they replace the sketch's own `var` or `function`, while `let` and `const` hide them. */
function installGlobals() {
    for (const name of awaitedGlobals) {
        if (Reflect.get(globalThis, name) !== undefined) {
            warn(`p5's ${name} replaces the sketch's own; rename that, or declare it with let`);
        }
        Reflect.set(globalThis, name, GLOBALS[name]);
    }
    awaitedGlobals.clear();
}

class p5 {
    static VERSION = '1.11.13';
    static Color = color.Color;
    static Shader = shader.Shader;
    static Vector = vector.Vector;

    /** `new p5()` gives the top level p5's names. @param {unknown} [instanceSketch] */
    constructor(instanceSketch) {
        if (instanceSketch) throw unsupported("p5's instance mode");
        installGlobals();
    }
}
refuseMembers(p5, 'p5');

exports.installGlobals = installGlobals;
exports.installConstructor = () => Object.assign(globalThis, { p5 });
