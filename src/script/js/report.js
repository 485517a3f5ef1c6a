// Errors and warnings, told in terms of the sketch's own lines.
'use strict';

const native = require('./native');
const { explainMissingGlobal } = require('./names');

/** The sketch's name in stack traces. run.c gives it this one whatever its path. */
const SKETCH_URL = 'sketch';
const FRAME_PATTERN = new RegExp(`^(.*)@${SKETCH_URL}:(\\d+):(\\d+)$`, 'gm');

/** All but the tab. A terminal would obey them. */
const CONTROL_CHARACTERS = /(?!\t)\p{Cc}/gu;

const MAX_FRAMES = 12,
    MAX_WARNINGS = 50,
    MAX_EXCERPT_LENGTH = 120;

/** @typedef {{ name: string, line: number, column?: number }} Frame */

/** A shader's errors. The message already names their files and lines. */
class CompilerError extends Error {}

let path = '',
    source = '';
/** @type {Set<string>} */
const warnings = new Set();

/** @param {string} sketchPath @param {string} sketchSource */
function setSource(sketchPath, sketchSource) {
    path = sketchPath;
    source = sketchSource;
}

/** The sketch's own frames, innermost first.
 * @param {Error & { sourceURL?: string, line?: number }} error @returns {Frame[]} */
function framesOf(error) {
    const frames = Array.from(
        String(error.stack).matchAll(FRAME_PATTERN),
        ([, name, line, column]) => ({ name, line: Number(line), column: Number(column) }),
    );
    // A syntax error has a line but no stack.
    const isInParser = frames.length === 0 && error.sourceURL === SKETCH_URL;
    return isInParser ? [{ name: '', line: Number(error.line) }] : frames;
}

/** @param {Frame} [frame] */
function locate(frame) {
    return [path, frame?.line, frame?.column].filter(Boolean).join(':');
}

/** The file and line of the sketch's innermost call that is under way. */
function callerLocation() {
    const [frame] = framesOf(new Error());
    return frame ? `${path}:${frame.line}` : path;
}

/** The frame's source line, with a caret under its column. @param {Frame} frame */
function excerpt({ line, column }) {
    const whole = source.split(/\r\n?|[\n\u2028\u2029]/)[line - 1];
    if (!whole?.trim()) return [];
    const offset = (column ?? 1) - 1;
    const start = offset < MAX_EXCERPT_LENGTH ? 0 : offset - MAX_EXCERPT_LENGTH / 2;
    const text = whole.slice(start, start + MAX_EXCERPT_LENGTH).replace(CONTROL_CHARACTERS, '?');
    const gutter = String(line).padStart(5);
    const indent = text.slice(0, offset - start).replace(/[^\t]/gu, ' ');
    return [
        `${gutter} | ${text}`,
        ...(column ? [`${' '.repeat(gutter.length)} | ${indent}^`] : []),
    ];
}

/** @param {Frame[]} frames */
function stackTrace(frames) {
    const calls = frames
        .filter(frame => frame.column)
        .map(frame => {
            const name =
                frame.name === 'global code' ? 'the top level' : frame.name || '<anonymous>';
            return `    at ${name} (${locate(frame)})`;
        });
    const distinct = calls.filter((call, index) => call !== calls[index - 1]);
    return distinct.length > MAX_FRAMES ? [...distinct.slice(0, MAX_FRAMES), '    ...'] : distinct;
}

/** Its first line is the cause, and any others are advice. @param {unknown} thrown */
function explain(thrown) {
    if (!(thrown instanceof Error)) {
        return `the sketch threw ${typeof thrown === 'object' ? JSON.stringify(thrown) : String(thrown)}`;
    }
    const missing = /^Can't find variable: (.+)$/.exec(thrown.message);
    return (
        (missing && explainMissingGlobal(missing[1])) ??
        ((thrown.name === 'Error' && thrown.message) || String(thrown))
    );
}

/** @param {unknown} thrown */
function describeError(thrown) {
    const frames = thrown instanceof Error ? framesOf(thrown) : [];
    if (thrown instanceof CompilerError) return [thrown.message, ...stackTrace(frames)].join('\n');
    const [cause, ...advice] = explain(thrown).split('\n');
    return [
        `${locate(frames[0])}: error: ${cause}`,
        ...(frames.length ? excerpt(frames[0]) : []),
        ...advice,
        ...stackTrace(frames),
    ].join('\n');
}

/** Gives each warning once, at the line where it first applies. @param {string} message */
function warn(message) {
    if (warnings.has(message) || warnings.size >= MAX_WARNINGS) return;
    warnings.add(message);
    // The shader compiler's warnings name their own file and line.
    native.warn(
        message.includes(': warning: ') ? message : `${callerLocation()}: warning: ${message}`,
    );
}

module.exports = { CompilerError, callerLocation, describeError, setSource, warn };
