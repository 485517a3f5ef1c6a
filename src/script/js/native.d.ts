/* What the C side gives the JavaScript side. A function that fails throws an Error. */

/* host.c */
export function print(text: string): void;
export function warn(text: string): void;
/** Reads a file under the sketch's folder. `path` is how messages should name it. */
export function readFile(name: string): { path: string; text: string };

/* canvas.c */
/** Replaces the canvas, and forgets its shaders. */
export function createCanvas(width: number, height: number): void;
/** Returns a handle for the next two, or the compiler's messages. */
export function createShader(
    vertexName: string,
    vertexSource: string,
    fragmentName: string,
    fragmentSource: string,
): number | string;
/** Without a handle, goes back to the built-in material. */
export function useShader(handle?: number): void;
/** Returns why the numbers don't fit, if they don't. An unknown name is no fault. */
export function setUniform(handle: number, name: string, values: Float64Array): string | undefined;

/** drawing.c: sheen.h's calls without their prefix, with structures spread into numbers. */
export const draw: Record<string, (...numbers: number[]) => void>;

/** maths.c: the functions of Math whose results would otherwise depend on the CPU. */
export const maths: Record<string, (...numbers: number[]) => number>;
