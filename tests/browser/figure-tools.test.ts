import { describe, expect, it } from "vitest";
import { settled } from "../support/browser.js";
import { copied, download, engineReady, figureRows, typeCondition, useSite } from "../support/site.js";

const site = useSite(() => ["data/simulated"]);
const PAGE = "simulated/agreement.html?country=NOR";

describe.skipIf(!site.available)("every figure", () => {
  it("turns into a table, and downloads the same rows", async () => {
    const { page } = await site.open(PAGE);
    await settled(page);
    await page.locator("#kappa").getByRole("button", { name: "Table", exact: true }).click();
    await page.waitForSelector("#kappa table");
    const rows = await figureRows(page, "kappa");
    expect(await page.locator("#kappa tbody tr").count()).toBe(rows.length);
    expect(await page.textContent("#kappa tbody tr")).toContain(Number(rows[0].kappa_quadratic).toFixed(3));
    expect(rows[0]).toMatchObject({ caveat: "Simulated data", link: `${site.host.url}${PAGE}#kappa` });
    expect(rows[0].scope).toContain("country: Norway");
  });

  it("downloads as an image that stands alone", async () => {
    const { page, problems } = await site.open(PAGE);
    await settled(page);
    const svg = String(await download(page, "kappa", "SVG"));
    const text = await page.evaluate((markup) => {
      const image = new DOMParser().parseFromString(markup, "image/svg+xml");
      return image.querySelector("parsererror")
        ? "malformed"
        : [...image.querySelectorAll("text")].map((each) => each.textContent).join(" ");
    }, svg);
    for (const part of [
      "SIMULATED DATA",
      (await page.textContent("h1")).split(" (")[0],
      "quadratic κ: 0.68",
      "country: Norway",
      "Source:",
    ])
      expect(text).toContain(part);
    expect(svg).not.toContain("var(--");
    const png = await download(page, "kappa", "PNG");
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual([
      "PNG",
      2 * Number(/width="(\d+)"/.exec(svg)[1]),
    ]);
    const saving = page.waitForEvent("download");
    const bare = String(await download(page, "kappa", "Bare SVG"));
    expect((await saving).suggestedFilename()).toMatch(/^simulated.*_kappa_.*country-norway.*_bare\.svg$/);
    expect(bare.split("</desc>")[1]).toMatch(/^(?!.*Source:).*SIMULATED DATA/s);
    expect(problems).toEqual([]);
  });

  it("copies a link, a citation, BibTeX, LaTeX and an embed that shows it alone", async () => {
    const { page } = await site.open(PAGE);
    await settled(page);
    const link = `${site.host.url}${PAGE}#kappa`;
    expect(await copied(page, "kappa", "Link")).toBe(link);
    expect(await copied(page, "kappa", "Citation")).toMatch(/Simulated data.*Norway.*quadratic κ.*#kappa \(accessed/);
    expect(await copied(page, "kappa", "BibTeX")).toMatch(/^@misc\{[\w-]+,\n.*\$\\kappa\$.*url = \{http/s);
    expect(await copied(page, "kappa", "LaTeX table")).toMatch(/\\caption\{Simulated data.*\\toprule.*\\bottomrule/s);
    await page.goto(/src="([^"]+)"/.exec(await copied(page, "kappa", "Embed code"))[1].replaceAll("&amp;", "&"));
    await settled(page);
    expect(await page.locator("figure:visible, nav:visible").count()).toBe(1);
    expect(await page.innerText("#kappa")).toContain("Norway");
  });

  it("works on a page outside any study too", async () => {
    const { page } = await site.open("paper.html");
    await page.waitForLoadState("networkidle");
    expect((await figureRows(page, "reported-wvs")).length).toBe(20);
    expect(await copied(page, "reported-wvs", "Link")).toBe(`${site.host.url}paper.html#reported-wvs`);
  });
});

describe.skipIf(!site.available)("a SQL condition", () => {
  const CONDITION = "country = 'NOR'";
  const RUNAWAY = "levenshtein(repeat(item, 9000), repeat(reverse(item), 9000)) > 0";
  const linkTo = (query) => `simulated/agreement.html?${new URLSearchParams(query)}`;
  const kappas = async (page) => (await figureRows(page, "kappa")).map((row) => row.kappa_quadratic);

  it("that the reader types runs at once, stands in the link and the scope, and follows to other pages", async () => {
    const [{ page, problems }, byMenu] = await Promise.all([site.open("simulated/agreement.html"), site.open(PAGE)]);
    await Promise.all([settled(page), settled(byMenu.page)]);
    await typeCondition(page, CONDITION);
    await settled(page);
    expect(new URL(page.url()).searchParams.get("sql")).toBe(CONDITION);
    expect(await page.textContent("h1")).toContain(CONDITION);
    expect(await kappas(page)).toEqual(await kappas(byMenu.page));
    await page.locator(".unfolded a", { hasText: "Confusion" }).click();
    await page.locator("#matrices .source", { hasText: CONDITION }).waitFor({ timeout: 60_000 });
    await typeCondition(page, "colour = 'red'");
    await page.getByText('Items have no column "colour"').waitFor();
    expect(problems).toEqual([]);
  });

  it.each([{ sql: CONDITION }, { "kappa:sql": CONDITION }, { sql: CONDITION, embed: "kappa" }])(
    "from a link waits for the reader: %o",
    async (query) => {
      site.host.requests.length = 0;
      const { page } = await site.open(linkTo(query));
      await page.getByText("has not been run").waitFor();
      // Only DuckDB can answer a condition.
      const engine = site.host.requests.filter(({ path }) => path.includes("duckdb"));
      expect([engine, await page.isVisible("#kappa")]).toEqual([[], false]);
      await page.getByRole("button", { name: "Run it" }).click();
      await settled(page);
      expect(await page.innerText("#kappa .source")).toContain(CONDITION);
    },
  );

  it("that runs away can be stopped, and the page goes on", async () => {
    const { page } = await site.open("simulated/agreement.html");
    await engineReady(page);
    await typeCondition(page, RUNAWAY);
    await page.getByRole("button", { name: "Stop" }).click();
    await page.getByRole("button", { name: "Show the page without it" }).click();
    await settled(page);
    expect(await page.isVisible("#kappa")).toBe(true);
    await page.goBack();
    await page.getByText("has not been run").waitFor();
  });
});
