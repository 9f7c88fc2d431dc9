import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { firefox } from "playwright-core";
import { vi } from "vitest";
import { scratch } from "../support/cli.js";

// Each driver gives `goto(url)`, `evaluate(function, argument)` and `close()`, and fails if its browser is missing.

/** An ordinary Firefox, over WebDriver BiDi. */
export async function startFirefox() {
  const executablePath = process.env.FIREFOX ?? "/usr/bin/firefox-esr";
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  // Firefox cannot emulate media features, so none is asked for.
  const page = await browser.newPage({ colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null });
  return { goto: (url) => page.goto(url), evaluate: (...args) => page.evaluate(...args), close: () => browser.close() };
}

/** WebKitGTK's own browser, over WebDriver. It cannot run without a screen, so it gets a virtual one. */
export async function startWebKit() {
  const [port, home] = [await freePort(), scratch()];
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home, no_proxy: "127.0.0.1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  await once(driver, "spawn");
  const stop = () => process.kill(-driver.pid);
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  };
  try {
    await vi.waitFor(() => call("/status"), { timeout: 60_000, interval: 200 });
    const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    await call(`${session}/window/rect`, { width: 1200, height: 900 });
    return {
      goto: (url) => call(`${session}/url`, { url }),
      evaluate: (run, argument = null) =>
        call(`${session}/execute/sync`, { script: `return (${run})(arguments[0])`, args: [argument] }),
      close: () => call(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
