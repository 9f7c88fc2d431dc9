import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../support/environment.js";

/** Each may import only itself and those before it. */
const LAYERS = ["src/lib/", "src/components/", "loaders/", "cli/", "src/data/"];

const IMPORT = /^(?:import|export) (?!type )[^;]*? from "([^"]+)";/gms;

/** What each source file loads when it starts. */
const imports = new Map(
  ["src", "loaders", "cli"]
    .flatMap((top) => readdirSync(`${ROOT}/${top}`, { recursive: true }).map((name) => `${top}/${name}`))
    .filter((file) => file.endsWith(".ts") && !file.includes("/.observablehq/"))
    .map((file) => [
      file,
      Array.from(readFileSync(`${ROOT}/${file}`, "utf8").matchAll(IMPORT), ([, name]) =>
        name.startsWith(".") ? posix.join(posix.dirname(file), name).replace(/\.js$/, ".ts") : name,
      ),
    ]),
);

it("no import runs upwards, and none from a page into Node", () => {
  const layer = (file) => LAYERS.findIndex((start) => file.startsWith(start));
  const wrong = [...imports].flatMap(([file, names]) =>
    names
      .filter((name) => layer(name) > layer(file) || (name.startsWith("node:") && layer(file) < 2))
      .map((name) => `${file} imports ${name}`),
  );
  expect(imports.size).toBeGreaterThan(100);
  expect(wrong).toEqual([]);
});

it("no file imports itself through others", () => {
  const cycles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) return cycles.push([...path.slice(path.indexOf(file)), file].join(" -> "));
    if (!done.has(file)) for (const name of imports.get(file) ?? []) visit(name, [...path, file]);
    done.add(file);
  };
  for (const file of imports.keys()) visit(file, []);
  expect(cycles).toEqual([]);
});
