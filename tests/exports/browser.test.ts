import { describe, expect, test } from "vitest";
import { button, chromium, finished, RELEASED, useTinySite } from "../notebook/in-browser.js";
import { settled } from "../support/browser.js";
import { figureRows, succeed } from "../support/site.js";

const CONDITION = "length(item) > 2 AND article NOT IN ('t1', 'x')";
const PAGE = "agreement.html?method=direct";
const kappas = (rows) =>
  rows.map(({ a, b, n, kappa_quadratic }) => `${a} ${b} ${n} ${Number(kappa_quadratic).toFixed(9)}`);

describe.skipIf(!chromium)("in Chromium", () => {
  const site = useTinySite();

  async function slice(page, condition) {
    const field = page.locator(".sql input");
    if (!(await field.isVisible())) await page.getByText("More filters").click();
    await field.fill(condition);
    await field.press("Enter");
    await field.blur();
  }

  test("a SQL condition slices a page as it does report, and stays in its scope, its exports and its notebook", async () => {
    const { page, problems } = await site.open(PAGE);
    await settled(page);
    await slice(page, CONDITION);
    await settled(page);
    const flags = ["--where", "method=direct", "--where", `sql=${CONDITION}`, "--format", "json"];
    const reported = kappas(JSON.parse((await succeed(["report", RELEASED, "--table", "pairs", ...flags])).stdout));
    const rows = await figureRows(page, "kappa");
    expect([kappas(rows), rows[0].n]).toEqual([reported, "16"]);
    expect(new URL(page.url()).searchParams.get("sql")).toBe(CONDITION);
    for (const scope of [await page.textContent("#kappa"), rows[0].scope]) expect(scope).toContain(CONDITION);

    await button(page.locator("#kappa"), "Open in notebook").click();
    await finished(page);
    const numbers = await page.locator(".cell [data-figure]").first().getAttribute("data-figure");
    expect(kappas(await figureRows(page, numbers))).toEqual(reported);
    expect(problems).toEqual([]);
  });

  test("a link's condition waits for the reader, and shows no number until then", async () => {
    const { page } = await site.open(`${PAGE}&${new URLSearchParams({ sql: CONDITION })}`);
    await page.getByText("which has not been run").waitFor();
    expect(await page.locator("#kappa svg:visible").count()).toBe(0);
    expect(site.host.requests.filter(({ path }) => /duckdb|parquet/.test(path))).toEqual([]);
    await button(page, "Run it").click();
    await settled(page);
    expect((await figureRows(page, "kappa"))[0].n).toBe("16");
  });

  test("a wrong condition is explained, and a runaway one is stopped", async () => {
    const { page } = await site.open(PAGE);
    await settled(page);
    await slice(page, "lenght > 3");
    await page.getByText('Items have no column "lenght"').waitFor({ timeout: 60_000 });
    await slice(page, "levenshtein(repeat(item, 900000), repeat(article, 900000)) > 0");
    await button(page, "Stop").click();
    await button(page, "Show the page without it").click();
    await settled(page);
    expect((await figureRows(page, "kappa"))[0].n).toBe("24");
  });

  test("a cell in an embed opens its items, which show both raters", async () => {
    const { page } = await site.open("confusion.html?method=direct&against=obbolo-1&judge=tarnwick-2&embed=matrices");
    await settled(page);
    const cell = page.locator("#matrices svg:visible a").first();
    const [items] = await Promise.all([page.context().waitForEvent("page"), cell.click()]);
    await settled(items);
    const card = await items.locator(".card:visible").first().innerText();
    for (const name of ["Sim Obbolo 1", "Sim Tarnwick 2"]) expect(card).toContain(name);
  });
});
