// Loading files. They are read at once, so what a loader returns is ready, with or without await.
'use strict';

const native = require('./native');

/** Runs `read`, and then one of the callbacks that are the loader's last arguments. As in a
 * browser, that happens only after the code that called the loader has finished.
 * @template T
 * @param {import('./arguments').Arguments} args
 * @param {() => T} read @param {T} [empty] the result when the sketch handles a failure */
function load(args, read, empty) {
    const onLoad = args.callback(),
        onError = args.callback();
    try {
        const result = read();
        if (onLoad) Promise.resolve().then(() => onLoad(result));
        return result;
    } catch (error) {
        if (!onError) throw error;
        Promise.resolve().then(() => onError(error));
        return empty;
    }
}

/** @type {import('./arguments').Bindings} */
const bindings = {
    loadStrings(args) {
        const name = args.text();
        return load(args, () => native.readFile(name).text.split(/\r\n?|\n/), []);
    },
};

module.exports = { bindings, load };
