import { join } from "node:path";
import { csvFormat } from "d3-dsv";
import { describe, expect, it } from "vitest";
import { draws } from "../findings/null-studies.js";
import { axeViolations, settled } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { reportStudy } from "../support/report.js";
import { choose, figureRows, useSite } from "../support/site.js";
import { responseRows } from "./responses-study.js";

const folder = scratch({
  "answers/study.yaml": `version: 1
title: Answers
criteria: [{id: rating, scale: 1..5, failing: {below: 2.5}}]
facets: [{id: language}]
raters: [{id: m1}, {id: m2}, {id: m3}, {id: m4}]
files: [{path: ratings.csv}]`,
  "answers/ratings.csv": csvFormat(responseRows(draws(5), { prompts: 60, labelled: 0.5, quality: { m3: 1 } })),
});
const study = join(folder, "answers");
const site = useSite(() => [study]);

describe.skipIf(!site.available)("the pages on responses", () => {
  it("correct the chosen judge on a range of lengths, as report does", async () => {
    const { page, problems } = await site.open("answers/corrected.html");
    await settled(page);
    await page.getByText("More filters").click();
    for (const [end, value] of Object.entries({ from: "30", to: "60" })) {
      await page.getByLabel(`Length in characters, ${end}`).fill(value);
      await page.keyboard.press("Tab");
    }
    await settled(page);
    await choose(page, "judge", "m2");
    await settled(page);
    await page.reload();
    await settled(page);
    expect(await page.getByLabel("Length in characters, to").inputValue()).toBe("60");
    expect(await page.innerText("main")).toContain("length in characters: 30 to 60");

    const rows = await reportStudy(study, { table: "corrected", where: [["length", "30..60"]] }, { log() {} });
    const expected = rows.find(({ author, judge, measure }) => !author && judge === "m2" && measure === "share");
    const [shown] = await figureRows(page, "corrected");
    expect(expected.judged).toBeLessThan(240);
    expect([Number(shown.judged), Number(shown.corrected)]).toEqual([
      expected.judged,
      expect.closeTo(expected.corrected, 6),
    ]);
    expect(problems).toEqual([]);
  });

  it.each(["systems", "corrected", "sway", "model-m3"])("%s is accessible", async (file) => {
    const { page, problems } = await site.open(`answers/${file}.html`);
    await settled(page);
    expect([...(await axeViolations(page)), ...problems]).toEqual([]);
  });
});
