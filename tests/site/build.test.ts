import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { openDatabase } from "../../loaders/database/node-database.js";
import { ATLAS, atlas, scratch } from "../support/cli.js";
import { SHARED_CACHE, succeed } from "../support/site.js";

const RATINGS =
  "item,rater,kind,rating,article\na,judge,model,1,one\na,Rater One,human,2,one\nb,judge,model,3,two\nb,rater-2@example.org,human,3,two\n";

function contents(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.sort().map((name) => [name, readFileSync(join(folder, name), "latin1")]));
}

function changed(before, after) {
  return [...new Set([...before.keys(), ...after.keys()])].filter((name) => before.get(name) !== after.get(name));
}

function smallStudy() {
  const folder = scratch({ "mine.csv": RATINGS });
  return { file: join(folder, "mine.csv"), out: join(folder, "site") };
}

describe("build", () => {
  it("gives the same bytes twice, and asks no host for anything", { timeout: 600_000 }, async () => {
    const folder = scratch({
      "no-network.mjs":
        'import net from "node:net"; const connect = net.Socket.prototype.connect; net.Socket.prototype.connect = function (...args) { if ([args].flat(2)[0]?.port) process.exit(9); return connect.apply(this, args); };',
    });
    const NODE_OPTIONS = `--import ${pathToFileURL(join(folder, "no-network.mjs"))}`;
    await succeed(["build", "data/simulated", "--out", join(folder, "first")]);
    const second = await atlas(["build", "data/simulated", "--out", join(folder, "second")], { env: { NODE_OPTIONS } });
    expect(second.status, second.stderr).toBe(0);
    expect(changed(contents(join(folder, "first")), contents(join(folder, "second")))).toEqual([]);
    expect(existsSync(join(folder, "first/.nojekyll"))).toBe(true);
  });

  it("says what it makes public, and publishes no person's name in pages or Parquet", async () => {
    const { file, out } = smallStudy();
    for (const _ of ["built", "reused"])
      expect((await succeed(["build", file, "--out", out])).stderr).toMatch(/makes public 4 ratings/);
    const db = await openDatabase();
    for (const [name, text] of contents(out)) {
      const words = name.endsWith(".parquet") ? JSON.stringify(await db.query(`FROM '${join(out, name)}'`)) : text;
      expect(name + words, name).not.toMatch(/Rater One|rater-2@|atlas-test-/);
    }
    db.close();
    expect(readdirSync(out)).not.toContain("paper.html");
  });

  it("rebuilds a study that changed, and removes only its own old files", async () => {
    const { file, out } = smallStudy();
    await succeed(["build", file, "--out", out]);
    for (const name of ["CNAME", "mine/notes.txt"]) writeFileSync(join(out, name), "kept");
    writeFileSync(file, RATINGS.replaceAll("two", "three"));
    await succeed(["build", file, "--out", out]);
    const names = [...contents(out).keys()];
    expect(names).toEqual(expect.arrayContaining(["CNAME", "mine/notes.txt", "mine/article-three.html"]));
    expect(names).not.toContain("mine/article-two.html");
    expect(readdirSync(join(out, "mine")).filter((name) => name.startsWith("data-")).length).toBe(1);
  });

  it("refuses to replace a file that it did not write", async () => {
    const { file, out } = smallStudy();
    mkdirSync(out);
    writeFileSync(join(out, "index.html"), "my own page");
    const { status, stderr } = await atlas(["build", file, "--out", out], { env: SHARED_CACHE });
    expect([status, [...contents(out)]]).toEqual([2, [["index.html", "my own page"]]]);
    expect(stderr).toContain("index.html");
  });

  it("leaves the last site whole when it fails or is killed", async () => {
    const { file, out } = smallStudy();
    await succeed(["build", file, "--out", out]);
    const before = contents(out);
    writeFileSync(file, `${RATINGS}a,judge,model,5,one\n`);
    expect((await atlas(["build", file, "--out", out], { env: SHARED_CACHE })).status).toBe(1);
    writeFileSync(file, `${RATINGS}c,judge,model,5,one\n`);
    const child = spawn(process.execPath, [ATLAS, "build", file, "--out", out], {
      env: { ...process.env, ...SHARED_CACHE },
    });
    child.stderr.on("data", (text) => String(text).includes("makes public") && child.kill("SIGKILL"));
    expect((await once(child, "exit"))[1]).toBe("SIGKILL");
    expect(changed(before, contents(out))).toEqual([]);
  });

  it("goes on without an optional study whose host is unreachable, but never without a user's own", async () => {
    const source = `sources: [{id: s, credit: c, licence: l, base: "http://127.0.0.1:9/x", files: {a.csv: "${"a".repeat(64)}"}}]`;
    const manifest = (optional) =>
      `version: 1\ntitle: Far away\noptional: ${optional}\n${source}\nfiles: [{path: mine.csv}]\n`;
    const folder = scratch({ "mine.csv": RATINGS, "far/mine.csv": RATINGS, "far/study.yaml": manifest(true) });
    const args = ["build", join(folder, "far"), join(folder, "mine.csv"), "--out", join(folder, "site")];
    expect((await succeed(args)).stderr).toContain('Left out "Far away"');
    expect(readFileSync(join(folder, "site/index.html"), "utf8")).toMatch(/Not in this build.*Far away.*--mirror/s);
    writeFileSync(join(folder, "far/study.yaml"), manifest(false));
    expect((await atlas(args, { env: SHARED_CACHE })).status).toBe(1);
  });
});

describe("preview", () => {
  it("serves the site on this machine", async () => {
    const child = spawn(process.execPath, [ATLAS, "preview", smallStudy().file, "--port", "0"], {
      env: { ...process.env, ...SHARED_CACHE },
    });
    try {
      const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(child.stdout, "data")));
      expect(await (await fetch(url)).text()).toContain("<title>mine</title>");
      expect((await fetch(`${url}mine/agreement.html`)).status).toBe(200);
    } finally {
      child.kill();
    }
  });
});
