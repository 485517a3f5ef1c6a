// The names of p5 and of browsers that sheen lacks, so that using one is told apart from a typo.
'use strict';

/** @param {string} list */
const words = list => list.trim().split(/\s+/);

const P5_GLOBALS = `
    ADD ARROW AUDIO AUTO AXES BASELINE BEVEL BEZIER BLEND BLUR BOLD BOLDITALIC BOTTOM BURN CHAR
    CHORD CLAMP CLOSE CONTAIN CORNER CORNERS COVER CROSS CURVE DARKEST DIFFERENCE DILATE DODGE ERODE
    EXCLUSION FALLBACK FILL FLAT FLOAT GRAY GRID HALF_FLOAT HAND HARD_LIGHT IMAGE IMMEDIATE INVERT
    ITALIC LABEL LANDSCAPE LIGHTEST LINE_LOOP LINE_STRIP LINEAR LINES MIRROR MITER MOVE MULTIPLY
    NEAREST NORMAL OPAQUE OPEN OVERLAY PIE POINTS PORTRAIT POSTERIZE PROJECT QUAD_STRIP QUADRATIC
    QUADS RADIUS REMOVE REPEAT REPLACE RGBA ROUND SCREEN SMOOTH SOFT_LIGHT SQUARE STROKE SUBTRACT
    TESS TEXT TEXTURE THRESHOLD TOP TRIANGLE_FAN TRIANGLE_STRIP TRIANGLES UNSIGNED_BYTE UNSIGNED_INT
    VERSION VIDEO WAIT WEBGL2 WORD
    accelerationX accelerationY accelerationZ append arc arrayCopy baseColorShader
    baseMaterialShader baseNormalShader baseStrokeShader beginClip beginContour beginGeometry
    beginShape bezier bezierDetail bezierPoint bezierTangent bezierVertex blend blendMode boolean
    brightness buildGeometry byte canvas char circle clearDepth clearStorage clip concat copy
    createA createAudio createButton createCamera createCapture createCheckbox createColorPicker
    createDiv createElement createFileInput createFilterShader createFramebuffer createGraphics
    createImage createImg createInput createModel createNumberDict createP createRadio createSelect
    createSlider createSpan createStringDict createVideo createWriter cursor curve curveDetail
    curvePoint curveTangent curveTightness curveVertex day debugMode deviceOrientation
    drawingContext ellipse ellipseMode endClip endContour endGeometry endShape erase exitPointerLock
    filter freeGeometry fullscreen get getFrameRate getItem getURL getURLParams getURLPath
    gridOutput hex hour httpDo httpGet httpPost hue image imageLight imageMode join lightness line
    linePerspective loadBytes loadFont loadImage loadJSON loadModel loadPixels loadTable loadXML
    match matchAll minute model month nf nfc nfp nfs noCanvas noCursor noDebugMode noErase noise
    noiseDetail noiseSeed normal noSmooth noTint pAccelerationX pAccelerationY pAccelerationZ
    paletteLerp panorama pixels point pRotationX pRotationY pRotationZ quad quadraticVertex
    randomGaussian rect rectMode redraw remove removeElements removeItem requestPointerLock
    resizeCanvas reverse rotationX rotationY rotationZ saturation save saveCanvas saveFrames saveGif
    saveJSON saveStrings saveTable second select selectAll set setAttributes setCamera setFrameRate
    setMoveThreshold setShakeThreshold shorten shuffle smooth sort splice split splitTokens square
    storeItem str stroke strokeCap strokeJoin strokeWeight subset text textAlign textAscent
    textDescent textFont textLeading textOutput textSize textStyle texture textureMode textureWrap
    textWidth textWrap tint triangle trim turnAxis unchar unhex updatePixels vertex webglVersion
    year`;

const BROWSER_GLOBALS = `
    addEventListener clearInterval clearTimeout document fetch innerHeight innerWidth localStorage
    location navigator requestAnimationFrame setInterval setTimeout WebAssembly XMLHttpRequest`;

const MEMBERS = {
    p5: `Camera Element File Font Framebuffer Geometry Graphics Image Matrix MediaElement NumberDict
        PrintWriter Renderer RendererGL StringDict Table TableRow Texture TypedDict XML`,
    'p5.Element': `addClass attribute center child class doubleClicked dragLeave dragOver draggable drop
        elt hasClass hide html id mouseClicked mouseMoved mouseOut mouseOver mousePressed
        mouseReleased mouseWheel position remove removeAttribute removeClass show size style
        toggleClass touchEnded touchMoved touchStarted value`,
    'p5.Shader': 'bindShader copyToContext inspectHooks modify unbindShader version',
    'p5.Vector': `angleBetween clampToZero equals fromAngle fromAngles heading lerp random2D random3D
        reflect rem rotate setHeading slerp`,
};

/** The names that sheen has, for as long as they are not globals. @type {Set<string>} */
const awaitedGlobals = new Set();

/** @param {string} feature @param {string} [help] */
function unsupported(feature, help) {
    return new Error(`sheen does not support ${feature} yet${help ? `\nhelp: ${help}` : ''}`);
}

/** Makes the missing members of one of p5's classes throw, unless the sketch defines them.
 * @param {object} target @param {keyof typeof MEMBERS} className */
function refuseMembers(target, className) {
    for (const name of words(MEMBERS[className])) {
        Object.defineProperty(target, name, {
            configurable: true,
            get() {
                throw unsupported(`${className}.${name}`);
            },
            set(value) {
                Object.defineProperty(this, name, { value, writable: true, enumerable: true });
            },
        });
    }
}

/** What to say of an undefined variable, if there is more to say than that. @param {string} name */
function explainMissingGlobal(name) {
    if (words(P5_GLOBALS).includes(name)) return unsupported(`p5's ${name}`).message;
    if (words(BROWSER_GLOBALS).includes(name)) return `sheen is not a browser, and has no ${name}`;
    if (!awaitedGlobals.has(name)) return undefined;
    return (
        `p5's ${name} does not exist yet at the top level of a sketch\n` +
        'help: as in a browser, use it in preload(), setup() or draw()'
    );
}

module.exports = { awaitedGlobals, explainMissingGlobal, refuseMembers, unsupported, words };
