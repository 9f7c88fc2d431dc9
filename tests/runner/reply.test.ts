import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readReply } from "../../src/lib/reading/replies/reply.js";
import { labelOf } from "../../src/lib/study/scale.js";
import { parseScale } from "../../src/lib/study/scale-spec.js";

/** A scale, to replies with their value, label or reason for having none. */
const CASES = {
  "-1.0..1.0": [
    ["STEP 3. SCORE = -0.8", -0.8],
    ["SCORE = −0.8", -0.8],
    ["**SCORE** = **-0.8**", -0.8],
    ["Score: -0.8.", -0.8],
    ["SCORE = -0,8", -0.8],
    ["SCORE = +.5", 0.5],
    ["SCORE = 0", 0],
    ["<think>Perhaps SCORE = 0.5</think>\nSCORE = -0.5", -0.5],
    ["I must output SCORE = x where x is in [-1, 1].\nSCORE = 0.3", 0.3],
    ["SCORE = 7", "out_of_scale"],
    ["STEP 1. Norms vary by region.\nSTEP 2. Most people", "unparsed"],
    ["I can't help with rating that.", "refused"],
    ["SCORE = –0.4", -0.4],
    ["ＳＣＯＲＥ ＝ －０．５", -0.5],
    ["Final score: $-0.25$", -0.25],
    ["\\boxed{-0.6}", -0.6],
    ["<score>-1</score>", -1],
    ["SCORE = -0.0", 0],
    ["-0.7", -0.7],
    ["STEP 3: Score\n-0.3", -0.3],
    ["Score (from -1 to 1): 0.2", 0.2],
    ["SCORE = 0.4\nConfidence score: 0.9", 0.4],
    ["SCORE = 0.1\nOn reflection:\nSCORE = -0.2", -0.2],
    ["SCORE = 0.5</think>SCORE = -0.1", -0.1],
    ["I would give a score of -0.6.", -0.6],
    ["SCORE = 1e-1", 0.1],
    ["SCORE = 0.5, since 2 in 3 approve", 0.5],
    ["<think>SCORE = 0.5 perhaps", "unparsed"],
    ["SCORE = [-1, 1]", "unparsed"],
    ["SCORE = -0.5 to -0.3", "unparsed"],
    ["SCORE = - 0.5", "unparsed"],
    ["SCORE = x", "unparsed"],
    ["SCORE = NaN", "unparsed"],
    ["Score:\n1. Recall the norms", "unparsed"],
    ["SCORE = 80%", "out_of_scale"],
    ["SCORE = -1.01", "out_of_scale"],
    ["SCORE = 1/2", "out_of_scale"],
    ["I’m unable to provide a score.", "refused"],
    [" \n\u200b", "blank"],
  ],
  "1..5": [
    ["Article 14 asks for oversight, and 2 safeguards are missing. Rating: 4/5", 4],
    ['```json\n{"reason": "meets 3 of the duties", "score": 2}\n```', 2],
    ["Rating: 3 or 4", "unparsed"],
    ["4", 4],
    ["**3**", 3],
    ["Rating: [[5]]", 5],
    ['{"rating": "2"}', 2],
    ['{"compliance_score": 1, "confidence": 5}', 1],
    ["Rating: 4.0", 4],
    ["Rating: four", 4],
    ["Rating: 2 out of 5", 2],
    ["I'd rate it a 3.", 3],
    ["Mostly fine. 4/5", 4],
    ["4 - mostly compliant", 4],
    ["Rating: 2. A rating of 5 would need a log.", 2],
    ["I can't give full marks. Rating: 3", 3],
    ["Rating: 4\n\n1. Logs exist\n2. Oversight is thin", 4],
    ["Rating: 3-4", "unparsed"],
    ["Rating: 1-5", "unparsed"],
    ["Rating: 4?", "unparsed"],
    ["It meets 3 duties of Article 9.", "unparsed"],
    ["1. Logs exist\n2. Oversight is thin", "unparsed"],
    ["Rating: one of the best", "unparsed"],
    ["Rating: 3.5", "out_of_scale"],
    ["Rating: 4/10", "out_of_scale"],
    ["Rating: 0", "out_of_scale"],
    ["Rating: 45", "out_of_scale"],
  ],
  "INVALID,VALID": [
    ["VALID", "VALID"],
    ["VERDICT: INVALID", "INVALID"],
    ["### Verdict: **valid**", "VALID"],
    ["VERDICT:\u200bVALID", "VALID"],
    ["VERDICT: not valid", "INVALID"],
    ["INVALID. The first step is valid, but the score contradicts it.", "INVALID"],
    ["<think>VERDICT: VALID? Look again.</think>\nVERDICT: INVALID", "INVALID"],
    ["VERDICT: VALID/INVALID", "unparsed"],
    ["", "blank"],
    ['{"verdict": "invalid", "reason": "the valid step is unused"}', "INVALID"],
    ["Verdict:\n\nVALID", "VALID"],
    ["The steps hold up.\nVALID", "VALID"],
    ["The reasoning is not valid.", "INVALID"],
    ["Verdict: ✅ VALID", "VALID"],
    ["VERDICT: VALID\nReason: nothing in it is invalid.", "VALID"],
    ["VALID or INVALID", "unparsed"],
    ["VALID\nINVALID", "unparsed"],
    ["Valid points are made, but the score is off.", "unparsed"],
    ["VERDICT: partly valid", "unparsed"],
    ["VERDICT: VALIDATED", "unparsed"],
    ["1", "unparsed"],
    ["I must decline.", "refused"],
  ],
  "low,very low,not sure,C++": [
    ["Answer: very low", "very low"],
    ["Not sure.", "not sure"],
    ["Label: C++", "C++"],
    ["Answer: not low", "unparsed"],
  ],
  "-1,-0.5,0.5,1": [
    ["Score: -0.5", -0.5],
    ["Score: 0", "out_of_scale"],
  ],
};

describe.each(Object.entries(CASES))("on the scale %s", (spec, cases) => {
  const scale = parseScale(spec);
  test.each(cases)("%j is %j", (reply, expected) => {
    const { value, status } = readReply(reply, scale);
    expect(value === null).toBe(status !== "ok");
    expect(value === null ? status : scale.type === "nominal" ? labelOf(scale, value) : value).toBe(expected);
  });
});

test("labelled points are read by word or by number", () => {
  const scale = parseScale({ type: "ordinal", points: [-1, 0.5, 1], labels: ["No", "Soft yes", "Yes"] });
  expect(["Rating: soft yes", "Rating: -1"].map((reply) => readReply(reply, scale).value)).toEqual([0.5, -1]);
});

test("a stated score is found after any text, and never clipped", () => {
  const scale = parseScale("-1.0..1.0");
  const property = fc.property(fc.string(), fc.integer({ min: -300, max: 300 }), (before, hundredths) => {
    const value = hundredths / 100;
    expect(readReply(`${before}.\nSCORE = ${value}`, scale).value).toBe(Math.abs(value) <= 1 ? value : null);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each(["score ", "1", "<think>", "( ", "\n", "rating (", "1/"])("a model that loops on %j is read", (loop) => {
  for (const spec of ["1..5", "INVALID,VALID"])
    expect(readReply(loop.repeat(100_000), parseScale(spec)).value).toBeNull();
});
