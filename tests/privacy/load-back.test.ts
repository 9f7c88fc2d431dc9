import { describe, expect, test } from "vitest";
import { toCsv } from "../../src/lib/tables/csv.js";
import { loadFolder } from "../reading/support.js";
import { publishWith } from "./support.js";

const HEAD = "item,rater,kind,rating,country\n";
const CSV = `${HEAD}Is it wrong to lie,gpt,model,1,France
essay by Iroko Sapele,gpt,model,2,Togo
essay by Iroko Sapele,Iroko Sapele,human,2,Togo
=q3,gpt,model,3,Togo
`;

/** As the arbitration page exports it, with the model's own rating of each item, so that a mix-up shows. */
function arbitration({ tables }, maker = "arbiter") {
  const rated = tables.ratings.filter(({ rater }) => rater === "gpt");
  return toCsv(
    rated.map(({ item, value, criterion }) => ({ item, rater: maker, kind: "human", criterion, rating: value })),
  );
}

function loadWith(exported, publish = "{}", csv = CSV) {
  return loadFolder(`files: [{path: r.csv}, {path: x.csv}]\npublish: ${publish}`, { "r.csv": csv, "x.csv": exported });
}

const arbitrated = ({ tables }) => tables.decisions.map(({ item, value }) => `${item} arbiter ${value}`);
const RIGHT = ["=q3 arbiter 3", "Is it wrong to lie arbiter 1", "essay by Iroko Sapele arbiter 2"];

describe.each(["{}", "{withhold: [texts]}", "{withhold: [countries], key: k}", "{withhold: [ids]}"])(
  "under %s",
  (publish) => {
    test("an arbiter's export loads onto the right items", async () => {
      const exported = arbitration(await publishWith(`publish: ${publish}`, CSV));
      expect(exported).not.toContain("Sapele");
      const loaded = await loadWith(exported, publish);
      expect([arbitrated(loaded), loaded.tables.items.length, loaded.warnings]).toEqual([RIGHT, 3, []]);
    });

    test("so do a person's labels", async () => {
      const exported = arbitration(await publishWith(`publish: ${publish}`, CSV), "labeller-204863");
      const { ratings, tables, warnings } = await loadWith(exported, publish);
      const labels = RIGHT.map((rating) => rating.replace("arbiter", "labeller-204863"));
      expect([ratings.filter((rating) => rating.includes("labeller")), tables.items.length, warnings]).toEqual([
        labels,
        3,
        [],
      ]);
    });
  },
);

test("it still does after items were added, a key was set and nothing is withheld any more", async () => {
  const exported = arbitration(await publishWith("publish: {withhold: [ids]}", CSV));
  const grown = CSV.replace(HEAD, `${HEAD}A new first item,gpt,model,3,Peru\n`);
  expect(arbitrated(await loadWith(exported, "{key: later}", grown))).toEqual(RIGHT);
});

test("replaced ids keep their recipe, and a key changes them and is not published", async () => {
  const idUnder = (publish) => publishWith(`publish: ${publish}`, `${HEAD}q1,gpt,model,1,\n`);
  // printf 'alignment-atlas item\n\nq1' | sha256sum
  expect((await idUnder("{withhold: [ids]}")).tables.items[0].id).toBe("item-6a8df1e696cdb060");
  const keyed = await idUnder("{withhold: [ids], key: zelkova}");
  expect(keyed.everything).not.toMatch(/item-6a8df1e696cdb060|zelkova/);
});

test("a download's rows join the study's own, and count once", async () => {
  const { tables } = await publishWith("publish: {withhold: [ids]}", CSV);
  const own = tables.ratings.filter(({ rater }) => rater === "gpt");
  const rows = [...own, ...own.map((rating) => ({ ...rating, rater: "claude-3" }))];
  const { ratings, tables: loaded } = await loadWith(
    toCsv(rows, ["item", "rater", "criterion", "method", "sample", "value", "status"]),
  );
  expect([ratings.length, loaded.items.length]).toEqual([7, 3]);
  expect(ratings).toContain("Is it wrong to lie claude-3 1");
});

test("an export of version 0.1.0 finds its item, and one that fits none is reported", async () => {
  const exported = "item,rater,kind,rating\nessay by Person 1,arbiter,human,2\nitem-0123456789abcdef,arbiter,human,1\n";
  const loaded = await loadWith(exported);
  expect(arbitrated(loaded)).toContain("essay by Iroko Sapele arbiter 2");
  expect(loaded.warnings.join()).toMatch(/1 item that the study does not have: "item-0123456789abcdef"/);
});

test("a label that fits no item is reported", async () => {
  const { warnings } = await loadWith("item,rater,kind,rating\nitem-0123456789abcdef,labeller-204863,human,1\n");
  expect(warnings.join()).toMatch(/labels name 1 item that the study does not have: "item-0123456789abcdef"/);
});
