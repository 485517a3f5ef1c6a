// Checks the values of p5's plain functions, and paints the canvas green if all are right.
// It passes unchanged in real p5 1.11, given sheen's clock and seeds.

function expect(actual, expected) {
    const round = (_, value) => (typeof value === 'number' ? value.toPrecision(12) : value);
    const [found, wanted] = [actual, expected].map(value => JSON.stringify(value, round));
    if (found !== wanted) throw new Error(`found ${found}, but wanted ${wanted}`);
}

function checkColors() {
    // prettier-ignore
    const forms = [
        [[51], [51, 51, 51, 255]],
        [[300, 102], [255, 255, 255, 102]],
        [[1, 2, 3], [1, 2, 3, 255]],
        [[[1, 2, 3, 4]], [1, 2, 3, 4]],
        [[color(1, 2, 3), 9], [1, 2, 3, 255]],
        [[' DarkOrange '], [255, 140, 0, 255]],
        [['#1a2'], [17, 170, 34, 255]],
        [['#1a28'], [17, 170, 34, 136]],
        [['#102030Ff'], [16, 32, 48, 255]],
        [['rgba(10, 20, 30, 0.2)'], [10, 20, 30, 51]],
        [['rgb(100%,20%,0%)'], [255, 51, 0, 255]],
        [['hsl(160, 100%, 40%)'], [0, 204, 136, 255]],
        [['hsba(280, 50%, 80%, 0.4)'], [170, 102, 204, 102]],
    ];
    for (const [values, levels] of forms) expect(color(...values).levels, levels);

    const faded = color('red');
    faded.setAlpha(51);
    expect([red(faded), green(faded), alpha(faded), `${faded}`], [255, 0, 51, 'rgba(255,0,0,0.2)']);
    expect(lerpColor(color(0), color(200, 100, 40), 0.25).levels, [50, 25, 10, 255]);

    push();
    colorMode(HSB);
    expect(color(200, 60, 100, 0.2).levels, [102, 204, 255, 51]);
    expect(color(40).levels, [102, 102, 102, 255]);
    colorMode(HSL, 1);
    expect(color(1, 1, 0.4).levels, [204, 0, 0, 255]);
    pop();
    expect(color(1, 2, 3).levels, [1, 2, 3, 255]);
}

function checkMaths() {
    expect([map(15, 0, 10, 1, 0), map(15, 0, 10, 1, 0, true), norm(3, 2, 6)], [-0.5, 0, 0.25]);
    expect([dist(1, 1, 4, 5), dist(0, 0, 0, 2, 3, 6), mag(3, 4)], [5, 7, 5]);
    expect([min(3, 1), max([1, 7, 2]), constrain(5, 0, 2), lerp(2, 4, 2)], [1, 7, 2, 6]);
    expect([round(2.5), round(1.2345, 2), fract(-1.25), sq(3)], [3, 1.23, 0.75, 9]);
    expect([int(-2.7), int('12px'), float(['1.5'])], [-2, 12, [1.5]]);
    expect([pow(10, 2) === 100, Math.log2(8) === 3, Math.log10(1000) === 3], [true, true, true]);
    expect([Math.hypot(), Math.pow(1, Infinity), Math.cbrt(-27), exp(0)], [0, NaN, -3, 1]);
    expect([Math.atan2.apply(null, [1, 0]), ...[0].map(Math.cos)], [HALF_PI, 1]);
    expect([sin(PI / 6), radians(180), degrees(QUARTER_PI)], [0.5, PI, 45]);
    angleMode(DEGREES);
    expect([cos(60), atan2(1, 1), angleMode()], [0.5, 45, DEGREES]);
    angleMode(RADIANS);
}

function checkVectors() {
    const v = createVector(1, 2, 2);
    expect([v.mag(), v.dot(1, 1, 1), v.cross(createVector(1, 0, 0)).array()], [3, 5, [0, 2, -2]]);
    expect(v.copy().add([1, 1]).sub(v).mult(4).div(2, 1, 1).array(), [2, 4, 0]);
    expect(p5.Vector.mult(v, 2).limit(3).array(), v.array());
    expect([p5.Vector.dist(v, new p5.Vector()), createVector().normalize().x], [3, 0]);
}

function checkClockAndChance() {
    const first = 1013904223 / 2 ** 32;
    expect([Math.random(), random(), random(10, 0)], [first, first, 2.78566908556968]);
    randomSeed(99);
    expect(random(['a', 'b', 'c', 'd']), 'b');
    expect([Date.now(), new Date().getHours(), new Date(5).getTime()], [946684800000, 0, 5]);
    expect([millis(), performance.now(), mouseX, windowWidth, width], [0, 0, 0, 800, 48]);
}

function setup() {
    createCanvas(48, 48, WEBGL);
    checkColors();
    checkMaths();
    checkVectors();
    checkClockAndChance();
    background('green');
}
