import { execFile } from "node:child_process";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { filesUnder, PACKAGE_ROOT, resolveModule } from "../../../loaders/package-root.js";
import { cached } from "../build-cache.js";
import { bundlePages } from "./bundle.js";
import { nameLibraries } from "./libraries.js";

/** Framework makes a DOM for each step of each page, and would spend much of its time on collecting them. */
const ROOMY_NURSERY = "--max-semi-space-size=128";

export class FrameworkError extends Error {}

/**
 * Runs `observable build` in a work folder, on the pages that `addPages` puts into its root.
 * Their assets go to `site`; their HTML comes back, by path.
 */
export async function buildFramework(
  code: string,
  site: string,
  addPages: (root: string) => Promise<void>,
): Promise<Record<string, string>> {
  const work = await mkdtemp(join(tmpdir(), "alignment-atlas-"));
  try {
    const [root, output] = [join(work, "src"), join(work, "dist")];
    await nameLibraries(root);
    const [prepared] = await Promise.all([cached("framework", code, prepare), addPages(root)]);
    await cp(prepared.folder, work, { recursive: true });
    await runFramework(work);
    const pages: Record<string, string> = {};
    for (const file of filesUnder(output)) {
      const path = relative(output, file).replaceAll("\\", "/");
      if (path.endsWith(".html") && !path.startsWith("_"))
        pages[path.slice(0, -".html".length)] = await readFile(file, "utf8");
      else await cp(file, join(site, path));
    }
    return pages;
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

/** What every run's work folder holds: the configuration, the styles, and the modules that pages import. */
async function prepare(work: string): Promise<null> {
  await Promise.all([
    cp(join(PACKAGE_ROOT, "src/styles"), join(work, "src/styles"), { recursive: true }),
    bundlePages(join(work, "src")),
    bundleConfig(join(work, "observablehq.config.mjs")),
  ]);
  return null;
}

async function bundleConfig(outfile: string): Promise<void> {
  await build({
    entryPoints: [join(PACKAGE_ROOT, "observablehq.config.ts")],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    tsconfigRaw: {},
    logLevel: "error",
    external: ["*/dev.js"],
    define: { "process.env.ATLAS_BUILD": "true" },
  });
}

async function runFramework(work: string): Promise<void> {
  const command = join(dirname(resolveModule("@observablehq/framework/package.json")), "dist/bin/observable.js");
  const env = { ...process.env, OBSERVABLE_TELEMETRY_DISABLE: "1", NO_COLOR: "1" };
  await promisify(execFile)(
    process.execPath,
    [ROOMY_NURSERY, command, "build", "--config", "observablehq.config.mjs"],
    {
      cwd: work,
      env,
    },
  ).catch(({ stdout, stderr }) => Promise.reject(new FrameworkError(`${stdout}\n${stderr}`)));
}
