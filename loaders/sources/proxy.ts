import { Agent, type Dispatcher, EnvHttpProxyAgent } from "undici";
import { UsageError } from "../../src/lib/study/errors.js";

/** A proxy cannot reach a server on this machine. */
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** Connects through HTTPS_PROXY or HTTP_PROXY, except to the hosts in NO_PROXY. */
export function proxyAwareAgent(options: Agent.Options = {}): Dispatcher {
  const [httpProxy, httpsProxy] = [proxyIn("HTTP_PROXY"), proxyIn("HTTPS_PROXY")];
  const listed = variable("NO_PROXY")
    .split(/[,\s]+/)
    .filter(Boolean);
  if (!(httpProxy || httpsProxy) || listed.includes("*")) return new Agent(options);
  // To curl and most other tools a name covers its subdomains too. undici needs both spelled out.
  const hosts = listed.map((host) => host.replace(/^\*?\./, "")).flatMap((host) => [host, `.${host}`]);
  const noProxy = [...LOOPBACK, ...hosts].join();
  // undici 6 would tell our users that this class is experimental.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return new EnvHttpProxyAgent({ ...options, httpProxy, httpsProxy, noProxy });
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Why the proxy would not connect, if that is what a fetch failed on. */
export function proxyRefusal(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const [, status] = /^Proxy response \((4\d\d)\)/.exec(error.message) ?? [];
  return status ? `the proxy in HTTPS_PROXY or HTTP_PROXY answered ${status}` : proxyRefusal(error.cause);
}

function variable(name: string): string {
  return (process.env[name.toLowerCase()] || process.env[name] || "").trim();
}

function proxyIn(name: string): string {
  const value = variable(name);
  const address = value === "" || value.includes("://") ? value : `http://${value}`;
  if (address === "" || (/^https?:/i.test(address) && URL.canParse(address))) return address;
  // The value is left out, since it may hold a password.
  throw new UsageError(`${name} must be an http or https address, such as http://proxy.example:3128.`);
}
