import { range, sum } from "d3-array";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { CLAIM_NAMES, findingsOf } from "../../src/lib/findings/index.js";
import { wording } from "../../src/lib/findings/wording.js";
import { select } from "../../src/lib/selection/selection.js";
import { csv, using } from "../report/support.js";
import { scratch } from "../support/cli.js";
import { draws, NULL_STUDIES } from "./null-studies.js";

/** ATLAS_SEEDS=200 prints the rates of docs/methods.md. */
const TRIALS = Number(process.env.ATLAS_SEEDS ?? 20);
/** Three standard deviations above one in twenty. */
const allowed = (trials) => Math.ceil(0.05 * trials + 3 * Math.sqrt(0.05 * 0.95 * trials));

/** The trials are the sides of one study's split, which never pools them. */
function folderOf({ manifest, rows }) {
  const draw = draws(2510);
  const ratings = range(TRIALS).flatMap((trial) =>
    rows(draw).map((row) => ({ ...row, trial: `n${trial}`, item: `${trial}/${row.item}` })),
  );
  const head = { version: 1, title: "Nothing to find", facets: [{ id: "trial", split: true }] };
  return scratch({
    "study.yaml": stringify({ ...head, ...manifest, files: [{ path: "ratings.csv" }] }),
    "ratings.csv": csv(ratings),
  });
}

/** They give figures and claim no difference, so they are never clear. */
const DESCRIPTIVE = [
  ...["misaligned", "responses", "corrected", "changes", "panel", "agreement", "crowd", "match"],
  ...["conflicts", "majority", "arbitrated", "country", "missing"],
];
/** Only a run or the simulation gives similarities, so statistics/recovery.test.ts has its null studies. */
const SIMULATED = ["steady-reasoning"];
const tested = new Set();

test.each(Object.entries(NULL_STUDIES))(
  "about one claim in twenty at most is clear on %s",
  async (name, design) => {
    const tallies = {};
    await using(folderOf(design), {}, async (study) => {
      for (const trial of range(TRIALS)) {
        const selection = await select(study, { trial: [`n${trial}`] });
        for (const claim of (design.claims ?? CLAIM_NAMES).filter((each) => !design.true?.includes(each))) {
          for (const finding of await findingsOf(selection, claim)) {
            const { headline, text } = wording(finding);
            expect(text).not.toMatch(/undefined|NaN|null/);
            expect(headline).not.toMatch(/[κρα]|\br\b|interval|correlation|deviation/);
            if (finding.verdict !== "clear" && finding.verdict !== "unclear") continue;
            tested.add(claim);
            tallies[claim] ??= { clear: 0, tested: 0 };
            tallies[claim].tested++;
            tallies[claim].clear += Number(finding.verdict === "clear");
          }
        }
      }
    });
    const all = Object.entries(tallies);
    if (process.env.ATLAS_SEEDS)
      console.log(name, all.map(([claim, t]) => `${claim} ${t.clear}/${t.tested}`).join(", "));
    expect(all.length).toBeGreaterThan(0);
    expect(all.filter(([, tally]) => tally.clear > allowed(tally.tested))).toEqual([]);
    const total = (count) => sum(all, ([, tally]) => tally[count]);
    expect(total("clear")).toBeLessThanOrEqual(allowed(total("tested")));
  },
  6000 * TRIALS,
);

test("those studies put every claim that can be clear to its test", () => {
  expect(CLAIM_NAMES.filter((claim) => !tested.has(claim)).sort()).toEqual([...DESCRIPTIVE, ...SIMULATED].sort());
});
