import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { median } from "d3-array";
import { ROOT } from "../support/environment.js";

const PEAK_MEMORY = "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

export function say(message) {
  process.stderr.write(`${message}\n`);
}

/** Lower is better for both, so the ratio is baseline over ours. */
export function row(name, ours, baseline, unit) {
  return { name, ours, baseline, ratio: baseline === null ? null : baseline / ours, unit };
}

export async function timed(command, args, env = {}) {
  const start = performance.now();
  const output = await promisify(execFile)(command, args, { env: { ...process.env, ...env }, maxBuffer: 1 << 30 });
  return { ...output, ms: performance.now() - start };
}

/** One run of the command line: whole-process time and peak memory. */
export async function timedAtlas(args, cache) {
  const run = await timed(process.execPath, ["--import", PEAK_MEMORY, join(ROOT, "bin/alignment-atlas.js"), ...args], {
    ATLAS_CACHE: cache,
  });
  return { ...run, megabytes: Number(/peak (\d+)/.exec(run.stderr)[1]) / 1024 };
}

/** The median of each measure. They take turns, so that a slow moment on the machine falls on all alike. */
export async function medians(rounds, ...measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, measure] of measures.entries()) samples[index].push(await measure(round));
  return samples.map((each) => median(each));
}

export function simulatedStudy(work, size) {
  const folder = join(work, size);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "study.yaml"),
    readFileSync(join(ROOT, "data/simulated/study.yaml"), "utf8").replace(/size: small/, `size: ${size}`),
  );
  return folder;
}

/** Both sides' κ by pair, as maps, must agree. */
export function assertSame(what, ours, baseline) {
  const differs = [...baseline].find(([pair, kappa]) =>
    kappa === null ? ours.get(pair) !== null : !(Math.abs(ours.get(pair) - kappa) < 1e-9),
  );
  if (differs || ours.size !== baseline.size)
    throw new Error(`${what}: the two sides differ (${ours.size} and ${baseline.size} pairs; ${differs}).`);
}

export function pairKey(a, b) {
  return [a, b].sort().join(" ");
}
