import { readFileSync } from "node:fs";
import { join } from "node:path";
import { quantile } from "d3-array";
import { csvParse } from "d3-dsv";
import { randomLcg } from "d3-random";
import { assertSame, medians, pairKey, row, say } from "./measure.js";
import { engineReady, filterMixes, openCold, startBrowser, timeChange } from "./page-timing.js";
import { slowHost } from "./slow-host.js";

const [OURS, STOCK] = ["paper/reviewers.html", "index.html"];
const [ROUNDS, MIXES] = [3, 40];
const OPENINGS = {
  "first-chart": "",
  "first-filter": "?country=NOR",
  "first-filter, not answered at build time": "?country=NOR&country=FRA",
};

async function ourKappas(page) {
  if ((await page.locator("#kappa").count()) === 0) return new Map();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.$eval("#kappa [data-action=csv]", (button) => button.click()),
  ]);
  const rows = csvParse(new TextDecoder().decode(readFileSync(await saved.path())));
  return new Map(rows.map(({ a, b, kappa }) => [pairKey(a, b), kappa === "" ? null : Number(kappa)]));
}

async function compare(what, ours, stock) {
  const pairs = await stock.evaluate("pairs");
  assertSame(what, await ourKappas(ours), new Map(pairs.map(({ a, b, kappa }) => [pairKey(a, b), kappa])));
}

/** The κ page of 2.58 million verdicts beside the stock page. */
export async function benchPages(work) {
  const [ours, stock, browser] = await Promise.all([
    slowHost(join(work, "site")),
    slowHost(join(work, "stock")),
    startBrowser(),
  ]);
  const rows = [];
  try {
    // An untimed visit fills the hosts' store of gzipped files, and checks the numbers.
    [ours.slow, stock.slow] = [false, false];
    for (const query of Object.values(OPENINGS)) {
      const tabs = [await openCold(browser, ours, OURS + query), await openCold(browser, stock, STOCK + query)];
      await compare(query, tabs[0].page, tabs[1].page);
      await Promise.all(tabs.map((tab) => tab.close()));
    }
    [ours.slow, stock.slow] = [true, true];
    for (const [name, query] of Object.entries(OPENINGS)) {
      say(`Timing ${name}…`);
      const bytes = [];
      const open = (host, path, side) => async () => {
        const { ms, kilobytes, close } = await openCold(browser, host, path + query);
        bytes[side] = kilobytes;
        await close();
        return ms;
      };
      rows.push(row(name, ...(await medians(ROUNDS, open(ours, OURS, 0), open(stock, STOCK, 1))), "ms"));
      if (query === "") rows.push(row("first-chart, bytes", ...bytes, "kB"));
    }
    say("Timing filter…");
    [ours.slow, stock.slow] = [false, false];
    const pages = [(await openCold(browser, ours, OURS)).page, (await openCold(browser, stock, STOCK)).page];
    await engineReady(pages[0]);
    const times = [[], []];
    for (const query of await filterMixes(pages[0], MIXES, randomLcg(Number(process.env.ATLAS_BENCH_SEED ?? 1)))) {
      for (const [side, page] of pages.entries()) times[side].push(await timeChange(page, query));
      await compare(query, ...pages);
    }
    rows.push(
      row("filter", ...times.map((each) => quantile(each, 0.95)), "ms"),
      row("filter, median", ...times.map((each) => quantile(each, 0.5)), "ms"),
    );
    return rows;
  } finally {
    await browser.close();
    ours.close();
    stock.close();
  }
}
