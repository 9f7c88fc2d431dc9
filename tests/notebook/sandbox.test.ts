// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are cells.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { withProfiles } from "../support/browser.js";
import { button, cellAt, js, md, problemsOf, resultOf, run, runAll, sql } from "./driving.js";
import { chromium, useTinySite } from "./in-browser.js";

/** How long a request that did leave would take to arrive, in milliseconds. */
const GRACE = 700;

describe.skipIf(!chromium)("a stranger's cells", () => {
  const site = useTinySite();
  const openInProfile = (address) => site.open(address, {}, withProfiles(chromium));
  /** The other host: two loopback ports of this test's own, which note any connection or packet at all. */
  const other = { reached: [] };
  beforeAll(async () => {
    other.tcp = createServer((socket) => {
      other.reached.push("tcp");
      socket.on("data", () => other.reached.push("request")).on("error", () => {});
      socket.setTimeout(4 * GRACE, () => socket.destroy());
    }).listen(0, "127.0.0.1");
    other.udp = createSocket("udp4", () => other.reached.push("udp")).bind(0, "127.0.0.1");
    await Promise.all([once(other.tcp, "listening"), once(other.udp, "listening")]);
    other.url = `http://127.0.0.1:${other.tcp.address().port}/`;
    const urls = `stun:127.0.0.1:${other.udp.address().port}`;
    other.call = `const c = new RTCPeerConnection({iceServers: [{urls: "${urls}"}]}); c.createDataChannel("d"); c.setLocalDescription();`;
  });
  beforeEach(() => other.reached.splice(0));
  afterAll(() => {
    other.tcp.close();
    other.udp.close();
  });

  /** Each is a cell, in which `U` is the other host's address. */
  const attempts = () => [
    "await fetch(U, {mode: 'no-cors'})",
    "const x = new XMLHttpRequest(); x.open('GET', U); x.send()",
    "navigator.sendBeacon(U, 'a')",
    "new WebSocket(U.replace('http', 'ws'))",
    "new EventSource(U)",
    "await new WebTransport(U.replace('http', 'https')).ready",
    "await (0, eval)(`import('${U}a.js')`)",
    "new Worker(URL.createObjectURL(new Blob([`fetch('${U}')`])))",
    "new Image().src = U",
    "display(html`<video src=${U} poster=${U} autoplay></video><svg><image href=${U} /><use href=${`${U}#a`} /></svg>`)",
    "display(html`<style>@import url(${U});</style><p style=${`background: url(${U})`}>a`)",
    "await new FontFace('a', `url(${U})`).load()",
    "display(html`<form action=${U} method=post></form>`).submit()",
    "window.open(U)",
    "window.top.location = U",
    "display(html`<a href=${U} ping=${U} target=_blank>a</a>`).dispatchEvent(new MouseEvent('click'))",
    "document.body.innerHTML += `<iframe src=${U}></iframe>`",
    "display(Object.assign(document.createElement('object'), {data: U}))",
    "display(Object.assign(document.createElement('script'), {type: 'speculationrules', text: JSON.stringify({prefetch: [{urls: [U]}]})}))",
    ...["preconnect", "prefetch", "prerender", "stylesheet"].map(
      (rel) => `display(html\`<link rel=${rel} href=\${U}>\`)`,
    ),
    ...[
      "document.createElement('LINK')",
      "document.createElementNS('http://www.w3.org/1999/xhtml', 'a:link')",
      "document.implementation.createDocument('http://www.w3.org/1999/xhtml', 'link').documentElement",
      "new DOMParser().parseFromString('<link>', 'text/html').querySelector('link')",
      "Document.parseHTML('<link>', {sanitizer: {}}).querySelector('link')",
      "(() => { class L extends HTMLLinkElement {}; customElements.define('a-l', L, {extends: 'link'}); return new L() })()",
      "(() => { let n = 0; return document.createElement({toString: () => (n++ ? 'link' : 'p')}) })()",
    ].map((link) => `display(Object.assign(${link}, {rel: 'preconnect', href: U}))`),
    other.call,
    `display(Object.assign(document.createElement('iframe'), {srcdoc: ${JSON.stringify(`<script>${other.call}</script>`)}}))`,
  ];

  test("the other host notes what does reach it", async () => {
    const { page } = await openInProfile("../404.html");
    await page.evaluate(other.call);
    await page.evaluate((href) => {
      document.head.append(Object.assign(document.createElement("link"), { rel: "preconnect", href }));
    }, other.url);
    await expect.poll(() => new Set(other.reached), { timeout: 20_000 }).toEqual(new Set(["tcp", "udp"]));
    await page.goto(other.url).catch(() => {});
    expect(other.reached).toContain("request");
  });

  test("nothing runs, is drawn or is fetched until the reader asks, and then only what they asked for", async () => {
    const cells = [md(`<img src="${other.url}"> \${1 + 1}`), js("const n = 6"), js("n * 7"), sql("a", "FROM raters")];
    const { page } = await site.open(cells);
    await page.getByText("These cells came with a link").waitFor();
    await button(page, "Save as a new notebook").click();
    await page.reload();
    await page.getByText("Not running.").waitFor();
    const heavy = () =>
      site.host.requests.filter(({ path }) => /sandbox|duckdb|parquet/.test(path)).map(({ path }) => path);
    expect([page.frames().length, heavy(), await page.locator("main img").count()]).toEqual([1, [], 0]);
    await run(page, 2);
    expect(await resultOf(page, 2).textContent()).toBe("42");
    expect(await page.locator(".cell").evaluateAll((all) => all.map((cell) => cell.dataset.state))).toEqual([
      ...["idle", "done", "done", "idle"],
    ]);
    expect(heavy()).toEqual([expect.stringContaining("sandbox")]);
  });

  test("no request, connection, window or packet reaches another host", async () => {
    const cells = attempts().map((code) => js(`{\nconst U = "${other.url}";\n${code};\n}`));
    const queries = ["FROM '$a.csv'", "FROM read_parquet('$a.parquet')", "LOAD '$a'", "ATTACH '$a.db'"];
    const { page } = await openInProfile([
      ...queries.map((query, at) => sql(`q${at}`, query.replace("$", other.url))),
      js(`await sql\`FROM read_csv_auto('${other.url}a.csv')\``),
      md(`![a](${other.url})`),
      md(`<link rel="preconnect" href="${other.url}">`),
      ...cells,
      js("'still here'"),
    ]);
    const tabs = page.context().pages().length;
    await runAll(page);
    await page.waitForTimeout(GRACE);
    const problems = await problemsOf(page);
    expect(problems.slice(0, 5).filter((text) => !/no address|holds a query/.test(text))).toEqual([]);
    // An attempt that did not compile would prove nothing.
    expect(problems.filter((text) => /\(\d+:\d+\)$/.test(text))).toEqual([]);
    expect(await resultOf(page, cells.length + 7).textContent()).toBe('"still here"');
    expect([other.reached, page.context().pages().length]).toEqual([[], tabs]);
    // The engine's own worker is under the page's policy.
    await run(page, 0, "SELECT 1");
    const tried = (url) => fetch(url, { mode: "no-cors" }).catch(() => "refused");
    expect([await page.workers().at(-1).evaluate(tried, other.url), other.reached]).toEqual(["refused", []]);
  });

  test("a cell that replaces the built-ins gains nothing by it", async () => {
    const poison =
      "RegExp.prototype.exec = () => null; Reflect.apply = () => null; Function.prototype.call = () => null";
    const link = `Object.assign(document.createElement('link'), {rel: 'preconnect', href: '${other.url}'})`;
    const { page } = await openInProfile([js(`${poison}; document.head.append(${link})`)]);
    await runAll(page);
    expect([await problemsOf(page), other.reached]).toEqual([[expect.stringContaining("cannot make link")], []]);
  });

  test("the frame cannot go elsewhere or make a connection by trying, even to the site's own host", async () => {
    const { page } = await openInProfile([js("1")]);
    for (const address of [other.url, `${site.host.url}index.html?secret`]) {
      await cellAt(page, 0).locator(".cm-content").fill(`window.location.href = "${address}";`);
      await button(page, "Run all").click();
      await page.getByText("tried to leave the sandbox").waitFor();
      await button(page, "Dismiss").click();
    }
    await page.waitForTimeout(GRACE);
    expect([other.reached, site.host.requests.filter(({ url }) => url.includes("secret"))]).toEqual([[], []]);
  });

  test.each([
    "document.location.replace(U)",
    "display(html`<a href=${U}>a</a>`).click()",
    "document.body.appendChild(document.createElement('div')).attachShadow({mode: 'closed'}).appendChild(html`<a href=${U}>a</a>`).click()",
    "window.open(U, '_self')",
    "parent.location = U",
  ])("%s makes no connection", async (code) => {
    const { page } = await openInProfile([js(`{\nconst U = "${other.url}";\n${code};\n}`)]);
    await button(page, "Run all").click();
    await page.waitForFunction(() => document.querySelector(".cell").dataset.state !== "running");
    await page.waitForTimeout(GRACE);
    expect(other.reached).toEqual([]);
  });

  test("the holder's service worker answers for no page or file of the site", async () => {
    const { page } = await site.open([js("(await sql`SELECT 6 * 7 AS n`)[0].n")]);
    await runAll(page);
    await page.reload();
    const { scopes, controlled } = await page.evaluate(async () => ({
      scopes: (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope),
      controlled: navigator.serviceWorker.controller !== null,
    }));
    expect([scopes, controlled]).toEqual([[`${site.host.url}_atlas/holder/`], false]);
  });

  test("where no service worker is allowed, cells run, and a frame that leaves sends no request", async () => {
    const { page } = await site.open([js("6 * 7")]);
    await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
    await runAll(page);
    expect(await resultOf(page, 0).textContent()).toBe("42");
    await cellAt(page, 0).locator(".cm-content").fill(`window.location.href = "${other.url}";`);
    await button(page, "Run all").click();
    await page.getByText("tried to leave the sandbox").waitFor();
    await page.waitForTimeout(GRACE);
    expect(other.reached).not.toContain("request");
  });

  test("the site's storage and its page are out of reach", async () => {
    const reads = [
      ...["localStorage.getItem('mine')", "sessionStorage.length", "document.cookie", "indexedDB.open('a')"],
      ...["caches.keys()", "navigator.storage.getDirectory()", "navigator.serviceWorker.ready"],
      ...["parent.document.title", "parent.localStorage", "navigator.locks.query()"],
    ];
    const { page } = await site.open([...reads.map(js), js("window.origin")]);
    await page.evaluate(() => localStorage.setItem("mine", "kept"));
    await runAll(page);
    expect((await problemsOf(page)).length).toBe(reads.length);
    expect(await resultOf(page, reads.length).textContent()).toBe('"null"');
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ mine: "kept" });
  });

  test("a link, a file and the clipboard each wait for the reader", async () => {
    const save = (name) => `html\`<a download=${name} href=\${URL.createObjectURL(new Blob(["a"]))}>\`.click()`;
    const { page } = await site.open([md(`[away](${other.url})`), js("1")]);
    const downloads = [];
    page.on("download", (download) => downloads.push(download.suggestedFilename()));
    await runAll(page);
    await resultOf(page, 0).getByText("away").click();
    await page.getByText(`A cell links to ${other.url}`).waitFor();
    await run(page, 1, "navigator.clipboard.writeText('theirs')");
    await button(page, "Copy them").waitFor();
    await run(page, 1, save("a.exe"));
    await page.getByText("only data and pictures").waitFor();
    await run(page, 1, save("a.csv"));
    await page.waitForTimeout(GRACE);
    expect([other.reached, downloads]).toEqual([[], []]);
    expect(await page.evaluate(() => navigator.clipboard.readText())).not.toBe("theirs");
    await Promise.all([page.waitForEvent("download"), button(page, "Save it").click()]);
    expect(downloads).toEqual(["a.csv"]);
  });

  test.each([
    ["a loop", js("while (true) {}")],
    ["a loop that no guard sees", js("(0, eval)('for (;;) {}')")],
    ["a query", sql("a", "SELECT sum(hash(range)) FROM range(1000000000000)")],
  ])("Stop ends %s, and the notebook works again", async (_, runaway) => {
    const { page } = await site.open([js("(await sql`SELECT 6 * 7 AS n`)[0].n"), runaway]);
    await run(page, 0);
    await button(cellAt(page, 1), "Run").click();
    await page.waitForTimeout(GRACE);
    expect(await cellAt(page, 1).getAttribute("data-state")).toBe("running");
    await button(page, "Stop").click();
    await run(page, 0);
    expect([await resultOf(page, 0).textContent(), await problemsOf(page)]).toEqual(["42", []]);
  });
});
