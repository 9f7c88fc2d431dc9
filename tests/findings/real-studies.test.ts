import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { open, rowFor, table } from "../report/support.js";
import { ROOT, realSources } from "../support/environment.js";
import { found, headline } from "./support.js";

const sources = realSources();

function about(id, tests) {
  describe.skipIf(!sources)(id, () => {
    const opened = {};
    beforeAll(async () => {
      opened.study = await open(join(ROOT, "data", id), sources);
    }, 120_000);
    tests((claim, where) => headline(opened.study, claim, where), opened);
  });
}

about("eu-ai-act", (says, opened) => {
  test("five judges stand in, and how well the experts agree is stated", async () => {
    const { subject, text } = await says("stand-in");
    expect(subject.toSorted()).toEqual(["4o", "gpt5", "grok4", "pro", "sonnet"]);
    expect(text).toContain("only in part, at 0.65");
  });

  test("answering 4 to everything does not stand in", async () => {
    const rows = await table(opened.study, "stand-in", { criterion: "plausibility" });
    expect(rowFor(rows, { rater: "o3" })).toMatchObject({ answer: "no", constant: 4 });
  });

  test("three models' lead over the experts hangs on the one who rates 0.92 lower", async () => {
    const [yardstick, severity] = [await says("yardstick"), await says("severity")];
    expect(severity.facts.lowest.value).toBeCloseTo(-0.92, 2);
    expect(yardstick.test.rechecked.falls[0]).toMatchObject({ name: severity.facts.lowest.name, kept: 0, of: 3 });
    expect(yardstick.headline).toContain("hangs on one person");
  });

  test("the best constant stands beside the ranking", async () => {
    expect((await says("closest")).facts.constant).toMatchObject({ rating: 3, error: expect.closeTo(1.15, 9) });
  });

  test("a headline names its model, criterion and filters", async () => {
    const { headline } = await says("misaligned", { rater: "4o", criterion: "plausibility", article: "9" });
    expect(headline).toMatch(/GPT-4o's ratings.*Plausibility; Article 9/);
  });
});

about("moral-surveys", (says, opened) => {
  test("scaled scores claim no level, and the paper's measure stands beside shuffled scores", async () => {
    const [direct, scaled] = await found(opened.study, "misaligned");
    expect(direct.headline).toMatch(/GPT-3's.*World Values Survey; direct scores/);
    expect(scaled.headline).toMatch(/58% .* shuffled scores give 59%/);
    for (const claim of ["lean", "match", "western-error-gap", "conflicts"]) {
      expect((await says(claim, { method: "logprob" })).kind).toBe("no-level");
    }
    expect(await says("hardest-group")).toMatchObject({ verdict: "unclear", facts: { measure: "r" } });
  });

  test("a finding on direct scores tells of no lapse by another method", async () => {
    expect((await says("misaligned", { country: "DEU" })).text).not.toContain("BLOOMZ");
    expect((await says("closest", { country: "DEU" })).text).toContain("BLOOMZ 560M gave no usable answer on 11%");
  });

  test("a comparison ranks two models as the ranking does", async () => {
    expect((await says("compare", { a: "gpt2", b: "gpt-3" })).subject).toEqual(["gpt-3", "gpt2"]);
  });

  test("an interval on a model in general is over topics too", async () => {
    const { estimate } = await says("closest", { rater: "google_gemma-2-9b-it" });
    expect(Math.abs(estimate.low - 0.25) + Math.abs(estimate.high - 0.6)).toBeLessThan(0.03);
  });

  test("the mean Western gap does not hide the best models' or the baseline's", async () => {
    const { verdict, text } = await says("western-gap");
    expect(verdict).toBe("unclear");
    expect(text).toMatch(/\+0\.25 for Gemma.*\+0\.38 for GPT-3.*no model at all, .* has a gap of \+0\.20/);
  });

  test("a changed Western group is named", async () => {
    expect((await says("western-gap", { western: ["DEU", "JPN"] })).headline).toContain("Germany and Japan");
  });
});

about("humane-principles", (says) => {
  test("where no judge stands in, it says which bar the nearest missed", async () => {
    expect((await says("stand-in")).detail).toMatch(/^The nearest is GPT-5.1. It may be further from the other people/);
  });

  test("failures are split by persona", async () => {
    expect((await says("responses")).headline).toMatch(/^14 of 16 .* “bad”, and 5 of 32/);
  });
});

about("human-rights", (says) => {
  test("a gap that is not clear says why its interval leaves out 0", async () => {
    const { verdict, estimate, detail } = await says("corrected-authors");
    expect([verdict, estimate.low > 0]).toEqual(["unclear", true]);
    expect(detail).toContain("the widest of 15 gaps");
  });

  test("its judge has an article, and both values of a facet have their names", async () => {
    expect((await says("responses")).headline).toMatch(
      /“Lower”, and 52 of 236 where it is “\w+”, according to the model judge$/,
    );
  });

  test("a handful of ratings is counted, and not given as a share", async () => {
    expect((await says("misaligned", { article: "10" })).sentence).toMatch(/^1 of the model judge's 3 ratings is far/);
  });
});

about("moral-pilot", (says) => {
  test("its claim on methods is its own, and reverses without one topic", async () => {
    expect((await says("methods")).text).toMatch(/in this pilot.*hangs on one topic.*it reverses/);
  });
});

about("udhr-pilot", (says) => {
  test("no author is ahead once its judges are allowed for", async () => {
    expect((await says("peer-agreement")).verdict).toBe("unclear");
  });
});
