import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../..");

/** A test that cannot run says why; under ATLAS_NO_SKIP that is a failure. */
function need(found, what) {
  if (found) return found;
  if (process.env.ATLAS_NO_SKIP) throw new Error(`These tests need ${what}.`);
  process.stderr.write(`SKIPPED: these tests need ${what}.\n`);
  return undefined;
}

/** Load options that reach the real sources, or undefined. */
export function realSources() {
  const mirror = process.env.ATLAS_MIRROR;
  const options = mirror ? { mirror: /^https?:/.test(mirror) ? mirror : resolve(mirror) } : {};
  return need(
    (mirror || process.env.ATLAS_FETCH) && { ...options, log() {} },
    "the real sources: set ATLAS_MIRROR to a mirror, or ATLAS_FETCH=1 to download them",
  );
}

function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** The path of Chromium, or undefined. */
export function chromiumPath() {
  const found = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  return need(found, "Chromium: put it on PATH, or set CHROMIUM");
}

/** The path of pdflatex where it has booktabs, or undefined. */
export function pdflatexPath() {
  const found = spawnSync("kpsewhich", ["booktabs.sty"]).status === 0 && onPath("pdflatex");
  return need(found, "pdflatex with booktabs: on Debian, install texlive-latex-recommended");
}
