import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { AWKWARD, awkwardRatings } from "../support/awkward-study.js";
import { settled } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { download, figureRows, pagesOf, useSite, withoutEngine } from "../support/site.js";

// Neither its raters nor its column would be published unless they were declared.
const MANIFEST = {
  version: 1,
  title: "Awkward",
  files: [{ path: "r.csv", set: { kind: "model" } }],
  facets: [{ id: AWKWARD[1] }],
};
const FILES = { "awkward/r.csv": awkwardRatings(), "awkward/study.yaml": JSON.stringify(MANIFEST) };
const site = useSite(() => [join(scratch(FILES), "awkward"), "--title", AWKWARD[0]]);
const ran = (page) => page.evaluate(() => window.ran ?? document.querySelector("main img"));

describe.skipIf(!site.available)("users' text", () => {
  it("stays text on every built page, and inside the output folder", async () => {
    const { page, problems } = await site.open("index.html");
    await withoutEngine(page);
    const titles = [];
    for (const path of pagesOf(site.folder)) {
      await page.goto(site.host.url + path);
      expect(await ran(page), path).toBeNull();
      expect(await page.textContent(path === "404.html" ? "a" : ".brand")).toBe(AWKWARD[0]);
      if (path.includes("/article-")) titles.push(await page.textContent("h1"));
    }
    expect(titles.sort()).toEqual([...AWKWARD].sort());
    expect(readdirSync(join(site.folder, ".."))).toEqual(["site"]);
    expect(problems).toEqual([]);
  });

  it("stays text in filters, searches, items and downloads", async () => {
    const query = new URLSearchParams([
      ...AWKWARD.map((word) => ["article", word]),
      [AWKWARD[1], AWKWARD[0]],
      ["facet.page", "p1"],
    ]);
    const { page, problems } = await site.open(`awkward/ratings.html?${query}`);
    await settled(page);
    const rows = await figureRows(page, "als");
    expect(rows.map(({ n }) => n)).toEqual(Array(5).fill("3"));
    expect(rows.map(({ rater_name }) => rater_name)).toContain(`'${AWKWARD[6]}`);
    expect(rows.some(({ als }) => /^-\d/.test(als))).toBe(true);
    expect(String(await download(page, "als", "SVG"))).not.toMatch(/<script|<img/);
    await page.goto(`${site.host.url}awkward/items.html?${new URLSearchParams({ q: AWKWARD[4] })}`);
    await settled(page);
    expect(await page.locator(".card").count()).toBe(2);
    await page.locator(".card a").first().click();
    await page.waitForURL(/item\.html/);
    await settled(page);
    expect(await page.textContent("blockquote")).toBe(AWKWARD[4]);
    expect(await ran(page)).toBeNull();
    expect(problems).toEqual([]);
  });
});
