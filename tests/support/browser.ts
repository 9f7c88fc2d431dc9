import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const TYPES = {
  ".wasm": "application/wasm",
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
};

const QUIET = ["--disable-background-networking", "--disable-quic"];

export function launch(executablePath) {
  return chromium.launch({ executablePath, args: QUIET });
}

/** Stands for a browser whose every context is an ordinary profile. A private one never connects ahead. */
export function withProfiles(executablePath) {
  return { newContext: (options) => chromium.launchPersistentContext("", { executablePath, args: QUIET, ...options }) };
}

/**
 * The plainest of static hosts: no ranges, no cache headers, no guessing of extensions, and the site under a sub-path.
 * `intercept(path, response)` may answer a request itself by returning true.
 */
export async function serveFolder(folder, { base = "/sub/path/", gzip = false, intercept = () => false } = {}) {
  const host = { requests: [], intercept };
  const zipped = new Map();
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    const body = path.startsWith(base)
      ? await readFile(join(folder, normalize(path.slice(base.length) || "index.html"))).catch(() => undefined)
      : undefined;
    host.requests.push({ path, url: request.url, method: request.method, bytes: body?.length ?? 0 });
    if (await host.intercept(path, response)) return;
    if (!body) return response.writeHead(404).end();
    const headers = { "content-type": TYPES[extname(path) || ".html"] ?? "application/octet-stream" };
    if (gzip && !zipped.has(path)) zipped.set(path, gzipSync(body));
    response
      .writeHead(200, gzip ? { ...headers, "content-encoding": "gzip" } : headers)
      .end(gzip ? zipped.get(path) : body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}

/** A page in a fresh browser profile. `problems` collects errors, warnings and requests to any other host. */
export async function openPage(browser, url, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const page = await context.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(`${page.url()}: ${error.message}`));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) problems.push(`${page.url()}: ${message.text()}`);
  });
  context.on("request", (request) => {
    if (!/^(blob|data):/.test(request.url()) && new URL(request.url()).origin !== new URL(url).origin) {
      problems.push(`${page.url()}: asked for ${request.url()}`);
    }
  });
  await page.goto(url);
  return { page, problems, close: () => context.close() };
}

/** Waits until what is drawn answers the page's state. */
export function settled(page) {
  return page.waitForSelector("html[data-status=ready]", { state: "attached", timeout: 90_000 });
}

/** Breaches of WCAG 2.2 AA, each as a line. */
export async function axeViolations(page) {
  await page.evaluate(await readFile(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate(() =>
    window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"] }),
  );
  return violations.map(({ id, nodes }) => `${page.url()}: ${id} (${nodes.length}): ${nodes[0].html.slice(0, 200)}`);
}
