import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { type BuildOptions, build } from "esbuild";
import { fingerprint, PACKAGE_ROOT, resolveModule } from "../../../loaders/package-root.js";
import type { PageConfig } from "../../../src/components/client/page-config.js";
import { writeTo } from "../build-cache.js";
import { BROWSER_BUNDLE } from "./bundle-options.js";

const SOURCE = join(PACKAGE_ROOT, "src");
const CLIENT = join(SOURCE, "components/client");

function entries(folder: string, ending: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
}

/** What pages import, with its libraries from node_modules, for Framework to take as its local modules. */
export async function bundlePages(frameworkRoot: string): Promise<void> {
  await build({
    ...BROWSER_BUNDLE,
    entryPoints: [...entries(CLIENT, "-page.ts"), join(SOURCE, "components/atlas.ts")],
    outbase: SOURCE,
    outdir: frameworkRoot,
    external: ["npm:*"],
  });
}

function workerOptions(outdir: string, ...names: string[]): BuildOptions {
  return { ...BROWSER_BUNDLE, entryPoints: names.map((name) => join(CLIENT, `worker/${name}.ts`)), outdir };
}

/** The notebook's sandbox can fetch nothing, so all that it runs is one script. So is its service worker. */
function sandboxOptions(outdir: string): BuildOptions {
  const entryPoints = {
    sandbox: join(CLIENT, "sandbox/main.ts"),
    "holder-worker": join(CLIENT, "sandbox/holder-worker.ts"),
  };
  return { ...BROWSER_BUNDLE, entryPoints, outdir, splitting: false, format: "iife", loader: { ".css": "text" } };
}

/** A first filter waits for the study's worker. Bundled apart from the others, that comes in few files. */
export function workerBundles(outdir: string): BuildOptions[] {
  return [
    workerOptions(outdir, "study-worker"),
    workerOptions(outdir, "files-worker", "notebook-worker"),
    sandboxOptions(outdir),
  ];
}

/** Returns each worker's file by its name, and the sandbox's. */
export async function bundleWorkers(folder: string): Promise<Pick<PageConfig["assets"], "workers" | "early">> {
  const built = await Promise.all(
    workerBundles(folder).map((options) => build({ ...options, entryNames: "[name]-[hash]", metafile: true })),
  );
  const files = built.flatMap(({ metafile }) => Object.keys(metafile.outputs)).map((output) => basename(output));
  const workers = files.flatMap((file) => {
    const name = /^(.+-worker|sandbox)-\w+\.js$/.exec(file)?.[1];
    return name ? [[name, file]] : [];
  });
  const early = Object.entries(built[0].metafile.outputs)
    .filter(([output]) => basename(output).startsWith("study-worker"))
    .flatMap(([output, { imports }]) => [
      output,
      ...imports.flatMap(({ kind, path }) => (kind === "import-statement" ? path : [])),
    ]);
  return { workers: Object.fromEntries(workers), early: early.map((output) => basename(output)) };
}

/** Returns the name of DuckDB-Wasm's file. It is not .gz, which some hosts would unpack on the way. */
export async function writeEngine(folder: string): Promise<string> {
  const wasm = resolveModule("@duckdb/duckdb-wasm/dist/duckdb-eh.wasm");
  const name = `duckdb-${await fingerprint([wasm])}.bin`;
  if (!existsSync(join(folder, name))) await writeTo(join(folder, name), await promisify(gzip)(await readFile(wasm)));
  return name;
}
