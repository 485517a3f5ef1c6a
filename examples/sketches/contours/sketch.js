// A sketch with its own shaders: they raise hills on a sphere, and paint it like a map.

let contours;

function preload() {
    contours = loadShader('contours.vert', 'contours.frag');
}

function setup() {
    createCanvas(540, 540, WEBGL);
    noStroke();
}

function draw() {
    background('#10131c');
    shader(contours);
    contours.setUniform('relief', 0.11);
    contours.setUniform('lowColor', [0.05, 0.36, 0.55]);
    contours.setUniform('highColor', [1.0, 0.72, 0.36]);
    directionalLight(255, 245, 230, 0.6, 0.55, -0.6);
    rotateX(-0.4);
    rotateY(0.6 + millis() / 4000);
    sphere(200, 256, 192);
}
