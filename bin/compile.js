import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { cacheFolder } from "../loaders/cache-folder.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** Libraries of many small files that most commands need: compiled in, they load in a fraction of the time. */
const COMPILED_IN =
  /^(?:zod|yaml|commander|linkedom|d3(?:-\w+)?|@observablehq\/plot|@duckdb\/node-api|@exodus\/bytes)(?:\/|$)/;
/** It finds its binary beside its own files. */
const NATIVE = "@duckdb/node-bindings";
const WEEK = 7 * 24 * 60 * 60_000;

/**
 * Node 20 cannot run TypeScript, and a loader hook would add most of a second to every command. So the program is
 * compiled into the cache whenever a source file has changed.
 * @returns {Promise<string>} the URL of its entry point
 */
export async function compiledProgram() {
  const sources = ["bin", "cli", "loaders", "src"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => !name.startsWith(".observablehq"))
      .map((name) => join(folder, name)),
  );
  const stamps = [...sources, "package.json", "observablehq.config.ts"].map((name) => {
    const { size, ctimeMs } = statSync(join(ROOT, name));
    return [name, size, ctimeMs];
  });
  const folder = join(
    cacheFolder("program"),
    createHash("sha256")
      .update(ROOT + stamps)
      .digest("hex")
      .slice(0, 16),
  );
  if (!existsSync(folder)) await compile(folder);
  return pathToFileURL(join(folder, "main.mjs")).href;
}

/**
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function compile(folder) {
  const programs = cacheFolder("program");
  mkdirSync(programs, { recursive: true });
  for (const old of readdirSync(programs).map((name) => join(programs, name))) {
    const made = statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - made > 4 * WEEK) rmSync(old, { recursive: true, force: true });
  }
  const draft = mkdtempSync(`${folder}-`);
  const { build } = await import("esbuild");
  await build({
    entryPoints: [join(ROOT, "cli/main.ts")],
    absWorkingDir: ROOT,
    outdir: draft,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    tsconfigRaw: {},
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
    plugins: [{ name: "in-place", setup: keepInPlace }],
  });
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another command may have compiled the same sources meanwhile.
    rmSync(draft, { recursive: true });
    if (!existsSync(folder)) throw error;
  }
}

/**
 * Compiled code still finds its libraries and its own files where the package is.
 * @param {import("esbuild").PluginBuild} build
 * @returns {void}
 */
function keepInPlace(build) {
  build.onResolve({ filter: /^[@\w]/ }, ({ path, kind, importer }) => {
    const theirs = !importer.endsWith(".ts") && path !== NATIVE;
    if (kind === "entry-point" || path.endsWith(".json") || COMPILED_IN.test(path) || theirs) return undefined;
    const url = import.meta.resolve(path);
    return { path: kind === "require-call" && url.startsWith("file:") ? fileURLToPath(url) : url, external: true };
  });
  build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
    loader: "ts",
    contents: readFileSync(path, "utf8").replaceAll("import.meta.url", () => JSON.stringify(pathToFileURL(path).href)),
  }));
}
