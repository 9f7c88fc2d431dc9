import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { UsageError } from "../../src/lib/study/errors.js";

export const HOST = "127.0.0.1";
const DEFAULT_PORT = 3000;
const STATUS_PATH = "/_atlas/preview";

/** What an open page asks for, in order to follow the study. */
export interface PreviewStatus {
  /** Counts the builds that succeeded. */
  build: number;
  /** Why the last one did not. */
  error?: string;
}

/** It asks again and again, since a connection held open by each tab would use up the few that a browser allows. */
function reloader(build: number): string {
  return `<script type="module">
const banner = Object.assign(document.createElement("p"), { className: "notice preview-error", role: "alert" });
for (;;) {
  await new Promise((later) => setTimeout(later, 500));
  if (document.hidden) continue;
  const status = await fetch("${STATUS_PATH}").then((response) => response.json(), () => undefined);
  if (!status) break;
  if (status.build !== ${build}) { location.reload(); break; }
  banner.textContent = status.error;
  if (status.error) document.body.prepend(banner);
  else banner.remove();
}
</script>`;
}

/** Serves a folder to this machine alone. Without a port it takes 3000, or any free one. */
export async function serve(folder: string, status: PreviewStatus, port?: number): Promise<Server> {
  const files = sirv(folder, { dev: true, etag: true });
  const sendPage = async (path: string, response: ServerResponse, code = 200): Promise<void> => {
    const { build } = status;
    const page = await readFile(join(folder, path), "utf8").catch(() => undefined);
    if (page === undefined)
      return code === 200 ? sendPage("404.html", response, 404) : void response.writeHead(404).end();
    response.writeHead(code, { "content-type": "text/html; charset=utf-8" }).end(page + reloader(build));
  };
  const server = createServer((request, response) => {
    // A page on another site could otherwise read the preview, by pointing its own name at this machine.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? ""))
      return void response.writeHead(403).end();
    const path = (request.url ?? "/").split("?")[0].replace(/\/$/, "/index.html");
    if (path === STATUS_PATH) response.end(JSON.stringify(status));
    else if (/^(\/[\w-]+)+\.html$/.test(path)) void sendPage(path, response);
    else files(request, response, () => void sendPage("404.html", response, 404));
  });
  try {
    await once(server.listen(port ?? DEFAULT_PORT, HOST), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (port !== undefined) throw new UsageError(`Port ${port} cannot be used (${code}). Choose another with --port.`);
    await once(server.listen(0, HOST), "listening");
  }
  return server;
}
