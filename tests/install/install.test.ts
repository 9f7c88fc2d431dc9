import { execFile } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { launch, openPage, serveFolder, settled } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { chromiumPath, ROOT } from "../support/environment.js";

const RATINGS = "Item;Rater;Rating;Article\na;one;1;x\na;two;2;x\nb;one;3;y\nb;two;3;y\nc;one;1;z\nc;two;1;z\n";
const executable = chromiumPath();
// What `npm run` sets would make the inner npm act on this checkout.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
const run = async (command, args, cwd) =>
  (
    await promisify(execFile)(command, args, {
      cwd,
      env: { ...env, ATLAS_CACHE: join(cwd, "cache") },
      maxBuffer: 1 << 26,
    })
  ).stdout;

function listing(folder) {
  return readdirSync(folder, { recursive: true }).map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`);
}

const SOURCES = {
  "npm pack": async (folder) =>
    join(folder, (await run("npm", ["pack", "--silent", "--pack-destination", folder], ROOT)).trim()),
  "a git URL": async () => `git+${pathToFileURL(ROOT)}`,
};

describe.skipIf(!executable)("installed outside the checkout", () => {
  it.each(Object.keys(SOURCES))(
    "from %s, it builds the user's study alone and writes nothing in node_modules",
    async (source) => {
      const folder = scratch({ "package.json": "{}", "ratings.csv": RATINGS });
      await run("npm", ["install", "--no-audit", "--no-fund", await SOURCES[source](folder)], folder);
      const before = listing(join(folder, "node_modules"));
      const command = join(folder, "node_modules/.bin/alignment-atlas");
      await run(command, ["init", "data/mine", "ratings.csv"], folder);
      await run(command, ["build", "--out", "site"], folder);
      expect(listing(join(folder, "node_modules"))).toEqual(before);

      const site = join(folder, "site");
      expect(readdirSync(site).filter((name) => !/^[_.]/.test(name))).toEqual([
        "index.html",
        "mine",
        "open.html",
        "search.html",
        "search.json",
      ]);
      const [, title] = /^title: "?([^"#\n]*[^"#\s])/m.exec(readFileSync(join(folder, "data/mine/study.yaml"), "utf8"));
      const [host, browser] = await Promise.all([serveFolder(site), launch(executable)]);
      try {
        const { page, problems } = await openPage(browser, `${host.url}mine/agreement.html?article=y&article=z`);
        await settled(page);
        expect([await page.textContent(".brand"), await page.textContent("h1"), problems]).toEqual([
          title,
          "Agreement between models is 1.00 (quadratic κ)",
          [],
        ]);
      } finally {
        await browser.close();
        host.close();
      }
    },
  );
});
