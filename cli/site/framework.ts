import { execFile } from "node:child_process";
import { cp, mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import config from "../../observablehq.config.js";
import { writeTo } from "./build-cache.js";
import { bundlePages } from "./bundle.js";
import { filesUnder, PACKAGE_ROOT, resolveModule } from "./package-root.js";

/**
 * Framework asks a registry for the version of each library that its runtime could load, unless its cache has a
 * folder for it. These pages load none of them that way. The layout is internal, so Framework is pinned exactly.
 */
const RUNTIME_LIBRARIES = [
  ...[
    "@duckdb/duckdb-wasm",
    "@observablehq/plot",
    "@observablehq/sample-datasets",
    "apache-arrow",
    "arquero",
    "d3",
    "d3-dsv",
  ],
  ...[
    "echarts",
    "htl",
    "isoformat",
    "leaflet",
    "lodash",
    "mapbox-gl",
    "parquet-wasm",
    "react",
    "react-dom",
    "topojson-client",
  ],
];

/** Builds the pages under `src/` in a work folder. Their assets go to `site`; their HTML comes back, by path. */
export async function buildFramework(site: string): Promise<Record<string, string>> {
  const work = await mkdtemp(join(tmpdir(), "alignment-atlas-"));
  try {
    const [source, root, output] = [join(PACKAGE_ROOT, config.root), join(work, config.root), join(work, "dist")];
    for (const file of filesUnder(source).filter((name) => /\.(md|css)$/.test(name)))
      await cp(file, join(root, relative(source, file)));
    for (const name of RUNTIME_LIBRARIES)
      await mkdir(join(root, ".observablehq/cache/_npm", `${name}@0.0.0`), { recursive: true });
    await writeTo(join(work, "observablehq.config.mjs"), `export default ${JSON.stringify(config)};`);
    await bundlePages(root);
    const command = join(dirname(resolveModule("@observablehq/framework/package.json")), "dist/bin/observable.js");
    await promisify(execFile)(process.execPath, [command, "build", "--config", "observablehq.config.mjs"], {
      cwd: work,
      env: { ...process.env, OBSERVABLE_TELEMETRY_DISABLE: "1" },
    });
    const pages: Record<string, string> = {};
    for (const file of filesUnder(output)) {
      const path = relative(output, file).replaceAll("\\", "/");
      if (path.endsWith(".html")) pages[path.slice(0, -".html".length)] = await readFile(file, "utf8");
      else await cp(file, join(site, path));
    }
    return pages;
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}
