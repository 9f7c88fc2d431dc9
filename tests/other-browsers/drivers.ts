import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { WebSocket } from "undici";
import { afterAll, vi } from "vitest";
import { scratch } from "../support/cli.js";
import { freePort } from "../support/free-port.js";

const PATIENCE = { timeout: 60_000, interval: 200 };

// Also where a browser started, and its session did not.
const started = [];
afterAll(() => Promise.all(started.map((stop) => stop())));

// Each driver gives `goto(url)`, `evaluate(function, argument)` and `close()`, and fails if its browser is missing.

/** Debian's Firefox, over WebDriver BiDi. Playwright drives only a build of its own. */
export async function startFirefox() {
  const port = await freePort();
  const stop = await run("firefox-esr", ["--headless", "--profile", scratch(), `--remote-debugging-port=${port}`]);
  const socket = await vi.waitFor(() => connect(`ws://127.0.0.1:${port}/session`), PATIENCE);
  const replies = new EventEmitter();
  socket.addEventListener("message", ({ data }) => replies.emit(String(JSON.parse(data).id), JSON.parse(data)));
  let last = 0;
  const call = async (method, params) => {
    socket.send(JSON.stringify({ id: ++last, method, params }));
    const [{ result, message }] = await once(replies, String(last));
    if (!result || result.exceptionDetails) throw new Error(`Firefox: ${message ?? result.exceptionDetails.text}`);
    return result;
  };
  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  return {
    goto: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(code, argument) {
      const expression = `JSON.stringify((${code})(${JSON.stringify(argument)}) ?? null)`;
      const { result } = await call("script.evaluate", { expression, target: { context }, awaitPromise: false });
      return JSON.parse(result.value);
    },
    close: stop,
  };
}

/** WebKitGTK's own browser, over WebDriver. It cannot run without a screen, so it gets a virtual one. */
export async function startWebKit() {
  const port = await freePort();
  const stop = await run("xvfb-run", ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`]);
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  };
  await vi.waitFor(() => call("/status"), PATIENCE);
  const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  await call(`${session}/window/rect`, { width: 1200, height: 900 });
  return {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (code, argument = null) =>
      call(`${session}/execute/sync`, { script: `return (${code})(arguments[0])`, args: [argument] }),
    close: () => call(session, undefined, "DELETE").finally(stop),
  };
}

/** Starts a program in a home of its own. Returns what ends it, with all that it started. */
async function run(command, args) {
  const env = { ...process.env, HOME: scratch(), no_proxy: "127.0.0.1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const child = spawn(command, args, { detached: true, stdio: "ignore", env });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await exited;
  };
  started.push(stop);
  return stop;
}

function connect(url) {
  const socket = new WebSocket(url);
  return new Promise((opened, failed) => Object.assign(socket, { onopen: () => opened(socket), onerror: failed }));
}
