import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { fetchSources, fetchUrl, UnreachableError } from "../../loaders/sources/fetch-sources.js";
import { DataError, UsageError } from "../../src/lib/study/errors.js";
import { manifestSchema } from "../../src/lib/study/manifest.js";
import { scratch } from "../support/cli.js";

const quiet = { log() {} };
const sha = (text) => createHash("sha256").update(text).digest("hex");
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );
const echo = (request, response) => response.end(decodeURIComponent(request.url.split("/").at(-1)));

/** Each file's right content is its own name. */
function study(base, names, source = {}) {
  const files = Object.fromEntries(names.map((name) => [name, sha(name)]));
  const sources = [{ id: "data", credit: "Test", licence: "MIT", base: `${base}/repo`, files, ...source }];
  return manifestSchema.parse({ version: 1, title: "Test", optional: true, sources });
}

async function serve(handler = echo) {
  const requests = [];
  const server = createServer((request, response) => handler(request, response, requests.push(request.url)));
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const stop = () => new Promise((done) => server.close(done).closeAllConnections());
  onTestFinished(stop);
  return { base: `http://127.0.0.1:${server.address().port}`, requests, stop };
}

const many = Array.from({ length: 60 }, (_, index) => `${index}.csv`);

beforeEach(() => {
  process.env.ATLAS_CACHE = scratch();
});

test("fetches once with progress, then reads the cache, offline too", async () => {
  const { base, requests } = await serve();
  const [manifest, lines] = [study(base, ["a #1.csv", "b.csv"]), []];
  await fetchSources(manifest, { log: (line) => lines.push(line) });
  await fetchSources(manifest, quiet);
  const path = await fetchSources(manifest, { ...quiet, offline: true });
  expect(readFileSync(path("data", "a #1.csv"), "utf8")).toBe("a #1.csv");
  expect(requests).toHaveLength(2);
  expect(lines.at(-1)).toBe("Test: 2 of 2 files");
  expect(() => path("data", "c.csv")).toThrow(/must list the file c.csv/);
});

test("offline asks no host", async () => {
  const { base, requests } = await serve();
  const error = await failure(fetchSources(study(base, ["a"]), { ...quiet, offline: true }));
  expect(error).toBeInstanceOf(UnreachableError);
  expect(error.message).toMatch(/without --offline/);
  expect(requests).toEqual([]);
});

test("retries a busy host and a broken transfer", async () => {
  const { base } = await serve((request, response, count) => {
    if (count === 1) response.writeHead(503).end();
    else if (count === 2) response.writeHead(200, { "content-length": 99 }).write("a", () => response.destroy());
    else echo(request, response);
  });
  const path = await fetchSources(study(base, ["abc"]), quiet);
  expect(readFileSync(path("data", "abc"), "utf8")).toBe("abc");
});

test("a wrong checksum fails even for an optional source, and nothing is cached", async () => {
  const { base } = await serve((_, response) => response.end("changed"));
  const error = await failure(fetchSources(study(base, ["a"], { optional: true }), quiet));
  expect(error.message).toMatch(/Wrong checksum/);
  expect(error).not.toBeInstanceOf(UnreachableError);
  const entries = readdirSync(process.env.ATLAS_CACHE, { recursive: true, withFileTypes: true });
  expect(entries.filter((entry) => entry.isFile())).toEqual([]);
});

test("a damaged cache fails, and the next run mends it", async () => {
  const manifest = study((await serve()).base, ["a"]);
  const path = (await fetchSources(manifest, quiet))("data", "a");
  writeFileSync(path, "damaged");
  await expect(fetchSources(manifest, { ...quiet, offline: true })).rejects.toThrow(/Wrong checksum for the cached/);
  await fetchSources(manifest, quiet);
  expect(readFileSync(path, "utf8")).toBe("a");
});

test("a mirror, as a folder or an address, stands in for the host", async () => {
  const [host, mirror] = [await serve(), await serve()];
  await fetchSources(study(host.base, ["a b"]), { ...quiet, mirror: scratch({ "repo/a b": "a b" }) });
  await fetchSources(study(host.base, ["a b", "c"]), { ...quiet, mirror: `${mirror.base}/sub/` });
  expect([host.requests, mirror.requests]).toEqual([[], ["/sub/repo/c"]]);
  const manifest = study(host.base, ["d", "e"]);
  await expect(fetchSources(manifest, { ...quiet, mirror: scratch() })).rejects.toThrow(UnreachableError);
  await expect(fetchSources(manifest, { ...quiet, mirror: `${scratch()}/typo` })).rejects.toThrow(UsageError);
  const damaged = scratch({ "repo/e": "changed" });
  await expect(fetchSources(manifest, { ...quiet, mirror: damaged })).rejects.toThrow(/Wrong checksum/);
});

test("a closed port makes a study unreachable, and an optional source absent", async () => {
  const { base, stop } = await serve();
  await stop();
  await expect(fetchSources(study(base, many), quiet)).rejects.toThrow(/Could not reach 127.0.0.1.*--mirror/);
  expect((await fetchSources(study(base, ["a"], { optional: true }), quiet))("data", "a")).toBeUndefined();
});

test("a silent host is waited for once, not for each file or study", async () => {
  const { base, requests } = await serve(() => {});
  await expect(fetchSources(study(base, many), quiet)).rejects.toThrow(/no answer in 4 s/);
  await expect(fetchSources(study(base, ["other"]), quiet)).rejects.toThrow(UnreachableError);
  expect(requests).toHaveLength(12);
});

test("a file that its host lacks, or that is too large, is an error and no reason to skip", async () => {
  const { base } = await serve((request, response) =>
    request.url === "/big"
      ? response.writeHead(200, { "content-length": 2 ** 32 }).write("a")
      : response.writeHead(404).end(),
  );
  const error = await failure(fetchUrl(`${base}/a.csv?token=secret`, undefined, quiet));
  expect(error.constructor).toBe(DataError);
  expect(error.message).toMatch(/a\.csv answered HTTP 404/);
  await expect(fetchUrl(`${base}/big`, undefined, quiet)).rejects.toThrow(/larger than the limit/);
});

test("a file with no checksum is fetched afresh, and keeps its name", async () => {
  const { base } = await serve((_, response, count) => response.end(String(count)));
  await fetchUrl(`${base}/ratings.csv`, undefined, quiet);
  await fetchUrl(`${base}/ratings.csv`, undefined, quiet);
  const path = await fetchUrl(`${base}/ratings.csv`, undefined, { ...quiet, offline: true });
  expect([readFileSync(path, "utf8"), path.endsWith("ratings.csv")]).toEqual(["2", true]);
});
