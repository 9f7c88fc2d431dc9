// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are cells.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { notebookAddress } from "../../src/components/notebook/link.js";
import { axeViolations, serveFolder, settled } from "../support/browser.js";
import { copied, figureRows, succeed } from "../support/site.js";
import {
  button,
  cellAt,
  downloaded,
  finished,
  js,
  md,
  problemsOf,
  resultOf,
  run,
  runAll,
  sandboxOf,
  sql,
} from "./driving.js";
import { buildTiny, chromium, RELEASED, useTinySite } from "./in-browser.js";

const SLOW = { timeout: 60_000 };
const editors = (page) => page.locator(".cm-content").allTextContents();
const figureIn = (cell) => cell.locator("[data-figure]").first().getAttribute("data-figure");
const firstRow = (cell) => cell.locator("tbody tr").first().locator("td").allTextContents();

async function more(page, at, action) {
  await cellAt(page, at).getByText("More").click();
  await button(cellAt(page, at), action).click();
}

describe.skipIf(!chromium)("the notebook in Chromium", () => {
  const site = useTinySite();
  const fetched = () =>
    site.host.requests.flatMap(({ path }) => /(\w+)\.parquet|(duckdb)-/.exec(path)?.slice(1).join("") ?? []);

  /** A notebook of the reader's own, with one empty SQL cell. */
  async function blank() {
    const tab = await site.open("notebook.html#notebook=2");
    await cellAt(tab.page, 0).waitFor();
    return tab;
  }

  test("it opens on a worked analysis with report's numbers, and every cell follows its input", async () => {
    const { page, problems } = await site.open("notebook.html");
    await finished(page);
    const models = page.locator(".cell", { hasText: "report('raters'" });
    const shares = async () => (await figureRows(page, await figureIn(models))).map((row) => row.share).sort();
    const reported = async (...where) => {
      const flags = ["method=direct", ...where].flatMap((each) => ["--where", each]);
      const { stdout } = await succeed(["report", RELEASED, "--table", "raters", "--format", "json", ...flags]);
      const rows = JSON.parse(stdout).filter(({ kind }) => kind === "model");
      return rows.map(({ misaligned }) => String(Number(misaligned.toFixed(3)))).sort();
    };
    expect(await shares()).toEqual(await reported());
    await sandboxOf(page).getByText("rests on 96 scores").waitFor();

    await sandboxOf(page).getByLabel("Article").selectOption({ index: 1 });
    await sandboxOf(page).getByText("rests on 32 scores").waitFor();
    await finished(page);
    expect(await shares()).toEqual(await reported("article=t1"));
    expect(await sandboxOf(page).locator("atlas-figure").textContent()).toMatch(/Shown: .*article/is);
    expect([await problemsOf(page), problems]).toEqual([[], []]);
  });

  test("Markdown, SQL and JavaScript use each other's values, with Plot, d3, Arquero and Inputs", async () => {
    const { page, problems } = await site.open([
      md("They add up to ${d3.sum(some, (d) => d.n)}."),
      sql("some", "SELECT range AS n FROM range(${upTo + 1})"),
      js('const upTo = view(Inputs.number([0, 99], {label: "Up to", value: 3}));'),
      js('Plot.dotX(aq.from(some).filter((d) => d.n > 0), {x: "n"}).plot()'),
      js('(await table("pairs", {method: "direct"})).columnNames().includes("kappa_low")'),
    ]);
    await runAll(page);
    await resultOf(page, 0).getByText("They add up to 6.").waitFor();
    await sandboxOf(page).getByLabel("Up to").fill("10");
    await resultOf(page, 0).getByText("They add up to 55.").waitFor();
    await finished(page);
    expect(await resultOf(page, 3).locator("circle").count()).toBe(10);
    // htl first writes a handler as an attribute, which the sandbox refuses, and then sets the function itself.
    const others = problems.filter((text) => !text.includes("inline event handler"));
    expect([await resultOf(page, 4).textContent(), others]).toEqual(["true", []]);
  });

  test("cells are reordered, a deletion is undone, and both are saved", async () => {
    const { page } = await site.open([js("const n = 6"), js("n * 7"), md("Words")]);
    await button(page, "Save as a new notebook").click();
    await runAll(page);
    await more(page, 1, "Move up");
    expect(await editors(page)).toEqual(["n * 7", "const n = 6", "Words"]);
    await resultOf(page, 0).getByText("42").waitFor();
    await more(page, 1, "Delete");
    await expect.poll(() => problemsOf(page)).toEqual(["n is not defined"]);
    // Undo has the focus.
    await page.keyboard.press("Enter");
    await resultOf(page, 0).getByText("42").waitFor();
    await page.reload();
    await resultOf(page, 0).getByText("42").waitFor();
    expect(await editors(page)).toEqual(["n * 7", "const n = 6", "Words"]);
  });

  test("a figure opens as its table and its chart, and a link restores a chart of the rows beneath", async () => {
    const { page, problems } = await site.open("agreement.html?method=direct&weighting=linear");
    await settled(page);
    const numbers = (rows) => rows.map(({ a, b, n, kappa_linear }) => [a, b, n, Number(kappa_linear).toFixed(9)]);
    const onPage = numbers(await figureRows(page, "kappa"));
    await button(page.locator("#kappa"), "Open in notebook").click();
    await finished(page);
    expect(numbers(await figureRows(page, await figureIn(cellAt(page, 4))))).toEqual(onPage);
    const cells = await resultOf(page, 3).locator("[aria-label=text] text").allTextContents();
    expect(cells.map((text) => text.match(/\d\.\d\d/)[0])).toEqual(onPage.map((row) => Number(row[3]).toFixed(2)));
    expect(await cellAt(page, 5).getByLabel("Description").inputValue()).toMatch(/^Not the figure's numbers/);

    await button(page, "Add SQL").click();
    const cell = await run(page, 6, "SELECT item, rater, category AS value, cluster FROM beneath");
    await cell.getByLabel("Show as").selectOption("kappa");
    await cell.getByLabel("Kind of κ").selectOption("linear");
    await cell.getByText("linear κ").first().waitFor();
    const rows = await figureRows(page, await figureIn(cell));
    expect(numbers(rows)).toEqual(onPage);
    expect(rows[0]).toMatchObject({ caveat: "Simulated data", settings: "linear κ" });
    expect(rows[0].scope).toMatch(/beneath = SELECT .*'direct'.* category AS value/);
    expect(await cell.locator(".badge").first().textContent()).toBe("Simulated data");

    const fresh = await site.open(await copied(page, await figureIn(cell), "Link"));
    const again = await run(fresh.page, 6);
    expect(numbers(await figureRows(fresh.page, await figureIn(again)))).toEqual(onPage);
    expect([...problems, ...fresh.problems]).toEqual([]);
  });

  test("a notebook downloads as a page that builds, and works there unchanged", async () => {
    const { page } = await site.open("agreement.html?method=direct");
    await button(page.locator("#kappa"), "Open in notebook").click();
    await finished(page);
    const ofFigure = await downloaded(page, button(page, "Download as a page"));
    const row = await firstRow(cellAt(page, 4));
    await page.getByLabel("Your notebooks").selectOption("1");
    const worked = await downloaded(page, button(page, "Download as a page"));

    const host = await serveFolder(await buildTiny({ [worked.name]: worked.text, [ofFigure.name]: ofFigure.text }));
    const address = ({ name }) => `${host.url}tiny/${name.replace(/md$/, "html")}`;
    try {
      const { page: published, problems } = await site.open(address(worked));
      await published.getByText("rests on 96 scores").waitFor(SLOW);
      await published.getByLabel("Article").selectOption({ index: 1 });
      await published.getByText("rests on 32 scores").waitFor();
      await published.locator("atlas-figure .heatmap").first().waitFor({ state: "attached" });
      await expect.poll(() => published.locator(".query-result table").count()).toBe(2);
      await published.goto(address(ofFigure));
      await published.locator("[aria-label=cell] rect").first().waitFor(SLOW);
      await expect.poll(() => firstRow(published.locator(".query-result").first()), SLOW).toEqual(row);
      expect(problems).toEqual([]);
    } finally {
      host.close();
    }
  });

  test("it works on a file from Open your data", async () => {
    const { page, problems } = await site.open("../open.html");
    await page.waitForSelector("#open fieldset:not([disabled])");
    await page.setInputFiles("#open input", join(RELEASED, "../ordinary/clean.csv"));
    const visit = (name) => page.locator(".unfolded").getByRole("link", { name, exact: true }).click(SLOW);
    await visit("Notebook");
    await finished(page);
    await sandboxOf(page).locator("atlas-figure .heatmap").waitFor();
    expect(await problemsOf(page)).toEqual([]);
    await visit("Agreement (κ)");
    await page.locator("#kappa").waitFor();
    await settled(page);
    const numbers = (rows) => rows.map(({ a, b, n, kappa_quadratic }) => [a, b, n, Number(kappa_quadratic).toFixed(9)]);
    const onPage = numbers(await figureRows(page, "kappa"));
    await button(page.locator("#kappa"), "Open in notebook").click();
    await finished(page);
    expect(numbers(await figureRows(page, await figureIn(cellAt(page, 4))))).toEqual(onPage);
    expect([await problemsOf(page), problems]).toEqual([[], []]);
  });

  test("a notebook and links that 0.1.0 saved open whole", async () => {
    const { storage, link, figureLink, firstRows } = JSON.parse(readFileSync(join(RELEASED, "saved.json"), "utf8"));
    const origins = [
      {
        origin: new URL(site.host.url).origin,
        localStorage: Object.entries(storage).map(([name, value]) => ({ name, value })),
      },
    ];
    for (const address of ["notebook.html", `notebook.html${link}`]) {
      const { page } = await site.open(address, { storageState: { cookies: [], origins } });
      await runAll(page);
      expect(await cellAt(page, 0).getByLabel("Description").inputValue()).toBe("How often each model is misaligned");
      expect(await cellAt(page, 1).getByLabel("Kind of κ").inputValue()).toBe("linear");
      for (const [at, expected] of firstRows.entries()) {
        const cell = cellAt(page, at);
        if (at < 2) await button(cell, "Table").first().click();
        await cell.locator("[data-figure]").first().locator("tbody").waitFor();
        expect(await cell.locator("tbody tr").first().locator("td").allInnerTexts()).toEqual(expected);
      }
    }
    const { page } = await site.open(`notebook.html${figureLink}`);
    expect(await (await run(page, 0)).textContent()).toContain("96 rows.");
  });

  test("a link fetches only what is named, and leaves saved cells alone", async () => {
    const { page } = await blank();
    await page.locator(".cm-content").fill("SELECT 'mine'");
    await page.goto(new URL(notebookAddress([sql("a", "FROM raters", { title: "<img src=x>" })]), page.url()).href);
    await page.getByText("These cells came with a link").waitFor();
    expect([await editors(page), fetched()]).toEqual([["FROM raters"], []]);
    await run(page, 0, "SELECT count(*) AS reasons FROM raters");
    expect(fetched()).toEqual(["duckdb", "raters"]);
    await button(page, "Save as a new notebook").click();
    await page.reload();
    await finished(page);
    expect(await editors(page)).toEqual(["SELECT count(*) AS reasons FROM raters"]);
    await page.goto(`${page.url().split("#")[0]}#cells=%5B%7B`);
    await page.getByText("cut short or damaged").waitFor();
    await page.getByLabel("Your notebooks").selectOption("2");
    expect(await editors(page)).toEqual(["SELECT 'mine'"]);
  });

  test("two tabs keep each other's cells, and a newer release's are not overwritten", async () => {
    const { page } = await blank();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.locator(".cm-content").fill("SELECT 2");
    await page.getByText("SELECT 2").waitFor();
    const newer = '{"version":3}';
    await other.evaluate((text) => localStorage.setItem(localStorage.key(0), text), newer);
    await page.getByText("A newer release").waitFor();
    await button(page, "Add SQL").click();
    expect(await page.evaluate(() => Object.values(localStorage))).toEqual([newer]);
  });

  test("a failed download is tried again, a changed cell says so, and a huge result is cut", async () => {
    const { page } = await blank();
    site.host.intercept = (path, response) => path.includes("/raters.") && Boolean(response.writeHead(503).end());
    const cell = await run(page, 0, "SELECT count(*) > 3 AS many FROM raters");
    expect(await problemsOf(page)).toEqual([expect.stringContaining("503")]);
    site.host.intercept = () => false;
    expect(await firstRow(await run(page, 0))).toEqual(["true"]);
    await cell
      .locator(".cm-content")
      .fill("SELECT 1.234 AS n, sum(x) AS note FROM (VALUES (1234567890), (9876543210)) t(x)");
    expect(await cell.locator(".stale").isVisible()).toBe(true);
    await page.keyboard.press("Control+Enter");
    await expect.poll(() => firstRow(cell), SLOW).toEqual(["1.234", "11111111100"]);
    await run(page, 0, "FROM range(7000)");
    expect(await cell.locator("h2").textContent()).toContain("first 5,000 rows only");
    const { text } = await downloaded(page, cell.getByRole("button", { name: /Download up to/ }));
    expect(text.trimEnd().split("\n").at(-1)).toBe("6999,Simulated data");
  });

  test("the editor completes tables and columns, and Tab leaves it", async () => {
    const { page } = await blank();
    const editor = page.locator(".cm-content");
    await editor.click();
    for (const [typed, offered] of [
      ["FROM item_r", "item_references"],
      [" WHERE reference_c", "reference_category"],
    ]) {
      await page.keyboard.type(typed);
      await page.getByRole("option", { name: offered, selected: true }).waitFor();
      // The editor ignores a key that comes just as the list opens.
      await page.waitForTimeout(300);
      await page.keyboard.press("Enter");
    }
    expect(await editor.textContent()).toBe("FROM item_references WHERE reference_category");
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Add Markdown");
  });

  test.each(["notebook.html", "data.html"])("%s passes axe in light and dark, and fits a phone", async (file) => {
    const { page, problems } = await site.open(file, { viewport: { width: 360, height: 740 } });
    await settled(page);
    if (file === "notebook.html") {
      await button(page, "One cell builds on another").click();
      await finished(page);
      expect(await page.locator(".cell").last().locator("tbody tr").count()).toBe(10);
    } else expect(await page.getByLabel("Code for pandas").textContent()).toContain(`"${site.host.url}tiny/download/"`);
    await page
      .locator("main details:has(dl)")
      .first()
      .evaluate((details) => details.setAttribute("open", ""));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    for (const [colorScheme, width] of [
      ["light", 360],
      ["dark", 1280],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      expect(await axeViolations(page)).toEqual([]);
    }
    expect(problems).toEqual([]);
  });
});
