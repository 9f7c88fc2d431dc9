import { describe, expect, it } from "vitest";
import { axeViolations, settled } from "../support/browser.js";
import { bundledStudies, pagesOf, useSite, withoutEngine } from "../support/site.js";

const { real, flags } = bundledStudies();
const site = useSite(() => flags);

/** One page of each kind, from a real study where one has it, and some that only the browser draws. */
function kindsOfPage() {
  const kinds = new Map(
    pagesOf(site.folder)
      .reverse()
      .filter((path) => !path.includes("-pilot/"))
      .map((path) => [path.replace(/^[^/]+\//, "study/").replace(/(article|model|country)-.*/, "$1"), path]),
  );
  const drawn = [
    "simulated/confusion.html",
    "simulated/confusion.html?criterion=verdict&shares=rows",
    "search.html?q=norway",
  ];
  return [...kinds.values(), ...drawn, ...(real ? ["humane-principles/misalignment.html"] : [])];
}

describe.skipIf(!site.available)("accessibility", () => {
  it.each([
    ["light", 1280],
    ["dark", 360],
  ])(
    "has no axe violation and no overflow on any kind of page: %s, %i px",
    { timeout: 900_000 },
    async (colorScheme, width) => {
      const { page } = await site.open("simulated/items.html", { colorScheme, viewport: { width, height: 800 } });
      const item = `simulated/${await page.locator(".card a").first().getAttribute("href")}`;
      await withoutEngine(page);
      const violations = [];
      for (const path of [...kindsOfPage(), item]) {
        await page.goto(site.host.url + path);
        if (await page.locator(".study").count()) await settled(page);
        violations.push(...(await axeViolations(page)));
        if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width)
          violations.push(`${path} overflows`);
      }
      expect(violations).toEqual([]);
    },
  );

  it("clips no chart label on a phone", async () => {
    const { page } = await site.open("index.html", { viewport: { width: 360, height: 800 } });
    await withoutEngine(page);
    const clipped = [];
    for (const path of kindsOfPage()) {
      await page.goto(site.host.url + path);
      if (await page.locator(".study").count()) await settled(page);
      const outside = await page.$$eval(".plot text", (texts) =>
        texts
          .filter((text) => {
            const [own, chart] = [text, text.ownerSVGElement].map((each) => each.getBoundingClientRect());
            return (
              own.width > 0 &&
              (own.left < chart.left - 4 ||
                own.right > chart.right + 4 ||
                own.top < chart.top - 4 ||
                own.bottom > chart.bottom + 4)
            );
          })
          .map((text) => text.textContent),
      );
      clipped.push(...outside.map((text) => `${path}: ${text}`));
    }
    expect(clipped).toEqual([]);
  });

  it("takes a filter and a drill-down by keyboard alone", async () => {
    const { page } = await site.open("simulated/agreement.html");
    await settled(page);
    const tabTo = async (selector) => {
      for (
        let presses = 0;
        presses < 80 && !(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector));
        presses++
      )
        await page.keyboard.press("Tab");
    };
    await tabTo("[data-key=article] summary");
    for (const key of ["Enter", "Tab", "Space", "Escape"]) await page.keyboard.press(key);
    await settled(page);
    expect(page.url()).toContain("article=");
    await tabTo("[name=weighting]");
    await page.keyboard.press("ArrowUp");
    await expect.poll(() => page.textContent("h1"), { timeout: 60_000 }).toContain("linear");
    expect(await page.evaluate(() => document.activeElement.name)).toBe("weighting");
    await tabTo("#kappa svg a");
    const label = () => page.evaluate(() => document.activeElement.getAttribute("aria-label"));
    const first = await label();
    const visited = [];
    for (const key of ["ArrowDown", "ArrowRight", "ArrowLeft", "ArrowUp"]) {
      await page.keyboard.press(key);
      visited.push(await label());
    }
    expect([new Set(visited).size, visited[2], visited[3]]).toEqual([3, visited[0], first]);
    await page.keyboard.press("Enter");
    await page.waitForURL(/confusion\.html\?against=.*article=/);
  });
});
