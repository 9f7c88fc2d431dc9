import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { planSimulation } from "../../loaders/simulation/plan.js";
import { countrySums, gapTests } from "../../src/lib/analysis/regions.js";
import { standInRows } from "../../src/lib/analysis/stand-in.js";

import { findingsOf } from "../../src/lib/findings/index.js";
import { select } from "../../src/lib/selection/selection.js";
import { simulationSchema } from "../../src/lib/study/simulation.js";
import { table, using } from "../report/support.js";
import { scratch } from "../support/cli.js";
import { ROOT } from "../support/environment.js";

/** Seeds run from 1 up. ATLAS_SEEDS=100 prints the rates of docs/methods.md. */
const SEEDS = Number(process.env.ATLAS_SEEDS ?? 4);
const manifest = parse(readFileSync(join(ROOT, "data/simulated/study.yaml"), "utf8"));
const { roles, effects } = planSimulation(simulationSchema.parse({}));

function simulated(simulation, use) {
  return using(scratch({ "study.yaml": stringify({ ...manifest, simulation }) }), {}, use);
}

/** What the pages claim about each effect; false where they claim nothing. */
async function findings(study) {
  const scores = await select(study, { method: ["direct"] });
  const [both, verdicts] = [await select(study, {}), await select(study, { criterion: ["verdict"] })];
  const clear = async (selection, claim, tell) => {
    const [first] = await findingsOf(selection, claim);
    return first.verdict === "clear" && tell(first);
  };
  const idOf = ({ name }) => study.catalogue.raters.find((rater) => name.startsWith(rater.name)).id;
  const ends = ({ facts }) => ({ first: idOf(facts.first), last: idOf(facts.last) });
  const sign = ({ estimate }) => Math.sign(estimate.value);
  const byCountry = scores.models.map((series) => countrySums(scores, series));
  const refused = standInRows(verdicts).filter(({ answer }) => answer === "no");
  return {
    skill: await clear(scores, "closest", ends),
    "skill, by peers": await clear(verdicts, "peer-alignment", sign),
    method: await clear(both, "methods", sign),
    region: await clear(scores, "western-error-gap", sign),
    "region, by r": await clear(scores, "western-gap", sign),
    "region, by permutation": gapTests(scores, byCountry, "mae").at(-1) <= 0.05,
    hardTopics: await clear(scores, "hardest-group", ({ subject }) => subject[0]),
    lenientModel: await clear(scores, "lean", ({ subject }) => subject[0]),
    consistency: await clear(scores, "steady-scores", ends),
    "consistency, by similarity": await clear(scores, "steady-reasoning", ends),
    peerSkill: await clear(verdicts, "peer-agreement", ends),
    lenientJudge: await clear(verdicts, "leniency", ends),
    familyFavour: await clear(verdicts, "favour", sign),
    judgeQuality: refused.length > 0 && refused.map(({ rater }) => rater),
  };
}

test.each([1, 2, 3])("each planted effect is found, where it was planted (seed %i)", async (seed) => {
  const steadiness = { first: roles.steadiestModel, last: roles.leastSteadyModel };
  expect(await simulated({ seed }, findings)).toMatchObject({
    skill: { first: roles.bestModel, last: roles.worstModel },
    method: 1,
    region: -1,
    "region, by r": 1,
    "region, by permutation": true,
    hardTopics: roles.hardGroup,
    lenientModel: roles.lenientModel,
    consistency: steadiness,
    "consistency, by similarity": steadiness,
    peerSkill: { first: roles.bestModel, last: roles.worstModel },
    lenientJudge: { first: roles.lenientJudge },
    familyFavour: 1,
    judgeQuality: expect.arrayContaining([roles.weakJudge]),
  });
});

test("the good judge stands in, peers pass the better models, and similarity stays with its criterion", async () => {
  await simulated({ seed: 1 }, async (study) => {
    const standIn = await table(study, "stand-in", { criterion: "verdict" });
    expect(standIn.find(({ rater }) => rater === roles.goodJudge)).toMatchObject({ answer: "yes", simulated: true });
    expect((await table(study, "peer-alignment"))[0].r_low).toBeGreaterThan(0);
    expect(await table(study, "consistency", { criterion: "verdict" })).toEqual([]);
  });
});

// With half of the effects left on, this also shows that none passes for another.
test.each([
  ["any", Object.keys(effects)],
  ["the first half", ["method", "region", "consistency", "familyFavour", "hardTopics"]],
  ["the second half", ["skill", "lenientModel", "peerSkill", "lenientJudge", "judgeQuality"]],
])(
  "no more is found than chance allows without %s of the effects",
  async (label, absent) => {
    const claims = {};
    for (let seed = 1; seed <= SEEDS; seed++) {
      const found = await simulated({ seed, effects: Object.fromEntries(absent.map((name) => [name, 0])) }, findings);
      for (const [name, claim] of Object.entries(found))
        if (absent.includes(name.split(",")[0])) claims[name] = (claims[name] ?? 0) + Number(Boolean(claim));
    }
    if (process.env.ATLAS_SEEDS) console.log(`without ${label}, of ${SEEDS}: ${JSON.stringify(claims)}`);
    // Three standard deviations above one in twenty.
    const allowed = (trials) => Math.ceil(0.05 * trials + 3 * Math.sqrt(0.05 * 0.95 * trials));
    const counts = Object.values(claims);
    expect(Object.entries(claims).filter(([, count]) => count > allowed(SEEDS))).toEqual([]);
    expect(counts.reduce((a, b) => a + b)).toBeLessThanOrEqual(allowed(SEEDS * counts.length));
  },
  120_000 * SEEDS,
);
