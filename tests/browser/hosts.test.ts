import { afterEach, describe, expect, it } from "vitest";
import { serveFolder, settled } from "../support/browser.js";
import { engineReady, tick, useSite } from "../support/site.js";

const site = useSite(() => ["data/simulated"]);
const FILTERED = "simulated/misalignment.html?country=NOR&country=FRA";
const hosts = [];
afterEach(() => {
  for (const host of hosts.splice(0)) host.close();
});

async function hostWith(options) {
  hosts.push(await serveFolder(site.folder, options));
  return hosts.at(-1);
}

async function expectedTitle() {
  const { page } = await site.open(FILTERED);
  await settled(page);
  return page.textContent("h1");
}

describe.skipIf(!site.available)("hosts and browsers", () => {
  it("works where the host gzips everything, Parquet included", async () => {
    const { page, problems } = await site.open(FILTERED, {}, await hostWith({ gzip: true, base: "/" }));
    await settled(page);
    expect(await page.textContent("h1")).toBe(await expectedTitle());
    expect(problems).toEqual([]);
  });

  it("downloads neither the engine nor the data again on another page", async () => {
    const host = await hostWith();
    const { page } = await site.open("simulated/misalignment.html", {}, host);
    await engineReady(page);
    await page.goto(`${host.url}simulated/agreement.html`);
    await engineReady(page);
    const large = host.requests.map(({ path }) => path).filter((path) => /\.(bin|parquet)$/.test(path));
    expect(large.length).toBeGreaterThan(3);
    expect(large).toEqual([...new Set(large)]);
  });

  it.each([
    ["the engine is refused", /\.bin$/, (response) => response.writeHead(503).end()],
    ["the engine's script is missing", /study-worker/, (response) => response.writeHead(404).end()],
    ["the connection drops in the data", /scores-0/, (response) => response.destroy()],
    ["a page comes in place of the data", /scores-0/, (response) => response.writeHead(200).end("<html>")],
  ])("shows no number and offers a retry when %s", async (_, pattern, fail) => {
    const host = await hostWith({ intercept: (path, response) => pattern.test(path) && Boolean(fail(response)) });
    const { page } = await site.open(FILTERED, {}, host);
    await page.getByText("could not be worked out").waitFor({ timeout: 60_000 });
    expect([await page.isVisible("h1"), await page.isVisible("atlas-figure")]).toEqual([false, false]);
    host.intercept = () => false;
    await page.getByRole("button", { name: "Try again" }).click();
    await settled(page);
    expect(await page.textContent("h1")).toBe(await expectedTitle());
  });

  it("never shows the unfiltered page under an address with filters", async () => {
    const host = await hostWith({ intercept: (path) => path.endsWith(".bin") });
    const { page } = await site.open(FILTERED, {}, host);
    await page.getByText("Working out the figures").waitFor();
    expect(await page.$eval("atlas-figure", (blocks) => getComputedStyle(blocks).opacity)).toBe("0");
  });

  it("does not draw a slow answer over a newer one", async () => {
    let release = (_) => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const host = await hostWith({
      intercept: (path) => path.endsWith(".bin") || (/agreement\.[1-9]/.test(path) && held),
    });
    const { page } = await site.open("simulated/agreement.html", {}, host);
    await settled(page);
    const title = await page.textContent("h1");
    await page.selectOption("[name=method]", "logprob");
    await page.selectOption("[name=method]", "");
    await settled(page);
    const late = page.waitForResponse(/agreement\.[1-9]/);
    release(false);
    await (await late).finished();
    await page.waitForTimeout(300);
    expect(await page.textContent("h1")).toBe(title);
  });

  it("reads without JavaScript, and says why the filters are off", async () => {
    const { page } = await site.open("simulated/index.html", { javaScriptEnabled: false });
    expect(await page.locator(".findings .finding").count()).toBeGreaterThan(2);
    expect(await page.isVisible("#ranking .wide svg")).toBe(true);
    expect(await page.innerText("body")).toContain("The filters are off because they need JavaScript");
    expect(await page.isDisabled("[name=criterion]")).toBe(true);
  });

  it("reads without WebAssembly, and says why the filters are off", async () => {
    const { page } = await site.open("index.html");
    await page.addInitScript("delete globalThis.WebAssembly");
    await page.goto(`${site.host.url}simulated/index.html`);
    await page.getByText(/filters are off.*WebAssembly/).waitFor();
    expect(await page.isVisible("#ranking .wide svg")).toBe(true);
    expect(await page.isDisabled("[name=criterion]")).toBe(true);
  });

  it("turns the filters on again once the engine starts", async () => {
    const host = await hostWith({
      intercept: (path, response) => path.endsWith(".bin") && Boolean(response.writeHead(500).end()),
    });
    const { page } = await site.open("simulated/index.html", {}, host);
    await page.getByText("The filters are off, because").waitFor({ timeout: 60_000 });
    host.intercept = () => false;
    await page.getByRole("button", { name: "Try again" }).click();
    await engineReady(page);
    await tick(page, "country", "NOR");
    expect(await page.textContent("#ranking .source")).toContain("Norway");
  });
});
