import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { releaseCache, writeTo } from "../../cli/site/build-cache.js";
import { findStudies } from "../../cli/site/find-studies.js";
import { writeOutput } from "../../cli/site/output.js";
import { checkOutputFolder } from "../../cli/site/output-folder.js";
import { cachedStudy } from "../../cli/site/study-cache.js";
import { DataError, UsageError } from "../../src/lib/study/errors.js";
import { scratch } from "../support/cli.js";

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

function site(word) {
  const pages = Array.from({ length: 40 }, (_, page) => [`mine/${word}-${page}.html`, word]);
  return [{ folder: scratch({ "index.html": word, ...Object.fromEntries(pages) }), at: "" }];
}

describe("the output folder", () => {
  beforeEach(() => void vi.stubEnv("ATLAS_CACHE", scratch()));

  test("a file that was changed since the last build is put right, and the others are left alone", async () => {
    const [out, parts] = [scratch(), site("one")];
    const [edited, other] = [join(out, "index.html"), join(out, "mine/one-0.html")];
    await writeOutput(parts, out);
    const [{ atime, mtime }, { ino }] = [statSync(edited), statSync(other)];
    await setTimeout(20);
    writeFileSync(edited, "two");
    utimesSync(edited, atime, mtime);
    await writeOutput(parts, out);
    expect([readFileSync(edited, "utf8"), statSync(other).ino]).toEqual(["one", ino]);
    await writeOutput(site("six"), out);
    expect(readFileSync(edited, "utf8")).toBe("six");
  });

  test("builds into one folder take turns, and leave one whole site", async () => {
    const out = join(scratch(), "site");
    await Promise.all(["one", "two", "three"].map((word) => writeOutput(site(word), out)));
    const { ".atlas-files.json": ledger, ...files } = filesIn(out);
    expect(new Set(Object.values(files)).size).toBe(1);
    expect(Object.keys(files).sort()).toEqual(JSON.parse(ledger).files);
    expect(readdirSync(out).sort()).toEqual([".atlas-files.json", "index.html", "mine"]);
  });

  test.each([
    ["a file with the study's name", { mine: "kept" }, /holds mine, which no build wrote/],
    ["a folder with a page's name", { "index.html/notes": "kept" }, /holds index.html, which no build wrote/],
  ])("%s stops the build, and nothing changes", async (_, files, message) => {
    const out = scratch(files);
    const error = await writeOutput(site("one"), out).catch((error) => error);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toMatch(message);
    expect(filesIn(out)).toEqual(files);
  });

  test("nothing is written through a link", async () => {
    const [out, elsewhere] = [scratch(), scratch()];
    symlinkSync(elsewhere, join(out, "mine"));
    await expect(writeOutput(site("one"), out)).rejects.toThrow(/holds mine/);
    expect(readdirSync(elsewhere)).toEqual([]);
  });

  test("a folder that cannot be made is a plain error", async () => {
    await expect(writeOutput(site("one"), join(scratch({ file: "" }), "file/site"))).rejects.toThrow(DataError);
  });

  test("it may not hold a study's own files, or lie among them", async () => {
    const top = scratch({
      "study/study.yaml": "version: 1\ntitle: T\nfiles: [{path: ../raw/r.csv}]",
      "study/pages/notes.md": "",
      "raw/r.csv": "",
    });
    symlinkSync(join(top, "raw"), join(top, "link"));
    const check = async (study, out) => checkOutputFolder(join(top, out), await findStudies([join(top, study)]));
    for (const out of [".", "study", "raw", "link"])
      await expect(check("study", out)).rejects.toThrow(/would be published as it is/);
    await expect(check("raw/r.csv", "raw")).rejects.toThrow(/holds .*r\.csv/);
    await expect(check("study", "study/pages/site")).rejects.toThrow(/which the study reads/);
    for (const out of ["study/site", "raw/site", "ra"]) await expect(check("study", out)).resolves.toBeUndefined();
  });
});

describe("the cache", () => {
  afterEach(() => vi.unstubAllEnvs());

  function setUp() {
    const [cache, path] = [scratch(), join(scratch({ "r.csv": "first" }), "r.csv")];
    vi.stubEnv("ATLAS_CACHE", cache);
    const build = async (settings = []) => {
      const said = [];
      const entry = await cachedStudy({ path, slug: "r", code: "", settings, log: (line) => said.push(line) }, make);
      return { ...entry, said };
    };
    const make = async (folder, log) => {
      const text = readFileSync(path, "utf8");
      if (text === "broken") throw new DataError("broken");
      log("Under a pseudonym: Maple Spruce");
      await writeTo(join(folder, "page.html"), `page of ${text}`);
      return text.length;
    };
    return { cache, path, build, stored: () => Object.values(filesIn(cache)).join() };
  }

  test("repeats a build's messages, but stores none that can be read", async () => {
    const { build, stored } = setUp();
    await build();
    await build(["another address"]);
    expect(await build()).toMatchObject({ value: 5, said: ["r has not changed.", "Under a pseudonym: Maple Spruce"] });
    expect(stored()).not.toContain("Maple");
  });

  test("drops a study's earlier build when its files change, even if the new build fails", async () => {
    const { path, build, stored } = setUp();
    await build();
    await releaseCache();
    writeFileSync(path, "broken");
    await expect(build()).rejects.toThrow("broken");
    expect(stored()).not.toContain("page of first");
  });

  test("keeps an earlier build only until whoever uses it has finished", async () => {
    const { path, build, stored } = setUp();
    const { folder } = await build();
    writeFileSync(path, "second");
    await build();
    expect(existsSync(folder)).toBe(true);
    await releaseCache();
    expect(stored()).not.toContain("page of first");
    expect(stored()).toContain("page of second");
  });

  test("clears what a killed build left", async () => {
    const { cache, build, stored } = setUp();
    await build();
    const [, host] = readdirSync(join(cache, "builds"))
      .find((name) => name.startsWith("tmp-"))
      .split("-");
    const draft = join(cache, "builds", `tmp-${host}-${spawnSync(process.execPath, ["-v"]).pid}-draft-x`);
    mkdirSync(draft);
    writeFileSync(join(draft, "page.html"), "unchecked");
    await releaseCache();
    expect(stored()).not.toContain("unchecked");
  });
});
