import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { csvFormat } from "d3-dsv";
import { crowdRows } from "../support/crowd.js";
import { row, say, timedAtlas } from "./measure.js";

const [FEW, MANY] = [200, 2000];
const CROWDS = {
  people: { kind: "human" },
  "people and judges": { kind: "human", judges: 2 },
  models: { kind: "model" },
};

/** A crowd and one ten times as large. A time's baseline is ten times the smaller's, so 0.83 is twelve times as long. */
export async function benchCrowds(work) {
  const cache = join(work, "cache");
  const commands = {
    build: (file) => ["build", file, "--out", join(work, "crowd-site")],
    ...Object.fromEntries(
      ["pairs", "against-rest", "raters", "findings"].map((name) => [
        name,
        (file) => ["report", file, "--table", name, "--format", "csv"],
      ]),
    ),
  };
  const write = (name, options) => {
    const file = join(work, `${name.replaceAll(" ", "-")}-${options.raters}.csv`);
    writeFileSync(file, csvFormat(crowdRows(options)));
    return file;
  };
  // The first build also compiles the program and the pages.
  await timedAtlas(commands.build(write("first", { raters: 20 })), cache);
  const rows = [];
  for (const [crowd, options] of Object.entries(CROWDS)) {
    say(`Timing a crowd of ${crowd}…`);
    for (const [name, args] of Object.entries(commands)) {
      // Files of its own, so that no command finds a study that an earlier one kept.
      const [small, large] = [FEW, MANY].map((raters) => write(`${crowd} ${name}`, { ...options, raters }));
      const [few, many] = [await timedAtlas(args(small), cache), await timedAtlas(args(large), cache)];
      rows.push(row(`${crowd}: ${name}`, many.ms, (MANY / FEW) * few.ms, "ms"));
      rows.push(row(`${crowd}: ${name}, memory`, many.megabytes, null, "MB"));
    }
  }
  return rows;
}
