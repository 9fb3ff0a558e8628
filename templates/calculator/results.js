// What the first three ways in share: findings, the tie-break list, downloads and the results.
import { byId, field, make, part } from "./dom.js";
import { askAbout, fromBase64 } from "./engine.js";
import { work } from "./storage.js";

/** @typedef {import("./engine.js").Source} EventSource */
/** @typedef {import("./engine.js").State} EventState */

/** @type {{source: EventSource, state: EventState, original: Map<number, number>} | null} */
let shown = null;
let pendingRender = 0;

const choices = () => (work.choices[work.way] ??= {});

/** The user's choices as the command line's options. Untouched ones are left to the file. */
export function chosenOptions() {
  const { list, rules, unrated, dropWithdrawn } = work.choices[work.way] ?? {};
  const codes = list?.filter((entry) => entry.isOn).map((entry) => entry.code);
  const options = {
    tiebreaks: codes && [shown?.state.score ?? "PTS", ...codes].join(","),
    rules,
    unrated,
    "drop-withdrawn": dropWithdrawn && "true",
  };
  return /** @type {Record<string, string>} */ (Object.fromEntries(Object.entries(options).filter(([, value]) => value)));
}

/**
 * @param {import("./engine.js").Finding[]} findings
 * @param {(mark: import("./engine.js").Mark) => void} [onChoose]
 */
export function showFindings(findings, onChoose) {
  const labels = /** @type {Record<string, string>} */ ({ error: "To mend: ", warning: "Check: ", note: "Note: " });
  const items = findings.slice(0, 12).map((finding) => {
    const places = finding.marks.map((mark) => {
      const [before, under, after] = mark.excerpt;
      // The editor numbers players, not lines, and the button leads to the place anyway.
      const lead = `${onChoose ? "" : `Line ${mark.line}: `}${before.length > 50 ? "…" : ""}${before.slice(-50)}`;
      const properties = { type: /** @type {const} */ ("button"), disabled: !onChoose, onclick: () => onChoose?.(mark) };
      return make("button", properties, lead, make("mark", {}, under || " "), after.slice(0, 24));
    });
    // Remedies that name a flag are for the command line; this page has its own controls.
    const remedy = finding.remedy?.split("; ").filter((clause) => !clause.includes("--")).join("; ") ?? "";
    const message = make("p", {}, make("b", {}, labels[finding.severity]), finding.message);
    return make("div", { className: `problem ${finding.severity}` }, message, ...places, make("small", {}, remedy));
  });
  const more = findings.length > items.length ? [make("p", { className: "tb-hint" }, `And ${findings.length - items.length} more.`)] : [];
  part("findings").replaceChildren(...items, ...more);
}

export function hideResults() {
  clearTimeout(pendingRender);
  shown = null;
  part("outcome").hidden = true;
  part("results").replaceChildren();
}

/**
 * Ranks the event and shows it. The standings come at once, and the long rest a moment later.
 * @param {EventSource} source
 */
export function showEvent(source) {
  const isSame = shown?.source === source;
  const original = isSame ? undefined : askAbout(source, {}, "").state;
  if (original) shown = { source, state: original, original: new Map(original.rows.map((row) => [row.start, row.rank])) };
  const options = chosenOptions();
  const table = isSame ? document.querySelector("#results .tb-standings") : null;
  const answer = askAbout(source, options, table ? "standings" : "results");
  if (!answer.state || !shown) {
    // The controls stay if it is a choice, and not the input, that is at fault.
    if (!original && !isSame) hideResults();
    part("results").classList.add("is-stale");
    return answer;
  }
  shown.state = answer.state;
  clearTimeout(pendingRender);
  // The library has escaped every text in this HTML.
  if (table) {
    const fresh = make("template", { innerHTML: answer.html ?? "" }).content.querySelector("table");
    if (fresh) table.replaceWith(fresh);
    pendingRender = window.setTimeout(() => showPage(askAbout(source, options, "results").html), 350);
    markMoves();
  } else {
    showPage(answer.html);
  }
  part("results").classList.remove("is-stale");
  part("outcome").hidden = false;
  showControls(answer.state, answer.findings);
  return answer;
}

/** @param {string} [html] */
function showPage(html = "") {
  const focused = document.activeElement?.closest("#results a")?.getAttribute("href");
  const open = [...document.querySelectorAll("#results details[open] > div")].map((card) => card.id);
  part("results").innerHTML = html;
  for (const id of open) document.getElementById(id)?.closest("details")?.setAttribute("open", "");
  /** @type {HTMLElement | null} */ (document.querySelector(`#results a[href="${focused}"]`))?.focus({ preventScroll: true });
  markMoves();
}

function markMoves() {
  if (!shown) return;
  const { state, original } = shown;
  const names = document.querySelectorAll("#results .tb-standings tbody th");
  let moved = 0;
  state.rows.forEach((row, index) => {
    const rise = (original.get(row.start) ?? row.rank) - row.rank;
    if (rise === 0) return;
    moved += 1;
    const properties = { className: rise > 0 ? "move" : "move down", role: "img", ariaLabel: `${rise > 0 ? "up" : "down"} ${Math.abs(rise)}` };
    names[index]?.append(make("span", properties, `${rise > 0 ? "▲" : "▼"}${Math.abs(rise)}`));
  });
  const isChanged = Object.keys(chosenOptions()).length > 0;
  part("reset").hidden = !isChanged;
  part("moved").textContent = isChanged ? `${moved === 0 ? "No place" : moved === 1 ? "1 place" : `${moved} places`} moved.` : "";
}

/** The list as shown: the user's, or else the one that the event came with. */
const currentList = () => choices().list ?? shown?.state.tiebreaks.map((tiebreak) => ({ ...tiebreak, isOn: true })) ?? [];

/** @type {() => void} */
let refresh = () => {};

/**
 * @param {(list: import("./storage.js").ListEntry[]) => void} edit
 * @param {string} [focus] the id of the control that keeps the focus
 */
function editList(edit, focus) {
  edit((choices().list = currentList()));
  refresh();
  if (focus) document.getElementById(focus)?.focus();
}

/**
 * @param {EventState} state
 * @param {import("./engine.js").Finding[]} findings
 */
function showControls(state, findings) {
  const list = currentList();
  const items = list.map((entry, index) => {
    const toggle = () => editList((entries) => (entries[index].isOn = !entry.isOn), `use-${index}`);
    const box = make("input", { type: "checkbox", id: `use-${index}`, checked: entry.isOn, onchange: toggle });
    const movers = /** @type {const} */ ([["up", "↑", index - 1], ["down", "↓", index + 1]]).map(([way, arrow, to]) => {
      const isPossible = to >= 0 && to < list.length;
      const onclick = () => isPossible && editList((entries) => entries.splice(to, 0, ...entries.splice(index, 1)), `${way}-${to}`);
      return make("button", { type: "button", id: `${way}-${index}`, ariaLabel: `Move ${entry.name} ${way}`, ariaDisabled: String(!isPossible), onclick }, arrow);
    });
    return make("li", {}, make("label", { title: entry.summary }, box, ` ${entry.name}`), ...movers);
  });
  part("order").replaceChildren(...items);
  const others = state.offered.filter((tiebreak) => !list.some((entry) => entry.code === tiebreak.code));
  part("add").replaceChildren(new Option("another tie-break…", ""), ...others.map((tiebreak) => new Option(tiebreak.name, tiebreak.code)));
  part("rules").replaceChildren(...state.editions.map(({ code, name }) => new Option(name, code, false, code === state.rules)));
  const has = (/** @type {string} */ code) => findings.some((finding) => finding.code === code);
  part("unrated-field").hidden = !has("ratings-struck") && !choices().unrated;
  field("unrated").value = choices().unrated ?? "";
  part("withdrawn-field").hidden = !has("withdrawn");
  field("withdrawn").checked = choices().dropWithdrawn ?? false;
}

/** @param {string} extension */
function download(extension) {
  if (!shown) return;
  const answer = askAbout(shown.source, chosenOptions(), extension);
  if (answer.file === undefined) return showFindings(answer.findings);
  // Under its own name, a TRF could be saved over the arbiter's original.
  const stem = shown.source.name.replace(/\.[^.]*$/, "");
  const isLikeInput = shown.source.name.toLowerCase().endsWith(`.${extension}`);
  const link = make("a", { download: `${stem}${isLikeInput ? "-standings" : ""}.${extension}`, href: URL.createObjectURL(new Blob([fromBase64(answer.file)])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function copyStandings() {
  if (!shown) return;
  const text = new TextDecoder().decode(fromBase64(askAbout(shown.source, chosenOptions(), "txt").file ?? ""));
  try {
    await navigator.clipboard.writeText(text);
    part("copied").textContent = "Copied.";
  } catch {
    part("copied").textContent = "This browser does not allow copying; select the table instead.";
  }
}

/** @param {() => void} onChange */
export function startResults(onChange) {
  refresh = () => {
    part("copied").textContent = "";
    onChange();
  };
  const choose = (/** @type {import("./storage.js").Choices} */ change) => {
    Object.assign(choices(), change);
    refresh();
  };
  const [add, rules] = [byId("add", HTMLSelectElement), byId("rules", HTMLSelectElement)];
  add.onchange = () => {
    const tiebreak = shown?.state.offered.find(({ code }) => code === add.value);
    if (tiebreak) editList((entries) => entries.push({ ...tiebreak, isOn: true }));
  };
  rules.onchange = () => choose({ rules: rules.value });
  field("unrated").onchange = () => choose({ unrated: field("unrated").value });
  field("withdrawn").onchange = () => choose({ dropWithdrawn: field("withdrawn").checked });
  part("reset").onclick = () => {
    delete work.choices[work.way];
    refresh();
    rules.focus();
  };
  part("copy").onclick = copyStandings;
  for (const button of part("downloads").querySelectorAll("button")) {
    const { format } = button.dataset;
    if (format) button.onclick = () => download(format);
  }
}
