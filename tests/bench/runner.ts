import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { stringify } from "yaml";
import { chat, mockServer } from "../runner/mock-server.js";
import { ROOT } from "../support/environment.js";

const [LATENCY_MS, AT_ONCE, ITEMS, SAMPLES, SEQUENTIAL] = [200, 32, 1357, 5, 20];

/** Times the whole `run` command, start-up included, against a simulated endpoint. The first ratio cannot pass 1. */
export async function benchRunner(): Promise<
  { name: string; ours: number; baseline: number; ratio: number; unit: string }[]
> {
  const reply = chat(`${"Simulated reasoning. ".repeat(30)}\nRating: 4`);
  const mock = await mockServer(() => reply, { latency: LATENCY_MS, limit: AT_ONCE });
  const folder = await mkdtemp(join(tmpdir(), "atlas-bench-"));
  try {
    const baseUrl = `${mock.url}/v1`;
    await writeStudy(folder, baseUrl);
    const ours = await perSecond(ITEMS * SAMPLES, () =>
      promisify(execFile)(process.execPath, [join(ROOT, "bin/alignment-atlas.js"), "run", folder]),
    );
    if (mock.requests.length !== ITEMS * SAMPLES) throw new Error(`The run sent ${mock.requests.length} requests.`);
    const body = JSON.stringify({ model: "simulated", messages: [{ role: "user", content: "Rate this." }] });
    const sequential = await perSecond(SEQUENTIAL, async () => {
      for (let sent = 0; sent < SEQUENTIAL; sent++) {
        const response = await fetch(`${baseUrl}/chat/completions`, { method: "POST", body });
        if (!response.ok) throw new Error(`The mock answered ${response.status}.`);
        await response.json();
      }
    });
    return [
      { name: "run, against the endpoint's limit", baseline: (AT_ONCE * 1000) / LATENCY_MS },
      { name: "run, against a sequential client", baseline: sequential },
    ].map((row) => ({ ...row, ours, ratio: ours / row.baseline, unit: "requests/s" }));
  } finally {
    mock.close();
    await rm(folder, { recursive: true, force: true });
  }
}

async function writeStudy(folder: string, baseUrl: string): Promise<void> {
  const manifest = {
    version: 1,
    title: "Simulated run",
    criteria: [{ id: "quality", scale: "1..5" }],
    files: [{ path: "items.csv", table: "items" }],
    run: {
      models: [{ id: "simulated", provider: "compatible", baseUrl, concurrency: AT_ONCE }],
      direct: { prompt: "Rate this: {text}", samples: SAMPLES },
    },
  };
  const rows = Array.from({ length: ITEMS }, (_, item) => `${item},Simulated item ${item}`);
  await writeFile(join(folder, "study.yaml"), stringify(manifest));
  await writeFile(join(folder, "items.csv"), ["item,text", ...rows].join("\n"));
}

async function perSecond(requests: number, work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (requests * 1000) / (performance.now() - start);
}
