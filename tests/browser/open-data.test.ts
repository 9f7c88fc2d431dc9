import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { axeViolations, settled } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { figureRows, succeed, tick, useSite } from "../support/site.js";

const site = useSite(() => ["data/simulated"]);
const RATERS = [
  ["judge a", "model"],
  ["judge b", "model"],
  ["Rater One", "human"],
  ["Rater Two", "human"],
  ["Rater Three", "human"],
];
const ROWS = Array.from({ length: 40 }, (_, item) =>
  RATERS.map(
    ([rater, kind], place) =>
      `secret${item};${rater};${kind};${1 + ((item + (item % 3 === 0 ? place : 0)) % 5)};Article ${item % 2};Café ${item}`,
  ),
);
const file = () =>
  join(
    scratch({
      "mine.csv": Buffer.from(
        ["My ratings", "", "Item;Rater;Kind;Rating;Article;Text", ...ROWS.flat()].join("\r\n"),
        "latin1",
      ),
    }),
    "mine.csv",
  );

async function openFile(path) {
  const tab = await site.open("open.html");
  await tab.page.waitForSelector("#open fieldset:not([disabled])");
  await tab.page.setInputFiles("input[type=file]", path);
  return tab;
}

describe.skipIf(!site.available)("Open your data", () => {
  it("gives a messy file every view, with the numbers of report, and sends none of it", async () => {
    const path = file();
    const { page, problems } = await openFile(path);
    await settled(page);
    expect(await page.textContent("#messages")).toContain("ordinal");
    expect(await page.innerText("body")).not.toContain("needs JavaScript");
    expect(await axeViolations(page)).toEqual([]);
    const visit = async (name) => {
      await page.locator(".unfolded").getByRole("link", { name, exact: true }).click();
      await page.locator(".unfolded [aria-current]", { hasText: name }).waitFor();
      await settled(page);
    };
    for (const name of await page.locator(".unfolded li a").allTextContents()) await visit(name);
    await visit("Agreement (κ)");
    await tick(page, "article", "Article 1");
    const { stdout } = await succeed([
      "report",
      path,
      "--table",
      "pairs",
      "--where",
      "article=Article 1",
      "--format",
      "json",
    ]);
    const kappas = (rows) =>
      rows.map((row) => [row.a, row.b, ...["", "_low"].map((end) => Number(row[`kappa_quadratic${end}`]).toFixed(9))]);
    expect(kappas(await figureRows(page, "kappa"))).toEqual(kappas(JSON.parse(stdout)));
    await visit("Items");
    await page.locator(".card a").first().click();
    await page.locator("blockquote", { hasText: "Café" }).waitFor();
    expect(
      site.host.requests.filter(({ method, url }) => method !== "GET" || /secret|Article|judge/.test(url)),
    ).toEqual([]);
    expect(problems).toEqual([]);
  });

  it("names what is wrong with a file", async () => {
    const { page } = await openFile(join(scratch({ "twice.csv": "item,rater,rating\na,x,1\na,x,2\n" }), "twice.csv"));
    expect(await page.locator(".notice[role=alert]").textContent({ timeout: 60_000 })).toMatch(/2.*3/s);
  });
});
