import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll } from "vitest";
import { notebookAddress } from "../../src/components/notebook/link.js";
import { launch, openPage, serveFolder } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { chromiumPath, ROOT } from "../support/environment.js";
import { buildSite } from "../support/site.js";

export const chromium = chromiumPath();
export const RELEASED = join(ROOT, "tests/fixtures/released-notebook");

/** Builds the small simulated study that the released notebooks were saved on, with any pages of its authors'. */
export function buildTiny(pages = {}) {
  const files = { "tiny/study.yaml": readFileSync(join(RELEASED, "study.yaml"), "utf8") };
  for (const [name, text] of Object.entries(pages)) files[`tiny/pages/${name}`] = text;
  return buildSite([join(scratch(files), "tiny"), "--offline"]);
}

/** Serves that study to a file's tests. `open` takes an address in the study, or cells for a link. */
export function useTinySite() {
  const opened = [];
  const site = {
    async open(address, options, browser = site.browser) {
      site.host.requests.length = 0;
      const url = new URL(Array.isArray(address) ? notebookAddress(address) : address, `${site.host.url}tiny/`);
      opened.push(await openPage(browser, url.href, options));
      return opened.at(-1);
    },
  };
  beforeAll(async () => {
    [site.host, site.browser] = await Promise.all([buildTiny().then(serveFolder), launch(chromium)]);
  });
  afterEach(async () => {
    site.host.intercept = () => false;
    for (const { close } of opened.splice(0)) await close();
  });
  afterAll(async () => {
    site.host?.close();
    await site.browser?.close();
  });
  return site;
}
