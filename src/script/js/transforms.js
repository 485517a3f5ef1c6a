// The model matrix, and saving and restoring state.
'use strict';

const { draw } = require('./native');
const { isVector } = require('./arguments');
const { sketch } = require('./state');

/** @type {import('./arguments').Bindings} */
exports.bindings = {
    push() {
        draw.push();
        sketch.savedStyles.push({ ...sketch.style });
    },
    pop() {
        draw.pop();
        sketch.style = sketch.savedStyles.pop() ?? sketch.style;
    },
    translate(args) {
        if (isVector(args.peek())) draw.translate(...args.vector());
        else draw.translate(args.number(), args.number(), args.number(0));
    },
    scale(args) {
        if (isVector(args.peek())) return draw.scale(...args.vector());
        const factors = args.spreadList();
        const x = factors.number();
        if (factors.peek() === undefined) return draw.scale(x, x, x);
        return draw.scale(x, factors.number(), factors.number(1));
    },
    rotate(args) {
        const angle = args.angle();
        if (args.peek() === undefined) draw.rotate_z(angle);
        else draw.rotate(angle, ...args.vector());
    },
    rotateX: args => draw.rotate_x(args.angle()),
    rotateY: args => draw.rotate_y(args.angle()),
    rotateZ: args => draw.rotate_z(args.angle()),
    shearX: args => draw.shear_x(args.angle()),
    shearY: args => draw.shear_y(args.angle()),
    applyMatrix(args) {
        const matrix = args.spreadList();
        if (matrix.remaining === 16) return draw.apply_matrix(...matrix.numbers(16));
        if (matrix.remaining !== 6) {
            throw new Error(`applyMatrix() takes 6 or 16 numbers, but got ${matrix.remaining}`);
        }
        const [a, b, c, d, x, y] = matrix.numbers(6);
        return draw.apply_matrix(a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, x, y, 0, 1);
    },
    resetMatrix: () => draw.reset_matrix(),
};
