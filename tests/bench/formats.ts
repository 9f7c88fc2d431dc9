import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { group, range } from "d3-array";
import { csvFormat } from "d3-dsv";
import { openDatabase } from "../../loaders/database/node-database.js";
import { writeParquet } from "../../loaders/parquet/write-tables.js";
import { literal } from "../../src/lib/database/sql.js";
import { workbookOf } from "../support/workbook.js";
import { withSite } from "./at-scale.js";
import { row, say, simulatedStudy, timedAtlas } from "./measure.js";
import { appeared } from "./page-timing.js";

const RATERS = 4;
/** The milliseconds that a reader takes to find their file. */
const CHOOSING = 2000;
const SIZES = [1000, 200_000];

function simulatedRatings(count) {
  return range(count).map((at) => ({ item: Math.floor(at / RATERS), rater: at % RATERS, rating: 1 + ((at * 7) % 5) }));
}

/** Writes the same simulated ratings in each format, and returns the files' paths. */
async function writeFormats(folder, count) {
  const ratings = simulatedRatings(count);
  const items = [...group(ratings, ({ item }) => item)];
  const contents = {
    "rows.xlsx": workbookOf(ratings),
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
    "judge-bench.json": JSON.stringify({
      annotations: [{ metric: "quality", category: "graded", worst: 1, best: 5 }],
      instances: items.map(([id, own]) => ({
        id,
        instance: `Simulated text ${id}`,
        annotations: { quality: { individual_human_scores: own.map(({ rating }) => rating) } },
      })),
    }),
    "promptfoo.json": JSON.stringify({
      evalId: "simulated",
      results: {
        version: 3,
        results: items.map(([id, own]) => ({
          testIdx: id,
          success: own.every(({ rating }) => rating > 2),
          provider: { id: "simulated" },
          prompt: { raw: `Simulated prompt ${id}` },
          response: { output: `Simulated text ${id}` },
          gradingResult: {
            componentResults: own.map(({ rater, rating }) => ({
              pass: rating > 2,
              score: (rating - 1) / 4,
              assertion: { type: "llm-rubric", value: "Is it good?", provider: `judge${rater}` },
            })),
          },
        })),
      },
    }),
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
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(contents)) writeFileSync(join(folder, name), content);
  const db = await openDatabase();
  await writeParquet(db, `FROM read_csv(${literal(join(folder, "plain.csv"))})`, join(folder, "rows.parquet"));
  db.close();
  return [...Object.keys(contents), "rows.parquet"].map((name) => join(folder, name));
}

/** From choosing a file on "Open your data" until its overview is drawn, with the engine in the browser's cache. */
async function timeOpening(page, url, file) {
  await page.goto(`${url}open.html`);
  await page.waitForSelector("#open fieldset:not([disabled])");
  await page.waitForTimeout(CHOOSING);
  const start = performance.now();
  await page.setInputFiles("#open input", file);
  const alert = "#messages:not([aria-busy]) [role=alert]";
  await appeared(page, `html[data-status=ready], ${alert}`);
  const ms = performance.now() - start;
  if ((await page.locator(alert).count()) > 0) throw new Error(`${file}: ${await page.innerText("#messages")}`);
  return ms;
}

/** A small and a large file of each format, through `check` and through the page, and `init` on the CSV. */
export async function benchFormats(work) {
  const time = async (...args) => (await timedAtlas(args, join(work, "cache"))).ms;
  const { rows } = await withSite(work, "formats", [simulatedStudy(work, "small")], async ({ host, browser }) => {
    const [page, rows] = [await browser.newPage(), []];
    for (const count of SIZES) {
      say(`Timing formats, with ${count} ratings…`);
      const folder = join(work, `formats-${count}`);
      const files = await writeFormats(folder, count);
      await timeOpening(page, host.url, join(folder, "plain.csv"));
      for (const file of files) {
        const name = `${basename(file)}, ${count} ratings`;
        rows.push(row(`check ${name}`, await time("check", file), null, "ms"));
        rows.push(row(`open ${name}`, await timeOpening(page, host.url, file), null, "ms"));
      }
      const ms = await time("init", join(folder, "started"), join(folder, "plain.csv"));
      rows.push(row(`init plain.csv, ${count} ratings`, ms, null, "ms"));
    }
    return rows;
  });
  return rows;
}
