import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadPath } from "../reading/support.js";
import { axeViolations, settled } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { figureRows, succeed, tick, useSite } from "../support/site.js";

const CASES = join(import.meta.dirname, "../fixtures/ordinary");
const site = useSite(() => [join(CASES, "clean.csv")]);

const saved = (name, content) => join(scratch({ [name]: content }), name);
const read = (page) => page.waitForSelector("html[data-status=ready], #messages:not([aria-busy]) [role=alert]", WAIT);
const WAIT = { state: "attached", timeout: 90_000 };

/** Does something that makes the page read again, and waits for that reading. */
async function rereading(page, action) {
  await page.evaluate(() => document.querySelector("#messages").append(document.createElement("hr")));
  await action();
  await page.waitForSelector("#messages hr", { state: "detached", timeout: 90_000 });
  await read(page);
}
const choose = (page, paths) => rereading(page, () => page.setInputFiles("#open input", paths));
const select = (page, label, value) => rereading(page, () => page.getByLabel(label).selectOption(value));
const press = (page, name) => page.getByRole("button", { name }).first().click();

function type(page, label, text) {
  return rereading(page, async () => {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press("Enter");
  });
}

function pick(page, button, path) {
  return rereading(page, async () => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
    await chooser.setFiles(path);
  });
}

async function openFiles(paths) {
  const tab = await site.open("open.html");
  await tab.page.waitForSelector("#open fieldset:not([disabled])");
  if (paths) await choose(tab.page, paths);
  return tab;
}

async function visit(page, name) {
  await page.locator(".unfolded").getByRole("link", { name, exact: true }).click();
  await page.locator(".unfolded [aria-current]", { hasText: name }).waitFor();
  await settled(page);
}

const pairsIn = async (page) => (await figureRows(page, "kappa")).map(({ a, b, n }) => [a, b, n]);
const summary = (page) => page.innerText(".read b");
const glance = async (page) =>
  (await page.locator("#read-glance tbody tr").allInnerTexts()).map((row) => row.split("\t"));

describe.skipIf(!site.available)("Open your data", () => {
  const RATERS = ["judge a;model", "judge b;model", "Rater One;human", "Rater Two;human", "Rater Three;human"];
  const messy = Array.from({ length: 40 }, (_, item) =>
    RATERS.map((rater, place) => {
      const rating = 1 + ((item + (item % 3 === 0 ? place : 0)) % 5);
      return `secret${item};${rater};${rating};Article ${item % 2};Café ${item}`;
    }),
  );

  it("gives a messy file every view, with the numbers of report, and sends none of it", async () => {
    const text = ["My ratings", "", "Item;Rater;Kind;Rating;Article;Text", ...messy.flat()].join("\r\n");
    const path = saved("mine.csv", Buffer.from(text, "latin1"));
    const { page, problems } = await openFiles(path);
    expect(await page.innerText("#messages")).toMatch(/not UTF-8/);
    expect(await page.innerText("#messages")).not.toMatch(/--|manifest/);
    expect(await axeViolations(page)).toEqual([]);
    await press(page, "Choose the encoding");
    await rereading(page, () => page.locator(":focus").selectOption("windows-1252"));
    expect(await summary(page)).toBe("200 ratings of 40 items, by 3 people and 2 models");
    expect(await page.innerText("body")).not.toContain("needs JavaScript");
    expect(await axeViolations(page)).toEqual([]);
    for (const name of await page.locator(".unfolded li a").allTextContents()) await visit(page, name);
    await visit(page, "Agreement (κ)");
    await tick(page, "article", "Article 1");
    const asked = ["--table=pairs", "--where=article=Article 1", "--format=json", "--encoding=windows-1252"];
    const { stdout } = await succeed(["report", path, ...asked]);
    const kappas = (rows) =>
      rows.map((row) => [row.a, row.b, ...["", "_low"].map((end) => Number(row[`kappa_quadratic${end}`]).toFixed(9))]);
    expect(kappas(await figureRows(page, "kappa"))).toEqual(kappas(JSON.parse(stdout)));
    await visit(page, "Items");
    await page.locator(".card a").first().click();
    await page.locator("blockquote", { hasText: "Café" }).waitFor();
    const leaks = site.host.requests.filter(({ method, url }) => method !== "GET" || /secret|Article|judge/.test(url));
    expect(leaks).toEqual([]);
    expect(problems).toEqual([]);
  });

  const WIDE = "item,Ada,<b>Bo</b>,Cy\na,1,1,3\nb,2,2,1\nc,3,3,1\nd,1,2,2\ne,3,3,3\nf,2,2,2\n";

  it("follows each change to the reading, and offers a study.yaml that reads the same", async () => {
    const { page, problems } = await openFiles(saved("wide.csv", WIDE));
    expect(await glance(page)).toHaveLength(3);
    await select(page, "Role of the column Cy", "ignore");
    expect(await glance(page)).toEqual([["<b>Bo</b> and Ada", "6", "83%", "0.75", "0.86"]]);
    await select(page, "Kind of Ada", "human");
    await select(page, "Kind of <b>Bo</b>", "model");
    await rereading(page, () => page.getByLabel("Read row 5").uncheck());
    expect(await glance(page)).toEqual([["<b>Bo</b> and Ada", "5", "100%", "1.00", "1.00"]]);
    await type(page, "Scale of “rating”", "five");
    expect(await page.innerText("#messages")).toContain("Cannot read the scale");
    expect(await page.innerText("#results")).toBe("");
    await type(page, "Scale of “rating”", "1..2");
    expect(await summary(page)).toBe("6 ratings of 5 items, by 1 person and 1 model");

    await press(page, "Go to the results");
    await page.mouse.wheel(0, 600);
    await page.locator("#reminder summary").click();
    const warning = page.locator("#reminder li", { hasText: "row 4" }).first();
    expect((await warning.boundingBox()).y).toBeLessThan(300);

    await page.locator("#manifest summary").click();
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download study.yaml")]);
    const folder = scratch({ "wide.csv": WIDE, "study.yaml": readFileSync(await download.path()) });
    const { tables, ratings, scale } = await loadPath(folder);
    expect(tables.raters.map(({ id, kind }) => `${id} ${kind}`).sort()).toEqual(["<b>Bo</b> model", "Ada human"]);
    expect([ratings.length, ratings.filter((one) => /\d$/.test(one)).length, scale.points]).toEqual([10, 6, [1, 2]]);

    await choose(page, saved("next.csv", WIDE));
    expect(await page.getByLabel("Scale of “rating”").inputValue()).toBe("1..3");
    expect(await summary(page)).toMatch(/^18 ratings/);
    expect(problems).toEqual([]);
  });

  it("lets the user say what a sheet that it does not understand holds", async () => {
    const { page } = await openFiles(saved("odd.csv", "wat,wie,hoe\na,x,1\na,y,1\nb,x,2\nb,y,2\n"));
    expect(await page.innerText("#messages")).not.toMatch(/--|manifest|alignment-atlas/);
    await select(page, "Role of the column wat", "item");
    await select(page, "Role of the column wie", "rater");
    await select(page, "Role of the column hoe", "rating");
    expect(await glance(page)).toEqual([["x and y", "2", "100%", "1.00", "1.00"]]);
  });

  it("names what is wrong with a file, and reads it anew once it is corrected", async () => {
    const path = saved("twice.csv", "item,rater,rating\na,x,1\na,x,2\n");
    const { page } = await openFiles(path);
    expect(await page.textContent(".notice[role=alert]")).toMatch(/2.*3/s);
    writeFileSync(path, "item,rater,rating\na,x,1\nb,x,2\n");
    await pick(page, "Choose a corrected twice.csv", path);
    expect(await summary(page)).toMatch(/^2 ratings/);
    writeFileSync(path, "item,rater,rating\na,x,1\nb,x,2\nc,x,2\n");
    await type(page, "Scale of “rating”", "1..5");
    expect(await summary(page)).toMatch(/^2 ratings/);
    await choose(page, path);
    expect(await summary(page)).toMatch(/^3 ratings/);
  });

  it("takes several files, and more or fewer later", async () => {
    const logs = ["first", "rescored"].map((name) => join(CASES, `../importers/inspect/${name}.eval`));
    const { page } = await openFiles(logs);
    expect(await glance(page)).toEqual([["mockllm/judge-a and mockllm/judge-b", "4", "75%", "0.50", "0.50"]]);
    const mine = "item,rater,kind,criterion,rating\nnorms/1/mockllm/writer,me,human,model_graded_qa,1\n";
    await pick(page, "Add more files", saved("mine.csv", mine));
    expect(await summary(page)).toBe("9 ratings of 4 items, by 1 person and 2 models");
    await press(page, "Remove");
    await page.getByText("5 ratings of 4 items").waitFor();
  });

  it("opens a link in a new tab, and after a reload says what to do and comes back", async () => {
    const path = saved("wide.csv", WIDE);
    const { page } = await openFiles(path);
    await select(page, "Role of the column Cy", "ignore");
    const link = page.locator(".unfolded").getByRole("link", { name: "Agreement (κ)" });
    const [other] = await Promise.all([page.context().waitForEvent("page"), link.click({ button: "middle" })]);
    await settled(other);
    expect(await pairsIn(other)).toEqual([["<b>Bo</b>", "Ada", "6"]]);
    await other.close();

    await visit(page, "Agreement (κ)");
    await page.reload();
    await page.getByText("Choose wide.csv again").waitFor();
    await choose(page, path);
    expect(await pairsIn(page)).toEqual([["<b>Bo</b>", "Ada", "6"]]);
  });

  it("keeps the decisions of two files of one name apart, and opens those of release 0.1.0", async () => {
    const conflicts = (reason) => {
      const rows = [1, 2, 3, 4].flatMap((n) => ["gpt-4o,1", "claude,3", "gemini,5"].map((r) => `c${n},${r},${reason}`));
      return saved("cases.csv", ["item,rater,rating,rationale", ...rows].join("\n"));
    };
    const [first, second] = [conflicts("one"), conflicts("two")];
    const { page } = await openFiles();
    const stored = ['alignment-atlas:arbitration:1:["/sub/path/","cases","rating"]', '[{"item":"c1","rating":"2"}]'];
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), stored);
    const progress = (count) => page.getByText(`${count} of 4 settled`).waitFor();
    const arbitrate = async (path, count) => {
      await choose(page, path);
      await visit(page, "Arbitration");
      await progress(count);
    };
    await arbitrate(first, 1);
    await page.keyboard.press("3");
    await progress(2);
    await arbitrate(second, 0);
    await arbitrate(first, 2);
    await arbitrate(second, 0);
    await page.locator(".notice", { hasText: "2 arbitration decisions" }).getByRole("button").click();
    await progress(2);
    expect(await page.evaluate((key) => localStorage.getItem(key), stored[0])).toBe(stored[1]);
  });
});

describe.skipIf(!site.available)("ordinary files in the page", () => {
  const rounded = (row, ...names) => names.map((name) => Number(Number(row[name]).toFixed(6)));

  /** The first two people's row of the κ figure, under each weighting. */
  async function pair(page) {
    const row = {};
    for (const weighting of ["plain", "quadratic"]) {
      await page.evaluate((hash) => {
        delete document.documentElement.dataset.status;
        location.assign(hash);
      }, `#agreement.html?weighting=${weighting}`);
      await settled(page);
      const rows = await figureRows(page, "kappa");
      Object.assign(row, rows.length === 1 ? rows[0] : rows.find(({ a, b }) => a === "Rater One" && b === "Rater Two"));
    }
    return row;
  }

  it("reads each untidy spelling of the clean file as the clean file", async () => {
    const { page, problems } = await openFiles();
    for (const name of [
      "clean",
      "row-average",
      "row-total",
      "rows-in-german",
      "helper-columns",
      "kinds-in-second-header",
      "raters-as-rows",
      "form-export",
      "crowd-batch",
      "likert-words",
    ]) {
      await choose(page, join(CASES, `${name}.csv`));
      expect(await page.innerText("#messages"), name).toMatch(/of 12 items, by 2 people( and 1 model)?\./);
      expect(rounded(await pair(page), "n", "kappa", "kappa_quadratic"), name).toEqual([12, 0.433962, 0.895833]);
    }
    expect(problems).toEqual([]);
  });

  it("gives the other files their right values", async () => {
    const { page } = await openFiles();
    const open = (name) => choose(page, join(CASES, name));
    const misalignment = async () => {
      await visit(page, "Misalignment");
      return figureRows(page, "models");
    };

    for (const name of ["code-minus-99.csv", "slip-11.csv"]) {
      await open(name);
      expect(await page.innerText("#messages [role=alert]"), name).toMatch(/row \d+/);
      await press(page, "Give the scale");
      await rereading(page, async () => {
        if (name === "slip-11.csv") return press(page, "Use 1..5");
        await page.locator(":focus").fill("1..5");
        await page.keyboard.press("Enter");
      });
      expect(await page.innerText("#read-scales"), name).toContain("1 missing");
      expect(rounded(await pair(page), "n", "kappa", "kappa_quadratic"), name).toEqual([12, 0.433962, 0.895833]);
    }
    for (const name of ["yes-and-true.csv", "ones-and-true.csv"]) {
      await open(name);
      expect(rounded(await pair(page), "kappa"), name).toEqual([0.583333]);
    }

    await open("merged-article.xlsx");
    await visit(page, "Agreement (κ)");
    await tick(page, "article", "Privacy");
    // Twelve ratings: four items, each by three raters.
    expect((await figureRows(page, "kappa")).map(({ n }) => n)).toEqual(["4", "4", "4"]);

    await open("label-and-judges.csv");
    expect(await page.getByLabel("Role of the column label").inputValue()).toBe("reference");
    expect((await misalignment()).map(({ rater }) => rater).sort()).toEqual(["claude", "gpt-4o"]);

    await open("several-labels.csv");
    expect((await glance(page))[0].slice(1, 4)).toEqual(["3", "100%", "1.00"]);

    await open("scale-0-100.csv");
    expect(rounded((await misalignment())[0], "misaligned")).toEqual([0]);

    await open("averaged-judge.csv");
    await type(page, "Scale of “rating”", "1..5");
    expect(await page.innerText("#read-scales")).toMatch(/Ordered steps.* 0 missing/);
  });
});
