import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll } from "vitest";
import { notebookAddress } from "../../src/components/notebook/link.js";
import { launch, openPage, serveFolder } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { chromiumPath, ROOT } from "../support/environment.js";
import { buildSite } from "../support/site.js";

export const chromium = chromiumPath();
export const RELEASED = join(ROOT, "tests/fixtures/released-notebook");
export const [js, md] = ["js", "md"].map((type) => (source) => ({ type, source }));
export const sql = (name, source, more) => ({ type: "sql", name, source, ...more });

/** Builds the small simulated study that the released notebooks were saved on, with any pages of its authors'. */
export function buildTiny(pages = {}) {
  const files = { "tiny/study.yaml": readFileSync(join(RELEASED, "study.yaml"), "utf8") };
  for (const [name, text] of Object.entries(pages)) files[`tiny/pages/${name}`] = text;
  return buildSite([join(scratch(files), "tiny"), "--offline"]);
}

/** Serves that study to a file's tests. `open` takes an address in the study, or cells for a link. */
export function useTinySite() {
  const opened = [];
  const site = {
    async open(address, options, browser = site.browser) {
      site.host.requests.length = 0;
      const url = new URL(Array.isArray(address) ? notebookAddress(address) : address, `${site.host.url}tiny/`);
      opened.push(await openPage(browser, url.href, options));
      return opened.at(-1);
    },
  };
  beforeAll(async () => {
    [site.host, site.browser] = await Promise.all([buildTiny().then(serveFolder), launch(chromium)]);
  });
  afterEach(async () => {
    site.host.intercept = () => false;
    for (const { close } of opened.splice(0)) await close();
  });
  afterAll(async () => {
    site.host?.close();
    await site.browser?.close();
  });
  return site;
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const cellAt = (page, at) => page.locator(".cell").nth(at);
export const sandboxOf = (page) => page.frameLocator("#cells iframe").frameLocator("iframe");
/** What the sandbox shows for a Markdown or JavaScript cell. */
export const resultOf = (page, at) => sandboxOf(page).getByLabel(`Result of cell ${at + 1}`, { exact: true });

/** Waits for the cells, and for the figures that they display. */
export async function finished(page) {
  await page.waitForSelector(".notebook[data-run=done]", { timeout: 90_000 });
  await sandboxOf(page).locator("atlas-figure[aria-busy]").first().waitFor({ state: "detached" });
}

export async function runAll(page) {
  await button(page, "Run all").click();
  await finished(page);
}

/** Runs one cell, with new code if that is given. */
export async function run(page, at, source) {
  const cell = cellAt(page, at);
  if (source) await cell.locator(".cm-content").fill(source);
  await button(cell, "Run").click();
  await finished(page);
  return cell;
}

export function problemsOf(page) {
  return page.locator(".cell .problem .notice").allTextContents();
}

export async function downloaded(page, pressed) {
  const [download] = await Promise.all([page.waitForEvent("download"), pressed.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}
