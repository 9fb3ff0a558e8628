// The fourth way in: only the opponents' scores.
import { field, make, part } from "./dom.js";
import { ask } from "./engine.js";
import { work } from "./storage.js";

const presets = () => [...part("presets").querySelectorAll("button")];

function showSums() {
  const { list, low, high, bye } = work.scores;
  const values = { scores: list, "cut-low": `${low}`, "cut-high": `${high}`, "bye-credit": bye };
  for (const [id, value] of Object.entries(values)) {
    if (document.activeElement !== field(id)) field(id).value = value;
  }
  for (const preset of presets()) preset.ariaPressed = String(preset.dataset.cuts === `${low} ${high}`);
  const answer = list.trim() ? ask({ scores: { scores: list, bye_credit: bye.trim() || "0", cut_low: low, cut_high: high } }) : { findings: [] };
  const entries = (answer.scores?.sums ?? []).flatMap(({ name, value, working }) => {
    // The library puts what was dropped in square brackets.
    const terms = working.split(/[[\]]/).map((text, index) => (index % 2 ? make("s", { title: "dropped" }, text) : text));
    return [make("dt", {}, name), make("dd", { className: "value" }, value), make("dd", { className: "working" }, ...terms)];
  });
  const remark = make("p", { className: "tb-hint" }, `Scores that are struck through are dropped. ${answer.scores?.bye_note}${answer.disclaimer}`);
  part("sums").replaceChildren(...(answer.scores ? [make("dl", {}, ...entries), remark] : []));
  return answer;
}

/** @type {import("./main.js").Way} */
export const scoresWay = {
  start(onChange) {
    const cut = (/** @type {string} */ id) => Math.min(99, Math.max(0, Math.floor(Number(field(id).value)) || 0));
    part("way-scores").oninput = () => {
      work.scores = { list: field("scores").value, low: cut("cut-low"), high: cut("cut-high"), bye: field("bye-credit").value };
      onChange();
    };
    for (const preset of presets()) {
      preset.onclick = () => {
        preset.focus();
        [work.scores.low, work.scores.high] = (preset.dataset.cuts ?? "").split(" ").map(Number);
        onChange();
      };
    }
  },
  source: () => null,
  answerAlone: showSums,
  loadExample() {
    work.scores = { list: "5.5 4 bye 6 3.5 2 4.5", low: 2, high: 0, bye: "3.5" };
  },
};
