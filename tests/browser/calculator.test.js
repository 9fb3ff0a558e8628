import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { PHONE, assertAccessible, assertNoSidewaysScroll, root, run, sample, saved, visit } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const file = process.env.CALCULATOR ?? path.join(root, "target/calculator.html");
const texts = (/** @type {Page} */ page, /** @type {string} */ selector) => page.locator(selector).allTextContents();
const names = (/** @type {Page} */ page) => texts(page, ".tb-standings tbody th a");

/**
 * The engine may start after the page has loaded. Until then the controls are hidden and deaf,
 * and neither `setInputFiles` nor the keyboard waits for them.
 * @type {(options: import("playwright-core").BrowserContextOptions, use: (page: Page) => Promise<void>) => Promise<void>}
 */
const useCalculator = (options, use) =>
  visit(file, options, async (page) => {
    await page.waitForSelector("#app");
    await use(page);
  });

/** @type {(page: Page, label: string) => Promise<string>} */
async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(`#downloads >> text=${label}`)]);
  return readFileSync(await download.path(), "latin1");
}

test("the file is under 3 MB", () => assert.ok(statSync(file).size < 3_000_000));

for (const name of readdirSync(sample("")).filter((name) => !name.endsWith(".toml") && name !== "README.md")) {
  test(`the downloads for ${name} are those of the command line`, () =>
    useCalculator({}, async (page) => {
      await page.setInputFiles("#files", [sample(name), sample(name.replace(/\.\w+$/, ".toml"))].filter(existsSync));
      for (const [label, flag] of [["Web page", "--html"], ["Markdown", "--markdown"], ["TRF", "--trf"], ["CSV", "--csv"]]) {
        assert.deepEqual(await downloaded(page, label), run("report", sample(name), flag).toString("latin1"), label);
      }
    }));
}

test("tie-breaks are moved, switched off and added, and the places that moved are marked", () =>
  useCalculator({ permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await page.setInputFiles("#files", sample("club-swiss.trf"));
    await page.click('[aria-label="Move Buchholz Cut-1 down"]');
    await page.uncheck("text=Direct encounter >> nth=0");
    await page.selectOption("#add", { label: "Progressive score" });
    await page.selectOption("#rules", "2024");
    const options = ["-t", "BH,BH/C1,SB,WIN,PS", "--rules", "2024"];
    assert.deepEqual(await downloaded(page, "Web page"), run("report", sample("club-swiss.trf"), "--html", ...options).toString("latin1"));

    const ranks = (/** @type {string[]} */ ...args) => JSON.parse(run("report", sample("club-swiss.trf"), "--json", ...args).toString()).standings;
    const before = new Map(ranks().map((/** @type {{name: string, rank: number}} */ row) => [row.name, row.rank]));
    const moved = ranks(...options).filter((/** @type {{name: string, rank: number}} */ row) => before.get(row.name) !== row.rank);
    assert.ok(moved.length > 0);
    assert.deepEqual(await texts(page, ".tb-standings th:has(.move) a"), moved.map((/** @type {{name: string}} */ row) => row.name));

    await page.click("#copy");
    await page.waitForSelector("text=Copied.");
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /Evans, Gethin/);
    await page.click("#reset");
    assert.equal(await page.locator(".move").count(), 0);
  }));

test("a file that cannot be read says why, and the next one works", () =>
  useCalculator({}, async (page) => {
    await page.setInputFiles("#files", saved("letter.trf", "Dear arbiter"));
    await page.waitForSelector("text=neither a TRF nor a crosstable");
    await page.setInputFiles("#files", sample("round-robin.trf"));
    await page.waitForSelector(".tb-standings");
    assert.equal((await names(page))[0], "Rookwood, Ada");
  }));

test("a typed crosstable has its faults marked at the cell, and survives a reload", () =>
  useCalculator({}, async (page) => {
    await page.click("#tab-typed");
    await page.fill("#typed", "Åsa 2w1 3b=\nBen 1b1 +\nCy H 9w=");
    await page.waitForSelector(".problem.error");
    assert.deepEqual(await texts(page, "#typed-marks mark"), ["2w1", "3b=", "1b1", "9w="]);
    await page.click(".problem button >> nth=1");
    assert.equal(await page.$eval("#typed", (/** @type {HTMLTextAreaElement} */ area) => area.value.slice(area.selectionStart, area.selectionEnd)), "1b1");

    await page.fill("#typed", "Åsa 2w1 3b=\nBen 1b0 +\nCy H 1w=");
    await page.waitForSelector(".tb-standings");
    await page.reload();
    await page.waitForSelector(".tb-standings");
    assert.equal((await names(page))[0], "Åsa");
    await page.click("#clear");
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Åsa/);
    await page.click("#undo");
    assert.match(await page.inputValue("#typed"), /Åsa/);
    await page.click("#clear");
    await page.reload();
    await page.waitForSelector("#typed");
    assert.equal(await page.inputValue("#typed"), "");
  }));

test("clicking a grid gives the published Sonneborn-Berger scores", () =>
  useCalculator({}, async (page) => {
    // The worked example of the Vibe Chess Sonneborn-Berger calculator.
    const upperTriangle = ["½111½", "1½0½", "11½", "11", "1"];
    await page.click("#tab-grid");
    for (const [own, results] of upperTriangle.entries()) {
      for (const [index, result] of [...results].entries()) {
        await page.click(`#cell-${own}-${own + 1 + index}-0`, { clickCount: "1½0".indexOf(result) + 1 });
      }
    }
    assert.deepEqual(await texts(page, '[id^="sb-"]'), ["9", "6½", "5¼", "4¾", "4", "4½"]);
    assert.deepEqual(await texts(page, '[id^="points-"]'), ["4", "2½", "2½", "2½", "2", "1½"]);
    assert.equal(await page.textContent("#cell-4-1-0"), "1");
    assert.equal(await page.locator('#grid [data-level="0"]').count(), 3);
    assert.equal((await texts(page, "#grid-working li"))[0], "Player 1, 1st with 4: wins (2½ + 2½ + 2) + draws ½ × (2½ + 1½) = 9");
  }));

test("a double grid of twenty is filled in by keyboard alone", () =>
  useCalculator({}, async (page) => {
    // To the tabs, to the third, then through size, double, the grid's scroller if any, and a name.
    for (const key of ["Tab", "ArrowRight", "ArrowRight", "Tab", "2", "0", "Tab", "Space", "Tab", "A", "|", "B", "Tab", "1", "ArrowRight", "=", "ArrowDown", "Space"]) {
      await page.keyboard.press(key);
    }
    assert.equal(await page.locator("#grid tbody tr").count(), 20);
    // A|B won and drew against no. 2, and no. 3 beat no. 2 in their second game.
    assert.deepEqual((await texts(page, '[id^="points-"]')).slice(0, 4), ["1½", "½", "1", "0"]);
    assert.equal((await names(page))[0], "A|B");
  }));

test("opponents' scores give raw, median and custom sums", () =>
  useCalculator({}, async (page) => {
    await page.click("#tab-scores");
    await page.fill("#scores", "4 3,5 bye 3 2");
    await page.fill("#bye-credit", "½");
    await page.click('#presets >> text="Cut-2"');
    // 13 in all; less ½; less ½ and 4; less ½ and 2; 13 ÷ 5.
    assert.deepEqual(await texts(page, "#sums .value"), ["13", "12.5", "8.5", "10.5", "2.6"]);
    assert.match(await page.innerText("#sums"), /not FIDE's Article 16/);
    await page.fill("#scores", "4 x");
    assert.match(await page.innerText("#findings"), /`x` is not a score/);
  }));

for (const way of ["file", "typed", "grid", "scores"]) {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    test(`the ${way} example works on a phone in ${colorScheme} mode`, () =>
      useCalculator({ ...PHONE, colorScheme }, async (page) => {
        await page.click(`#tab-${way}`);
        await page.click("#example");
        await page.waitForSelector(way === "scores" ? "#sums dl" : ".tb-standings");
        await assertNoSidewaysScroll(page);
        await assertAccessible(page);
      }));
  }
}
