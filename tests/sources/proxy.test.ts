import { execFileSync } from "node:child_process";
import dns from "node:dns";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { fetchFile } from "../../loaders/sources/fetch-file.js";
import { chat } from "../runner/mock-server.js";
import { itemStudy, run } from "../runner/studies.js";
import { scratch } from "../support/cli.js";

const keys = scratch();
const [keyFile, certFile] = [join(keys, "key.pem"), join(keys, "cert.pem")];
const selfSigned = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=data.example.test".split(" ");
execFileSync("openssl", [...selfSigned, "-keyout", keyFile, "-out", certFile], { stdio: "ignore" });
const TLS = { key: readFileSync(keyFile), cert: readFileSync(certFile) };

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

/** A host, and a proxy that leads to it whatever name it is given. */
async function network({ secure = true, refusal = "" } = {}) {
  const answer = (_, response) =>
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(chat("Rating: 4").json));
  const port = await listen(secure ? createSecureServer(TLS, answer) : createServer(answer));
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url, headers }, client) => {
    tunnels.push({ url, login: headers["proxy-authorization"] });
    if (refusal) return client.end(`HTTP/1.1 ${refusal}\r\n\r\n`);
    const host = connect(port, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const socket of [client, host]) socket.on("error", () => {});
    client.pipe(host).pipe(client);
    onTestFinished(() => client.destroy());
  });
  const origin = `${secure ? "https" : "http"}://data.example.test:${port}`;
  return { port, origin, tunnels, proxy: `127.0.0.1:${await listen(proxy)}` };
}

beforeEach(() => {
  for (const name of ["http_proxy", "https_proxy", "no_proxy"]) {
    vi.stubEnv(name, "");
    vi.stubEnv(name.toUpperCase(), "");
  }
  vi.stubEnv("ATLAS_CACHE", scratch());
  vi.stubEnv("NODE_TLS_REJECT_UNAUTHORIZED", "0");
  // Every name is this machine, so that no test leaves it.
  const { lookup } = dns;
  vi.spyOn(dns, "lookup").mockImplementation((_name, ...rest) => lookup("127.0.0.1", ...rest));
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const USES = {
  async "a source download"(origin) {
    const path = await fetchFile(`${origin}/file.json`, undefined, { log() {}, onDownload() {}, skippable: false });
    expect(readFileSync(path, "utf8")).toContain("Rating: 4");
  },
  async "a run"(origin) {
    const models = [{ id: "alpha", provider: "compatible", baseUrl: `${origin}/v1` }];
    const { answered, stoppedBy } = await run(itemStudy(1, { models }));
    if (stoppedBy) throw stoppedBy;
    expect(answered).toBe(1);
  },
};

describe.each(Object.entries(USES))("%s", (_, use) => {
  test("goes through HTTPS_PROXY, with its login", async () => {
    const { origin, port, proxy, tunnels } = await network();
    vi.stubEnv("HTTPS_PROXY", `http://me:p%40ss@${proxy}`);
    vi.stubEnv("NO_PROXY", "ample.test");
    await use(origin);
    expect(tunnels[0]).toEqual({ url: `data.example.test:${port}`, login: `Basic ${btoa("me:p@ss")}` });
  });

  test("goes through an http_proxy without a scheme, but never to this machine", async () => {
    const { origin, port, proxy, tunnels } = await network({ secure: false });
    vi.stubEnv("http_proxy", proxy);
    await use(`http://127.0.0.1:${port}`);
    expect(tunnels).toEqual([]);
    await use(origin);
    expect(tunnels).not.toEqual([]);
  });

  test.each(["example.test", "other, .example.test", "data.example.test", "*"])("obeys NO_PROXY=%s", async (hosts) => {
    const { origin, proxy, tunnels } = await network();
    vi.stubEnv("HTTPS_PROXY", `http://${proxy}`);
    vi.stubEnv("NO_PROXY", hosts);
    await use(origin);
    expect(tunnels).toEqual([]);
  });

  test("names a proxy that refuses or cannot be used, and not its password", async () => {
    const { origin, proxy } = await network({ refusal: "407 Proxy Authentication Required" });
    vi.stubEnv("HTTPS_PROXY", `http://me:secret@${proxy}`);
    await expect(use(origin)).rejects.toThrow(/^(?!.*secret).*the proxy in HTTPS_PROXY or HTTP_PROXY answered 407/);
    vi.stubEnv("HTTPS_PROXY", `socks5://me:secret@${proxy}`);
    await expect(use(origin.replace("data", "more"))).rejects.toThrow(/^(?!.*secret)HTTPS_PROXY must be an http/);
  });
});
