// What was typed, kept in this browser. Dropped files are not kept: they hold birth dates.

/**
 * @typedef {{code: string, name: string, summary: string, isOn: boolean}} ListEntry
 * @typedef {{list?: ListEntry[], rules?: string, unrated?: string, dropWithdrawn?: boolean}} Choices
 * @typedef {{size: number, isDouble: boolean, names: string[], results: Record<string, string>}} GridWork
 * @typedef {{list: string, low: number, high: number, bye: string}} ScoresWork
 * @typedef {{format: 1, way: string, typed: string, grid: GridWork, scores: ScoresWork, choices: Record<string, Choices>}} Work
 */

const STORAGE_KEY = "trf-tiebreak";

/** @returns {Work} */
export const blankWork = () => ({
  format: 1,
  way: "file",
  typed: "",
  grid: { size: 6, isDouble: false, names: [], results: {} },
  scores: { list: "", low: 0, high: 0, bye: "0" },
  choices: {},
});

/** @returns {Partial<Work>} */
function storedWork() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}");
    return stored.format === 1 ? stored : {};
  } catch {
    return {};
  }
}

/** @type {Work} */
export const work = { ...blankWork(), ...storedWork() };

export function saveWork() {
  const kept = JSON.stringify({ ...work, choices: { ...work.choices, file: undefined } });
  try {
    if (kept === JSON.stringify(blankWork())) localStorage.removeItem(STORAGE_KEY);
    else localStorage.setItem(STORAGE_KEY, kept);
  } catch {
    // Private windows may refuse storage. Everything else still works.
  }
}
