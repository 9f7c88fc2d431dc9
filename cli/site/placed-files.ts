import { createHash } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../../loaders/cache-folder.js";

/** Which files of a site are as the last build placed them, so that a large study's are not all read twice to tell. */
export class PlacedFiles {
  /** Among the builds, which are swept once they go unused. */
  readonly #record: string;
  readonly #stamps: Set<string>;

  constructor(site: string) {
    this.#record = join(cacheFolder("builds"), `placed.${digest(site)}`);
    this.#stamps = new Set(existsSync(this.#record) ? readFileSync(this.#record, "utf8").split("\n") : []);
  }

  holds(source: string, target: string): boolean {
    const found = lstatSync(target, { throwIfNoEntry: false });
    if (!found?.isFile() || found.size !== lstatSync(source).size) return false;
    return this.#stamps.has(stampOf(source, target)) || readFileSync(source).equals(readFileSync(target));
  }

  record(files: [source: string, target: string][]): void {
    mkdirSync(cacheFolder("builds"), { recursive: true });
    writeFileSync(this.#record, files.map((pair) => stampOf(...pair)).join("\n"));
  }
}

/** Any write moves a file's time of change, which no program can set back. */
function stampOf(...files: string[]): string {
  const stamps = files.map((file) => {
    const { ino, size, ctimeNs } = lstatSync(file, { bigint: true });
    return [file, ino, size, ctimeNs];
  });
  return digest(stamps.join());
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
