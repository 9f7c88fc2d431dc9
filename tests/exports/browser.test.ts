import { describe, expect, test } from "vitest";
import { button, finished } from "../notebook/driving.js";
import { chromium, RELEASED, useTinySite } from "../notebook/in-browser.js";
import { settled } from "../support/browser.js";
import { figureRows, succeed, typeCondition } from "../support/site.js";

const CONDITION = "length(item) > 2 AND article NOT IN ('t1', 'x')";
const PAGE = "agreement.html?method=direct";
const kappas = (rows) =>
  rows.map(({ a, b, n, kappa_quadratic }) => `${a} ${b} ${n} ${Number(kappa_quadratic).toFixed(9)}`);

describe.skipIf(!chromium)("in Chromium", () => {
  const site = useTinySite();

  test("a SQL condition slices a page as it does report, and stays in its scope, its exports and its notebook", async () => {
    const { page, problems } = await site.open(PAGE);
    await settled(page);
    await typeCondition(page, CONDITION);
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

  test("a cell in an embed opens its items, which show both raters", async () => {
    const { page } = await site.open("confusion.html?method=direct&against=obbolo-1&judge=tarnwick-2&embed=matrices");
    await settled(page);
    const cell = page.locator("#matrices svg:visible a").first();
    const [items] = await Promise.all([page.context().waitForEvent("page"), cell.click()]);
    await settled(items);
    expect(page.url()).toContain("embed=matrices");
    const card = await items.locator(".card:visible").first().innerText();
    for (const name of ["Sim Obbolo 1", "Sim Tarnwick 2"]) expect(card).toContain(name);
  });
});
