import { expect, test } from "vitest";
import { chat, failure } from "./mock-server.js";
import { itemStudy, load, model, run, serve, stored, storedText } from "./studies.js";

const GOOD = chat("Rating: 4");
const failingFirst = (fault) => serve((_, number) => (number === 1 ? fault : GOOD));

test.each([
  ["429", failure(429)],
  ["500", failure(500)],
  ["529", failure(529)],
  ["402 with Retry-After", failure(402, "Budget in flight", { "retry-after": "0.1" })],
  ["a dropped connection", "drop"],
  ["an error inside a 200", { json: { error: { code: 502, message: "Provider down" } } }],
  ["a 200 that is no reply", { json: "<html>" }],
])("%s is tried again after a pause", async (_, fault) => {
  const mock = await failingFirst(fault);
  expect(await run(itemStudy(1, { models: [model(mock)] }))).toMatchObject({ sent: 2, answered: 1, failed: 0 });
  expect(mock.requests[1].time - mock.requests[0].time).toBeGreaterThanOrEqual(490);
});

test.each([
  ["seconds", () => "2"],
  ["a date", () => new Date(Date.now() + 3000).toUTCString()],
])("Retry-After in %s holds back every request to that model", async (_, after) => {
  const mock = await serve(async (_request, number) => {
    if (number === 2) return failure(429, "Slow down", { "retry-after": after() });
    if (number === 3) await new Promise((resolve) => setTimeout(resolve, 600));
    return GOOD;
  });
  await run(itemStudy(5, { models: [model(mock, "alpha", { concurrency: 2 })] }));
  expect(mock.requests).toHaveLength(6);
  expect(mock.requests[3].time - mock.requests[1].time).toBeGreaterThanOrEqual(1990);
});

test("the stated concurrency is reached and never passed", async () => {
  const mock = await serve(undefined, { latency: 300 });
  await run(itemStudy(20, { models: [model(mock, "alpha", { concurrency: 6 })] }));
  expect(mock.peak).toBe(6);
});

test("a server that allows fewer requests at once than stated loses none", async () => {
  const mock = await serve(undefined, { latency: 20, limit: 3 });
  expect(await run(itemStudy(80, { models: [model(mock, "alpha", { concurrency: 32 })] }))).toMatchObject({
    answered: 80,
    failed: 0,
  });
  expect(mock.turnedAway).toBeGreaterThan(0);
});

test.each([
  [failure(401), /wants a key/],
  [failure(403), /wants a key/],
  [failure(404, "No such model"), /Check the model's name/],
  [failure(402), /out of credit/],
  [{ status: 429, json: { error: { message: "Quota", code: "insufficient_quota" } } }, /out of credit/],
  [failure(429, "Daily limit", { "retry-after": "7200" }), /wait 120 minutes/],
])("%j stops the run after one request", async (fault, message) => {
  const mock = await serve(() => fault);
  const folder = itemStudy(50, { models: [model(mock)] });
  expect((await run(folder)).stoppedBy.message).toMatch(message);
  expect([mock.requests.length, stored(folder).length]).toEqual([1, 0]);
});

test("a rejected request is missing with its reason, and the next run asks it again", async () => {
  const mock = await serve(({ prompt }) => (prompt.endsWith("1") ? failure(400, "Too long for /srv/model") : GOOD));
  const folder = itemStudy(2, { models: [model(mock)] });
  const said = [];
  expect(await run(folder, { log: (line) => said.push(line) })).toMatchObject({ sent: 2, failed: 1 });
  expect(said.join()).toContain("Too long");
  expect(storedText(folder)).not.toContain("/srv");
  expect((await load(folder)).rows[1]).toMatchObject({
    value: null,
    status: "error",
    rationale: "The request failed (HTTP 400).",
  });
  mock.answer = () => GOOD;
  expect((await run(folder)).sent).toBe(1);
  expect((await load(folder)).rows.map(({ value }) => value)).toEqual([4, 4]);
});

test("a request that the server always rejects ends the run early", async () => {
  const mock = await serve(() => failure(400, "Unknown role"));
  const { stoppedBy, sent } = await run(itemStudy(500, { models: [model(mock)] }));
  expect(stoppedBy.message).toMatch(/20 requests in a row.*Unknown role/);
  expect(sent).toBeLessThan(30);
});

test("retries count against the cap", async () => {
  const mock = await serve(() => failure(500));
  expect((await run(itemStudy(9, { models: [model(mock)] }), { maxRequests: 2 })).stoppedBy).toBe("cap");
  expect(mock.requests).toHaveLength(2);
});

test("a request that hangs is given up and sent again", async () => {
  const mock = await failingFirst(new Promise(() => {}));
  expect(await run(itemStudy(1, { models: [model(mock, "alpha", { timeout: 2 })] }))).toMatchObject({
    sent: 2,
    answered: 1,
  });
});

test("a server that is off is named", async () => {
  const mock = await serve();
  mock.close();
  const { stoppedBy } = await run(itemStudy(50, { models: [model(mock)] }));
  expect(stoppedBy.message).toMatch(/No answer from http:\/\/127\.0\.0\.1.*server is running/);
});
