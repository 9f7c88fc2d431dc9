import { afterEach, describe, expect, it } from "vitest";
import { serveFolder, settled } from "../support/browser.js";
import { engineReady, tick, typeCondition, useSite } from "../support/site.js";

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
    ["the worker's script is missing", /study-worker/, (response) => response.writeHead(404).end()],
    ["the connection drops in the data", /packed-0/, (response) => response.destroy()],
    ["a page comes in place of the data", /packed-0/, (response) => response.writeHead(200).end("<html>")],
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
    const host = await hostWith({ intercept: (path) => path.includes("packed-") });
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
      intercept: (path) => path.includes("packed-") && held,
    });
    const { page } = await site.open("simulated/agreement.html", {}, host);
    await settled(page);
    const title = await page.textContent("h1");
    await page.selectOption("[name=method]", "logprob", { force: true });
    await page.selectOption("[name=method]", "", { force: true });
    release(false);
    await settled(page);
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

  it("answers filters while the engine is refused, and SQL once it starts", async () => {
    const host = await hostWith({
      intercept: (path, response) => path.endsWith(".bin") && Boolean(response.writeHead(500).end()),
    });
    const { page } = await site.open(FILTERED, {}, host);
    await settled(page);
    expect(await page.textContent("h1")).toBe(await expectedTitle());
    await tick(page, "country", "FRA");
    expect(await page.textContent("figure .source")).toMatch(/country: Norway\./);
    await typeCondition(page, "length(item) > 0");
    await page.getByText("could not be worked out").waitFor({ timeout: 60_000 });
    host.intercept = () => false;
    await page.getByRole("button", { name: "Try again" }).click();
    await settled(page);
    expect(await page.textContent("figure .source")).toContain("items where: length(item) > 0");
  });
});
