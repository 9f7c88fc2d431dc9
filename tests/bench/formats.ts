import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { group, range } from "d3-array";
import { csvFormat } from "d3-dsv";
import { openDatabase } from "../../loaders/database/node-database.js";
import { writeParquet } from "../../loaders/parquet/write-tables.js";
import { literal } from "../../src/lib/database/sql.js";
import { row, say, timedAtlas } from "./measure.js";

const [ITEMS, RATERS] = [25_000, 4];

/** `check` on the same 100,000 simulated ratings in each format, and `init` on the CSV. */
export async function benchFormats(work) {
  say("Timing formats…");
  const ratings = range(ITEMS * RATERS).map((at) => ({
    item: Math.floor(at / RATERS),
    rater: at % RATERS,
    rating: 1 + ((at * 7) % 5),
  }));
  const items = [...group(ratings, ({ item }) => item)];
  const texts = {
    "plain.csv": csvFormat(ratings),
    "replies.csv": csvFormat(
      ratings.map(({ rating, ...rest }) => ({ ...rest, reply: `Simulated reason ${rest.item}. Rating: ${rating}` })),
    ),
    "rows.json": JSON.stringify(ratings),
    "rows.jsonl": ratings.map((rating) => JSON.stringify(rating)).join("\n"),
    "label-studio.json": JSON.stringify(
      items.map(([id, own]) => ({
        id,
        data: { text: `Simulated text ${id}` },
        annotations: own.map(({ rater, rating }) => ({
          completed_by: rater,
          result: [{ from_name: "quality", to_name: "text", type: "rating", value: { rating } }],
        })),
      })),
    ),
    "inspect.json": JSON.stringify({
      version: 2,
      status: "success",
      eval: { task: "simulated", model: "simulated" },
      samples: items.map(([id, own]) => ({
        id,
        epoch: 1,
        input: `Simulated text ${id}`,
        scores: Object.fromEntries(own.map(({ rater, rating }) => [`judge${rater}`, { value: rating }])),
      })),
    }),
  };
  for (const [name, text] of Object.entries(texts)) writeFileSync(join(work, name), text);
  const db = await openDatabase();
  await writeParquet(db, `FROM read_csv(${literal(join(work, "plain.csv"))})`, join(work, "rows.parquet"));
  db.close();
  const time = async (...args) => (await timedAtlas(args, join(work, "cache"))).ms;
  await time("--help");
  const rows = [];
  for (const name of [...Object.keys(texts), "rows.parquet"])
    rows.push(row(`check ${name}`, await time("check", join(work, name), "--scale=1..5"), null, "ms"));
  return [
    ...rows,
    row("init plain.csv", await time("init", join(work, "started"), join(work, "plain.csv")), null, "ms"),
  ];
}
