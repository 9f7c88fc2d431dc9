import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { parse } from "yaml";
import { pagesWorkflow } from "../../cli/init/pages-workflow.js";
import { itemStudy, load, model, serve } from "../runner/studies.js";
import { launch, openPage, serveFolder, settled } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { chromiumPath, ROOT } from "../support/environment.js";
import { newestToolchain, thisToolchain } from "./toolchain.js";

const RATINGS = `Item;Rater;Kind;Rating;Article
a;one;model;1;x
a;two;model;2;x
b;one;model;3;y
b;two;model;3;y
c;one;model;1;z
c;two;model;1;z
`;
const MANIFEST = "version: 1\ntitle: Mine\nfiles: [{path: ratings.csv}]\n";
const PAGE = `# Ours

<atlas-figure name="kappa"></atlas-figure>

\`\`\`js
const [{n}] = await sql\`SELECT count(*)::INTEGER AS n FROM scores\`;
display(Plot.plot({title: \`Counted \${n}\`, marks: [Plot.barX([n])]}));
\`\`\`
`;
const GIT_URL = `git+${pathToFileURL(ROOT)}`;
const executable = chromiumPath();

/** The manual's own line that installs from this source. */
function manualLine(pattern) {
  const lines = readFileSync(join(ROOT, "docs/publishing.md"), "utf8").split("\n");
  return lines.find((line) => line.startsWith("npm install") && pattern.test(line)).replace(/\s+#.*/, "");
}

function listing(folder) {
  return readdirSync(folder, { recursive: true }).map((name) => `${name} ${statSync(join(folder, name)).mtimeMs}`);
}

async function expectWorkingSite(site) {
  const [host, browser] = await Promise.all([serveFolder(site), launch(executable)]);
  try {
    const { page, problems } = await openPage(browser, `${host.url}mine/agreement.html?article=y&article=z`);
    await settled(page);
    expect([await page.textContent(".brand"), problems]).toEqual(["Mine", []]);
    expect(await page.textContent("main")).toMatch(/\b1\.00\b/);
    await page.getByRole("link", { name: "Ours" }).first().click();
    await page.getByText("Counted 6").waitFor({ timeout: 90_000 });
    expect([await page.locator('[data-figure="kappa"]').count(), problems]).toEqual([1, []]);
  } finally {
    await browser.close();
    host.close();
  }
}

describe.skipIf(!executable).each([
  ["this Node and npm", async () => thisToolchain],
  ["the newest Node and npm", newestToolchain],
])("with %s", (_, toolchain) => {
  let shell = thisToolchain;
  beforeAll(async () => {
    shell = await toolchain();
  }, 600_000);

  async function expectToBuild(command, folder, installed) {
    const before = listing(installed);
    const lines = `${command} init data/mine ratings.csv\ncp ours.md data/mine/pages\n${command} build --out site`;
    await shell(lines, folder, { ATLAS_CACHE: join(folder, "cache") });
    expect(listing(installed)).toEqual(before);
    const site = join(folder, "site");
    const folders = readdirSync(site).filter((name) => !/^[_.]/.test(name) && statSync(join(site, name)).isDirectory());
    expect(folders).toEqual(["mine"]);
    await expectWorkingSite(site);

    const study = itemStudy(2, { models: [model(await serve())] });
    await shell(`${command} run '${study}'`, folder, { ATLAS_CACHE: join(folder, "cache") });
    expect((await load(study, "SELECT value FROM ratings")).rows).toEqual([{ value: 4 }, { value: 4 }]);
  }

  it("installs from a git URL into a project, builds the user's study alone, and writes nothing in node_modules", async () => {
    const folder = scratch({ "package.json": "{}", "ratings.csv": RATINGS, "ours.md": PAGE });
    await shell(manualLine(/git\+/).replace(/git\+\S+/, `'${GIT_URL}'`), folder);
    await expectToBuild("npx alignment-atlas", folder, join(folder, "node_modules"));
  });

  it("installs globally from a checkout", async () => {
    const folder = scratch({ "ratings.csv": RATINGS, "ours.md": PAGE });
    const prefix = join(folder, "global");
    await shell(`git clone --quiet '${ROOT}' checkout`, folder);
    await shell(manualLine(/--global/), join(folder, "checkout"), { npm_config_prefix: prefix });
    await expectToBuild("global/bin/alignment-atlas", folder, prefix);
  });

  it("runs the Pages workflow's own steps, from a packed file in the repository", async () => {
    const top = scratch({ "mine/ratings.csv": RATINGS, "mine/study.yaml": MANIFEST, "mine/pages/ours.md": PAGE });
    const [repository, RUNNER_TEMP] = [join(top, "mine"), scratch()];
    await shell(`mv "$(npm pack --silent '${ROOT}')" atlas.tgz`, repository);
    const { build } = parse(pagesWorkflow("./atlas.tgz")).jobs;
    const env = { ...build.env, RUNNER_TEMP, SITE_URL: "https://example.org/mine", ATLAS_CACHE: join(top, "cache") };
    for (const { run } of build.steps.filter((step) => step.run)) await shell(run, repository, env);
    expect(readFileSync(join(RUNNER_TEMP, "site/mine/data.html"), "utf8")).toContain("https://example.org/mine/mine/");
    await expectWorkingSite(join(RUNNER_TEMP, "site"));
  });

  it("sets a checkout up from its lockfile", async () => {
    const folder = scratch();
    await shell(`git clone --quiet '${ROOT}' .\nnpm ci --no-audit --no-fund`, folder);
    const env = { ATLAS_CACHE: scratch() };
    expect(await shell("npm run -s atlas -- check data/udhr-pilot", folder, env)).toContain("No problems.");
  });
});
