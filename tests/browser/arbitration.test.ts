import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { settled } from "../support/browser.js";
import { scratch } from "../support/cli.js";
import { succeed, useSite } from "../support/site.js";

const MODELS = ["Alphaweave", "Betaloom", "Gammaknit"];
// The three always disagree, so no conflict has a majority. Each names itself in its reason.
const RATINGS = [
  "item,rater,kind,rating,rationale",
  ...Array.from({ length: 20 }, (_, item) =>
    MODELS.map((model, place) => `case ${item},${model},model,${1 + 2 * place},As ${model} I think so`),
  ).flat(),
].join("\n");
const site = useSite(() => [join(scratch({ "cases.csv": RATINGS }), "cases.csv"), "--scale=1..5"]);

describe.skipIf(!site.available)("arbitration", () => {
  it("is blind, shuffled, by keyboard, survives a reload, and exports ratings that a study loads", async () => {
    const { page, problems } = await site.open("cases/arbitration.html");
    const current = () => page.textContent("#arbitration h2");
    const progress = (count) => page.getByText(`${count} of 20 settled`).waitFor({ timeout: 60_000 });
    await progress(0);
    await settled(page);
    expect(await page.innerText("body")).not.toMatch(new RegExp(MODELS.join("|")));
    const decided = new Map();
    // Past the first batch of cases.
    for (let count = 0; count < 17; count++) {
      await settled(page);
      decided.set(await current(), 1 + (count % 5));
      await page.keyboard.press(String(1 + (count % 5)));
      await progress(count + 1);
    }
    expect([...decided.keys()]).not.toEqual([...decided.keys()].sort());
    await page.keyboard.press("u");
    await progress(16);
    decided.delete(await current());
    await page.reload();
    await progress(16);
    await settled(page);
    const [saved] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("e")]);
    const study = scratch({
      "cases.csv": RATINGS,
      "arbitration.csv": readFileSync(await saved.path()),
      "study.yaml": "version: 1\ntitle: Cases\nfiles: [{path: cases.csv}, {path: arbitration.csv}]\n",
    });
    const { stdout } = await succeed([
      "report",
      study,
      "--table",
      "ratings",
      "--where",
      "rater=arbiter",
      "--format",
      "json",
    ]);
    expect(new Map(JSON.parse(stdout).map(({ item, value }) => [item, value]))).toEqual(decided);
    expect(problems).toEqual([]);
  });
});
