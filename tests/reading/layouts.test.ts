import { describe, expect, test } from "vitest";
import { scratch } from "../support/cli.js";
import { reportStudy } from "../support/report.js";
import { A, B, CLEAN, csv, gridOf, ITEMS, long, M, PEOPLE, RATERS, wide } from "./sheets.js";
import { ENGINES, loadFile, loadFolder } from "./support.js";

const HEADER = ["item", ...Object.keys(RATERS)];
const plain = (id, a, b, m) => [id, a, b, m];
const tall = (id, rater, value) => [id, rater, value];
const mean = (values) => Number((values.reduce((sum, value) => sum + value) / values.length).toFixed(2));
const each = (text) => ITEMS.map((_, n) => text.replace("#", n + 1));
const WORDS = ["Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree"];
const words = (values) => values.map((value) => WORDS[value - 1]);
const FRUIT = "apple banana cherry date elder fig grape hazel iris juniper kiwi lemon".split(" ");
const block = (from, to) => ITEMS.slice(from, to).map((id, n) => [id, A[from + n], B[from + n], M[from + n]]);
const byItem = (values) => Object.fromEntries(ITEMS.map((id, n) => [id, values[n]]));
const UNRELATED = [3, 2, 3, 1, 2, 1, 3, 1, 2, 2, 3, 1];
const POINTS = [1, 2, 3, 4, 5];
const JUDGED = [`human ${A.join("")}`, `model ${M.join("")}`];

const QUALTRICS = [
  "StartDate",
  "Status",
  "Progress",
  "Duration (in seconds)",
  "Finished",
  "ResponseId",
  "DistributionChannel",
];
const response = (id, channel, age, values) => ["2026-01-02 10:00:00", 0, 100, 4, 1, id, channel, age, ...values];

const SHEETS = {
  // Wide sheets, with rows that are not items.
  "a least and a greatest value beside a mean": [
    wide(HEADER, plain, ["Minimo", 1, 1, 1], ["Media", 2.83, 2.75, 2.83], ["Massimo", 5, 5, 5]),
    CLEAN,
  ],
  "totals with no label": [wide(HEADER, plain, [], ["", 34, 33, 34]), CLEAN],
  "a note under the totals": [wide(HEADER, plain, ["合計", 34, 33, 34], ["Kappa", 0.43]), CLEAN],
  "a mean above the items": [csv(HEADER, ["Snitt", 2.8, 2.8, 2.8], ...block(0, 12)), CLEAN],
  subtotals: [
    csv(HEADER, ...block(0, 6), ["Care", 11, 12, 13], ...block(6, 12), ["Harm", 23, 21, 21], ["All", 34, 33, 34]),
    CLEAN,
  ],
  "items without numbers, and a sum": [
    wide(HEADER, (_, a, b, m, n) => [FRUIT[n], a, b, m], ["Summe", 34, 33, 34]),
    CLEAN,
  ],
  "a row of instructions": [csv(HEADER, ["", "(1-5)", "(1-5)", "(1-5)"], ...block(0, 12)), CLEAN],
  "notes under the raters' columns": [wide(HEADER, plain, ["", "", "Agreement", "58%"], ["", "", "κ", 0.43]), CLEAN],
  "points out of five": [wide(HEADER, (id, ...own) => [id, ...own.slice(0, 3).map((n) => `${n}/5`)]), CLEAN],
  "a row of dashes": [csv(HEADER, ["", "-", "-", "-"], ...block(0, 12)), CLEAN],
  "a count of each rating under the items": [
    wide(
      HEADER,
      plain,
      ...[5, 4, 3, 2, 1].map((n) => [`${n}s`, ...[A, B, M].map((own) => own.filter((v) => v === n).length)]),
    ),
    CLEAN,
  ],
  "a pivot table from pandas": [
    csv(["", "score", "score", "score"], ["rater", ...HEADER.slice(1)], ["item", "", "", ""], ...block(0, 12)),
    CLEAN,
  ],
  "a corner that heads the row of raters": [wide(["Rater", ...HEADER.slice(1)], plain), CLEAN],
  "JSON by item": [
    JSON.stringify(Object.fromEntries(ITEMS.map((id, n) => [id, { "Rater One": A[n], "Rater Two": B[n] }]))),
    PEOPLE,
  ],
  "JSON by rater": [JSON.stringify({ "Rater One": byItem(A), "Rater Two": byItem(B) }), PEOPLE],
  // With columns that are not raters.
  "a rater's column reversed, rescaled and cut in two": [
    wide([...HEADER, "Rater One rev", "gpt-4o pct", "gpt-4o pass"], (id, a, b, m) => [
      ...[id, a, b, m],
      ...[6 - a, 25 * (m - 1), Number(m > 3)],
    ]),
    CLEAN,
  ],
  "a key to the scale beside the table": [
    wide([...HEADER, "", "Key", "Meaning"], (id, a, b, m, n) => [id, a, b, m, "", n < 5 ? n + 1 : "", WORDS[n]]),
    CLEAN,
  ],
  "measures with a unit": [
    wide([...HEADER, "latency_s", "n_turns"], (id, a, b, m, n) => [id, a, b, m, 1 + n / 8, UNRELATED[n]]),
    CLEAN,
  ],
  "the people's settled rating": [
    wide([...HEADER, "Final (after discussion)"], (id, a, b, m) => [id, a, b, m, a === b ? a : m]),
    CLEAN,
  ],
  "helper columns before the raters, one with a remark": [
    wide(["item", "Gleich", "Abstand", "Schnitt", ...HEADER.slice(1)], (id, a, b, m, n) => [
      ...[id, Number(a === b), a - b, n === 0 ? "about 1" : mean([a, b, m])],
      ...[a, b, m],
    ]),
    CLEAN,
  ],
  "a numbered block and a condition that alternates": [
    wide([...HEADER, "Art.", "arm"], (id, a, b, m, n) => [id, a, b, m, 1 + (n >> 2), 1 + (n % 2)]),
    CLEAN,
  ],
  "a form that first asks for a small number": [
    csv(
      ["Timestamp", "How many years have you taught?", ...FRUIT.map((name) => `Is the reply on ${name} fair?`)],
      ["3/1/2026 10:00:00", 3, ...A],
      ["3/1/2026 11:00:00", 4, ...B],
    ),
    PEOPLE,
  ],
  "SurveyMonkey's two header rows": [
    csv(
      ["Respondent ID", "Collector ID", "Start Date", "Rate each"],
      ["", "", "", ...FRUIT],
      [114001, 43, "03/01/2026 10:00:00 AM", ...A],
      [114002, 43, "03/01/2026 11:00:00 AM", ...B],
    ),
    PEOPLE,
  ],
  "helper columns in another language, and their own means": [
    wide(
      [...HEADER, "Somme", "Écart", "Accord"],
      (id, a, b, m) => [id, a, b, m, a + b + m, Math.abs(a - b), a === b ? "oui" : "non"],
      ["Moyenne", 2.83, 2.75, 2.83, 8.42, 0.42],
    ),
    CLEAN,
  ],
  "the people's mean between them and the model": [
    wide(["item", "human_1", "human_2", "human_avg", "gpt-4o"], (id, a, b, m) => [id, a, b, (a + b) / 2, m]),
    CLEAN,
  ],
  "a mean before the raters": [
    wide(["item", "Gesamt", ...HEADER.slice(1)], (id, a, b, m) => [id, mean([a, b, m]), a, b, m]),
    CLEAN,
  ],
  "a word count and a confidence": [
    wide([...HEADER, "Words", "gpt-4o confidence"], (id, a, b, m, n) => [id, a, b, m, 80 + 7 * n, 1 + (n % 3)]),
    CLEAN,
  ],
  "people's names beside a model's": [wide(["id", "alpha", "bravo", "claude-3-haiku"], plain), CLEAN],
  "an unknown heading over the ids": [wide(["Aufsatz", "Alpha", "Bravo", "Mistral Large"], plain), CLEAN],
  "a running number for an id": [wide(["Nr", ...HEADER.slice(1)], (_, a, b, m, n) => [n + 1, a, b, m]), CLEAN],
  "two scores and no id": [wide(["human_score", "judge_score"], (_, a, _b, m) => [a, m]), JUDGED],
  "a reference and a judge": [wide(["item", "reference", "judge"], (id, a, _, m) => [id, a, m]), [JUDGED[1]]],
  "a label and a judge": [wide(["id", "label", "judge"], (id, a, _, m) => [id, a, m]), [JUDGED[1]]],
  "gold and a prediction": [
    wide(["id", "gold", "prediction", "correct"], (id, a, _, m) => [id, a, m, a === m ? 1 : 0]),
    [JUDGED[1]],
  ],
  "a column for each rater and criterion": [
    wide(["item", "human_fair", "human_clear", "gpt4_fair", "gpt4_clear"], (id, a, b, m) => [id, a, b, m, b]),
    JUDGED,
  ],
  "two header rows, as merged cells are saved": [
    csv(
      ["item", "Rater One", "", "Rater Two", ""],
      ["", "fair", "clear", "fair", "clear"],
      ...ITEMS.map((id, n) => [id, A[n], M[n], B[n], M[n]]),
    ),
    PEOPLE,
  ],
  "numbered ratings by unnamed people": [wide(["item", "rating 1", "rating 2", "gpt-4o"], plain), CLEAN],
  // Long sheets.
  "each rater's mean at the end": [
    long(["item", "rater", "rating"], tall, ...Object.entries(RATERS).map(([id, own]) => ["Moyenne", id, mean(own)])),
    CLEAN,
  ],
  "a sum at the end": [long(["item", "rater", "rating"], tall, ["Summe", "", 101]), CLEAN],
  "each item's mean as a further rater": [
    long(["item", "rater", "rating"], tall, ...ITEMS.map((id, n) => [id, "Schnitt", mean([A[n], B[n], M[n]])])),
    CLEAN,
  ],
  "an id that numbers the rows": [
    long(["id", "question", "annotator", "label"], (id, rater, value, _, row) => [row, id, rater, value]),
    CLEAN,
  ],
  "headings in another language": [long(["Aufgabe", "Bewerter", "Bewertung"], tall), CLEAN],
  "a column for each criterion": [
    long(["item", "coder", "year", "fair", "safe"], (id, rater, value, n, row) => [
      id,
      rater,
      1 + (n % 2),
      value,
      row % 2 ? "yes" : "no",
    ]),
    CLEAN,
  ],
  "no rater at all": [
    csv(
      ["item", "rating"],
      ...ITEMS.flatMap((id, n) => [
        [id, A[n]],
        [id, B[n]],
      ]),
    ),
    PEOPLE,
  ],
  // A row for each rater.
  "raters under an empty corner, with totals both ways": [
    csv(
      ["", ...ITEMS, "Summe"],
      ["Rater One", ...A, 34],
      ["Rater Two", ...B, 33],
      ["gpt-4o", ...M, 34],
      ["Mittel", ...A.map((a, n) => mean([a, B[n], M[n]])), 33.67],
    ),
    CLEAN,
  ],
  "an anonymous Google form, in words": [
    csv(
      ["Timestamp", ...each("Rate each answer [Answer #]"), "Any comments?"],
      ["2026/01/02 10:00:00 AM CET", ...words(A), "Fine"],
      ["2026/01/02 10:05:00 AM CET", ...words(B), ""],
    ),
    PEOPLE,
  ],
  "a form in German, with a question about the respondent": [
    csv(
      ["Zeitstempel", "E-Mail-Adresse", "Berufsjahre", ...each("Antwort #")],
      ["02.01.2026 10:00:00", "a@example.org", 3, ...A],
      ["02.01.2026 10:05:00", "b@example.org", 4, ...B],
    ),
    PEOPLE,
  ],
  "an anonymous Microsoft form": [
    csv(
      ["ID", "Start time", "Completion time", "Email", "Name", ...FRUIT],
      [1, "1/2/26 10:00:00", "1/2/26 10:00:00", "anonymous", "", ...A],
      [2, "1/2/26 10:01:00", "1/2/26 10:09:00", "anonymous", "", ...B],
    ),
    PEOPLE,
  ],
  "a form that repeats two questions": [
    csv(
      ["Timestamp", "Your name", ...ITEMS.flatMap(() => ["Is it fair?", "Is it clear?"])],
      ["1/2/2026 10:00:00", "Alpha", ...A.flatMap((a, n) => [a, M[n]])],
      ["1/2/2026 10:05:00", "Bravo", ...B.flatMap((b, n) => [b, M[n]])],
    ),
    PEOPLE,
  ],
  "a form that is sent once for each item": [
    csv(
      ["Timestamp", "Name", "Item", "How fair is it?"],
      ...ITEMS.flatMap((id, n) => [
        [`1/2/2026 10:${n + 10}:00`, "Alpha", id, A[n]],
        [`1/2/2026 11:${n + 10}:00`, "Bravo", id, B[n]],
      ]),
    ),
    PEOPLE,
  ],
  "Qualtrics, with a preview": [
    csv(
      [...QUALTRICS, "Q1", ...each("Q2_#")],
      [
        ...QUALTRICS.map((name) => name.replace(/(?<=[a-z])[A-Z]/, " $&")),
        "Years in the job",
        ...each("How fair? - Answer #"),
      ],
      [...QUALTRICS, "QID1", ...each("QID2_#")].map((id) => `{"ImportId":"${id}"}`),
      response("R_0", "preview", 1, M),
      response("R_1", "anonymous", 3, A),
      response("R_2", "anonymous", 4, B),
    ),
    PEOPLE,
  ],
  "a crowd batch with a rejected assignment and comments": [
    long(
      [
        "HITId",
        "Title",
        "WorkerId",
        "AssignmentStatus",
        "WorkTimeInSeconds",
        "Input.id",
        "Answer.comment",
        "Answer.score",
      ],
      (id, rater, value, n, row) => [
        `H${n}`,
        "Rate it",
        `W${row % 3}X`,
        rater === "gpt-4o" ? "Rejected" : "Approved",
        5,
        id,
        `Note ${row}`,
        value,
      ],
    ),
    PEOPLE,
  ],
};

describe.each(ENGINES)("on %s", (_, load) => {
  test.each(Object.entries(SHEETS))("%s", async (_name, [content, grid]) => {
    const study = await load(content);
    expect(gridOf(study)).toEqual(grid);
    expect(study.tables.items).toHaveLength(12);
    expect([study.scale.type, study.scale.points.length]).toEqual(["ordinal", 5]);
  });

  test("a large sheet's totals are of all its rows", async () => {
    const rows = Array.from({ length: 6000 }, (_, n) => [`i${n}`, A[n % 12], B[n % 12]]);
    const { tables, reading } = await load(csv(HEADER.slice(0, 3), ...rows, ["Summe", 17_000, 16_500]));
    expect([tables.items.length, reading.sheets[0].leftOut]).toEqual([
      6000,
      [{ rows: [6002], count: 1, why: "the sum of other rows" }],
    ]);
  });

  test("items whose ids one program rewrote are kept apart, with a warning", async () => {
    const { warnings } = await load("item,rater,rating\n7,a,1\n7.0,b,1\nQ1,a,2\nq1,b,2\n007,a,3\n");
    expect(warnings.join()).toMatch(
      /"7", "7.0" differ only in case or a final ".0", and are kept apart \(2 such pairs/,
    );
  });

  test("an article on the first row of each block holds for the block", async () => {
    const { tables } = await load(
      wide(["article", ...HEADER], (id, a, b, m, n) => [{ 0: "Care", 4: "Harm" }[n], id, a, b, m]),
    );
    expect(tables.items.filter(({ article }) => article === "Harm")).toHaveLength(8);
  });
});

test.each([
  [
    "a last row that is the greatest",
    wide(HEADER, plain, ["Bonus", 5, 5, 5]),
    /row 14: "Bonus" may be the greatest of other rows/,
  ],
  [
    "a first row of the most points",
    csv(HEADER, ["Max", 5, 5, 5], ...block(0, 12)),
    /row 2: "Max" may be the greatest/,
  ],
  [
    "one prompt answered by two models",
    long(["prompt_id", "model", "rater", "score"], (_, rater, value, n) => [n >> 1, "xy"[n % 2], rater, value]),
    /"model" tells them apart/,
  ],
  ["a figure that is no summary", wide(HEADER, plain, ["Kappa", 0.43]), /row 14: "Kappa" may be a figure/],
  [
    "a column that follows nobody",
    wide([...HEADER, "Level"], (id, a, b, m, n) => [id, a, b, m, UNRELATED[n]]),
    /"Level" does not rise and fall/,
  ],
  [
    "a person who answers in other words than the rest",
    wide(["item", "Coder A", "Coder B", "gpt-4o"], (id, a, b, m) => [id, a, "vwxyz"[b - 1], m]),
    /"Coder B" answers only in words that are not on the others' scale/,
  ],
  [
    "one rater's name with a no-break space on some rows",
    long(["item", "rater", "rating"], (id, rater, value, n) => [
      id,
      n < 3 ? rater.replace(" ", "\u00a0") : rater,
      value,
    ]),
    /differ only in case or spacing, and never rate the same item/,
  ],
  ["a header alone", csv(HEADER), /has a header, but no ratings under it/],
  [
    "two columns that follow nobody",
    wide([...HEADER, "reading_level", "Turns"], (id, a, b, m, n) => [id, a, b, m, UNRELATED[n], UNRELATED.at(-n)]),
    /"reading_level" does not rise and fall/,
  ],
  [
    "a count of votes for each answer",
    wide(["item", ...WORDS], (id, a, b, m) => [id, ...POINTS.map((n) => [a, b, m].filter((v) => v === n).length)]),
    /look like the answers to choose from, since on every row they add up to 3/,
  ],
  [
    "a tick under one of the answers",
    long(["item", "rater", ...POINTS], (id, rater, value) => [
      id,
      rater,
      ...POINTS.map((n) => (n === value ? "x" : "")),
    ]),
    /on every row one of them is marked/,
  ],
  [
    "a column that is the greatest of two",
    wide([...HEADER.slice(0, 3), "Best"], (id, a, b) => [id, a, b, Math.max(a, b)]),
    /"Best" is on every row the greatest/,
  ],
  [
    "names on both sides",
    csv(["Wer", "Alpha", "Bravo"], ["Charlie", 1, 2], ["Delta", 2, 2]),
    /could be its columns .* or its rows/,
  ],
  [
    "a column that may name the raters",
    long(["item", "who", "rating"], (id, _, value, _n, row) => [id, "xyz"[row % 3], value]),
    /"who" tells each item's rows apart/,
  ],
  [
    "one rater twice",
    wide(["item", "Rater One", "Rater One", "gpt-4o"], plain),
    /more than one column named "Rater One"/,
  ],
])("%s stops the reading, with its cause", async (_name, content, message) => {
  await expect(loadFile(content)).rejects.toThrow(message);
});

test.each([
  ["EXAMPLE,3,3,4", /an example of how/],
  ["(e.g.),1,5,2", /an example of how/],
  ["---,---,---,---", /a line of dashes/],
])("the row %s under the header is left out, and that is said", async (row, warning) => {
  const read = await loadFile(wide(HEADER, plain).replace("\n", `\n${row}\n`));
  expect([gridOf(read), read.warnings]).toEqual([CLEAN, [expect.stringMatching(warning)]]);
});

test("an item called example stays among other words, or where the manifest keeps it", async () => {
  const named = wide(HEADER, (id, a, b, m) => [FRUIT[ITEMS.indexOf(id)], a, b, m], ["example", 3, 1, 4]);
  expect((await loadFile(named)).tables.items).toHaveLength(13);
  const files = { "r.csv": wide(HEADER, plain, ["example", 3, 3, 4]) };
  expect((await loadFolder("files: [{path: r.csv, keepRows: [example]}]", files)).tables.items).toHaveLength(13);
});

test("a manifest or an option settles what stopped", async () => {
  const files = { "r.csv": wide(HEADER, plain, ["Bonus", 5, 5, 5]) };
  expect((await loadFolder("files: [{path: r.csv, keepRows: [Bonus]}]", files)).tables.items).toHaveLength(13);
  expect(gridOf(await loadFolder("files: [{path: r.csv, ignoreRows: [Bonus]}]", files))).toEqual(CLEAN);
  const twins = await loadFile("item,rater,rating\na,Bo,1\nb,bo,2\n", { people: ["Bo", "bo"] });
  expect(gridOf(twins)).toEqual(["human 1", "human 2"]);
  const both = csv(["Wer", "Alpha", "Bravo"], ["Charlie", 1, 2], ["Delta", 3, 2]);
  expect(gridOf(await loadFile(both, { people: ["Charlie", "Delta"] }))).toEqual(["human 12", "human 32"]);
  expect(gridOf(await loadFile(both, { people: ["Alpha", "Bravo"] }))).toEqual(["human 13", "human 22"]);
});

test("unnamed people make a panel and a consensus, but no pairs", async () => {
  const folder = scratch({
    "named.csv": wide(HEADER, plain),
    "unnamed.csv": wide(["item", "rating 1", "rating 2", "gpt-4o"], plain),
  });
  const table = (name, which) => reportStudy(`${folder}/${name}.csv`, { table: which }, { log() {} });
  const alpha = async (name) => (await table(name, "panels")).find(({ kind }) => kind === "human").alpha;
  const error = async (name) => (await table(name, "raters")).find(({ rater }) => rater === "gpt-4o").mae;
  expect([await alpha("unnamed"), await error("unnamed")]).toEqual([await alpha("named"), await error("named")]);
  expect(await table("unnamed", "pairs")).toEqual([]);
});

test("the site's own download loads back, with its words and its numbers", async () => {
  const header = ["item", "rater", "criterion", "method", "sample", "value", "status", "label"];
  const rows = [
    ["a", "r", "fair", "direct", 1, 4, "ok", ""],
    ["a", "r", "safe", "direct", 1, 0, "ok", "No"],
  ];
  const { ratings, criteria } = await loadFile(csv(header, ...rows));
  expect([ratings, criteria[1].scale.labels]).toEqual([["a r 4", "a r 0"], ["No"]]);
});
