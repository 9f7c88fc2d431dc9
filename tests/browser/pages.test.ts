import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { parseHTML } from "linkedom";
import { describe, expect, it } from "vitest";
import { settled } from "../support/browser.js";
import { bundledStudies, pagesOf, useSite, withoutEngine } from "../support/site.js";

const { real, flags } = bundledStudies();
const site = useSite(() => flags);
const WITHOUT_CHARTS = /^(404|browse|open|search)\.html$|\/(arbitration|data|item|items|label|methods|notebook)\.html$/;
const read = (path) => readFileSync(join(site.folder, path), "utf8");

describe.skipIf(!site.available)("every page of every study", () => {
  it("draws in Chromium with no error and no request to another host", { timeout: 900_000 }, async () => {
    const { page, problems } = await site.open("index.html");
    await withoutEngine(page);
    for (const path of pagesOf(site.folder)) {
      await page.goto(site.host.url + path);
      if (await page.locator(".study").count()) await settled(page);
      const found = await page.evaluate(() => ({
        words: [...document.querySelectorAll("h1, h2, .findings, .subtitle, .lead, .plot")]
          .map((each) => each.textContent)
          .join(" "),
        charts: [...document.querySelectorAll(".plot")].filter((chart) => chart.getBoundingClientRect().height > 40)
          .length,
      }));
      expect(found.words, path).not.toMatch(/NaN|\[object|Infinity|\bnull\b/);
      // A pilot may have too little on one subject to chart.
      if (!WITHOUT_CHARTS.test(path) && !path.includes("-pilot/")) expect(found.charts, path).toBeGreaterThan(0);
    }
    expect(problems).toEqual([]);
  });

  it("links only to files that exist, and weighs under 100 kB with its styles and scripts", () => {
    const zipped = new Map();
    const weight = (path) => zipped.get(path) ?? zipped.set(path, gzipSync(read(path)).length).get(path);
    for (const path of pagesOf(site.folder)) {
      const { document } = parseHTML(read(path));
      const local = (selector) =>
        [
          ...new Set(
            [...document.querySelectorAll(selector)].map((each) => each.getAttribute("href").replace(/[?#].*/, "")),
          ),
        ]
          .filter((href) => href && !/^(https?|data):/.test(href))
          .map((href) => join(dirname(path), href));
      expect(
        local("[href]").filter((target) => !existsSync(join(site.folder, target))),
        path,
      ).toEqual([]);
      if (!WITHOUT_CHARTS.test(path))
        expect(
          [path, ...local("link[href]")].reduce((sum, file) => sum + weight(file), 0),
          path,
        ).toBeLessThan(100_000);
    }
  });

  it("labels the simulated study on each page and figure, and lists it last", () => {
    for (const path of pagesOf(site.folder).filter((name) => name.startsWith("simulated/"))) {
      const { document } = parseHTML(read(path));
      for (const part of document.querySelectorAll(".view, figure"))
        expect(part.querySelector(".badge")?.textContent, path).toMatch(/^Simulated/);
    }
    const studies = [...parseHTML(read("index.html")).document.querySelectorAll("[data-study]")];
    expect(studies.at(-1).getAttribute("data-study")).toBe("simulated");
  });

  it("marks the paper's figures as reported", () => {
    const figures = [
      ...parseHTML(read("paper.html")).document.querySelectorAll("figure[id^=reported], figure[id^=peers]"),
    ];
    expect(figures.map((figure) => figure.querySelector(".badge").textContent)).toEqual(
      Array(5).fill("Reported, not recomputed"),
    );
    expect(read("paper.html")).toMatch(/ is 0\.74 \(.* is 0\.39 \(/s);
  });

  it("carries link previews and schema.org metadata", () => {
    const { document } = parseHTML(read("simulated/agreement.html"));
    expect(document.querySelector('[property="og:title"]').getAttribute("content")).toMatch(
      /^Simulated data: Agreement between two models/,
    );
    expect(JSON.parse(document.querySelector('[type="application/ld+json"]').textContent)["@type"]).toBe("Dataset");
  });

  it.skipIf(!real)("says that no model beats the baseline on WVS, and does not say so of PEW", async () => {
    const { page } = await site.open("moral-surveys/alignment.html");
    const said = async () => `${await page.textContent("h1")} ${await page.locator(".lead").first().textContent()}`;
    expect(await said()).toMatch(/^No model beats a guess that ignores the country \((WVS|World Values).* of 0\.58\./);
    await settled(page);
    await page.selectOption("[name=survey]", "PEW");
    await settled(page);
    expect(await said()).toMatch(/^No model clearly beats .* \(Pew.* of 0\.62\./i);
  });

  it("shows France, Norway, Kosovo and the smallest states on the map", async () => {
    const { page } = await site.open("simulated/regions.html");
    for (const name of ["France", "Norway", "Kosovo", "Singapore", "Andorra", "Maldives", "Namibia"]) {
      const box = await page.locator(`#map a[aria-label^="${name}:"]`).boundingBox();
      expect(Math.min(box.width, box.height), name).toBeGreaterThan(6);
    }
  });
});
