import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { max, quantile } from "d3-array";
import { randomLcg } from "d3-random";
import { row, say, simulatedStudy, timedAtlas } from "./measure.js";
import { engineReady, filterMixes, openCold, startBrowser, timeChange, visit } from "./page-timing.js";
import { writeShapes } from "./shapes.js";
import { slowHost } from "./slow-host.js";

const VIEWS = [
  "index",
  "misalignment",
  "ratings",
  "alignment",
  "regions",
  "difficulty",
  "confusion",
  "agreement",
  "stand-in",
  "consistency",
  "peer-review",
  "reviewers",
  "conflicts",
  "compare",
  "items",
];
const MIXES = 5;

async function withSite(work, name, args, measure) {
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

/** For each view of a study: the median of a few filter changes, and the slowest. */
async function timeViews(name, { host, browser, out, slug }) {
  const { page } = await openCold(browser, host, `${slug}/index.html`);
  const rows = [];
  for (const view of VIEWS.filter((file) => existsSync(join(out, slug, `${file}.html`)))) {
    await page.goto(`${host.url}${slug}/${view}.html`);
    await engineReady(page);
    const times = [];
    for (const query of await filterMixes(page, MIXES, randomLcg(2))) times.push(await timeChange(page, query));
    rows.push({ ...row(`${name}: ${view}`, quantile(times, 0.5), null, "ms"), slowest: max(times) });
    if (view === "confusion") {
      const cell = await page
        .$eval("#matrices svg a", (link) => /\?([^#]*)/.exec(link.getAttribute("href"))[1])
        .catch(() => undefined);
      if (cell) rows.push(row(`${name}: a matrix cell's items`, await timeChange(page, cell), null, "ms"));
    }
    if (view !== "items") continue;
    rows.push(
      row(`${name}: next page of items`, await timeChange(page, "page=2"), null, "ms"),
      row(`${name}: search`, await timeChange(page, "q=simulated"), null, "ms"),
    );
  }
  return rows;
}

/** Every view and `report`, on the real studies if they can be had, on the paper's size, and on other shapes. */
export async function benchShapes(work) {
  const real = process.env.ATLAS_MIRROR ? ["eu-ai-act", "moral-surveys"].map((name) => [name, join("data", name)]) : [];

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
  const times = [];
  for (const query of await filterMixes(page, 10, randomLcg(3))) times.push(await timeChange(page, query));
  const tab = await tabMegabytes(browser);
  const trace = /href="(item\.html[^"]*)"/.exec(readFileSync(join(out, slug, "items.html"), "utf8"))[1];
  const files = readdirSync(out, { recursive: true }).map((name) => join(out, name));
  return {
    "κ page, kB": gzipSync(readFileSync(join(out, slug, "reviewers.html"))).length / 1000,
    "slowest κ filter, ms": max(times),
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
