import { type Command, InvalidArgumentError } from "commander";
import { type SiteFlags, withSiteOptions } from "../site-options.js";
import { loadOptions, log } from "../source-options.js";

function webAddress(text: string): string {
  if (!/^https?:/.test(text) || !URL.canParse(text)) throw new InvalidArgumentError("It must start with https://.");
  return text;
}

export function defineBuild(program: Command): void {
  withSiteOptions(program.command("build"))
    .description("write the static site")
    .option("--out <dir>", "the folder to write it to", "dist")
    .option("--url <url>", "where it will be published, for link previews and download lines", webAddress)
    .action(async (studies: string[], flags: SiteFlags & { out: string; url?: string }) => {
      const { buildSite } = await import("../site/build-site.js");
      await buildSite(studies, { ...loadOptions(flags), out: flags.out, title: flags.title, url: flags.url });
      log(`The site is in ${flags.out}.`);
    });
}
