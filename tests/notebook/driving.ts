import { readFileSync } from "node:fs";

export const [js, md] = ["js", "md"].map((type) => (source) => ({ type, source }));
export const sql = (name, source, more) => ({ type: "sql", name, source, ...more });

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
