import { spawn } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { launch, openPage, settled } from "../support/browser.js";
import { chromiumPath, ROOT } from "../support/environment.js";
import { freePort } from "../support/free-port.js";
import { SHARED_CACHE, succeed } from "../support/site.js";

const executable = chromiumPath();

it.runIf(executable)(
  "Framework's own preview shows a filtered page from the data loaders, with no other host",
  async () => {
    const port = await freePort();
    const framework = join(ROOT, "node_modules/@observablehq/framework/dist/bin/observable.js");
    const child = spawn(process.execPath, [framework, "preview", "--no-open", "--port", port], {
      cwd: ROOT,
      env: { ...process.env, ...SHARED_CACHE },
      stdio: "ignore",
    });
    const browser = await launch(executable);
    try {
      const url = `http://127.0.0.1:${port}/udhr-pilot/agreement.html?article=3&article=4`;
      await expect.poll(async () => (await fetch(url)).status, { timeout: 90_000, interval: 500 }).toBe(200);
      const { page, problems } = await openPage(browser, url);
      await settled(page);
      const where = ["--where", "article=3", "--where", "article=4"];
      const { stdout } = await succeed(["report", "data/udhr-pilot", "--table", "pairs", "--format", "json", ...where]);
      const expected = JSON.parse(stdout).map((row) => row.kappa_quadratic.toFixed(2));
      expect(expected).toHaveLength(3);
      expect(await page.locator("#kappa svg text").allTextContents()).toEqual(expect.arrayContaining(expected));
      expect(problems).toEqual([]);
    } finally {
      await browser.close();
      child.kill();
    }
  },
  240_000,
);
