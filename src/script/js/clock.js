// Time stands still within a frame, and never comes from the machine.
'use strict';

const clock = {
    /** Frames a second. */
    rate: 60,
    /** The number of the frame being drawn, from 1; 0 before the first. */
    frame: 0,
    /** @param {number} rate */
    advance(rate) {
        clock.rate = rate;
        clock.frame++;
    },
    /** Milliseconds that a frame lasts. @returns {number} */
    step: () => 1000 / clock.rate,
    /** Milliseconds since the first frame. @returns {number} */
    now: () => Math.max(clock.frame - 1, 0) * clock.step(),
};

module.exports = clock;
