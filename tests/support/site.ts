import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { csvParse } from "d3-dsv";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launch, openPage, serveFolder, settled } from "./browser.js";
import { atlas, scratch } from "./cli.js";
import { chromiumPath, realSources } from "./environment.js";

export const SHARED_CACHE = { ATLAS_CACHE: process.env.ATLAS_TEST_CACHE };

/** Runs the command line with the shared cache, and insists that it succeeds. */
export async function succeed(args) {
  const result = await atlas(args, { env: SHARED_CACHE });
  if (result.status !== 0) throw new Error(`${args.join(" ")} failed:\n${result.stderr}`);
  return result;
}

export async function buildSite(args) {
  const out = join(scratch(), "site");
  await succeed(["build", ...args, "--out", out]);
  return out;
}

/** The bundled studies: all of them where the real sources can be had. */
export function bundledStudies() {
  const real = realSources() !== undefined;
  return { real, flags: real ? [] : ["--offline"] };
}

export function pagesOf(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".html"))
    .sort();
}

/** A built site on a plain host, with a browser, for the tests of one file. */
export function useSite(args) {
  const executable = chromiumPath();
  const opened = [];
  const site = {
    available: executable !== undefined,
    async open(path, options, host = site.host) {
      const tab = await openPage(site.browser, host.url + path, options);
      opened.push(tab);
      return tab;
    },
  };
  if (!executable) return site;
  beforeAll(async () => {
    site.folder = await buildSite(args());
    [site.host, site.browser] = await Promise.all([serveFolder(site.folder), launch(executable)]);
  });
  afterEach(() => Promise.all(opened.splice(0).map((tab) => tab.close())));
  afterAll(async () => {
    await site.browser?.close();
    site.host?.close();
  });
  return site;
}

/** Tells pages that the reader is saving data, so that they start no engine until a filter needs it. */
export function withoutEngine(page) {
  return page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
}

export function engineReady(page) {
  return page.waitForSelector("html[data-engine=ready]", { state: "attached", timeout: 90_000 });
}

export async function tick(page, key, value) {
  const list = page.locator(`.checks[data-key="${key}"]`);
  if ((await list.getAttribute("open")) === null) await list.locator("summary").click();
  await list.locator(`input[value="${value}"]`).click();
  await settled(page);
}

export async function choose(page, key, value) {
  await page.selectOption(`select[name="${key}"]`, value);
  await settled(page);
}

export async function typeCondition(page, condition) {
  if (!(await page.isVisible("input[name=sql]"))) await page.click(".filters .more > summary");
  await page.fill("input[name=sql]", condition);
  await page.press("input[name=sql]", "Enter");
  // Escape would clear the field.
  await page.locator("input[name=sql]").blur();
}

/** Until a scroll is painted, Chromium sends a click to the frame that lay there before, such as the notebook's. */
async function clickInView(target) {
  await target.scrollIntoViewIfNeeded();
  if (target.page().frames().length > 1) await target.page().waitForTimeout(200);
  await target.click();
}

async function useTool(page, figure, menu, name) {
  await page.keyboard.press("Escape");
  await clickInView(page.locator(`[data-figure="${figure}"] summary`, { hasText: menu }));
  await clickInView(page.locator(`[data-figure="${figure}"]`).getByRole("button", { name, exact: true }));
}

export async function download(page, figure, format) {
  const [saved] = await Promise.all([page.waitForEvent("download"), useTool(page, figure, "Download", format)]);
  return readFileSync(await saved.path());
}

/** The rows of its own table, without those that it draws for comparison. */
export async function figureRows(page, figure) {
  const rows = csvParse(new TextDecoder().decode(await download(page, figure, "CSV")));
  return rows.filter(({ comparison }) => !comparison);
}

export async function copied(page, figure, name) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await useTool(page, figure, "Copy", name);
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read, { timeout: 20_000 }).not.toBe("");
  return read();
}
