/**
 * Framework asks a registry for each library that its runtime could load, unless its cache has a folder for it. So the
 * cache is filled from node_modules. Its layout is internal, which is why Framework is pinned exactly.
 */

import { mkdir } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { FRAMEWORK_CACHE, PACKAGE_ROOT, resolveModule } from "../../../loaders/package-root.js";
import { BROWSER_BUNDLE } from "./bundle-options.js";

/** What an author's page can use. */
export const LIBRARIES = [
  "@observablehq/plot",
  "apache-arrow",
  "arquero",
  "d3",
  "d3-dsv",
  "htl",
  "isoformat",
  "topojson-client",
];

/** Framework's runtime names these too. `cell-mistakes.ts` stops a page that would load one. */
const UNUSED = [
  ...["@duckdb/duckdb-wasm", "@observablehq/sample-datasets", "echarts", "leaflet", "lodash", "mapbox-gl"],
  ...["parquet-wasm", "react", "react-dom"],
];

/** Any will do: the files that a site gets are named by their content. */
const VERSION = "1.0.0";

function folderOf(root: string, name: string): string {
  return join(root, FRAMEWORK_CACHE, "cache/_npm", `${name}@${VERSION}`);
}

/** Enough for pages that use no library by Framework's names. */
export async function nameLibraries(root: string): Promise<void> {
  for (const name of [...LIBRARIES, ...UNUSED]) await mkdir(folderOf(root, name), { recursive: true });
}

export async function bundleLibraries(root: string): Promise<void> {
  const { build } = await import("esbuild");
  // Inputs comes with Framework, and with its own two libraries.
  const inputs = dirname(
    createRequire(resolveModule("@observablehq/framework/package.json")).resolve("@observablehq/inputs"),
  );
  await Promise.all(
    LIBRARIES.map((name) =>
      build({
        ...BROWSER_BUNDLE,
        splitting: false,
        stdin: {
          contents: `export * from "${name}";`,
          resolveDir: name === "htl" || name === "isoformat" ? inputs : PACKAGE_ROOT,
        },
        outfile: join(folderOf(root, name), "_esm.js"),
        plugins: name === "@observablehq/plot" ? [SHARED_D3] : [],
      }),
    ),
  );
}

const SHARED_D3: import("esbuild").Plugin = {
  name: "shared-d3",
  setup: (build) =>
    build.onResolve({ filter: /^d3$/ }, () => ({ path: `../../d3@${VERSION}/_esm.js`, external: true })),
};
