import { describe, expect, it } from "vitest";
import { settled } from "../support/browser.js";
import { bundledStudies, copied, figureRows, pagesOf, useSite, withoutEngine } from "../support/site.js";

const { real, flags } = bundledStudies();
const site = useSite(() => flags);

async function printedPages(page) {
  return String(await page.pdf({ format: "A4" })).match(/\/Type\s*\/Page\b/g).length;
}

describe.skipIf(!site.available)("journeys", () => {
  it("takes a phone reader from the home page to a finding and its evidence", async () => {
    const { page, problems } = await site.open("index.html", {
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      isMobile: true,
    });
    const top = async (selector) => (await page.locator(selector).first().boundingBox()).y;
    expect(await top(".highlights .finding")).toBeLessThan(844);
    expect(await top('a[href="paper.html"]')).toBeLessThan(844);
    expect(await top(".study-cards")).toBeLessThan(2 * 844);
    expect(await page.isVisible(".study-cards .plot")).toBe(true);
    const finding = page.locator(".highlights .finding").first();
    const headline = await finding.locator("b").textContent();
    await finding.getByRole("link", { name: "Evidence" }).tap();
    await page.waitForSelector(".study");
    expect(await page.textContent(".view")).toContain(headline.replace(/\.( \(|$)/, "$1"));
    expect(await page.locator(".narrow svg").first().isVisible()).toBe(true);
    expect(problems).toEqual([]);
  });

  it.skipIf(!real)("takes an analyst from search to Article 14, to an item's reasons, to a printed brief", async () => {
    const { page, problems } = await site.open("index.html");
    await page.getByRole("link", { name: "Search" }).click();
    await page.fill("#query", "article 14 oversight");
    await page.locator(".results a").first().click();
    await page.waitForURL(/eu-ai-act\/article-14/);
    expect(await page.textContent("blockquote")).toContain("effectively overseen by natural persons");
    await page.locator("#examples .card h3 a").first().click();
    await page.waitForURL(/item\.html/);
    await settled(page);
    const reasons = await page
      .locator("#ratings .card")
      .first()
      .locator(".sides > div")
      .evaluateAll((sides) => sides.map((side) => side.querySelectorAll("details[open] .prose").length));
    expect(reasons).toEqual([3, 10]);
    await page.getByRole("link", { name: "Article 14: Human oversight" }).click();
    await page.getByRole("button", { name: "Print as a brief" }).waitFor();
    expect(await printedPages(page)).toBeLessThanOrEqual(2);
    expect(problems).toEqual([]);
  });

  it("takes a researcher from a filtered κ heatmap to its notebook, a changed setting, a download, and a link", async () => {
    const kappas = async (tab, id) =>
      (await figureRows(tab, id)).map(({ a, b, n, kappa }) => [a, b, n, kappa && Number(kappa).toFixed(9)]);
    const inNotebook = async (tab) => {
      await tab.waitForSelector(".notebook[data-run=done]", { timeout: 90_000 });
      const figure = await tab.locator(".cell [data-figure]").first().getAttribute("data-figure");
      return { figure, rows: await kappas(tab, figure) };
    };
    const { page, problems } = await site.open("simulated/reviewers.html?country=NOR&country=FRA");
    await settled(page);
    const onPage = await kappas(page, "kappa");
    await page.locator("#kappa").getByRole("button", { name: "Open in notebook" }).click();
    expect((await inNotebook(page)).rows).toEqual(onPage);

    const settings = page.locator(".cm-content", { hasText: "const settings" });
    await settings.fill((await settings.innerText()).replace('["FRA","NOR"]', '"NOR"'));
    await page.keyboard.press("Shift+Enter");
    const changed = await inNotebook(page);
    const norway = await site.open("simulated/reviewers.html?country=NOR");
    await settled(norway.page);
    expect(changed.rows).toEqual(await kappas(norway.page, "kappa"));
    expect(changed.rows).not.toEqual(onPage);

    await page.bringToFront();
    const fresh = await site.open((await copied(page, changed.figure, "Link")).slice(site.host.url.length));
    await fresh.page.getByText("These cells came with a link").waitFor();
    expect(await fresh.page.locator(".cell [data-figure]").count()).toBe(0);
    await fresh.page.getByRole("button", { name: "Run all" }).click();
    expect((await inNotebook(fresh.page)).rows).toEqual(changed.rows);
    expect([...problems, ...fresh.problems]).toEqual([]);
  });

  it("prints articles and countries on one or two pages", async () => {
    const { page } = await site.open("index.html");
    await withoutEngine(page);
    const briefs = pagesOf(site.folder).filter((path) => /eu-ai-act\/article-|\/(article|country)-/.test(path));
    const sample = new Map(
      briefs.map((path) => [path.startsWith("eu-ai-act") ? path : path.replace(/(article|country)-.*/, "$1"), path]),
    );
    for (const path of sample.values()) {
      await page.goto(site.host.url + path);
      expect(await printedPages(page), path).toBeLessThanOrEqual(2);
    }
  });

  it.skipIf(!real)("finds what readers call things by", async () => {
    const { page } = await site.open("search.html");
    const first = {
      Turkey: /^moral-surveys\/country-tur/i,
      Britain: /^moral-surveys\/country-gbr/i,
      UK: /^moral-surveys\/country-gbr/i,
      "Czech Republic": /^moral-surveys\/country-cze/i,
      "the Netherlands": /^moral-surveys\/country-nld/i,
      "AI Act Article 14": /^eu-ai-act\/article-14\./,
      "EU AI Act": /^eu-ai-act\/index/,
      kappa: /methods\.html#every-term/,
      "Average Likert Score": /methods\.html#every-term/,
      map: /^moral-\w+\/regions\.html#/,
      EvalMORAAL: /^paper\.html/,
      arbitration: /\/arbitration\.html/,
      // A miss still leads somewhere.
      zzyzx: /\/index\.html/,
    };
    await page.waitForSelector(".results a");
    for (const [query, href] of Object.entries(first)) {
      await page.fill("#query", query);
      expect.soft(await page.locator(".results a").first().getAttribute("href"), query).toMatch(href);
    }
    // A term is explained first, and its chart follows.
    await page.fill("#query", "kappa");
    expect(await page.locator(".results a").nth(1).getAttribute("href")).toMatch(/(agreement|reviewers)\.html#kappa/);
    await page.fill("#query", "ALS");
    await page.locator(".results a").first().click();
    expect(await page.textContent(":target")).toBe("Every term in plain words");
  });

  it("finds countries and models by search", async () => {
    const { page } = await site.open("search.html?q=norwy");
    expect(await page.locator(".results a").first().textContent()).toBe("Norway");
    await page.fill("#query", "SmolLM2 360");
    expect(await page.locator(".results a").first().getAttribute("href")).toMatch(/model-.*360/);
  });
});
