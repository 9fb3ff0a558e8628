// The second way in: a crosstable typed or pasted, with its faults marked where they stand.
import { byId, make, part } from "./dom.js";
import { encoded, packed } from "./engine.js";
import { work } from "./storage.js";

const editor = byId("typed", HTMLTextAreaElement);

/** @type {import("./engine.js").Source | null} */
let typedSource = null;

/**
 * Where a mark starts and ends in the editor's text. The library counts characters, the editor UTF-16 units.
 * @param {import("./engine.js").Mark} mark
 */
function rangeOf({ line, column, excerpt }) {
  const lines = editor.value.split("\n");
  const before = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  const start = before + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
  return [start, start + excerpt[1].length];
}

/** @param {import("./engine.js").Mark[]} marks */
function underline(marks) {
  const pieces = [];
  let done = 0;
  for (const [start, end] of marks.map(rangeOf).sort((a, b) => a[0] - b[0])) {
    if (start < done) continue;
    pieces.push(editor.value.slice(done, start), make("mark", {}, editor.value.slice(start, end)));
    done = end;
  }
  part("typed-marks").replaceChildren(...pieces, `${editor.value.slice(done)}\n`);
  part("typed-marks").scrollLeft = editor.scrollLeft;
  editor.ariaInvalid = String(marks.length > 0);
}

/** Numbers the lines that look like players, as a help for typing opponents. */
function numberLines() {
  const lines = editor.value.split("\n");
  const hasResults = (/** @type {string} */ line) => /\S[\s,;|]+(\d+[wb+-]|[wdl]\d|[-+hf](\s|[,;|]|$)(?!\s*\d{4}))/i.test(line);
  const hasOwnNumbers = lines.some((line) => /^[\s|]*\d/.test(line) && hasResults(line));
  let number = 0;
  part("typed-numbers").textContent = lines.map((line) => (hasResults(line) && !hasOwnNumbers ? ++number : "")).join("\n");
  editor.rows = Math.max(8, lines.length + 1);
}

/** @type {import("./main.js").Way} */
export const typedWay = {
  start(onChange) {
    let pause = 0;
    editor.oninput = () => {
      work.typed = editor.value;
      numberLines();
      underline([]);
      clearTimeout(pause);
      pause = window.setTimeout(onChange, 250);
    };
    editor.onscroll = () => (part("typed-marks").scrollLeft = editor.scrollLeft);
  },
  source() {
    if (editor.value !== work.typed) editor.value = work.typed;
    numberLines();
    underline([]);
    const input = encoded(work.typed);
    if (typedSource?.input !== input) typedSource = { name: "crosstable.txt", input, settings: {}, logo: null };
    return work.typed.trim() ? typedSource : null;
  },
  showAnswer({ findings }) {
    underline(findings.filter(({ severity }) => severity !== "note").flatMap(({ marks }) => marks));
  },
  goTo(mark) {
    const [start, end] = rangeOf(mark);
    editor.focus();
    editor.setSelectionRange(start, end);
  },
  loadExample() {
    work.typed = packed.examples["crosstable.txt"];
  },
};
