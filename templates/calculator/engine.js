// Talks to the library. Every rule is there; see src/wasm.rs for the other side.
import { part } from "./dom.js";

/**
 * @typedef {{line: number, column: number, excerpt: string[]}} Mark
 * @typedef {{severity: string, code: string, message: string, remedy: string | null, marks: Mark[]}} Finding
 * @typedef {{code: string, name: string, summary: string}} Tiebreak
 * @typedef {{start: number, rank: number, place: string, points: string, values: string[], workings: string[]}} Row
 * @typedef {{score: string, tiebreaks: Tiebreak[], offered: Tiebreak[], rules: string, editions: {code: string, name: string}[], rows: Row[]}} State
 * @typedef {{sums: {name: string, value: string, working: string}[], bye_note: string}} Sums
 * @typedef {{findings: Finding[], state?: State, html?: string, file?: string, scores?: Sums, disclaimer?: string}} Answer
 * @typedef {{name: string, input: string, settings: Record<string, string>, logo: string | null}} Source
 * @typedef {{memory: WebAssembly.Memory, trf_tiebreak_buffer: (length: number) => number, trf_tiebreak_respond: () => number}} Exports
 */

/** @type {{module: string, examples: Record<string, string>}} */
export const packed = JSON.parse(part("data").textContent ?? "");

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    text += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(text);
}

/** @param {string} text */
export function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

/** @param {string} text */
export const encoded = (text) => toBase64(new TextEncoder().encode(text));

const unpacked = new Blob([fromBase64(packed.module)]).stream().pipeThrough(new DecompressionStream("gzip"));
const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer());
const library = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));

/**
 * @param {object} request
 * @returns {Answer}
 */
export function ask(request) {
  // The memory may grow during a call, so it is looked at only after each one.
  const view = (/** @type {number} */ length) => {
    const address = library.trf_tiebreak_buffer(length) >>> 0;
    return new Uint8Array(library.memory.buffer, address, length);
  };
  const bytes = new TextEncoder().encode(JSON.stringify(request));
  view(bytes.length).set(bytes);
  return JSON.parse(new TextDecoder().decode(view(library.trf_tiebreak_respond())));
}

/**
 * @param {Source} source
 * @param {Record<string, string>} options
 * @param {string} output
 */
export const askAbout = (source, options, output) => ask({ event: { ...source, options, output } });
