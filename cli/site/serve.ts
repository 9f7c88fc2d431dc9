import { once } from "node:events";
import { createServer, type Server } from "node:http";
import sirv from "sirv";
import { UsageError } from "../../src/lib/study/errors.js";

export const HOST = "127.0.0.1";
const DEFAULT_PORT = 3000;

/** Serves a folder to this machine alone. Without a port it takes 3000, or any free one. */
export async function serve(folder: string, port?: number): Promise<Server> {
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A page on another site could otherwise read the preview, by pointing its own name at this machine.
    if (/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? "")) files(request, response);
    else response.writeHead(403).end();
  });
  try {
    await once(server.listen(port ?? DEFAULT_PORT, HOST), "listening");
  } catch (error) {
    if (port !== undefined)
      throw new UsageError(
        `Port ${port} cannot be used (${(error as NodeJS.ErrnoException).code}). Choose another with --port.`,
      );
    await once(server.listen(0, HOST), "listening");
  }
  return server;
}
