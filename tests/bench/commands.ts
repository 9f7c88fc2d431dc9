import { appendFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../../loaders/cache-folder.js";
import { assertSame, medians, pairKey, row, say, timed, timedAtlas } from "./measure.js";

/** ATLAS_PYTHON, or an environment of the benchmark's own. */
async function python() {
  if (process.env.ATLAS_PYTHON) return process.env.ATLAS_PYTHON;
  const folder = cacheFolder("bench-python");
  if (!existsSync(folder)) await timed("python3", ["-m", "venv", folder]);
  await timed(join(folder, "bin/pip"), ["install", "polars", "numpy"]);
  return join(folder, "bin/python");
}

export async function benchReport(work) {
  say("Timing report…");
  const [csv, interpreter] = [join(work, "verdicts.csv"), await python()];
  const kappas = [];
  const noting = (side, run) => async () => {
    const { stdout, ms } = await run();
    kappas[side] = new Map(JSON.parse(stdout).map(({ a, b, kappa }) => [pairKey(a, b), kappa]));
    return ms;
  };
  const report = (table) => timedAtlas(["report", csv, "--table", table, "--format", "json"], join(work, "cache"));
  const [first, again, baseline] = await medians(
    5,
    noting(0, () => {
      rmSync(join(work, "cache/reports"), { recursive: true, force: true });
      return report("pairs");
    }),
    async () => (await report("panels")).ms,
    noting(1, () => timed(interpreter, [join(import.meta.dirname, "pairs.py"), csv])),
  );
  assertSame("report", ...kappas);
  return [row("report-first", first, baseline, "ms"), row("report-again", again, baseline, "ms")];
}

/** A cold build of the paper's size and one small study, then builds after a change to the small one. */
export async function benchRebuild(work, study) {
  say("Timing a cold build, and rebuilds…");
  const small = join(work, "small.csv");
  const ratings = Array.from(
    { length: 600 },
    (_, at) => `${at >> 2},judge ${at % 4},${1 + (((at >> 2) + (at % 3)) % 5)},Article ${(at >> 2) % 5}\n`,
  );
  writeFileSync(small, `item,rater,rating,article\n${ratings.join("")}`);
  const build = async () =>
    (await timedAtlas(["build", study, small, "--out", join(work, "site")], join(work, "cache"))).ms;
  const cold = await build();
  const [warm] = await medians(3, (round) => {
    appendFileSync(small, `new ${round},judge 0,3,Article 0\n`);
    return build();
  });
  return [row("rebuild", warm, cold, "ms")];
}
