import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { Progress } from "../../cli/run/dispatch/progress.js";

test("the time left is the slowest model's", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const stream = new PassThrough();
  const progress = new Progress(() => {}, stream);
  progress.start("direct", [
    ["fast", 10],
    ["slow", 10],
  ]);
  vi.advanceTimersByTime(60_000);
  for (const name of [...Array(10).fill("fast"), "slow"]) progress.advance(name);
  progress.finish();
  expect(String(stream.read())).toContain("11/20 requests, 9 min left");
});
