import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { type BuildOptions, build } from "esbuild";
import type { PageConfig } from "../../src/components/client/page-config.js";
import { writeTo } from "./build-cache.js";
import { fingerprint, PACKAGE_ROOT, resolveModule } from "./package-root.js";

const CLIENT = join(PACKAGE_ROOT, "src/components/client");
const ASSETS = "_atlas";

const OPTIONS: BuildOptions = {
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: "es2023",
  charset: "utf8",
  logLevel: "error",
  absWorkingDir: PACKAGE_ROOT,
  tsconfigRaw: {},
  legalComments: "eof",
};

function entries(folder: string, ending: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name));
}

/** Each `client/*-page.ts` with its libraries from node_modules, for Framework to take as its local modules. */
export async function bundlePages(frameworkRoot: string): Promise<void> {
  await build({
    ...OPTIONS,
    entryPoints: entries(CLIENT, "-page.ts"),
    outdir: join(frameworkRoot, "components/client"),
  });
}

/** Each `client/worker/*-worker.ts`, and DuckDB-Wasm. */
export async function bundleWorkers(site: string): Promise<PageConfig["assets"]> {
  const wasm = resolveModule("@duckdb/duckdb-wasm/dist/duckdb-eh.wasm");
  // Not named .gz, which some hosts would unpack on the way.
  const engine = `${ASSETS}/duckdb-${await fingerprint([wasm])}.bin`;
  const [{ metafile }] = await Promise.all([
    build({
      ...OPTIONS,
      entryPoints: entries(join(CLIENT, "worker"), "-worker.ts"),
      outdir: join(site, ASSETS),
      entryNames: "[name]-[hash]",
      metafile: true,
    }),
    promisify(gzip)(await readFile(wasm)).then((bytes) => writeTo(join(site, engine), bytes)),
  ]);
  const workers = Object.entries(metafile.outputs).flatMap(([output, { entryPoint }]) =>
    entryPoint?.endsWith("-worker.ts") ? [[basename(entryPoint, ".ts"), `${ASSETS}/${basename(output)}`]] : [],
  );
  return { engine, workers: Object.fromEntries(workers) };
}
