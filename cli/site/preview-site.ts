import type { AddressInfo } from "node:net";
import { setTimeout } from "node:timers/promises";
import { watch } from "chokidar";
import { localInputs } from "../../loaders/study-inputs.js";
import { messageOf } from "../../src/lib/study/errors.js";
import type { BuildOptions } from "./build-site.js";
import { buildSite } from "./build-site.js";
import { findStudies } from "./find-studies.js";
import type { PreviewStatus } from "./serve.js";
import { HOST, serve } from "./serve.js";

/** An editor may write a file several times in saving it. */
const SETTLE = 150;

/** Builds the site, serves it, and builds it again whenever a study or one of its pages changes. Returns its address. */
export async function previewSite(named: string[], options: BuildOptions, port?: number): Promise<string> {
  const status: PreviewStatus = { build: 0 };
  const watcher = watch(await inputsOf(named), { ignoreInitial: true });
  let [changed, busy] = [false, true];
  const rebuild = async (): Promise<void> => {
    if (busy) return;
    busy = true;
    while (changed) {
      await setTimeout(SETTLE);
      changed = false;
      try {
        // The manifest may name new files, and the build may then be the one to miss them.
        watcher.add(await inputsOf(named));
        await buildSite(named, options);
        Object.assign(status, { build: status.build + 1, error: undefined });
      } catch (error) {
        status.error = `This page shows the last build that worked.\n${messageOf(error)}`;
        options.log(`Error: ${messageOf(error)}`);
      }
    }
    busy = false;
  };
  watcher.on("all", () => {
    changed = true;
    void rebuild();
  });
  try {
    await buildSite(named, options);
    const server = await serve(options.out, status, port);
    busy = false;
    void rebuild();
    return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  } catch (error) {
    await watcher.close();
    throw error;
  }
}

async function inputsOf(named: string[]): Promise<string[]> {
  const inputs = await Promise.all((await findStudies(named)).map(({ path }) => localInputs(path)));
  return inputs.flat();
}
