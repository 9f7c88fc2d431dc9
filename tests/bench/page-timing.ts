import { shuffler, sum } from "d3-array";
import { launch } from "../support/browser.js";
import { chromiumPath } from "../support/environment.js";

/** Runs in the page: notes when the first chart that answers the address has been painted. */
const WATCH = `window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
window.shown = new Promise((done) => {
  const look = () => {
    const drawn = [...document.querySelectorAll("figure svg, .card")].some((part) => part.getBoundingClientRect().height > 0);
    if (drawn && document.documentElement.dataset.status !== "pending") setTimeout(() => done({ ms: performance.now(), at: Date.now() }));
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
});`;

/** Runs in the page: changes the state as the back button would, and times it until the screen is painted, and all the page. */
const CHANGE = `async (query) => {
  await painted();
  const root = document.documentElement;
  const start = performance.now();
  const ready = new Promise((done, fail) => {
    const observer = new MutationObserver(() => {
      if (root.dataset.status === "pending") return;
      observer.disconnect();
      root.dataset.status !== "failed" ? done() : fail(new Error(document.querySelector("#notice").textContent));
    });
    observer.observe(root, { attributeFilter: ["data-status"] });
  });
  history.pushState(null, "", "?" + query);
  dispatchEvent(new PopStateEvent("popstate"));
  await ready;
  await painted();
  const ms = performance.now() - start;
  // What is below the fold is finished too, so that it takes no time from the next measure.
  while (root.dataset.status === "partial") await painted();
  return { ms, whole: performance.now() - start };
}`;

export async function startBrowser() {
  const executable = chromiumPath();
  if (!executable) throw new Error("The benchmark needs Chromium.");
  return launch(executable);
}

/** Opens a page in a profile with nothing cached. */
export async function openCold(browser, host, path) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 } });
  const page = await context.newPage();
  await page.addInitScript(WATCH);
  // Chromium starts a renderer for a new profile; that is not the page's time.
  await page.waitForTimeout(500);
  return { page, close: () => context.close(), ...(await visit(page, host, path)) };
}

export async function visit(page, host, path) {
  host.sent = [];
  await page.goto(host.url + path, { waitUntil: "commit" });
  const { ms, at } = await page.evaluate("shown");
  return { ms, kilobytes: sum(host.sent, (packet) => (packet.at <= at ? packet.bytes : 0)) / 1000 };
}

export function timeChange(page, query) {
  return page.evaluate(`(${CHANGE})(${JSON.stringify(query)})`);
}

/** Looks on every frame. Playwright's own waits look ever more seldom, and would add up to half a second. */
export function appeared(page, selector) {
  return page.waitForFunction((wanted) => document.querySelector(wanted), selector, { timeout: 120_000 });
}

export function engineReady(page) {
  return page.waitForSelector("html[data-engine=ready]", { state: "attached", timeout: 300_000 });
}

function filterFields(page) {
  return page.$$eval(".filters .checks", (lists) =>
    lists.map((list) => [list.dataset.key, [...list.querySelectorAll("[type=checkbox]")].map((box) => box.value)]),
  );
}

/** A random share of each field's values, and at least one. */
function mixOf(fields, random) {
  const query = new URLSearchParams();
  for (const [key, values] of fields) {
    const share = key === "rater" ? 0.3 + 0.7 * random() : random() ** 2;
    const picked = values.filter(() => random() < share);
    for (const value of picked.length > 0 ? picked : [values[Math.floor(random() * values.length)]])
      query.append(key, value);
  }
  return String(query);
}

/** Seeded mixes of the page's own filters, no two in a row alike. Every fifth is no filter at all. */
export async function filterMixes(page, count, random) {
  const fields = await filterFields(page);
  const mixes = [];
  while (mixes.length < count && fields.length > 0) {
    const plain = mixes.length % 5 === 4;
    const query = mixOf(
      fields.filter(() => !plain && random() < 0.4),
      random,
    );
    if ((query === "") === plain && query !== mixes.at(-1)) mixes.push(query);
  }
  return mixes;
}

/** A seeded mix of two or three of the page's own filters. */
export async function sharedLink(page, random) {
  const fields = shuffler(random)(await filterFields(page));
  return mixOf(fields.slice(0, random() < 0.5 ? 2 : 3), random);
}
