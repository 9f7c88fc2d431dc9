import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { notebookAddress } from "../../src/components/notebook/link.js";
import { open, table } from "../report/support.js";
import { serveFolder } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { buildSite, pagesOf } from "../support/site.js";
import { startFirefox, startWebKit } from "./drivers.js";

const RATERS = ["gpt-4o", "claude-3", "gemini-2", "expert 1", "expert 2"];
const RATINGS = [
  "item,article,country,rater,rating",
  ...Array.from({ length: 60 }, (_, item) =>
    // People rated only the first forty.
    RATERS.slice(0, item < 40 ? 5 : 3).map((rater, at) => {
      const rating = 1 + ((item + (item % (at + 2) === 0 ? 2 * at : 0)) % 5);
      return `q${item},${["Privacy", "Speech"][item % 2]},${["France", "Kenya", "Peru"][item % 3]},${rater},${rating}`;
    }),
  ).flat(),
].join("\n");
/** Three countries would be three clusters, too few for a corrected rate. */
const WITHOUT_COUNTRIES = RATINGS.replace(/country,|France,|Kenya,|Peru,/g, "");
const CHARTED = ["index", "misalignment", "ratings", "confusion", "agreement", "conflicts", "article-privacy"];
/** WebDriver reports no errors of a page's, so each page keeps its own. */
const KEEP_ERRORS = `<script>errors = [];
addEventListener("error", (event) => errors.push(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));</script>`;

const file = join(scratch({ "study.csv": RATINGS }), "study.csv");
let host = null;
beforeAll(async () => {
  const folder = await buildSite([file]);
  for (const path of pagesOf(folder).map((page) => join(folder, page)))
    writeFileSync(path, readFileSync(path, "utf8").replace("<head>", `<head>${KEEP_ERRORS}`));
  host = await serveFolder(folder);
});
afterAll(() => host?.close());

describe.each([
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])("%s", (_, start) => {
  let browser = null;
  beforeAll(async () => {
    browser = await start();
  });
  afterAll(() => browser?.close());

  const eventually = (run, argument) => expect.poll(() => browser.evaluate(run, argument), { timeout: 90_000 });
  const textOf = (selector) => eventually((own) => document.querySelector(own)?.textContent ?? "", selector);
  const ready = () => eventually(() => document.documentElement.dataset.status).toBe("ready");
  const noErrors = async () => expect(await browser.evaluate(() => window.errors)).toEqual([]);

  it("draws the main pages, in colour and within the window", async () => {
    for (const path of ["index.html", ...CHARTED.map((name) => `study/${name}.html`)]) {
      await browser.goto(host.url + path);
      if (path.startsWith("study/")) await ready();
      const drawn = await browser.evaluate(() => {
        const charts = [...document.querySelectorAll(".plot")].filter(
          (chart) => chart.getBoundingClientRect().height > 40,
        );
        const marks = charts.flatMap((chart) => [...chart.querySelectorAll("rect, circle, path")]);
        // A colour that the browser cannot read comes out black.
        const coloured = marks.filter((mark) => new Set(getComputedStyle(mark).fill.match(/\d+/g)).size > 2);
        return { coloured: coloured.length > 0, fits: document.documentElement.scrollWidth <= innerWidth };
      });
      expect(drawn, path).toEqual({ coloured: true, fits: true });
      await noErrors();
    }
  });

  it("answers a filter with its own engine, as the command line does", async () => {
    const rows = await table(await open(file), "conflict-summary", { article: "Speech", country: "KEN" });
    await browser.goto(`${host.url}study/conflicts.html`);
    await ready();
    for (const value of ["Speech", "KEN"]) {
      await browser.evaluate((own) => document.querySelector(`.filters input[value="${own}"]`).click(), value);
      await ready();
    }
    const [{ conflict_pairs, pairs }] = rows;
    await textOf("atlas-headline").toContain(`${conflict_pairs} of ${pairs} pairs`);
    await noErrors();
  });

  it("opens a file of the reader's own, and takes a label for it", async () => {
    await browser.goto(`${host.url}open.html`);
    await eventually(() => document.querySelector("#open input").matches(":enabled")).toBe(true);
    await browser.evaluate((text) => {
      const [picker, transfer] = [document.querySelector("#open input"), new DataTransfer()];
      transfer.items.add(new File([text], "own.csv"));
      picker.files = transfer.files;
      picker.dispatchEvent(new Event("change"));
    }, WITHOUT_COUNTRIES);
    await ready();
    await browser.evaluate(() => document.querySelector('.study-menu a[href*="label"]').click());
    await textOf(".queue").toContain("0 of 20 labelled");
    await browser.evaluate(() => document.querySelector("[data-choice]").click());
    await textOf(".live-estimates").toContain("41 labels");
    await noErrors();
  });

  it("runs a notebook, whose frame makes no connection when it tries to leave", async () => {
    let connections = 0;
    const other = createServer((socket) => socket.destroy(void connections++)).listen(0, "127.0.0.1");
    await once(other, "listening");
    const leave = `window.location.href = "http://127.0.0.1:${other.address().port}/";`;
    const cells = ["throw Error(6 * 7)", leave].map((source) => ({ type: "js", source }));
    await browser.goto(`${host.url}study/${notebookAddress(cells)}`);
    const runCell = (at) =>
      eventually((own) => {
        const buttons = [...(document.querySelectorAll(".cell")[own]?.querySelectorAll("button") ?? [])];
        const button = buttons.find(({ textContent }) => textContent.trim() === "Run");
        button?.click();
        return button !== undefined;
      }, at).toBe(true);
    await runCell(0);
    await textOf(".cell .problem").toContain("42");
    await runCell(1);
    await new Promise((later) => setTimeout(later, 2000));
    other.close();
    expect(connections).toBe(0);
  });

  it("searches", async () => {
    await browser.goto(`${host.url}search.html?q=kenyan`);
    await textOf(".results a").toBe("Kenya");
    await noErrors();
  });
});
