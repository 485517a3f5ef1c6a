// p5.Vector, as far as positions and directions need it.
'use strict';

const { refuseMembers } = require('./names');

/** @typedef {[Vector] | [number[]] | number[]} Operand a vector, an array, or x, y and z */

/** @param {Operand} operand @param {number} omitted stands for a missing part */
function toParts(operand, omitted) {
    const [first] = operand;
    if (first instanceof Vector) return first.array();
    const parts = Array.isArray(first) ? first : /** @type {number[]} */ (operand);
    return [parts[0] ?? omitted, parts[1] ?? omitted, parts[2] ?? omitted];
}

/** For multiplying and dividing, where a lone number applies to every part.
 * @param {Operand} operand */
function toFactors(operand) {
    const parts = operand.flat();
    return toParts(operand, parts.length === 1 && typeof parts[0] === 'number' ? parts[0] : 1);
}

class Vector {
    constructor(x = 0, y = 0, z = 0) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    array() {
        return [this.x, this.y, this.z];
    }

    copy() {
        return new Vector(this.x, this.y, this.z);
    }

    toString() {
        return `p5.Vector Object : [${this.array().join(', ')}]`;
    }

    /** @param {Operand} operand */
    set(...operand) {
        [this.x, this.y, this.z] = toParts(operand, 0);
        return this;
    }

    /** @param {Operand} operand */
    add(...operand) {
        const [x, y, z] = toParts(operand, 0);
        return this.set(this.x + x, this.y + y, this.z + z);
    }

    /** @param {Operand} operand */
    sub(...operand) {
        return this.add(toParts(operand, 0).map(part => -part));
    }

    /** @param {Operand} operand */
    mult(...operand) {
        const [x, y, z] = toFactors(operand);
        return this.set(this.x * x, this.y * y, this.z * z);
    }

    /** As in p5, dividing by zero changes nothing, and two flat vectors leave z out.
     * @param {Operand} operand */
    div(...operand) {
        const [x, y, z] = toFactors(operand);
        const divisorZ = z === 0 && this.z === 0 ? 1 : z;
        return x && y && divisorZ ? this.set(this.x / x, this.y / y, this.z / divisorZ) : this;
    }

    /** @param {Operand} operand */
    dot(...operand) {
        const [x, y, z] = toParts(operand, 0);
        return this.x * x + this.y * y + this.z * z;
    }

    /** @param {Vector} other */
    cross({ x, y, z }) {
        return new Vector(
            this.y * z - this.z * y,
            this.z * x - this.x * z,
            this.x * y - this.y * x,
        );
    }

    magSq() {
        return this.dot(this);
    }

    mag() {
        return Math.sqrt(this.magSq());
    }

    /** @param {Vector} other */
    dist(other) {
        return other.copy().sub(this).mag();
    }

    normalize() {
        return this.mult(1 / (this.mag() || 1));
    }

    /** @param {number} length */
    setMag(length) {
        return this.normalize().mult(length);
    }

    /** @param {number} length */
    limit(length) {
        return this.mag() > length ? this.setMag(length) : this;
    }
}

// p5.Vector.add(a, b) is a.add(b) on a copy of a. A vector after the operands receives the result.
const STATIC_OPERAND_COUNTS = {
    array: 0,
    copy: 0,
    mag: 0,
    magSq: 0,
    normalize: 0,
    add: 1,
    sub: 1,
    mult: 1,
    div: 1,
    dot: 1,
    cross: 1,
    dist: 1,
    setMag: 1,
    limit: 1,
};
for (const [name, count] of Object.entries(STATIC_OPERAND_COUNTS)) {
    Reflect.set(Vector, name, (/** @type {Vector} */ vector, /** @type {unknown[]} */ ...rest) => {
        const result = Reflect.get(Vector.prototype, name).apply(
            vector.copy(),
            rest.slice(0, count),
        );
        const target = rest[count];
        return target instanceof Vector ? target.set(result) : result;
    });
}
refuseMembers(Vector, 'p5.Vector');
refuseMembers(Vector.prototype, 'p5.Vector');

const values = { createVector: (x = 0, y = 0, z = 0) => new Vector(x, y, z) };

module.exports = { Vector, values };
