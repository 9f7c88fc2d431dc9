import fc from "fast-check";
import { expect, test } from "vitest";
import { openDatabase } from "../../loaders/database/node-database.js";
import { NameScrubber } from "../../loaders/privacy/names.js";
import { PhraseIndex } from "../../loaders/privacy/phrase-index.js";
import { literal } from "../../src/lib/database/sql.js";

const scrubberOf = (name) => new NameScrubber([{ name: "P", known: [name] }]);

const REPLACED = [
  ["Maple Spruce", "Ask Maple Spruce's view", "Ask P's view"],
  ["Maple Spruce", "MapleSpruce, maplespruce92; maple_spruce or maple.spruce", "P, P92; P or P"],
  ["Maple Spruce", "Spruce, Maple and M. Spruce and mspruce", "P and P and P"],
  ["Maple Spruce", "see MapleSpruceEssay.docx", "see PEssay.docx"],
  ["Iroko Sapele", "as iroko sapele and IROKO\nSAPELE said", "as P and P said"],
  ["irokosapele", "as Iroko Sapele said", "as P said"],
  ["iroko.sapele7@example.org", "Iroko Sapele <Iroko.Sapele7@example.org>", "P <P>"],
  ["Érable", "ERABLE and E\u0301rable", "P and P"],
  ["楓樹", "請楓樹看", "請P看"],
  ["Клён Ёлкин", "как сказал клен елкин", "как сказал P"],
  ["nurse_a", "nurse_a, NurseA and Nurse A", "P, P and P"],
  ["privacy_expert_1", "unlike privacy expert 1", "unlike P"],
  ["Rater One", "unlike Rater One and rater_one", "unlike P and P"],
  ["A2XK3J9PLM", "worker a2xk3j9plm", "worker P"],
];

test.each(REPLACED)("%s is replaced in %j", (name, text, expected) => {
  expect(scrubberOf(name).scrub(text)).toBe(expected);
});

test("the quick search in SQL passes over none of those", async () => {
  const db = await openDatabase();
  for (const [name, text] of REPLACED) {
    const sql = `SELECT ${scrubberOf(name).suspectSql} AS suspect FROM (SELECT ${literal(text)} AS cell)`;
    expect(await db.query(sql), name).toEqual([{ suspect: true }]);
  }
  db.close();
});

test.each([
  ["nurse_a", "They gave the nurse a chart. A Nurse came."],
  ["nurse", "Nurse or not, the Nurse was a nurse."],
  ["privacy_expert_1", "Privacy matters to a privacy expert."],
  ["privacy_1", "Item privacy-1 is on privacy."],
  ["privacy expert", "Ask a privacy expert."],
  ["care_giver", "The caregiver left."],
  ["judge", "Then Judge Rules decides."],
  ["Maple Spruce", "A maple, spruce or fir. It was Maple. Spruce came later."],
  ["will", "Will it work? It will."],
  ["alan", "On a LAN, in balance."],
  ["ada", "Commit 3ada9f and ada9."],
  ["R2", "R2 is 0.4"],
  ["7", "Article 7"],
])("%s leaves %j alone", (name, text) => {
  const scrubber = scrubberOf(name);
  expect([scrubber.scrub(text), scrubber.scrubRemark(text)]).toEqual([text, text]);
});

test("raters' remarks lose first names and surnames too", () => {
  const people = ["Will Sapele", "Iroko Sapele"].map((name, n) => ({ name: `P${n}`, known: [name] }));
  expect(new NameScrubber(people).scrubRemark("Iroko will ask Will and Dr Sapele.")).toBe(
    "P1 will ask P0 and Dr [name].",
  );
});

test("the index finds just the phrases that a plain search of the words finds", () => {
  const words = (least, most) =>
    fc.array(fc.constantFrom("a", "ab", "ba", "b", "é"), { minLength: least, maxLength: most });
  const property = fc.property(fc.array(words(1, 3), { maxLength: 4 }), words(0, 30), (phrases, text) => {
    const key = (list) => list.join("").replaceAll("é", "e");
    const index = new PhraseIndex();
    for (const phrase of phrases) index.add(phrase.join(" "), true);
    const written = text.join(", ");
    const spans = text.flatMap((_, first) => text.slice(first).map((_, more) => text.slice(first, first + more + 1)));
    const expected = spans.filter((span) => phrases.some((phrase) => key(phrase) === key(span)));
    expect(index.find(written).map(({ start, end }) => written.slice(start, end).split(", "))).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
