// A p5.js sketch with a shader pair of its own. Change any of the three files while it is open in
//
//     sheen view sketch.js

let blob;

function preload() {
    blob = loadShader('shader.vert', 'shader.frag');
}

function setup() {
    createCanvas(600, 600, WEBGL);
    noStroke();
}

function draw() {
    background(24, 26, 36);

    shader(blob);
    blob.setUniform('time', millis() / 1000);
    blob.setUniform('paint', [1.0, 0.45, 0.3]);

    rotateY(frameCount * 0.01);
    sphere(190, 96, 64);
}
