// Time stands still within a frame, and never comes from the machine.
'use strict';

const FRAME_RATE = 60;

const clock = {
    FRAME_RATE,
    FRAME_MILLISECONDS: 1000 / FRAME_RATE,
    /** The number of the frame being drawn, from 1; 0 before the first. */
    frame: 0,
    /** Milliseconds since the first frame. @returns {number} */
    now: () => Math.max(clock.frame - 1, 0) * clock.FRAME_MILLISECONDS,
};

module.exports = clock;
