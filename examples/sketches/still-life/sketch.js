// A still life in p5's own materials: a warm spotlight, a cool fill and a rim light from behind.
// The floor is glass, with the same things drawn upside down beneath it.

const FINE = [96, 64];

// Each thing stands on y = 0, and up is -y.
const THINGS = [
    { x: -40, z: 20, color: '#d8452b', gloss: 170, shine: 90, shape: () => ball(112) },
    { x: 165, z: -170, color: '#ffc04a', gloss: 130, shine: 26, shape: ring },
    { x: -300, z: -70, color: '#1f9aa0', gloss: 90, shine: 40, shape: spire },
    { x: -205, z: 190, color: '#efe4d0', gloss: 40, shine: 20, shape: block },
    { x: 175, z: 180, color: '#3d63e0', gloss: 200, shine: 160, shape: () => ball(48) },
    { x: 335, z: 50, color: '#e9dcc6', gloss: 50, shine: 30, shape: eggOnPlinth },
    { x: 45, z: 235, color: '#f4f0ea', gloss: 200, shine: 200, shape: () => ball(22) },
];

function ball(radius) {
    translate(0, -radius, 0);
    sphere(radius, ...FINE);
}

function ring() {
    translate(0, -140, 0);
    rotateY(-0.55);
    torus(106, 34, ...FINE);
}

function spire() {
    translate(0, -145, 0);
    rotateX(PI);
    cone(88, 290, 128, 48);
}

function block() {
    translate(0, -42, 0);
    rotateY(0.85);
    box(84);
}

function eggOnPlinth() {
    translate(0, -25, 0);
    cylinder(48, 50, 96);
    translate(0, -67, 0);
    fill('#7fbf5a');
    ellipsoid(32, 42, 32, ...FINE);
}

// Lights ignore transforms, so the reflection needs its own: side is 1 above the floor, -1 below.
function light(side) {
    ambientLight(34, 32, 44);
    spotLight(255, 236, 208, -520, -820 * side, 700, 520, 790 * side, -690, 0.9, 7);
    directionalLight(96, 84, 70, 0.5, 0.6 * side, -0.7);
    directionalLight(46, 66, 120, -1, 0.15 * side, -0.35);
    directionalLight(150, 130, 170, -0.7, 0.35 * side, 0.9);
}

function drawThings(side) {
    push();
    light(side);
    scale(1, side, 1);
    for (const thing of THINGS) {
        push();
        translate(thing.x, 0, thing.z);
        fill(thing.color);
        specularMaterial(thing.gloss);
        shininess(thing.shine);
        thing.shape();
        pop();
    }
    pop();
}

function drawFloor() {
    push();
    ambientLight(42, 44, 62);
    spotLight(255, 225, 200, 0, -900, 120, 0, 1, -0.05, 1.4, 11);
    fill(96, 92, 112, 195);
    rotateX(HALF_PI);
    plane(9000);
    pop();
}

function setup() {
    createCanvas(960, 540, WEBGL);
    noStroke();
    camera(0, -330, 1150, 15, -72, 0);
    perspective(0.43, width / height, 200, 9000);
}

function draw() {
    background(14, 14, 24);
    drawThings(-1);
    drawFloor();
    drawThings(1);
}
