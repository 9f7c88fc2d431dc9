import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { settled } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { figureRows, useSite, withoutEngine } from "../support/site.js";

const MARKDOWN =
  "## Plan\n**Bold** words\n3. third\n7. seventh\n\n<img src=x> ![p](http://127.0.0.1:9/p.png) [go](javascript:x)";
const RATERS = [
  ...Array.from({ length: 13 }, (_, at) => [`judge-${at}`, "model"]),
  ...["p1", "p2", "p3"].map((id) => [id, "human"]),
];

/** The first person is far from the other two on every item, and gives a reason that says so. */
function ratings() {
  const lines = ["item,article,text,rater,kind,rating,rationale"];
  for (let item = 0; item < 36; item++) {
    for (const [at, [rater, kind]] of RATERS.entries()) {
      const middle = 1 + (item % 5);
      const rating =
        kind === "model"
          ? 1 + ((item + ((item * (at + 1)) % 7 < 2 ? 1 + (at % 4) : 0)) % 5)
          : rater === "p1"
            ? middle > 3
              ? 1
              : 5
            : middle;
      lines.push(
        `i${item},Art ${item % 12},"${MARKDOWN}",${rater},${kind},${rating},${rater === "p1" ? "I dissent" : "As usual"}`,
      );
    }
  }
  return lines.join("\n");
}

const study = scratch({
  "mine/ratings.csv": ratings(),
  "mine/study.yaml": `version: 1
title: The Simulated Act
caveats: [The texts are invented.]
files: [{path: ratings.csv}]
criteria: [{id: rating, question: "Is it fair?", scale: 1..5, ends: {low: Unfair, high: Fair}}]
`,
});
const site = useSite(() => [join(study, "mine")]);
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

describe.runIf(site.available)("a chart", () => {
  it("gives a value, its interval and n on hover and on focus", async () => {
    const { page } = await site.open("mine/index.html");
    await settled(page);
    const [first] = await figureRows(page, "ranking");
    const [value, low, high] = ["mae", "mae_low", "mae_high"].map((key) => Number(first[key]).toFixed(2));
    const says = async () => {
      const tip = await page.textContent(".tooltip");
      expect(tip).toContain(`${value} (95% interval ${low} to ${high})`);
      expect(tip).toContain("n = 36");
      await page.keyboard.press("Escape");
      expect(await page.locator(".tooltip").count()).toBe(0);
    };
    await page.locator("#ranking .wide .hit rect").first().hover();
    await says();
    await page.locator("#ranking .wide a").first().focus();
    await says();
  });

  it("fits a phone as a heatmap, where a tap lights a cell's row and column before it leads on", async () => {
    const { page } = await site.open("mine/agreement.html", PHONE);
    await settled(page);
    const chart = page.locator("#kappa .narrow svg");
    expect((await chart.boundingBox()).width).toBeLessThan(390 - 32);
    await chart.locator("[data-href]").nth(20).tap();
    expect(await page.textContent(".tooltip")).toMatch(/95% interval.*n = 36/s);
    expect(await chart.locator(".lit").count()).toBe(1);
    expect(page.url()).toMatch(/agreement\.html$/);
    await page.locator(".tooltip a").tap();
    await page.waitForURL(/confusion\.html\?against=/);
  });

  it("names the question and the scale's ends, on the page and on the axis", async () => {
    const { page } = await site.open("mine/ratings.html");
    expect(await page.textContent(".asked")).toMatch(/Is it fair\?.*1 \(Unfair\) to 5 \(Fair\)/);
    expect(await page.textContent("#als .wide svg")).toMatch(/Unfair.*Fair/);
    await settled(page);
    await page.locator(".term:visible", { hasText: "95% interval" }).first().hover();
    expect(await page.textContent(".tooltip")).toContain("plausibly");
  });
});

describe.runIf(site.available)("filters", () => {
  it("can be searched, and show as chips that remove them, on a phone too", async () => {
    const { page, problems } = await site.open("mine/agreement.html?article=Art+3", PHONE);
    await settled(page);
    await page.tap(".unfold");
    await page.tap("[data-key=article] summary");
    await page.fill("[data-key=article] .find", "art 11");
    expect(await page.locator("[data-key=article] label:visible").allTextContents()).toEqual(["Art 11"]);
    await page.tap("[data-key=article] label:visible");
    await page.tap(".unfold");
    await page.getByRole("link", { name: "Remove the filter Article: Art 11" }).waitFor();
    await page.getByRole("link", { name: "Remove the filter Article: Art 3" }).tap();
    await settled(page);
    expect(new URL(page.url()).searchParams.getAll("article")).toEqual(["Art 11"]);
    expect(await page.locator(".active a:not(.clear)").count()).toBe(1);
    expect(problems).toEqual([]);
  });
});

describe.runIf(site.available)("an item's text", () => {
  it("has its Markdown drawn, with its own numbers, and no markup, image or link", async () => {
    const { page, problems } = await site.open("mine/item.html?id=i0");
    await settled(page);
    const text = page.locator("blockquote .prose");
    expect(await text.locator("strong").textContent()).toBe("Bold");
    expect(await text.locator("img, a, h2").count()).toBe(0);
    expect(await text.innerText()).toMatch(/3\. third.*7\. seventh.*<img src=x> !\[p\]/s);
    expect(problems).toEqual([]);
  });
});

describe.runIf(site.available)("a brief", () => {
  it("stands alone on paper, with full-size charts, even from a phone under a filter", async () => {
    const raters = ["judge-1", "judge-2", "person-1", "person-2", "person-3"].map((id) => `rater=${id}`).join("&");
    const { page } = await site.open(`mine/article-art-0.html?${raters}`, PHONE);
    await withoutEngine(page);
    await settled(page);
    expect((await page.locator("[data-print]").boundingBox()).y).toBeLessThan(300);
    await page.setViewportSize({ width: 700, height: 1000 });
    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    const printed = await page.innerText(".view");
    for (const words of ["The Simulated Act", "Is it fair?", "The texts are invented.", "As usual", page.url()]) {
      expect(printed).toContain(words);
    }
    expect(printed).toContain(String(new Date().getFullYear()));
    const width = async () => (await page.locator(".plot:visible").first().boundingBox())?.width;
    await expect.poll(width).toBeGreaterThan(450);
  });

  it("quotes the person nearest the median, and not the one who differs", async () => {
    const { page } = await site.open("mine/article-art-0.html");
    const people = page.locator("#examples .sides > div:first-child");
    expect(new Set(await people.locator("details[open] .prose").allTextContents())).toEqual(new Set(["As usual"]));
    expect(await people.first().textContent()).toContain("I dissent");
  });
});
