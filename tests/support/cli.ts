import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { ROOT } from "./environment.js";

export const ATLAS = join(ROOT, "bin/alignment-atlas.js");

const scratchRoot = mkdtempSync(join(tmpdir(), "atlas-test-"));
afterAll(() => rmSync(scratchRoot, { recursive: true, force: true }));

// A file's cache is its own, but the program in it is compiled once for the whole run.
const program = join(process.env.ATLAS_TEST_CACHE, "program");
for (const folder of [program, join(scratchRoot, "cache")]) mkdirSync(folder, { recursive: true });
symlinkSync(program, join(scratchRoot, "cache/program"), "junction");

/** A new folder that holds these files, removed after the test file has run. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(scratchRoot, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the command line as a user would, with a cache of the test file's own. */
export function atlas(args, { cwd = ROOT, env = {} } = {}) {
  const options = { cwd, env: { ...process.env, ATLAS_CACHE: join(scratchRoot, "cache"), ...env }, maxBuffer: 1 << 28 };
  return new Promise((done) => {
    execFile(process.execPath, [ATLAS, ...args], options, (error, stdout, stderr) =>
      done({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}
