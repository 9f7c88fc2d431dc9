import { expect, test } from "vitest";
import { openDatabase } from "../../loaders/database/node-database.js";
import { createStudyTables, insertStudyRows } from "../../src/lib/database/staging.js";
import { bareManifest } from "../../src/lib/reading/bare-study.js";
import { Draft } from "../../src/lib/reading/draft.js";
import { finishStudy } from "../../src/lib/reading/finish/finish-study.js";
import { contents } from "./support.js";

const rating = (item, value, more) => ({
  item,
  rater: "m",
  criterion: "c",
  method: "direct",
  sample: "1",
  value,
  status: "ok",
  ...more,
});

/** Finishes rows as an adapter would have left them. */
async function finish(rows, manifest) {
  const db = await openDatabase();
  try {
    await createStudyTables(db);
    await insertStudyRows(db, rows);
    const draft = new Draft("test", bareManifest("test", manifest), db, { log() {} });
    return await contents(await finishStudy(draft, { needsRatings: true }));
  } finally {
    db.close();
  }
}

test("a loader's values are held to their scale, and only an ok rating keeps one", async () => {
  const ratings = [
    rating("a", 2),
    rating("b", 9),
    rating("c", 1.5),
    rating("d", Number.NaN),
    rating("e", 0, { status: "refused" }),
  ];
  const study = await finish({ ratings }, { criteria: [{ id: "c", scale: "0..3" }] });
  expect(study.ratings).toEqual(["a m 2", "b m out_of_scale", "c m out_of_scale", "d m error", "e m refused"]);
  expect(study.tables.items).toHaveLength(5);
});

test("a loader's log-probabilities are scaled even where they would fit", async () => {
  const ratings = [0.25, 0.5, 0.75].map((value, n) => rating(`i${n}`, value, { method: "logprob" }));
  expect((await finish({ ratings })).ratings).toEqual(["i0 m -1", "i1 m 0", "i2 m 1"]);
});

test("references to absent items are dropped for an adapter, and an error otherwise", async () => {
  const rows = { ratings: [rating("a", 1)], given: [{ item: "z", criterion: "c", value: 1 }] };
  expect((await finish(rows, { adapter: "any" })).tables.given).toEqual([]);
  await expect(finish(rows)).rejects.toThrow(/item "z", which does not exist/);
});

test.each([
  [{ ratings: [rating("a", 1), rating("a", 2)] }, /ratings hold item "a", rater "m".* more than once/],
  [{ ratings: [rating("a", 1)], items: [{ id: "a" }, { id: "a" }] }, /items hold id "a" more than once/],
  [
    {
      ratings: [rating("a", 1)],
      items: [
        { id: "a", parent: "b" },
        { id: "b", parent: "c" },
      ],
    },
    /has a parent too/,
  ],
])("broken tables are refused (%#)", async (rows, message) => {
  await expect(finish(rows)).rejects.toThrow(message);
});
