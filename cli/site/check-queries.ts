import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { openWasmDatabase } from "../../loaders/database/wasm-in-node.js";
import { Notebook } from "../../src/components/notebook/notebook.js";
import { isMistake } from "../../src/components/notebook/workspace.js";
import { mountedStore } from "../../src/lib/store/mounted-store.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { messageOf } from "../../src/lib/study/errors.js";
import type { Placed } from "./template.js";
import { failOn } from "./template.js";

/** Binds each of a page's `sql` blocks on the browser's own engine, so that a mistake stops the build and not a reader. */
export async function checkQueries(queries: Placed<string>[], catalogue: Catalogue, data: string): Promise<void> {
  const notebook = await openNotebook(catalogue, data);
  const mistakes: Placed<string>[] = [];
  for (const { value, source } of queries) {
    try {
      await notebook.check(value);
    } catch (error) {
      if (!isMistake(error)) throw error;
      mistakes.push({ source, value: messageOf(error) });
    }
  }
  failOn(mistakes);
}

async function openNotebook(catalogue: Catalogue, data: string): Promise<Notebook> {
  const db = await openWasmDatabase();
  return Notebook.open(
    mountedStore(db, catalogue, (path) => readFile(join(data, path))),
    db,
  );
}
