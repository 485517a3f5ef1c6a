// Three coloured spotlights over a field of columns whose heights follow a ripple.

const COUNT = 25;
const SPACING = 30;

function setup() {
    createCanvas(720, 540, WEBGL);
    noStroke();
    angleMode(DEGREES);
    camera(530, -610, 705, 0, 0, 0);
}

function draw() {
    background('#0b0c14');
    ambientLight(22, 24, 40);
    directionalLight(40, 44, 70, -1, 0.4, -0.3);
    ['#ff5a3c', '#ffc857', '#2fb8ff'].forEach((name, index) => {
        const angle = 120 * index + frameCount;
        const position = createVector(cos(angle) * 520, -520, sin(angle) * 520);
        const target = createVector(cos(angle) * 110, 0, sin(angle) * 110);
        spotLight(color(name), position, target.sub(position), 45, 10);
    });
    fill(215);
    specularMaterial(25);
    shininess(24);

    for (let row = 0; row < COUNT; row++) {
        for (let column = 0; column < COUNT; column++) {
            const x = (column - (COUNT - 1) / 2) * SPACING;
            const z = (row - (COUNT - 1) / 2) * SPACING;
            const distance = mag(x, z);
            if (distance > (COUNT * SPACING) / 2) continue;
            const tallness = 70 + 110 * exp(-distance / 240) * (0.5 + cos(distance * 1.7));
            push();
            translate(x, -tallness / 2, z);
            box(SPACING - 4, tallness, SPACING - 4);
            pop();
        }
    }
}
