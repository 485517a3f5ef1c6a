// p5.Shader. As in p5, one is compiled when shader() first uses it: preload has no canvas yet.
'use strict';

const native = require('./native');
const { Arguments, isList } = require('./arguments');
const { load } = require('./files');
const { refuseMembers } = require('./names');
const { CompilerError, callerLocation, warn } = require('./report');
const { sketch } = require('./state');

/** @typedef {{ path: string, text: string }} Source */

/** The lists of numbers to offer for a uniform's value, until one fits. p5 takes as many parts of
 * an array as a vector has, so that a colour's four can set a vec3. @param {unknown} value */
function* candidates(value) {
    const isScalar = typeof value === 'number' || typeof value === 'boolean';
    const numbers = Float64Array.from(isList(value) ? value : isScalar ? [value] : [], Number);
    yield numbers;
    if (numbers.length > 4) return;
    for (let count = numbers.length - 1; count >= 2; count--) yield numbers.slice(0, count);
}

class Shader {
    #vertex;
    #fragment;
    /** The canvas that #handle belongs to. @type {object | undefined} */
    #canvas;
    #handle = 0;

    /** @param {Source} vertex @param {Source} fragment */
    constructor(vertex, fragment) {
        this.#vertex = vertex;
        this.#fragment = fragment;
    }

    get #isCompiled() {
        return this.#canvas !== undefined && this.#canvas === sketch.canvas;
    }

    #compile() {
        const vertex = this.#vertex,
            fragment = this.#fragment;
        const result = native.createShader(vertex.path, vertex.text, fragment.path, fragment.text);
        if (typeof result === 'string') throw new CompilerError(result);
        this.#handle = result;
        this.#canvas = sketch.canvas;
    }

    /** @param {Shader} shader */
    static use(shader) {
        if (!shader.#isCompiled) shader.#compile();
        native.useShader(shader.#handle);
    }

    /** @param {unknown[]} values the uniform's name and its value */
    setUniform(...values) {
        const args = new Arguments('setUniform', values);
        const name = args.text(),
            value = args.take();
        if (!this.#isCompiled) {
            warn(`like p5, sheen ignores setUniform('${name}') until shader() has used the shader`);
            return this;
        }
        if (isList(value) && value.length === 0) return this;

        let firstFault;
        for (const numbers of candidates(value)) {
            const fault = native.setUniform(this.#handle, name, numbers);
            if (!fault) return this;
            if (numbers.length === 0)
                throw args.mismatch('a number, a boolean or an array of numbers');
            firstFault ??= fault;
        }
        throw new Error(`setUniform(): ${firstFault}`);
    }
}
refuseMembers(Shader.prototype, 'p5.Shader');

/** @type {import('./arguments').Bindings} */
const bindings = {
    loadShader(args) {
        const vertexName = args.text(),
            fragmentName = args.text();
        return load(
            args,
            () => new Shader(native.readFile(vertexName), native.readFile(fragmentName)),
        );
    },
    createShader(args) {
        const origin = callerLocation();
        return new Shader(
            { path: `<vertex shader created at ${origin}>`, text: args.text() },
            { path: `<fragment shader created at ${origin}>`, text: args.text() },
        );
    },
    shader(args) {
        const shader = args.take();
        if (!(shader instanceof Shader)) throw args.mismatch('from loadShader() or createShader()');
        Shader.use(shader);
    },
    resetShader: () => native.useShader(),
};

module.exports = { Shader, bindings };
