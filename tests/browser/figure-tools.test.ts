import { describe, expect, it } from "vitest";
import { settled } from "../support/browser.js";
import { copied, download, figureRows, useSite } from "../support/site.js";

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
    expect(rows[0].caveat).toBe("Simulated data");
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
      await page.textContent("h1"),
      "quadratic κ: 0.00",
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
    expect(problems).toEqual([]);
  });

  it("copies a link, a citation, BibTeX, LaTeX and an embed that shows it alone", async () => {
    const { page } = await site.open(PAGE);
    await settled(page);
    const link = `${site.host.url}${PAGE}#kappa`;
    expect(await copied(page, "kappa", "Link")).toBe(link);
    expect(await copied(page, "kappa", "Citation")).toMatch(
      /Agreement between models.*Simulated data.*Norway.*#kappa \(accessed/,
    );
    expect(await copied(page, "kappa", "BibTeX")).toMatch(/^@misc\{[\w-]+,\n.*\$\\kappa\$.*url = \{http/s);
    expect(await copied(page, "kappa", "LaTeX table")).toMatch(
      /\\caption\{Simulated data.*\\toprule.*\\end\{table\}$/s,
    );
    await page.goto(/src="([^"]+)"/.exec(await copied(page, "kappa", "Embed code"))[1].replaceAll("&amp;", "&"));
    await settled(page);
    expect(await page.locator("figure:visible, nav:visible").count()).toBe(1);
    expect(await page.innerText("#kappa")).toContain("Norway");
  });

  it("works on the home page too", async () => {
    const { page } = await site.open("index.html");
    await page.waitForLoadState("networkidle");
    expect((await figureRows(page, "ranking")).length).toBe(12);
    expect(await copied(page, "ranking", "Link")).toBe(`${site.host.url}simulated/index.html#ranking`);
  });
});
