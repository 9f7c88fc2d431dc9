import { createHash } from "node:crypto";
import { createReadStream, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

/** This package's own folder, in a checkout or inside node_modules. Nothing is ever written there. */
export const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url));

/** What Framework's preview leaves in `src/`. */
export const FRAMEWORK_CACHE = ".observablehq";

export function resolveModule(specifier: string): string {
  return createRequire(import.meta.url).resolve(specifier);
}

/** The files under a folder, in a fixed order; or the file itself. */
export function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => name !== FRAMEWORK_CACHE)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** A hash of some files' and folders' contents, and of anything else that matters. */
export async function fingerprint(paths: string[], ...settings: unknown[]): Promise<string> {
  const hash = createHash("sha256").update(JSON.stringify(settings));
  for (const path of paths.filter(existsSync)) {
    for (const file of filesUnder(path)) {
      const { size } = statSync(file);
      hash.update(`\0${relative(path, file)}\0${size}\0`);
      if (size < 1 << 20) hash.update(readFileSync(file));
      else for await (const chunk of createReadStream(file)) hash.update(chunk);
    }
  }
  return hash.digest("hex").slice(0, 16);
}

/** Changes whenever the code does, so that nothing built by other code is reused. */
export function codeVersion(): Promise<string> {
  return fingerprint(
    ["src", "cli", "loaders", "observablehq.config.ts", "package.json", "package-lock.json"].map((name) =>
      join(PACKAGE_ROOT, name),
    ),
  );
}
