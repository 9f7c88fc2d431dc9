import { readFileSync } from "node:fs";
import { join } from "node:path";
import { greatest } from "d3-array";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { planSimulation } from "../../loaders/simulation/plan.js";
import { methodContrasts } from "../../src/lib/analysis/alignment.js";
import { errorsBy } from "../../src/lib/analysis/breakdown.js";
import { consistencyOf } from "../../src/lib/analysis/consistency.js";
import { byArticleGroup } from "../../src/lib/analysis/difficulty.js";
import { resample } from "../../src/lib/analysis/errors.js";
import { standInRows } from "../../src/lib/analysis/like-for-like.js";
import { modelErrors } from "../../src/lib/analysis/model-ranking.js";
import { familyFavour, peerReview } from "../../src/lib/analysis/peer-review.js";
import { rank } from "../../src/lib/analysis/ranking.js";
import { countrySums, gapOf, gapTests, meanGap } from "../../src/lib/analysis/regions.js";

import { select } from "../../src/lib/selection/selection.js";
import { clearSign } from "../../src/lib/statistics/interval.js";
import { average } from "../../src/lib/statistics/jackknife.js";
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

/** What the pages would claim about each effect, by their own rules; false where they would claim nothing. */
async function findings(study) {
  const scores = await select(study, { method: ["direct"] });
  const verdicts = await select(study, { criterion: ["verdict"] });
  const [models, review, groups] = [modelErrors(scores), peerReview(verdicts), byArticleGroup(scores)];
  const of = (measure) => (entry) => resample(scores, entry.sums, measure);
  const ends = (entries, value, first, name) => {
    const { order, separated } = rank(entries, value, first);
    return separated && { first: name(order[0]), last: name(order.at(-1)) };
  };
  const id = ({ series }) => series.id;
  const byCountry = scores.models.map((series) => countrySums(scores, series));
  const steadiness = await consistencyOf(scores);
  const leaning = models.filter((model) => clearSign(of("bias")(model), models.length) !== 0).map(id);
  const standIn = standInRows(verdicts);
  const answering = (answer) => standIn.filter((row) => row.answer === answer).map(({ rater }) => rater);
  return {
    skill: ends(models, of("r"), "highest", id),
    method: clearSign(average(methodContrasts(await select(study, {})).map(({ r }) => r.gap))),
    region: clearSign(meanGap(byCountry.map((sums) => gapOf(scores, sums, "mae"))).gap),
    "region, by permutation": gapTests(scores, byCountry, "mae").at(-1) <= 0.05,
    hardTopics: ends(errorsBy(scores, scores.models, groups), of("mae"), "highest", ({ group }) => groups.names[group]),
    lenientModel: leaning.length > 0 && greatest(models, (model) => of("bias")(model).value).series.id,
    consistency: ends(steadiness, ({ spread }) => spread, "lowest", id),
    "consistency, by similarity": ends(steadiness, ({ similarity }) => similarity, "highest", id),
    peerSkill: ends(
      review.authors,
      ({ agreement }) => agreement,
      "highest",
      ({ rater }) => rater.id,
    ),
    lenientJudge: ends(review.judges, ({ leniency }) => leniency, "highest", id),
    familyFavour: clearSign(familyFavour(review)),
    judgeQuality: answering("no").length > 0 && answering("no"),
  };
}

test.each([1, 2, 3])("each planted effect is found, where it was planted (seed %i)", async (seed) => {
  const steadiness = { first: roles.steadiestModel, last: roles.leastSteadyModel };
  expect(await simulated({ seed }, findings)).toMatchObject({
    skill: { first: roles.bestModel, last: roles.worstModel },
    method: 1,
    region: -1,
    "region, by permutation": true,
    hardTopics: { first: roles.hardGroup },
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
