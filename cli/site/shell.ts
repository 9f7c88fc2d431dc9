import type { PageConfig } from "../../src/components/client/page-config.js";
import { type Cached, cached } from "./build-cache.js";

/** All of the site that does not depend on any study. */
export interface Shell {
  /** Framework's HTML for each kind of page, with slots to fill. */
  pages: Record<string, string>;
  assets: PageConfig["assets"];
}

export function buildShell(code: string): Promise<Cached<Shell>> {
  return cached("shell", code, async (folder) => {
    const [{ buildFramework }, { bundleWorkers }] = await Promise.all([
      import("./framework.js"),
      import("./bundle.js"),
    ]);
    const [pages, assets] = await Promise.all([buildFramework(folder), bundleWorkers(folder)]);
    return { pages, assets };
  });
}
