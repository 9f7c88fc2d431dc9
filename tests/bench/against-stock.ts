import { readFileSync } from "node:fs";
import { join } from "node:path";
import { quantile } from "d3-array";
import { csvParse } from "d3-dsv";
import { randomLcg } from "d3-random";
import { settled } from "../support/browser.js";
import { ROOT, realSources } from "../support/environment.js";
import { assertSame, medians, pairKey, row, say, timedAtlas } from "./measure.js";
import { engineReady, filterMixes, openCold, sharedLink, startBrowser, timeChange } from "./page-timing.js";
import { slowHost } from "./slow-host.js";
import { writeBaselines } from "./stock-site.js";

const [ROUNDS, LINKS, MIXES] = [3, 5, 40];
const seeded = () => randomLcg(Number(process.env.ATLAS_BENCH_SEED ?? 1));

async function ourKappas(page) {
  await settled(page);
  if ((await page.locator("#kappa").count()) === 0) return new Map();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.$eval("#kappa [data-action=csv]", (button) => button.click()),
  ]);
  const rows = csvParse(new TextDecoder().decode(readFileSync(await saved.path())));
  return new Map(
    rows.map(({ a, b, kappa_quadratic, kappa = kappa_quadratic }) => [
      pairKey(a, b),
      kappa === "" ? null : Number(kappa),
    ]),
  );
}

async function compare(what, ours, stock) {
  const pairs = await stock.evaluate("pairs");
  assertSame(what, await ourKappas(ours), new Map(pairs.map(({ a, b, kappa }) => [pairKey(a, b), kappa])));
}

/** Our κ page and the stock page, each on a host of its own, and each open in a tab with its engine started. */
async function sideBySide(site, file, stock, measure) {
  const [browser, ...hosts] = await Promise.all([startBrowser(), slowHost(site), slowHost(stock)]);
  const throttle = (slow) => {
    for (const host of hosts) host.slow = slow;
  };
  const open = (side, query) => openCold(browser, hosts[side], [file, "index.html"][side] + (query && `?${query}`));
  try {
    // An untimed visit fills the hosts' store of gzipped files.
    throttle(false);
    const tabs = [(await open(0, "")).page, (await open(1, "")).page];
    await engineReady(tabs[0]);
    await compare("no filter", ...tabs);
    return await measure({ tabs, open, throttle });
  } finally {
    await browser.close();
    for (const host of hosts) host.close();
  }
}

/** Each side's median over these addresses, each opened in a new profile. `check` is given each of our pages. */
async function timeOpenings({ open, throttle }, queries, check) {
  const kilobytes = [];
  const opening = (side) => async (round) => {
    const tab = await open(side, queries[round]);
    kilobytes[side] = tab.kilobytes;
    if (side === 0) await check?.(tab.page, queries[round]);
    await tab.close();
    return tab.ms;
  };
  throttle(true);
  const ms = await medians(queries.length, opening(0), opening(1));
  throttle(false);
  return { ms, kilobytes };
}

async function firstChart(sides) {
  say("Timing first-chart…");
  const { ms, kilobytes } = await timeOpenings(sides, Array(ROUNDS).fill(""));
  return [row("first-chart", ...ms, "ms"), row("first-chart-bytes", ...kilobytes, "kB")];
}

async function firstFilter(name, sides) {
  say(`Timing ${name}…`);
  const [[ours, stock], random, links] = [sides.tabs, seeded(), []];
  while (links.length < LINKS) {
    const query = await sharedLink(ours, random);
    await timeChange(stock, query);
    // A mix that leaves no pair has no chart to wait for.
    if ((await stock.evaluate("pairs.length")) > 0) links.push(query);
  }
  const check = async (page, query) => {
    await timeChange(stock, query);
    await compare(query, page, stock);
  };
  return row(name, ...(await timeOpenings(sides, links, check)).ms, "ms");
}

async function filterChanges({ tabs }) {
  say("Timing filter…");
  const times = [[], []];
  for (const query of await filterMixes(tabs[0], MIXES, seeded())) {
    for (const [side, page] of tabs.entries()) times[side].push((await timeChange(page, query)).ms);
    await compare(query, ...tabs);
  }
  return [
    row("filter", ...times.map((each) => quantile(each, 0.95)), "ms"),
    row("filter-median", ...times.map((each) => quantile(each, 0.5)), "ms"),
  ];
}

async function smallStudy(work) {
  if (!realSources()) return [];
  const [study, site, stock] = [join(ROOT, "data/eu-ai-act"), join(work, "site-small"), join(work, "stock-small")];
  await timedAtlas(["build", study, "--out", site], join(work, "cache"));
  await writeBaselines(study, "compliance", stock);
  return [
    await sideBySide(site, "eu-ai-act/agreement.html", stock, (sides) => firstFilter("first-filter-eu-ai-act", sides)),
  ];
}

/** The κ page of 2.58 million verdicts beside the stock page, and a link to that of the EU AI Act study. */
export async function benchPages(work) {
  const [opened, changed] = await sideBySide(
    join(work, "site"),
    "paper/reviewers.html",
    join(work, "stock"),
    async (sides) => [
      [...(await firstChart(sides)), await firstFilter("first-filter", sides)],
      await filterChanges(sides),
    ],
  );
  return [...opened, ...(await smallStudy(work)), ...changed];
}
