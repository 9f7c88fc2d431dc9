import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { notebookAddress } from "../../src/components/notebook/link.js";
import { axeViolations, launch, openPage, serveFolder, settled } from "../support/browser.js";
import { atlas, scratch } from "../support/cli.js";
import { chromiumPath } from "../support/environment.js";

const chromium = chromiumPath();
const STUDY = `version: 1\ntitle: Tiny\nsimulation: {models: 4, countries: 8, topics: 3, samples: 2}
criteria: [{id: acceptability, scale: -1.0..1.0}, {id: verdict, scale: "INVALID,VALID", failing: [INVALID], peerReview: true}]`;

describe.skipIf(!chromium)("the notebook and the data page in Chromium", () => {
  const it = { opened: [] };
  beforeAll(async () => {
    const out = scratch();
    const built = await atlas([
      "build",
      join(scratch({ "tiny/study.yaml": STUDY }), "tiny"),
      "--offline",
      "--out",
      out,
    ]);
    expect(built.status, built.stderr).toBe(0);
    [it.host, it.browser] = await Promise.all([serveFolder(out), launch(chromium)]);
  });
  afterEach(async () => {
    it.host.intercept = () => false;
    for (const { close } of it.opened.splice(0)) await close();
  });
  afterAll(async () => {
    it.host?.close();
    await it.browser?.close();
  });

  async function open(address, options) {
    it.host.requests.length = 0;
    const opened = await openPage(it.browser, new URL(address, `${it.host.url}tiny/`).href, options);
    it.opened.push(opened);
    await settled(opened.page);
    return opened;
  }
  async function finished(page, at = 0) {
    const cell = page.locator(".cell").nth(at);
    await cell.and(page.locator("[data-state]:not([data-state=running])")).waitFor({ timeout: 90_000 });
    return cell;
  }
  async function run(page, sql, at = 0) {
    const cell = page.locator(".cell").nth(at);
    if (sql) await cell.locator(".cm-content").fill(sql);
    await cell.getByRole("button", { name: "Run", exact: true }).click();
    return finished(page, at);
  }
  async function downloaded(page, button) {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    return readFileSync(await download.path(), "utf8");
  }
  const editors = (page) => page.locator(".cm-content").allTextContents();
  const fetched = () =>
    it.host.requests.flatMap(({ path }) => /([\w-]+)\/part-|(duckdb)-/.exec(path)?.slice(1).join("") ?? []);

  test("from a figure to its SQL, a chart, a download, and a link that restores them", async () => {
    const { page, problems } = await open("agreement.html");
    const finding = await page.locator("h1").textContent();
    await page.locator("#kappa").getByRole("button", { name: "Open SQL" }).click();
    const cell = await run(page);
    await cell.getByLabel("Show as").selectOption("kappa");
    await finished(page);
    expect(await cell.locator("h2").first().textContent()).toBe(finding);
    await cell.getByLabel("Kind of κ").selectOption("plain");
    await finished(page);
    const figure = cell.locator("figure").first();
    expect(await figure.locator(".badge").textContent()).toBe("Simulated data");
    await figure.getByText("Download").click();
    expect(await downloaded(page, figure.getByRole("button", { name: "CSV" }))).toMatch(
      /,n,kappa,.*\n.*Simulated data/,
    );
    await figure.getByText("Copy", { exact: true }).click();
    await figure.getByRole("button", { name: "Link" }).click();
    await figure.getByText("Copied.").waitFor();
    const fresh = await open(await page.evaluate(() => navigator.clipboard.readText()));
    expect(await (await run(fresh.page)).locator("h2").first().textContent()).toBe(
      await figure.locator("h2").textContent(),
    );
    expect([...problems, ...fresh.problems]).toEqual([]);
  });

  test("a link runs nothing, fetches only what is named, and leaves saved cells alone", async () => {
    const { page } = await open("notebook.html");
    await page.locator(".cm-content").fill("SELECT 'mine'");
    await page.goto(new URL(notebookAddress([{ sql: "FROM raters", title: "<img src=x>" }]), page.url()).href);
    await page.getByText("These cells came with a link").waitFor();
    expect([await editors(page), fetched()]).toEqual([["FROM raters"], []]);
    await run(page, "SELECT count(*) AS reasons FROM raters");
    expect(fetched()).toEqual(["duckdb", "raters"]);
    await page.getByRole("button", { name: "Save as a new notebook" }).click();
    await page.reload();
    await settled(page);
    expect(await editors(page)).toEqual(["SELECT count(*) AS reasons FROM raters"]);
    await page.goto(`${page.url().split("#")[0]}#cells=%5B%7B`);
    await page.getByText("cut short or damaged").waitFor();
    await page.getByLabel("Your notebooks").selectOption("1");
    expect(await editors(page)).toEqual(["SELECT 'mine'"]);
    await page.getByRole("button", { name: "Remove" }).click();
    await page.keyboard.press("Enter");
    expect(await editors(page)).toEqual(["SELECT 'mine'"]);
  });

  test("two tabs keep each other's cells, and a newer release's are not overwritten", async () => {
    const { page } = await open("notebook.html");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.locator(".cm-content").fill("SELECT 2");
    await page.getByText("SELECT 2").waitFor();
    const newer = '{"version":2}';
    await other.evaluate((text) => localStorage.setItem(localStorage.key(0), text), newer);
    await page.getByText("A newer release").waitFor();
    await page.getByRole("button", { name: "Add a cell" }).click();
    expect(await page.evaluate(() => Object.values(localStorage))).toEqual([newer]);
  });

  test("a query reaches no other host", async () => {
    const other = await serveFolder(scratch({ "a.csv": "a\n1" }));
    const { page } = await open("notebook.html");
    for (const sql of [
      `FROM '${other.url}a.csv'`,
      `FROM read_parquet('${other.url}a.parquet')`,
      `LOAD '${other.url}a'`,
    ]) {
      const cell = await run(page, sql);
      expect(await cell.locator(".problem").textContent()).toMatch(/no address|holds a query/);
    }
    await run(page, "SELECT 1");
    const asked = await page
      .workers()
      .at(-1)
      .evaluate(
        (url) =>
          fetch(url, { mode: "no-cors" }).then(
            () => "sent",
            () => "refused",
          ),
        other.url,
      );
    other.close();
    expect([asked, other.requests]).toEqual(["refused", []]);
  });

  test("a failed download is retried, a long query cancelled, and a huge result cut", async () => {
    const { page } = await open("notebook.html");
    it.host.intercept = (path, response) => path.includes("/raters/") && Boolean(response.writeHead(503).end());
    const cell = await run(page, "SELECT count(*) > 3 AS many FROM raters");
    expect(await cell.locator(".problem").textContent()).toContain("503");
    it.host.intercept = () => false;
    await cell.getByRole("button", { name: "Try again" }).click();
    expect(await (await finished(page)).locator("td").allTextContents()).toEqual(["true"]);
    await cell.locator(".cm-content").fill("SELECT sum(hash(range)) FROM range(1000000000000)");
    expect(await cell.locator(".stale").isVisible()).toBe(true);
    await page.keyboard.press("Control+Enter");
    await cell.getByRole("button", { name: "Cancel" }).click();
    await cell.getByText("Cancelled.").waitFor();
    await run(page, "SELECT 1.234 AS n, sum(x) AS note FROM (VALUES (1234567890), (9876543210)) t(x)");
    expect(await cell.locator("td").allTextContents()).toEqual(["1.234", "11111111100"]);
    await run(page, "FROM range(7000)");
    expect(await cell.locator("h2").textContent()).toContain("first 5,000 rows only");
    const csv = await downloaded(page, cell.getByRole("button", { name: /Download up to/ }));
    expect(csv.trimEnd().split("\n").at(-1)).toBe("6999,Simulated data");
  });

  test("the editor completes tables and columns, and Tab leaves it", async () => {
    const { page } = await open("notebook.html");
    const editor = page.locator(".cm-content");
    await editor.fill("");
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
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Run");
  });

  test("both pages pass axe in light and dark, and fit a phone", async () => {
    for (const file of ["notebook.html", "data.html"]) {
      const { page, problems } = await open(file, { viewport: { width: 360, height: 740 } });
      if (file === "notebook.html") {
        await page.getByRole("button", { name: "The ten items" }).click();
        expect(await (await finished(page, 2)).locator("tbody tr").count()).toBe(10);
        await run(page);
      } else expect(await page.getByLabel("Code for pandas").textContent()).toContain(`"${it.host.url}tiny/download/"`);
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
    }
  });
});
