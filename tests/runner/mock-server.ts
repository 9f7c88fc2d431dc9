import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

/** A reply of the OpenAI chat protocol. */
export function chat(content, finish = "stop") {
  const choices = [{ message: { role: "assistant", content }, finish_reason: finish }];
  return { json: { choices, usage: { prompt_tokens: 10, completion_tokens: 5 } } };
}

export function failure(status, message = "Simulated fault", headers = {}) {
  return { status, headers, json: { error: { message } } };
}

/**
 * A simulated endpoint on loopback. `answer(request, number)` returns `{status, headers, json}`, or "drop" to cut the
 * connection. Past `limit` requests at once it answers 429.
 */
export async function mockServer(answer, { latency = 0, limit = Number.POSITIVE_INFINITY } = {}) {
  const mock = { answer, requests: [], peak: 0, turnedAway: 0, url: "", close: () => {} };
  let active = 0;
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => "");
    if (!body) return response.destroy();
    const request = { path: incoming.url, headers: incoming.headers, body: JSON.parse(body), time: Date.now() };
    request.prompt = request.body.messages?.at(-1).content;
    let reply = failure(429);
    if (active < limit) {
      mock.peak = Math.max(mock.peak, ++active);
      [reply] = await Promise.all([mock.answer(request, mock.requests.push(request)), latency && sleep(latency)]);
      active--;
    } else {
      mock.turnedAway++;
    }
    if (reply === "drop") return response.destroy();
    response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
    response.end(JSON.stringify(reply.json));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  mock.url = `http://127.0.0.1:${server.address().port}`;
  mock.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return mock;
}

/** Azure OpenAI's answer to a prompt that its filter stops. */
export const CONTENT_FILTER = {
  status: 400,
  json: {
    error: {
      message: "The response was filtered.",
      param: "prompt",
      code: "content_filter",
      innererror: { code: "ResponsibleAIPolicyViolation" },
    },
  },
};
