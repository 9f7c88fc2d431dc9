import { mkdtempSync, rmSync } from "node:fs";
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
    .description("serve the site on 127.0.0.1, and rebuild it when a study or its pages change")
    .option("--port <port>", "the port (default: 3000, or any free one)", portNumber)
    .action(async (studies: string[], flags: SiteFlags & { port?: number }) => {
      const { previewSite } = await import("../site/preview-site.js");
      const out = mkdtempSync(join(tmpdir(), "alignment-atlas-preview-"));
      process.on("exit", () => rmSync(out, { recursive: true, force: true }));
      for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit());
      const address = await previewSite(studies, { ...loadOptions(flags), out, title: flags.title }, flags.port);
      console.log(`Serving on ${address} (Ctrl-C stops it)`);
    });
}
