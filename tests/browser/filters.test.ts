import { describe, expect, it } from "vitest";
import { settled } from "../support/browser.js";
import { bundledStudies, choose, engineReady, figureRows, succeed, tick, useSite } from "../support/site.js";

const { real, flags } = bundledStudies();
const site = useSite(() => flags);

// Page, the filters to set, and for each figure the table of `report` with the fields that name a row.
const SIMULATED = [
  ["index", { article: 2, country: 12 }, { ranking: ["raters", "rater", "method"] }],
  [
    "misalignment",
    { country: 10, method: "direct" },
    { articles: ["articles", "article"], models: ["raters", "rater"] },
  ],
  ["ratings", { article: 3, method: "direct" }, { als: ["raters", "rater"] }],
  ["agreement", { article: 2, rater: 4, method: "direct" }, { kappa: ["pairs", "a", "b"] }],
  ["reviewers", { article: 4, criterion: "verdict" }, { kappa: ["pairs", "a", "b"] }],
  [
    "confusion",
    { article: 2, method: "direct" },
    { scores: ["raters", "rater"], classes: ["classes", "rater", "category"] },
  ],
  ["alignment", { article: 5 }, { tests: ["raters", "rater", "method"], methods: ["methods", "rater"] }],
  ["regions", { article: 4, method: "direct" }, { "gap-r": ["gaps", "rater"], regions: ["regions", "region"] }],
  [
    "difficulty",
    { country: 10, method: "direct" },
    { groups: ["groups", "group"], topics: ["difficulty", "article", "tier"] },
  ],
  [
    "consistency",
    { article: 2 },
    { spread: ["consistency-ranking", "rater"], similarity: ["consistency-ranking", "rater"] },
  ],
  [
    "peer-review",
    { article: 3 },
    { authors: ["peers", "author"], leniency: ["judges", "judge"], verdicts: ["verdicts", "judge", "author"] },
  ],
  ["stand-in", { article: 6, criterion: "verdict" }, { "stand-in": ["stand-in", "rater"] }],
  ["conflicts", { country: 9 }, { summary: ["conflict-summary", "method"] }],
].map((row) => ["simulated", ...row]);
const REAL = [
  ["eu-ai-act", "agreement", { criterion: "plausibility", use: 3 }, { kappa: ["pairs", "a", "b"] }],
  ["eu-ai-act", "misalignment", { design: 1 }, { articles: ["articles", "article"] }],
  ["moral-surveys", "alignment", { survey: "PEW", country: 25 }, { tests: ["raters", "rater", "method"] }],
  ["humane-principles", "misalignment", { persona: 2 }, { "response-heatmap": ["responses", "author", "article"] }],
];

/** A number ticks that many of a list's first boxes; a text is chosen from a menu, if the page has one. */
async function setFilters(page, filters) {
  const where = [];
  for (const [key, wanted] of Object.entries(filters)) {
    const values =
      typeof wanted === "string"
        ? [wanted]
        : await page.$$eval(
            `.filters input[name="${key}"]`,
            (boxes, count) => boxes.slice(0, count).map((box) => box.value),
            wanted,
          );
    if (typeof wanted === "number") for (const value of values) await tick(page, key, value);
    else if (await page.isVisible(`select[name="${key}"]`)) await choose(page, key, wanted);
    where.push(...values.flatMap((value) => ["--where", `${key}=${value}`]));
  }
  return where;
}

describe.skipIf(!site.available)("filters", () => {
  it.each([...SIMULATED, ...(real ? REAL : [])])(
    "%s/%s gives the numbers of report --where",
    async (study, view, filters, figures) => {
      const { page, problems } = await site.open(`${study}/${view}.html`);
      await engineReady(page);
      const where = await setFilters(page, filters);
      for (const [figure, [table, ...keys]] of Object.entries(figures)) {
        const { stdout } = await succeed([
          "report",
          `data/${study}`,
          "--table",
          table,
          "--format",
          "json",
          ...where,
          ...flags,
        ]);
        const rows = await figureRows(page, figure);
        expect(rows.length, figure).toBeGreaterThan(0);
        for (const row of rows) {
          const twin = JSON.parse(stdout).find(
            (each) =>
              (each.measure ?? figure) === figure &&
              keys.every((key) => String(each[key] ?? "") === row[key].replace(/^'/, "")),
          );
          const fields = Object.keys(row).filter((field) => typeof twin[field] === "number");
          expect(fields.length, figure).toBeGreaterThan(1);
          for (const field of fields)
            expect(Number.parseFloat(row[field]), `${figure} ${field}`).toBeCloseTo(twin[field], 9);
        }
      }
      expect(problems).toEqual([]);
    },
  );

  it("live in the address, follow the reader, and come back with back and forward", async () => {
    const { page } = await site.open("simulated/misalignment.html");
    await settled(page);
    const titles = [await page.textContent("h1")];
    await tick(page, "country", "NOR");
    titles.push(await page.textContent("h1"));
    await page.locator("[name=threshold]").fill("0.2");
    await settled(page);
    titles.push(await page.textContent("h1"));
    expect(new Set(titles).size).toBe(3);
    expect(new URL(page.url()).search).toBe("?country=NOR&threshold=0.2");
    for (const [move, title, ticked] of [
      ["goBack", 1, true],
      ["goBack", 0, false],
      ["goForward", 1, true],
    ]) {
      await page[move]();
      await expect.poll(() => page.textContent("h1"), { timeout: 20_000 }).toBe(titles[title]);
      expect(await page.isChecked("[name=country][value=NOR]")).toBe(ticked);
    }
    await page.locator(".unfolded").getByText("Scores").click();
    await settled(page);
    expect(await page.textContent("#als .source")).toContain("country: Norway");
  });

  it("draw the figures below the fold too, once those on screen are done", async () => {
    const { page } = await site.open("simulated/regions.html");
    await settled(page);
    const countries = () => page.locator("#map svg a").count();
    expect(await countries()).toBeGreaterThan(20);
    await page.evaluate(() => {
      const { documentElement: root } = document;
      const map = document.querySelector("#map").parentElement;
      window.seen = [];
      const note = () => window.seen.push([root.dataset.status, map.hasAttribute("data-stale")]);
      new MutationObserver(note).observe(root, { attributeFilter: ["data-status"] });
    });
    await tick(page, "country", "NOR");
    expect(await countries()).toBe(1);
    // The old map stays hidden while the top of the page shows the new answer.
    expect(await page.evaluate("seen")).toEqual([
      ["pending", false],
      ["partial", true],
      ["ready", false],
    ]);
  });

  it("answer a link before the engine is there, with the engine's numbers", async () => {
    const { page } = await site.open("simulated/agreement.html?country=NOR");
    await settled(page);
    const before = await figureRows(page, "kappa");
    await engineReady(page);
    await tick(page, "country", "NOR");
    await tick(page, "country", "NOR");
    expect(await figureRows(page, "kappa")).toEqual(before);
  });

  it("say so when nothing matches, or when the address names something unknown", async () => {
    const { page } = await site.open("simulated/ratings.html?rater=simulated-nobody");
    await page.getByText('There is no rater "simulated-nobody"').waitFor();
    expect(await page.isVisible("atlas-figure")).toBe(false);
    await page.getByRole("button", { name: "Show the page without filters" }).click();
    await settled(page);
    // No model judges its own traces.
    const model = await page.locator("[name=rater]").first().getAttribute("value");
    await choose(page, "criterion", "verdict");
    await tick(page, "author", model);
    await tick(page, "rater", model);
    expect(await page.textContent("h1")).toBe("No ratings match these filters");
    expect(await page.locator(".plot").count()).toBe(0);
  });

  it("lead from a κ cell to its matrix, and from a cell of that to its items and their traces", async () => {
    const { page, problems } = await site.open("simulated/reviewers.html");
    const cell = page.locator("#kappa .wide a").first();
    const [, kappa, n] = /: (\S+) .*n = ([\d,]+)/.exec(await cell.getAttribute("aria-label"));
    await cell.click();
    await page.waitForURL(/confusion/);
    await settled(page);
    expect(await page.textContent("#matrices .panel p")).toContain(`of ${n} match, κ ${kappa}`);
    const count = /: ([\d,]+)/.exec(await page.locator("#matrices svg a").nth(1).getAttribute("aria-label"))[1];
    await page.locator("#matrices svg a").nth(1).click();
    await page.getByText(`1 to 15 of ${count}.`).waitFor();
    await page.locator("#list .card a").first().click();
    await page.getByText("(the one you chose)").waitFor();
    expect(await page.locator("#traces .card").count()).toBeGreaterThan(1);
    expect(await page.textContent("#traces .sides")).toMatch(/VALID/);
    expect(problems).toEqual([]);
  });
});
