import { afterEach, expect, test, vi } from "vitest";
import { fetchImmutable } from "../../src/components/client/worker/fetch-bytes.js";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function whole(bytes) {
  const text = new TextDecoder().decode(bytes);
  if (text !== "whole") throw new Error("damaged");
  return text;
}

test.each([
  ["is damaged", async () => new Response("who")],
  ["cannot be read", () => Promise.reject(new Error("gone"))],
  ["never comes", () => new Promise(() => {})],
])("a file is downloaded again if its kept copy %s", async (_, match) => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const put = vi.fn(async () => {});
  vi.stubGlobal("caches", { open: async () => ({ match, put }) });
  vi.stubGlobal("fetch", async () => new Response("whole"));
  const fetched = fetchImmutable("http://127.0.0.1:9/engine.bin", whole);
  await vi.advanceTimersByTimeAsync(6000);
  expect(await fetched).toBe("whole");
  expect(put).toHaveBeenCalledOnce();
});
