import { join } from "node:path";
import { cross, range } from "d3-array";
import { describe, expect, test } from "vitest";
import { openStudy } from "../../cli/report-study.js";
import { select } from "../../src/lib/selection/selection.js";
import { awkwardStudy } from "../notebook/support.js";
import { scratch } from "../support/cli.js";
import { ROOT } from "../support/environment.js";
import { pageBlocks, routesIn } from "../support/pages.js";
import { beforeEngine, inBrowserEngine, publishTo } from "../support/published.js";

/** No filter; then a value or a range of each field, with the other criteria and the lists that a page can open. */
function statesOf({ fields, catalogue }) {
  const each = fields.map(({ key, choices, range }) => [key, [(range?.bands ?? choices).at(-1).id]]);
  const opened = { judge: [catalogue.raters.find(({ kind }) => kind === "model").id], cell: ["0-0"] };
  return [
    {},
    { ...Object.fromEntries(each.slice(0, 3)), ...opened },
    { criterion: [catalogue.criteria.at(-1).id], ...Object.fromEntries(each.slice(-1)) },
  ];
}

/** More raters and words than one packed row holds, with gaps. */
function manyWords() {
  const words = ["red", "green", "blue", "black", "white"];
  const rows = cross(range(40), range(35))
    .filter(([item, rater]) => (item * rater) % 7 !== 3)
    .map(
      ([item, rater]) => `item ${item},judge ${rater},model,${words[(item + rater * rater) % 5]},Article ${item % 3}`,
    );
  return join(scratch({ "words.csv": ["item,rater,kind,rating,article", ...rows].join("\n") }), "words.csv");
}

describe.each([
  ["the simulated study", () => join(ROOT, "data/simulated")],
  ["an awkward study", awkwardStudy],
  ["a study of many words", manyWords],
])("%s", (_, pathOf) => {
  test("gives every page the same blocks with DuckDB-Wasm and before it", async () => {
    const published = await publishTo(pathOf());
    const [early, engine] = [beforeEngine(published), await inBrowserEngine(published)];
    const routes = routesIn(engine).filter((route, at, all) => all.findIndex(({ page }) => page === route.page) === at);
    const [{ item }] = await engine.store.db.query(
      `FROM ${await engine.store.open("items", 0)} ORDER BY i DESC LIMIT 1`,
    );
    for (const state of statesOf(engine)) {
      for (const { file } of routes) {
        const asked = file === "item" ? { id: [item] } : state;
        expect(await pageBlocks(early, file, asked), file).toEqual(await pageBlocks(engine, file, asked));
      }
    }
    expect(early.started).toBe(0);

    // From when the engine is there, it answers the filters.
    await early.store.engine();
    const [, filtered] = statesOf(engine);
    expect((await select(early, filtered)).mask).toEqual((await select(engine, filtered)).mask);
    expect(await early.store.db.query("SELECT count(*) AS n FROM filter_keys")).toEqual([{ n: early.catalogue.items }]);
  });

  test("unpacks to the scores and keys that were loaded", async () => {
    const path = pathOf();
    const [early, loaded] = [beforeEngine(await publishTo(path)), await openStudy(path, { log() {} }, true)];
    // Items are numbered alike only where their texts fill one file.
    const byItem = async (study, criterion) => {
      const { start, series, score, category } = await study.frame(criterion);
      const { article } = await study.keys();
      return Array.from(article, (code, item) =>
        [code, ...[series, score, category].map((all) => all.slice(start[item], start[item + 1]))].join(" "),
      ).sort();
    };
    for (const criterion of early.catalogue.criteria.keys())
      expect(await byItem(early, criterion)).toEqual(await byItem(loaded, criterion));
    loaded.store.db.close();
  });
});
