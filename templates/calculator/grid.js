// The third way in: a round robin, clicked together. The grid is handed to the library as a typed one.
import { field, make, part } from "./dom.js";
import { askAbout, encoded } from "./engine.js";
import { work } from "./storage.js";

const CYCLE = ["1", "½", "0", ""];
/** @type {Record<string, string>} */
const MIRROR = { 1: "0", "½": "½", 0: "1", "+": "-", "-": "+", "": "" };
/** @type {Record<string, string>} */
const KEYS = { 1: "1", 0: "0", "=": "½", 5: "½", "½": "½", d: "½", "+": "+", "-": "-", Delete: "", Backspace: "" };
/** @type {Record<string, string>} */
const SPOKEN = { 1: "won", "½": "drew", 0: "lost", "+": "won by forfeit", "-": "lost by forfeit", "": "no result" };
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {import("./engine.js").Source | null} */
let gridSource = null;
/** @type {() => void} */
let onGridChange = () => {};

const players = () => Array.from({ length: work.grid.size }, (_, index) => index);
const games = () => (work.grid.isDouble ? [0, 1] : [0]);
const playerName = (/** @type {number} */ player) => work.grid.names[player]?.trim() || `Player ${player + 1}`;
const cellId = (/** @type {number[]} */ ...position) => `cell-${position.join("-")}`;
/** @type {(own: number, other: number, game: number) => string} */
const resultOf = (own, other, game) => work.grid.results[`${own},${other},${game}`] ?? "";

/** @type {(own: number, other: number, game: number, result: string) => void} */
function setResult(own, other, game, result) {
  work.grid.results[`${own},${other},${game}`] = result;
  work.grid.results[`${other},${own},${game}`] = MIRROR[result];
}

/** @type {(own: number, other: number, game: number) => HTMLButtonElement} */
function resultButton(own, other, game) {
  const enter = (/** @type {string} */ result) => {
    setResult(own, other, game, result);
    onGridChange();
  };
  const move = (/** @type {number[]} */ [down, right]) => {
    const perCell = games().length;
    // A few steps, to pass over the diagonal.
    const steps = [1, 2, 3].map((step) => [own + down * step, other * perCell + game + right * step]);
    steps.map(([row, column]) => document.getElementById(cellId(row, Math.floor(column / perCell), column % perCell))).find(Boolean)?.focus();
  };
  const button = make("button", { type: "button", id: cellId(own, other, game), tabIndex: own === 0 && other === 1 && game === 0 ? 0 : -1 });
  button.onclick = () => enter(CYCLE[(CYCLE.indexOf(resultOf(own, other, game)) + 1) % CYCLE.length]);
  button.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in KEYS || event.key in ARROWS)) return;
    event.preventDefault();
    if (event.key in KEYS) enter(KEYS[event.key]);
    else move(ARROWS[event.key]);
  };
  // The whole grid is one stop for the Tab key.
  button.onfocus = () => {
    part("grid").querySelector('button[tabindex="0"]')?.setAttribute("tabindex", "-1");
    button.tabIndex = 0;
  };
  return button;
}

function buildGrid() {
  const heading = (/** @type {string} */ text) => make("th", { scope: "col" }, text);
  const row = (/** @type {number} */ own) => {
    const name = make("input", { type: "text", id: `name-${own}`, placeholder: `Player ${own + 1}`, ariaLabel: `Name of player ${own + 1}`, autocomplete: "off" });
    name.oninput = () => {
      work.grid.names[own] = name.value;
      onGridChange();
    };
    const cell = (/** @type {number} */ other) => (other === own ? make("td", { className: "x" }) : make("td", {}, ...games().map((game) => resultButton(own, other, game))));
    const totals = ["points", "sb", "place"].map((what) => make("td", { className: "total", id: `${what}-${own}` }));
    return make("tr", { id: `row-${own}` }, make("th", { scope: "row" }, make("span", {}, `${own + 1}`), name), ...players().map(cell), ...totals);
  };
  const headings = ["Name", ...players().map((player) => `${player + 1}`), "Points", "Sonneborn-Berger", "Place"].map(heading);
  part("grid").replaceChildren(make("thead", {}, make("tr", {}, ...headings)), make("tbody", {}, ...players().map(row)));
}

function fillGrid() {
  const shape = `${work.grid.size} ${work.grid.isDouble}`;
  if (part("grid").dataset.shape !== shape) buildGrid();
  part("grid").dataset.shape = shape;
  if (document.activeElement !== field("grid-size")) field("grid-size").value = `${work.grid.size}`;
  field("grid-double").checked = work.grid.isDouble;
  for (const own of players()) {
    const name = work.grid.names[own] ?? "";
    if (field(`name-${own}`).value !== name) field(`name-${own}`).value = name;
    for (const other of players().filter((other) => other !== own)) {
      for (const game of games()) {
        const [button, result] = [part(cellId(own, other, game)), resultOf(own, other, game)];
        if (button.textContent !== result) button.textContent = result;
        button.ariaLabel = `${playerName(own)} against ${playerName(other)}${work.grid.isDouble ? `, game ${game + 1}` : ""}: ${result} ${SPOKEN[result]}`;
      }
    }
  }
}

function gridText() {
  const cell = (/** @type {number} */ own, /** @type {number} */ other) => (own === other ? "x" : games().map((game) => resultOf(own, other, game) || ".").join(" "));
  const row = (/** @type {number} */ own) => [playerName(own).replace(/[\\|*]/g, "\\$&"), ...players().map((other) => cell(own, other))];
  const rows = [["Player", ...players().map((player) => player + 1)], ...players().map(row)];
  return rows.map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

const hasResults = () => players().some((own) => players().some((other) => games().some((game) => resultOf(own, other, game))));

/** @type {import("./main.js").Way} */
export const gridWay = {
  start(onChange) {
    onGridChange = onChange;
    const size = field("grid-size");
    size.oninput = () => {
      if (size.value && size.checkValidity()) work.grid.size = Number(size.value);
      onChange();
    };
    size.onblur = () => (size.value = `${work.grid.size}`);
    field("grid-double").onchange = () => {
      work.grid.isDouble = field("grid-double").checked;
      onChange();
    };
  },
  source() {
    fillGrid();
    const input = encoded(gridText());
    if (gridSource?.input !== input) gridSource = { name: "round-robin.txt", input, settings: {}, logo: null };
    return hasResults() ? gridSource : null;
  },
  showAnswer({ state }) {
    // Asked apart, because Sonneborn-Berger is shown whether or not it is in the list.
    const withWorkings = (state && gridSource && askAbout(gridSource, { tiebreaks: "SB" }, "workings").state?.rows) || [];
    const rows = state?.rows ?? [];
    const levelScores = [...new Set(rows.map((row) => row.points))].filter((points) => rows.filter((row) => row.points === points).length > 1);
    const workings = players().flatMap((player) => {
      const [ranked, sb] = [rows, withWorkings].map((list) => list.find((row) => row.start === player + 1));
      part(`points-${player}`).textContent = ranked?.points ?? "";
      part(`sb-${player}`).textContent = sb?.values[0] ?? "";
      part(`place-${player}`).textContent = ranked?.place.replace("equal ", "=") ?? "";
      const level = levelScores.indexOf(ranked?.points ?? "");
      part(`row-${player}`).dataset.level = level < 0 ? "" : `${level % 3}`;
      return sb ? [make("li", {}, make("b", {}, `${playerName(player)}, ${ranked?.place} with ${ranked?.points}: `), sb.workings[0])] : [];
    });
    part("grid-working").replaceChildren(...workings);
    part("grid-working-title").hidden = workings.length === 0;
  },
  /** An unfinished grid is the normal state here, and the results say so themselves. */
  isQuietAbout: (finding) => finding.code === "open-games",
  loadExample() {
    const upperTriangle = ["1 0 ½ 1 1", "1 1 ½ 1", "1 0 ½", "1 1", "1"];
    work.grid = { size: 6, isDouble: false, names: ["Rookwood", "Santangel", "Thistlewaite", "Quillan", "Uddevall", "Varga-Lyle"], results: {} };
    upperTriangle.forEach((row, own) => row.split(" ").forEach((result, index) => setResult(own, own + 1 + index, 0, result)));
  },
};
