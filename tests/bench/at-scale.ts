import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { group, max, median } from "d3-array";
import { randomLcg } from "d3-random";
import { realSources } from "../support/environment.js";
import { row, say, simulatedStudy, timedAtlas } from "./measure.js";
import { engineReady, filterMixes, openCold, startBrowser, timeChange, visit } from "./page-timing.js";
import { writeShapes } from "./shapes.js";
import { slowHost } from "./slow-host.js";

const MIXES = 5;

export async function withSite(work, name, args, measure) {
  say(`Building ${name}…`);
  const out = join(work, `site-${name}`);
  const build = await timedAtlas(["build", ...args, "--out", out], join(work, "cache"));
  const [host, browser] = await Promise.all([slowHost(out), startBrowser()]);
  host.slow = false;
  try {
    const slug = readdirSync(out).find((folder) => existsSync(join(out, folder, "methods.html")));
    return { build, rows: await measure({ host, browser, out, slug }) };
  } finally {
    await browser.close();
    host.close();
  }
}

/** One page of each kind that has a filter bar. */
function viewsIn(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".html"));
  const kinds = group(files, (file) => /^(article|country|model)-/.exec(file)?.[1] ?? file.replace(".html", ""));
  return Array.from(kinds, ([view, [file]]) => ({ view, file })).filter(({ file }) =>
    readFileSync(join(folder, file), "utf8").includes('class="filters"'),
  );
}

/** The median of some changes until the screen is painted and until the whole page is, and the slowest screen. */
async function timeChanges(name, page, queries) {
  const times = [];
  for (const query of queries) times.push(await timeChange(page, query));
  const [screens, wholes] = [times.map(({ ms }) => ms), times.map(({ whole }) => whole)];
  return { ...row(name, median(screens), null, "ms"), slowest: max(screens), whole: median(wholes) };
}

async function timeViews(name, { host, browser, out, slug }) {
  const { page } = await openCold(browser, host, `${slug}/index.html`);
  const rows = [];
  for (const { view, file } of viewsIn(join(out, slug))) {
    await page.goto(`${host.url}${slug}/${file}`);
    await engineReady(page);
    const time = async (what, queries) => {
      if (queries.length > 0) rows.push(await timeChanges(`${name}: ${what}`, page, queries));
    };
    await time(view, await filterMixes(page, MIXES, randomLcg(2)));
    if (view === "confusion") {
      const cells = await page.$$eval("#matrices svg a", (links) => links.map((link) => link.getAttribute("href")));
      await time(
        "a matrix cell's items",
        cells.slice(0, 1).map((href) => /\?([^#]*)/.exec(href)[1]),
      );
    }
    if (view !== "items") continue;
    await time("next page of items", ["page=2"]);
    await time("search", ["q=simulated"]);
  }
  return rows;
}

/** Every view and `report`, on the real studies if they can be had, on the paper's size, and on other shapes. */
export async function benchShapes(work) {
  const real = realSources() ? ["eu-ai-act", "moral-surveys"].map((name) => [name, join("data", name)]) : [];

  const rows = [];
  for (const [name, study] of [...real, ["paper", simulatedStudy(work, "paper")], ...(await writeShapes(work))]) {
    const { build, rows: views } = await withSite(work, name, [study], (site) => timeViews(name, site));
    rows.push(row(`${name}: build`, build.ms, null, "ms"), ...views);
    for (const table of ["raters", "pairs"]) {
      rows.push(
        row(
          `${name}: report ${table}`,
          (await timedAtlas(["report", study, "--table", table], join(work, "cache"))).ms,
          null,
          "ms",
        ),
      );
    }
  }
  return rows;
}

/** The peak memory of the largest renderer, which holds the page and its worker. Linux only. */
async function tabMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return max(
    processInfo.filter(({ type }) => type === "renderer"),
    ({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]) / 1024,
  );
}

async function footprint({ host, browser, out, slug }) {
  const { page } = await openCold(browser, host, `${slug}/reviewers.html`);
  await engineReady(page);
  const { slowest } = await timeChanges("κ", page, await filterMixes(page, 10, randomLcg(3)));
  const tab = await tabMegabytes(browser);
  const trace = /href="(item\.html[^"]*)"/.exec(readFileSync(join(out, slug, "items.html"), "utf8"))[1];
  const files = readdirSync(out, { recursive: true }).map((name) => join(out, name));
  return {
    "κ page, kB": gzipSync(readFileSync(join(out, slug, "reviewers.html"))).length / 1000,
    "slowest κ filter, ms": slowest,
    "tab, MB": tab,
    "one trace with the engine cached, kB": (await visit(page, host, `${slug}/${trace}`)).kilobytes,
    "largest file, MB": max(files, (file) => statSync(file).size) / 1e6,
    "heaviest page, kB":
      max(
        files.filter((file) => file.endsWith(".html")),
        (file) => gzipSync(readFileSync(file)).length,
      ) / 1000,
  };
}

/** Ten times the paper's size, with the paper's size as the baseline. */
export async function benchTenfold(work) {
  const measured = [];
  for (const size of ["paper", "tenfold"]) {
    const { build, rows } = await withSite(
      work,
      `${size}-alone`,
      [simulatedStudy(work, size), "--title", size],
      footprint,
    );
    measured.push({ "build, ms": build.ms, "build, MB": build.megabytes, ...rows });
  }
  return Object.keys(measured[0]).map((key) =>
    row(`tenfold: ${key.replace(/, \w+$/, "")}`, measured[1][key], measured[0][key], key.split(", ").at(-1)),
  );
}
