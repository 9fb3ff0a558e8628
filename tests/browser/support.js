// A browser, the program, and the checks that every page has to pass.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(path.join(tmpdir(), "trf-tiebreak-"));
export const sample = (/** @type {string} */ name) => path.join(root, "samples", name);
export const PHONE = { viewport: { width: 360, height: 740 } };

const program = process.env.TRF_TIEBREAK ?? path.join(root, "target/release/trf-tiebreak");
const onPath = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** @param {string[]} args */
export const run = (...args) => execFileSync(program, args, { stdio: "pipe", maxBuffer: 1 << 28 });

/** @type {(name: string, content: string | Buffer) => string} */
export function saved(name, content) {
  writeFileSync(path.join(scratch, name), content);
  return path.join(scratch, name);
}

/**
 * A typed Swiss in which the top half meets the bottom half, shifted by one each round.
 * @type {(players: number, rounds: number) => string}
 */
export function largeEvent(players, rounds) {
  const half = players / 2;
  const row = (/** @type {unknown} */ _, /** @type {number} */ player) => {
    const cells = Array.from({ length: rounds }, (_, round) => {
      const isTop = player < half;
      const opponent = isTop ? half + ((player + round) % half) : (player - round) % half;
      const result = (((isTop ? player : opponent) + 7) ** 2 * (round + 3) * 31 + round) % 101 % 3;
      return `${opponent + 1}${isTop === (round % 2 === 0) ? "w" : "b"}${(isTop ? "1=0" : "0=1")[result]}`;
    });
    return [`Family${player + 1}x, Given`, ...cells].join("\t");
  };
  return Array.from({ length: players }, row).join("\n");
}

/**
 * Opens a file, runs `use`, and fails if the page asked for anything else or threw.
 * @type {(file: string, options: import("playwright-core").BrowserContextOptions, use: (page: Page) => Promise<void>) => Promise<void>}
 */
export async function visit(file, options, use) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const address = pathToFileURL(file).href;
  /** @type {string[]} */
  const faults = [];
  page.on("request", (request) => request.url().split("#")[0] === address || /^(blob|data):/.test(request.url()) || faults.push(request.url()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  try {
    await page.goto(address);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** @param {Page} page */
export const openEverything = (page) => page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));

/** @param {Page} page */
export async function assertNoSidewaysScroll(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);
}

/** @param {Page} page */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate("axe.run()");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), []);
}
