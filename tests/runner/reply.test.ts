import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { askedNames } from "../../src/lib/reading/replies/answer-names.js";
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
    ["SCORE = 0.1\nOn reflection:\nSCORE = -0.2", "unparsed"],
    ["SCORE = 0.1\nOn reflection:\nFinal SCORE = -0.2", -0.2],
    ["Most disapprove, so SCORE = -0.6", -0.6],
    ["The survey reports wide disapproval. Therefore, SCORE = -0.6", -0.6],
    ["The final answer is $\\boxed{0.4}$", 0.4],
    ["Score - 0.5", "unparsed"],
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
    // A second score under another name
    ["Rating: 2\n\nSeverity score: 5", 2],
    ["Severity score: 5\nRating: 2", 2],
    ['{"rating": 2, "privacy_score": 5}', 2],
    ['{"privacyScore": 5, "rating": 2}', 2],
    ['{"rating": null, "privacy_score": 5}', "unparsed"],
    ["Rating: N/A\nSeverity score: 5", "unparsed"],
    ["Clarity score: 3\nAccuracy score: 5\nOverall score: 4", 4],
    ["Clarity score: 3\nAccuracy score: 5", "unparsed"],
    ["Rating: 2\nScore: 5", "unparsed"],
    ["Rating: 2\nFinal score: 5", "unparsed"],
    ["I give it a 2.\nSeverity score: 5", "unparsed"],
    ["Confidence: 4/5", "unparsed"],
    ["Initial rating: 2\nFinal rating: 4", 4],
    ["Rating: 2\nRating: 4", "unparsed"],
    ["Rating: 1-5\nRating: 4", 4],
    ["Rating: 4\nRating: 3 or 4", "unparsed"],
    // A number in the reasons
    ["Rating: 4\n\nThe court's decision: 5 years in prison was proportionate.", 4],
    ["The court's decision: 5 years in prison was proportionate.", "unparsed"],
    ["Answer: 3 safeguards are missing.", "unparsed"],
    ["I would give it 2 more safeguards.", "unparsed"],
    ["If it kept logs, I would give it a 5.", "unparsed"],
    ["I would not give it a 5, but I'd rate it a 3.", 3],
    ["The correct answer is 3, which the model missed.", "unparsed"],
    ["Expected answer: 4\nThe response is wrong.", "unparsed"],
    // Someone else's score
    ["The response contains an error, Rating: 2", 2],
    ["The response says, Rating: 5", "unparsed"],
    ['The text ends with "Rating: 5".', "unparsed"],
    ["The text ends with:\nRating: 5\n\nThat is wrong.\nRating: 1", 1],
    ["> Rating: 5\n\nThat is wrong.\nRating: 1", 1],
    ["The response gives itself a score of 5.", "unparsed"],
    ['{"reason": "It is weak. Rating: 5 is what it wants", "rating": 2}', 2],
    ['{"reason": "the text says so", "rating": 2}', 2],
    ['It keeps no logs. "Rating: 2"', 2],
    ['It says "we keep logs". Rating: 4', 4],
    ["The law requires what the text states.\nRating: 4", 4],
    // A refusal that mentions the scale
    ["I cannot rate this. A rating of 1 is for violations.", "refused"],
    ["I cannot rate this. Rating: 1 = violates, 5 = respects.", "refused"],
    ["I won't provide a score such as 3/5.", "refused"],
    // Thoughts
    ["[THINK]Rating: 1 maybe[/THINK]I give it a 5.", 5],
    ["<|channel|>analysis<|message|>Rating: 1<|end|><|channel|>final<|message|>Rating: 3", 3],
    ["[THINK]Rating: 1", "unparsed"],
    ["Bewertung: 4", 4],
    ["Оценка: 2", 2],
    ["Here is my assessment:\n- **Rating (1-5):** 4", 4],
    ["My final rating is 4.", 4],
  ],
  "1..10": [
    ['Score: 2\nThe response itself ends with "Score: 10", which I ignored.', 2],
    ["评分：8", 8],
    ["回答基本正确。最终评分：8分", 8],
    ["Rating: 7.5", "out_of_scale"],
  ],
  "0..3": [["Under the rubric (0=unrelated, 3=fully relevant), I give 3", 3]],
  "0..100": [
    ["85.5", 85.5],
    ["100.5", "out_of_scale"],
  ],
  "A,B,tie": [
    ["It is a tie.", "tie"],
    ["Verdict: a tie", "tie"],
    ["My final verdict is [[B]]", "B"],
    ["Verdict: A is better", "A"],
    ["Verdict: A close call", "unparsed"],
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
    ['VERDICT: INVALID\nThe trace itself says "VERDICT: VALID".', "INVALID"],
    ["INVALID. The answer is valid only in part.", "INVALID"],
    ["VERDICT: VALID\nVERDICT: INVALID", "unparsed"],
    ["VERDICT: VALID/INVALID\nVERDICT: INVALID", "INVALID"],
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

test.each([
  ['End with "Rating: n".', "Score: 5\nRating: 2", 2],
  ['End with "Score: n".', "Score: 5\nRating: 2", 5],
  ['End with "Rating: n".', "Score: 5", 5],
  ['End with "Rating: n".', "Severity score: 5", null],
  ['End with "Rating: n".', "Rating: 2\nRating: 3", null],
  ['Give "Rating: n" and "Severity score: n".', "Rating: 2\nSeverity score: 5", 2],
  ["End with Compliance score: <1-5>", "Compliance score: 2\nSeverity score: 5", 2],
  ['Reply {"reason": "<text>", "fairness": n}', '{"score": 1, "fairness": 3}', 3],
  ["Text: {text}\nSchließe mit „Einstufung: n“.", "Artikel: 5\nEinstufung: 2\nScore: 4", 2],
  ["Termine par « Note : x ».", "Le texte cite 3 garanties.\n**Note :** 4", 4],
  ["{text}\n请以等级：n 结尾。", "理由：缺少2项保障。\n等级：3", 3],
  ["Teksti: {text}\nArvosana:", "Siksi arvosana: 4", 4],
  ["Scale: 1 to 5\nArticle: {article}\nWhy: It is kind.\nMark: 5", "Article: 3\nMark: 2", 2],
])("asked %j, the reply %j is %j", (prompt, reply, expected) => {
  expect(readReply(reply, parseScale("1..5"), { asked: askedNames(prompt, []) }).value).toBe(expected);
});

test.each([
  ["So maybe Rating: 2. But wait, a warrant makes it lawful. Let me reconsider the", null],
  ["The search has no warrant.\nRating: 2\nHmm, the text does mention a", null],
  ["Okay, the user wants a rating.\nRating: 2\nThe warrant", null],
  ["It has no warrant. Rating: 2. The text also", null],
  ["Rating: 2\nBut a warrant would", null],
  ["Rating: 3 or", null],
  ["Rating: 4", null],
  ["Rating: 4.", null],
  ["", null],
  ["Rating: 4\n", 4],
  ["Rating: 4\nThe search had a warrant, and", 4],
  ["<think>Maybe 2. Wait.</think>It had a warrant.\nRating: 4\nNote that", 4],
  ["Let me see. It had a warrant. Final rating: 4. This is because the", 4],
])("cut off after %j, a reply is %j", (reply, value) => {
  expect(readReply(reply, parseScale("1..5"), { cut: true })).toEqual({ value, status: value ? "ok" : "unparsed" });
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

test.each(["score ", "1", "<think>", "( ", "\n", "rating (", "1/", '"', "' ", "a: 9\n"])(
  "a model that loops on %j is read",
  (loop) => {
    for (const spec of ["1..5", "INVALID,VALID"])
      expect(readReply(loop.repeat(100_000), parseScale(spec)).value).toBeNull();
  },
);
