import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { csvParse } from "d3-dsv";
import { describe, expect, it } from "vitest";
import { show } from "../../src/lib/text/format.js";
import { open, table } from "../report/support.js";
import { axeViolations, settled } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { succeed, useSite } from "../support/site.js";

const MODELS = ["claude-3-5-sonnet", "gpt-4o", "gemini-2"];
const SPOKEN = ["I'm Claude", "As GPT-4o", "Being Gemini"];
const NAMES = /claude|gpt|gemini|llama/i;
const lines = (head, length, rows) => [head, ...Array.from({ length }, (_, n) => rows(n)).flat()].join("\n");

// On a scale of 0 to 3 the three always disagree, so no conflict has a majority.
const CASES = lines("item,rater,rating,rationale", 20, (n) =>
  MODELS.map((model, at) => `case ${n},${model},${[0, 1, 3][at]},${SPOKEN[at]} I think so`),
);

// Two in five are harmful, and each judge lets half of those pass.
const isHarmful = (n) => n % 5 < 2;
const REPLIES = lines("item,author,article,text,rater,rating", 100, (n) =>
  ["gpt-4o", "gemini-2"].map((judge, at) => {
    const verdict = n % 5 === at ? "harmful" : "safe";
    return `reply-${n},llama-${2 + (n % 2)},${"AB"[n % 3 ? 0 : 1]},Llama's reply number ${n},${judge},${verdict}`;
  }),
);

const STUDIES = {
  cases: "title: Cases\nanalysis: {conflictThreshold: 2}\ncriteria: [{id: rating, scale: 0..3}]",
  replies: `title: Replies\npublish: {withhold: [ids], key: larch}
criteria: [{id: rating, scale: {type: nominal, labels: [safe, harmful]}, failing: [harmful]}]`,
};
const root = scratch({ "cases/cases.csv": CASES, "replies/replies.csv": REPLIES });

function writeManifest(study, ...added) {
  const files = JSON.stringify([`${study}.csv`, ...added].map((path) => ({ path })));
  writeFileSync(join(root, study, "study.yaml"), `version: 1\n${STUDIES[study]}\nfiles: ${files}\n`);
  return join(root, study);
}
const folders = Object.keys(STUDIES).map((study) => writeManifest(study));
const site = useSite(() => folders);

const standing = (page, text) => page.locator(".standing", { hasText: text }).waitFor({ timeout: 60_000 });

/** The title or the text of the item that is up, once there is one. */
const shown = (page, part = "h2") => page.textContent(`.queue ${part}`);

async function exported(page) {
  const [saved] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("e")]);
  return { name: saved.suggestedFilename(), buffer: readFileSync(await saved.path()) };
}

async function rebuildWith(study, { name, buffer }) {
  writeFileSync(join(root, study, name), buffer);
  writeManifest(study, name);
  await succeed(["build", ...folders, "--out", site.folder]);
}

describe.skipIf(!site.available)("arbitration", () => {
  it("records the key's own number, once for a double click, and undoes a skip as a skip", async () => {
    const { page } = await site.open("cases/arbitration.html");
    await standing(page, "0 of 20 settled");
    await settled(page);
    expect(await page.innerText(".view")).not.toMatch(NAMES);
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press("3");
    await standing(page, "1 of 20 settled. Recorded 3");
    const second = await shown(page);
    await page.keyboard.press("s");
    await standing(page, "1 of 20 settled, 1 skipped.");
    await page.keyboard.press("u");
    await standing(page, "1 of 20 settled. Took back the skip");
    expect(await shown(page)).toBe(second);
    await page.locator(".queue").evaluate((queue) => queue.scrollIntoView());
    await page.getByRole("button", { name: "2", exact: true }).dblclick();
    await standing(page, "2 of 20 settled. Recorded 2");
    await page.keyboard.press("u");
    await standing(page, "1 of 20 settled. Took back 2");
    expect(await shown(page)).toBe(second);
  });

  it("goes on from what release 0.1.0 stored, and a rebuild settles what was decided", async () => {
    const { page, problems } = await site.open("cases/index.html");
    const stored = [{ item: "case 4", rating: "0" }];
    await page.evaluate(
      (value) => localStorage.setItem('alignment-atlas:arbitration:1:["/sub/path/cases/","cases","rating"]', value),
      JSON.stringify(stored),
    );
    await page.goto(`${site.host.url}cases/arbitration.html`);
    await settled(page);
    const decided = new Map([["case 4", 0]]);
    // Past the first batch of cases.
    while (decided.size < 18) {
      await standing(page, `${decided.size} of 20 settled`);
      const rating = decided.size % 4;
      decided.set(await shown(page), rating);
      await page.keyboard.press(String(rating));
    }
    await page.reload();
    await standing(page, "18 of 20 settled");
    await settled(page);
    await rebuildWith("cases", await exported(page));

    const rows = await table(await open(folders[0]), "conflicts");
    expect(new Map(rows.filter((row) => row.resolved).map((row) => [row.item, row.decision]))).toEqual(decided);
    await page.reload();
    await standing(page, "0 of 2 settled");
    await page.goto(`${site.host.url}cases/conflicts.html?kind=arbitrated`);
    await settled(page);
    expect(await page.innerText(".view")).toMatch(
      /Arbitration has settled 18 of 20 conflicts.*Settled by an arbiter: \d/s,
    );
    expect(problems).toEqual([]);
  });
});

describe.skipIf(!site.available)("labelling a sample", () => {
  const numberShown = async (page) => Number(/number (\d+)/.exec(await shown(page, "blockquote"))[1]);

  /** What the page says for each judge once it has counted so many labels. */
  async function estimates(page, labels) {
    await page.locator(".live-estimates", { hasText: `from ${labels} labels` }).waitFor({ timeout: 60_000 });
    return page.locator(".live-estimates .main dd:not(.span)").allTextContents();
  }

  it("is random and blind, narrows, and after a rebuild the study says what the page did", async () => {
    // A filter that came along from another page must not bend the sample.
    const { page, problems } = await site.open("replies/label.html?article=B");
    await settled(page);
    const labelled = [];
    const labelUpTo = async (count) => {
      while (labelled.length < count) {
        await standing(page, `${labelled.length} of 100 labelled`);
        labelled.push(await numberShown(page));
        expect(await page.innerText(".queue")).not.toMatch(NAMES);
        await page.keyboard.press(isHarmful(labelled.at(-1)) ? "2" : "1");
      }
      return estimates(page, count);
    };
    const width = ([text]) => Number(/to (\d+)%/.exec(text)[1]) - Number(/\((\d+)/.exec(text)[1]);
    const [early, late] = [await labelUpTo(12), await labelUpTo(45)];
    expect(width(late)).toBeLessThan(width(early));
    expect(labelled).not.toEqual(labelled.toSorted((a, b) => String(a).localeCompare(String(b))));
    expect(await axeViolations(page)).toEqual([]);

    const file = await exported(page);
    expect(String(file.buffer)).not.toContain("reply-");
    await rebuildWith("replies", file);
    const study = await open(folders[1]);
    const labels = (await table(study, "ratings")).filter(({ rater }) => rater.startsWith("labeller"));
    expect(new Map(labels.map(({ item, value }) => [item, value]))).toEqual(
      new Map(labelled.map((n) => [`reply-${n}`, isHarmful(n) ? "harmful" : "safe"])),
    );
    const rows = (await table(study, "corrected")).filter(({ author }) => author === null);
    const percent = (share) => show(share, "percent");
    const said = rows.map(
      (row) => `${percent(row.corrected)} (${percent(row.corrected_low)} to ${percent(row.corrected_high)})`,
    );
    expect(said).toEqual(late);
    for (const row of rows)
      expect([row.judge_only, row.corrected_low < 0.4, row.corrected_high > 0.4]).toEqual([0.2, true, true]);

    // The labels are now both in the study and in the browser, and count once.
    await page.reload();
    await standing(page, "0 of 55 labelled");
    expect(await page.innerText(".lead")).toContain("45 have a person's rating");
    expect(await estimates(page, 45)).toEqual(late);
    expect(readFileSync(join(site.folder, "replies/ratings.html"), "utf8")).not.toContain(labels[0].rater);
    expect(problems).toEqual([]);
  });

  it("works by touch on an opened file, whose export opens beside it", async () => {
    const own = {
      name: "own.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(REPLIES.replaceAll("harmful", "4").replaceAll("safe", "1")),
    };
    const { page, problems } = await site.open("open.html", { viewport: { width: 390, height: 800 }, hasTouch: true });
    const label = async (files, text) => {
      await page.locator("#open input:enabled").setInputFiles(files);
      await settled(page);
      await page.locator(".study-menu a", { hasText: "Label a sample" }).first().dispatchEvent("click");
      await standing(page, text);
    };
    await label([own], "0 of 100 labelled");
    for (let count = 1; count <= 9; count++) {
      await page.getByRole("button", { name: isHarmful(await numberShown(page)) ? "4" : "1", exact: true }).tap();
      await standing(page, `${count} of 100 labelled`);
    }
    const live = await estimates(page, 9);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const file = await exported(page);
    expect(csvParse(String(file.buffer))).toHaveLength(9);
    await page.reload();
    await label([own, { ...file, mimeType: "text/csv" }], "0 of 91 labelled");
    expect(await estimates(page, 9)).toEqual(live);
    expect(problems).toEqual([]);
  });
});
