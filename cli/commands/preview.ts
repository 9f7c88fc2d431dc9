import { mkdtempSync, rmSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { type SiteFlags, withSiteOptions } from "../site-options.js";
import { loadOptions } from "../source-options.js";

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("It must be from 0 to 65535.");
  return Number(text);
}

export function definePreview(program: Command): void {
  withSiteOptions(program.command("preview"))
    .description("build the site and serve it on 127.0.0.1")
    .option("--port <port>", "the port (default: 3000, or any free one)", portNumber)
    .action(async (studies: string[], flags: SiteFlags & { port?: number }) => {
      const [{ buildSite }, { HOST, serve }] = await Promise.all([
        import("../site/build-site.js"),
        import("../site/serve.js"),
      ]);
      const out = mkdtempSync(join(tmpdir(), "alignment-atlas-preview-"));
      process.on("exit", () => rmSync(out, { recursive: true, force: true }));
      for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
      await buildSite(studies, { ...loadOptions(flags), out, title: flags.title });
      const server = await serve(out, flags.port);
      console.log(`Serving on http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
    });
}
