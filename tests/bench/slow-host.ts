import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { TYPES } from "../support/browser.js";

const BYTES_PER_MS = 10_000_000 / 8 / 1000;
const LATENCY_MS = 40;
const PACKET = 16_384;

/**
 * A static host that gzips, behind one line of 10 Mbit/s with 40 ms of latency a request. The line is here and not
 * in the browser, whose throttling does not reach workers.
 */
export async function slowHost(folder) {
  const zipped = new Map();
  const host = { sent: [], slow: true };
  let freeAt = 0;
  const server = createServer(async (request, response) => {
    const path = join(folder, normalize(new URL(request.url, "http://localhost").pathname));
    if (!existsSync(path)) return response.writeHead(404).end();
    if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(path)));
    const body = zipped.get(path);
    if (host.slow) await sleep(LATENCY_MS);
    response.writeHead(200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      "cache-control": "max-age=600",
    });
    for (let start = 0; start < body.length && !response.destroyed; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      // A timer that fires a little late does not cost the line its turn.
      freeAt = Math.max(freeAt, performance.now() - 2) + packet.length / BYTES_PER_MS;
      if (host.slow) await sleep(freeAt - performance.now());
      else freeAt = 0;
      response.write(packet);
      host.sent.push({ at: Date.now(), bytes: packet.length });
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}
