// Joins the four ways in to the tabs, the shared buttons and the results.
import { part } from "./dom.js";
import { fileWay } from "./file.js";
import { gridWay } from "./grid.js";
import { hideResults, showEvent, showFindings, startResults } from "./results.js";
import { scoresWay } from "./scores.js";
import { blankWork, saveWork, work } from "./storage.js";
import { typedWay } from "./typed.js";

/**
 * @typedef {object} Way
 * @property {(onChange: () => void) => void} start
 * @property {() => import("./engine.js").Source | null} source Shows the way's input, and gives the event if there is one.
 * @property {() => void} loadExample
 * @property {(answer: import("./engine.js").Answer) => void} [showAnswer]
 * @property {() => import("./engine.js").Answer} [answerAlone] For a way in that has no event.
 * @property {(mark: import("./engine.js").Mark) => void} [goTo]
 * @property {(finding: import("./engine.js").Finding) => boolean} [isQuietAbout]
 * @property {() => void} [forget]
 */

/** @type {Record<string, Way>} */
const WAYS = { file: fileWay, typed: typedWay, grid: gridWay, scores: scoresWay };
const wayNames = Object.keys(WAYS);

function update() {
  for (const name of wayNames) {
    const isCurrent = name === work.way;
    Object.assign(part(`tab-${name}`), { ariaSelected: String(isCurrent), tabIndex: isCurrent ? 0 : -1 });
    part(`way-${name}`).hidden = !isCurrent;
  }
  const way = WAYS[work.way];
  const source = way.source();
  if (!source) hideResults();
  const answer = source ? showEvent(source) : (way.answerAlone?.() ?? { findings: [] });
  showFindings(answer.findings.filter((finding) => !way.isQuietAbout?.(finding)), way.goTo);
  way.showAnswer?.(answer);
  part("undo").hidden = true;
  saveWork();
}

/** Replacing what someone typed must not be final. @param {() => void} change */
function undoably(change) {
  const before = structuredClone(work);
  change();
  update();
  const typing = (/** @type {import("./storage.js").Work} */ { typed, grid, scores }) => JSON.stringify([typed, grid, scores]);
  part("undo").hidden = [work, blankWork()].some((other) => typing(other) === typing(before));
  part("undo").onclick = () => {
    Object.assign(work, before);
    update();
    part("example").focus();
  };
}

wayNames.forEach((name, index) => {
  WAYS[name].start(update);
  const select = (/** @type {string} */ chosen) => {
    work.way = chosen;
    update();
    part(`tab-${chosen}`).focus();
  };
  part(`tab-${name}`).onclick = () => select(name);
  part(`tab-${name}`).onkeydown = ({ key }) => {
    const step = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? wayNames.length - 1 : 0;
    if (step) select(wayNames[(index + step) % wayNames.length]);
  };
});
part("example").onclick = () =>
  undoably(() => {
    delete work.choices[work.way];
    WAYS[work.way].loadExample();
  });
part("clear").onclick = () =>
  undoably(() => {
    Object.assign(work, blankWork(), { way: work.way });
    wayNames.forEach((name) => WAYS[name].forget?.());
  });
addEventListener("pagehide", saveWork);
// Older browsers do not open a card to show a link's target.
addEventListener("hashchange", () => document.getElementById(location.hash.slice(1))?.closest("details")?.setAttribute("open", ""));
startResults(update);
part("unsupported").hidden = true;
part("app").hidden = false;
update();
