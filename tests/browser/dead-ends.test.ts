import { describe, expect, it } from "vitest";
import { open } from "../report/support.js";
import { settled } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { pageBlocks, routesIn } from "../support/pages.js";
import { tick, useSite } from "../support/site.js";

// Only the first survey has the Netherlands, Egypt, the third topic and the third model. Only the second has France.
const SURVEYS = {
  WVS: [
    ["NLD", "DEU", "KEN", "PER", "JPN", "EGY"],
    ["divorce", "bribes", "taxes"],
    ["gpt-4o", "claude-3", "gemini-2"],
  ],
  PEW: [
    ["FRA", "DEU", "KEN", "PER", "JPN"],
    ["divorce", "bribes"],
    ["gpt-4o", "claude-3"],
  ],
};
const rows = Object.entries(SURVEYS).flatMap(([survey, [countries, topics, models]]) =>
  countries.flatMap((country, c) =>
    topics.flatMap((topic, t) =>
      models.flatMap((model, m) =>
        // Only the first model was also asked in a second way.
        ["direct", "reworded"].slice(0, m === 0 ? 2 : 1).map((method) => {
          const [reference, rating] = [Math.sin(c + 2 * t), Math.sin(c + 2 * t + m / 2 + (c * t) / 5)];
          const item = `${survey}-${country}-${topic}`;
          return [item, survey, country, topic, model, method, reference.toFixed(2), rating.toFixed(2)].join();
        }),
      ),
    ),
  ),
);
const folder = scratch({
  "polls/ratings.csv": ["item,survey,country,article,rater,method,reference,rating", ...rows].join("\n"),
  "polls/study.yaml": `version: 1\ntitle: Polls\nfiles: [{path: ratings.csv}]\nfacets: [{id: survey, title: Survey, split: true}]
criteria: [{id: rating, scale: {type: continuous, min: -1, max: 1}}]`,
}).concat("/polls");
const site = useSite(() => [folder]);

const missingIn = (blocks) => blocks.find(({ type }) => type === "scope").missing;
const stateOf = (href) =>
  Object.fromEntries([...new URL(href, "http://localhost").searchParams].map(([key, value]) => [key, [value]]));

describe("a page about one country, topic or model", () => {
  it("shows something under every survey and method, or links to where it does", async () => {
    const study = await open(folder);
    const empty = [];
    for (const { file } of routesIn(study).filter(({ page }) => page.each)) {
      for (const query of ["", "survey=PEW", "survey=WVS", "method=reworded", "survey=PEW&method=reworded"]) {
        const blocks = await pageBlocks(study, file, stateOf(`?${query}`));
        const missing = missingIn(blocks);
        if (missing) empty.push(`${file} ${query}`);
        const reached = missing ? await pageBlocks(study, file, stateOf(missing.links[0].href)) : blocks;
        expect([missingIn(reached), reached.some(({ chart }) => chart)], `${file}?${query}`).toEqual([undefined, true]);
      }
    }
    expect(empty.filter((page) => !page.includes("&")).sort()).toEqual([
      "article-taxes survey=PEW",
      "country-egy survey=PEW",
      "country-fra survey=WVS",
      "country-nld survey=PEW",
      "model-claude-3 method=reworded",
      "model-gemini-2 method=reworded",
      "model-gemini-2 survey=PEW",
    ]);
  });

  it("keeps in its links the survey that it fell back on", async () => {
    const study = await open(folder);
    const linksOn = async (file) =>
      JSON.stringify(await pageBlocks(study, file)).match(/(article|model)-[^"]*\.html[^"]*/g);
    expect(new Set((await linksOn("country-fra")).map((href) => href.split("?")[1]))).toEqual(new Set(["survey=PEW"]));
    expect((await linksOn("country-nld")).join()).not.toContain("survey");
  });
});

describe.skipIf(!site.available)("in a browser", () => {
  it("the Netherlands under PEW says what is missing, and leads on", async () => {
    const { page, problems } = await site.open("polls/country-nld.html?survey=PEW");
    await settled(page);
    expect(await page.innerText(".way-on p")).toBe("There are no ratings for “Netherlands” with survey set to PEW.");
    await page.getByRole("link", { name: "Show WVS instead" }).click();
    await settled(page);
    expect([await page.locator(".way-on").count(), await page.locator("figure").first().isVisible()]).toEqual([
      0,
      true,
    ]);
    expect(problems).toEqual([]);
  });

  it("Back returns to where the reader was, on a hosted study and on an opened file", async () => {
    const { page } = await site.open("polls/items.html?country=DEU&country=KEN&country=PER&country=JPN");
    const returnsFrom = async (link) => {
      await link.scrollIntoViewIfNeeded();
      const [place, address] = [await page.evaluate(() => scrollY), page.url()];
      expect(place).toBeGreaterThan(300);
      await link.click();
      await page.waitForURL((url) => url.href !== address);
      await settled(page);
      await page.goBack();
      await expect
        .poll(() => page.evaluate(() => [location.href, document.documentElement.dataset.status, scrollY]), {
          timeout: 60_000,
        })
        .toEqual([address, "ready", place]);
    };
    await settled(page);
    await returnsFrom(page.locator(".card h3 a").last());
    await page.goto(`${site.host.url}open.html`);
    await page.locator("#open input:enabled").setInputFiles(`${folder}/ratings.csv`);
    await settled(page);
    await page.locator('.study-menu a[href*="items.html"]:visible').click();
    await page.getByRole("link", { name: "Next" }).waitFor();
    await returnsFrom(page.getByRole("link", { name: "Next" }));
  });

  it("the Western group counts the countries on show, can be emptied, and keeps the others", async () => {
    const { page } = await site.open("polls/regions.html");
    const counts = async () => [
      await page.textContent('.checks[data-key="western"] summary b'),
      /Western countries here: (\d+)/.exec(await page.innerText(".view"))[1],
    ];
    await settled(page);
    expect(await counts()).toEqual(["2 chosen", "2"]);
    await tick(page, "western", "NLD");
    await tick(page, "western", "DEU");
    expect(await counts()).toEqual(["None", "0"]);
    await page.selectOption('select[name="survey"]', "PEW");
    await settled(page);
    expect(await counts()).toEqual(["France", "1"]);
    await tick(page, "western", "FRA");
    expect(await counts()).toEqual(["None", "0"]);
    await tick(page, "western", "JPN");
    expect(await counts()).toEqual(["Japan", "1"]);
  });
});
