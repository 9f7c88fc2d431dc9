import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openPage, settled } from "../support/browser.js";
import { ATLAS, atlas, scratch } from "../support/cli.js";
import { ROOT } from "../support/environment.js";
import { SHARED_CACHE, succeed, useSite } from "../support/site.js";

const block = (info, code) => `\`\`\`${info}\n${code}\n\`\`\``;

const PAGE = `---
title: Our reading
---

# What we make of it

<atlas-figure name="kappa" weighting="linear" article="a0,a1"></atlas-figure>

${block("js", 'const article = view(Inputs.select(["a0", "a1"], {label: "Which article"}));')}

${block("js", 'import {table} from "../components/atlas.js";\nconst pairs = await table("pairs", {article});')}

<p id="kappa-of">\${pairs.filter((d) => d.a == "j1" && d.b == "j2").get("kappa", 0).toFixed(6)}</p>

${block("sql id=counts", "SELECT rater, count(*) AS n FROM ratings GROUP BY rater ORDER BY rater")}

<p id="value"><atlas-value name="pairs.kappa_linear" article="a0,a1" row="a=j1; b=j2"/></p>
<p id="ratings">\${d3.sum(counts, (d) => d.n)}</p>
<p id="raters">\${aq.from(counts).array("rater").join()}</p>

${block("js", 'display(Plot.barY(counts, {x: "rater", y: "n"}).plot({ariaLabel: "Ratings by rater"}));')}
`;

/** The simulated Likert study, with its people's names kept back. */
function studyWith(pages) {
  const folder = join(scratch(Object.fromEntries(pages.map(([name, text]) => [`mine/pages/${name}`, text]))), "mine");
  cpSync(join(ROOT, "tests/fixtures/report/likert/ratings.csv"), join(folder, "ratings.csv"));
  const criteria = 'criteria: [{id: rating, scale: "-3,-1,1,2,6"}]';
  writeFileSync(
    join(folder, "study.yaml"),
    `version: 1\ntitle: Simulated\nfiles: [{path: ratings.csv}]\n${criteria}\n`,
  );
  return folder;
}

const study = studyWith([["reading.md", PAGE]]);
const site = useSite(() => [study]);

async function reported(...args) {
  return JSON.parse((await succeed(["report", study, "--format", "json", ...args])).stdout);
}

describe.runIf(site.available)("an author's page", () => {
  it("arrives drawn under its own settings, and stands in the menu", async () => {
    const { page } = await site.open("mine/reading.html", { javaScriptEnabled: false });
    const rows = await reported("--table", "pairs", "--where", "article=a0", "--where", "article=a1");
    const { kappa_linear } = rows.find(({ a, b }) => a === "j1" && b === "j2");
    expect(await page.locator("#kappa .wide text").allTextContents()).toContain(kappa_linear.toFixed(2));
    expect(await page.textContent("#value")).toBe(kappa_linear.toFixed(2));
    await page.goto(`${site.host.url}mine/agreement.html`);
    expect(await page.locator('.unfolded a[href="reading.html"]').textContent()).toBe("Our reading");
  });

  it("runs SQL, Inputs, Plot, d3 and Arquero on what the study publishes, with no other host", async () => {
    const { page, problems } = await site.open("mine/reading.html");
    await settled(page);
    const byArticle = await reported("--table", "pairs", "--by", "article");
    const text = (selector) => expect.poll(() => page.textContent(selector), { timeout: 60_000 });
    for (const article of ["a0", "a1"]) {
      await page.getByLabel("Which article").selectOption({ label: article });
      const { kappa } = byArticle.find((row) => row.article === article && row.a === "j1" && row.b === "j2");
      await text("#kappa-of").toBe(kappa.toFixed(6));
    }
    const lines = readFileSync(join(study, "ratings.csv"), "utf8").trim().split("\n").slice(1);
    await text("#ratings").toBe(String(lines.length));
    const people = lines.filter((line) => line.includes(",human,")).map((line) => line.split(",")[4]);
    const shown = (await page.textContent("#raters")).split(",");
    expect(shown).toContain("j1");
    expect(people).not.toEqual([]);
    expect(shown.filter((name) => people.includes(name))).toEqual([]);
    expect(await page.locator('svg[aria-label="Ratings by rater"] rect').count()).toBe(shown.length);
    expect(problems).toEqual([]);
  });

  it("is previewed again after each edit, and a mistake leaves the last page up", async () => {
    const folder = studyWith([["notes.md", "# First words\n"]]);
    const env = { ...process.env, ...SHARED_CACHE };
    const child = spawn(process.execPath, [ATLAS, "preview", folder, "--port", "0"], { env });
    try {
      const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(child.stdout, "data")));
      const { page, close } = await openPage(site.browser, `${url}mine/notes.html`);
      const shows = (text) => page.getByText(text).first().waitFor({ state: "attached", timeout: 90_000 });
      writeFileSync(join(folder, "pages/notes.md"), "# Second words\n\n<atlas-figure name='nothing'/>\n");
      await shows("notes.md:3");
      expect(await page.textContent("h1")).toBe("First words");
      writeFileSync(join(folder, "pages/notes.md"), "# Third words\n");
      await shows("Third words");
      const lost = await fetch(`${url}mine/nowhere.html`);
      expect([lost.status, await lost.text()]).toEqual([404, expect.stringContaining("<h1")]);
      await close();
    } finally {
      child.kill();
    }
  }, 240_000);
});

it("builds only the authors' pages after an edit to one, and still checks them for what is kept back", async () => {
  const folder = scratch({
    "study.yaml": "version: 1\ntitle: Simulated\nfiles: [{path: r.csv}]\n",
    "r.csv": "item,rater,kind,rating\n1,Maple Spruce,human,1\n1,j1,model,2\n2,Maple Spruce,human,3\n2,j1,model,3\n",
    "pages/notes.md": "# Notes\n",
  });
  const build = () => atlas(["build", folder, "--out", join(scratch(), "site")], { env: SHARED_CACHE });
  expect((await build()).status).toBe(0);
  writeFileSync(join(folder, "pages/notes.md"), "# Notes\n\nWith thanks to Maple Spruce.\n");
  const { status, stderr } = await build();
  expect(stderr).toMatch(/has not changed.*notes\.html: "Maple Spruce", which names someone/s);
  expect(status).toBe(1);
});

describe("a mistake in a page names its file and line", () => {
  const failure = async (text) => {
    const args = ["build", studyWith([["bad.md", text]]), "--out", join(scratch(), "site")];
    const { status, stderr } = await atlas(args, { env: SHARED_CACHE });
    expect(status).toBe(1);
    return stderr;
  };

  it("in its code, all at once", async () => {
    const cells = [
      "const a = ;",
      "display(nowhere);",
      'import x from "npm:left-pad";',
      'FileAttachment("../ratings.csv")',
    ];
    const said = await failure(`# Title\n\n${cells.map((code) => block("js", code)).join("\n\n")}\n`);
    expect(said).toMatch(/bad\.md:4: SyntaxError/);
    expect(said).toMatch(/bad\.md:8: nowhere is not defined/);
    expect(said).toMatch(/bad\.md:12: .*third party/);
    expect(said).toMatch(/bad\.md:16: There is no file/);
  });

  it.each([
    [
      "a filter",
      '---\ntitle: T\n---\n\n<atlas-figure name="kappa" article="zz"/>\n',
      /bad\.md:5: There is no article "zz"/,
    ],
    ["a value", '<atlas-value name="pairs.kappa"/>\n', /bad\.md:1: \d+ rows of "pairs" fit/],
    ["a query", `# T\n\n${block("sql", "SELECT nothing FROM ratings")}\n`, /bad\.md:4: .*nothing/],
    ["the front matter", "---\ntitle: T\norder: soon\n---\n", /bad\.md:3: order/],
  ])("in %s", async (_, text, message) => expect(await failure(text)).toMatch(message));
});
