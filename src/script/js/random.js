// The generator behind both random() and Math.random.
'use strict';

/** A linear congruential generator with the constants of Numerical Recipes, as p5's is.
 * @param {number} seed @returns {() => number} numbers from 0 up to 1 */
exports.createGenerator = seed => {
    let state = seed >>> 0;
    return () => {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        return state / 2 ** 32;
    };
};
