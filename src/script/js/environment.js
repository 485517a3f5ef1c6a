// The canvas, the draw loop, and a window in which nobody touches the keys.
'use strict';

const native = require('./native');
const { printValues } = require('./browser');
const clock = require('./clock');
const { refuseMembers, unsupported, words } = require('./names');
const { sketch, startCanvas } = require('./state');

const WINDOW_WIDTH = 800,
    WINDOW_HEIGHT = 600;

let isLooping = true;
let drawnFrames = 0;
let targetFrameRate = clock.rate;
let lastMouse = { x: 0, y: 0 };

function idle() {}

/** What createCanvas returns: in a browser, an element of the page. */
class Renderer {
    /** @param {number} width @param {number} height */
    constructor(width, height) {
        this.width = width;
        this.height = height;
    }

    parent() {
        return this;
    }
}
refuseMembers(Renderer.prototype, 'p5.Element');

/** As in p5, noLoop() does not prevent the first frame. */
exports.willDraw = () => isLooping || drawnFrames === 0;

/** @param {number} mouseX @param {number} mouseY @param {boolean} mouseIsPressed */
exports.beginFrame = (mouseX, mouseY, mouseIsPressed) => {
    Object.assign(globalThis, {
        frameCount: ++drawnFrames,
        deltaTime: clock.step(),
        mouseX,
        mouseY,
        mouseIsPressed,
        pmouseX: lastMouse.x,
        pmouseY: lastMouse.y,
    });
    lastMouse = { x: mouseX, y: mouseY };
    if (sketch.canvas) {
        native.draw.begin_frame(drawnFrames, clock.now() / 1000, mouseX, mouseY, clock.rate);
    }
};

/** @type {import('./arguments').Bindings} */
exports.bindings = {
    createCanvas(args) {
        const width = args.number(),
            height = args.number();
        if (args.take() !== 'webgl') {
            throw unsupported('2D canvases', 'for 3D, write createCanvas(width, height, WEBGL)');
        }
        native.createCanvas(width, height);
        const canvas = new Renderer(width, height);
        startCanvas(canvas);
        Object.assign(globalThis, { width, height });
        return canvas;
    },
    pixelDensity(args) {
        if (args.number(1) !== 1) throw unsupported('a pixelDensity() other than 1');
        return 1;
    },
    frameRate(args) {
        targetFrameRate = args.number(targetFrameRate);
        return clock.frame === 0 ? 0 : clock.rate;
    },
};

/** @param {string} names @param {unknown} value */
function each(names, value) {
    return Object.fromEntries(words(names).map(name => [name, value]));
}

const IDLE_INPUT = {
    ...each(
        `mouseX mouseY pmouseX pmouseY winMouseX winMouseY pwinMouseX pwinMouseY movedX movedY
        mouseButton keyCode`,
        0,
    ),
    ...each('mouseIsPressed keyIsPressed isKeyPressed', false),
    ...each('orbitControl describe describeElement', idle),
    key: '',
    touches: [],
    focused: true,
    keyIsDown: () => false,
    // What sketches compare the variables above with.
    LEFT: 'left',
    CENTER: 'center',
    RIGHT: 'right',
    BACKSPACE: 8,
    TAB: 9,
    ENTER: 13,
    RETURN: 13,
    SHIFT: 16,
    CONTROL: 17,
    ALT: 18,
    OPTION: 18,
    ESCAPE: 27,
    LEFT_ARROW: 37,
    UP_ARROW: 38,
    RIGHT_ARROW: 39,
    DOWN_ARROW: 40,
    DELETE: 46,
};

exports.values = {
    ...IDLE_INPUT,
    ...each('windowWidth displayWidth', WINDOW_WIDTH),
    ...each('windowHeight displayHeight', WINDOW_HEIGHT),
    ...each('width height', 100), // until createCanvas
    P2D: 'p2d',
    WEBGL: 'webgl',
    frameCount: 0,
    deltaTime: 0,
    millis: clock.now,
    displayDensity: () => 1,
    getTargetFrameRate: () => targetFrameRate,
    isLooping: () => isLooping,
    loop() {
        isLooping = true;
    },
    noLoop() {
        isLooping = false;
    },
    print: printValues,
};
