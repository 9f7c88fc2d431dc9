import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import { blocksHtml } from "../../src/components/content.js";
import { html } from "../../src/components/html.js";
import { reportedSchema } from "../../src/lib/study/reported.js";
import { reportedSections } from "../../src/views/reported.js";
import { writeTo } from "./build-cache.js";
import { buildSurface } from "./build-surface.js";
import { writePage } from "./site-pages.js";
import type { Site } from "./stamp.js";
import type { StudySummary } from "./study-summary.js";

export async function writePaperPage(site: Site, folder: string, file: string, studies: StudySummary[]): Promise<null> {
  const sections = reportedSections(reportedSchema.parse(parse(await readFile(file, "utf8"))), studies);
  const parts = await Promise.all(
    sections.map(async (section, number) => {
      const answer = `_atlas/paper.${number}.json`;
      await writeTo(join(folder, answer), JSON.stringify(section));
      return html`<div data-answer="${answer}" data-address="paper.html">${await blocksHtml(section.blocks, section.provenance, buildSurface())}</div>`;
    }),
  );
  await writePage(site, folder, {
    template: "paper",
    title: "The EvalMORAAL paper's results",
    description: "Reported, not recomputed: the paper's figures for 20 models, beside what public data shows.",
    content: html`${parts}`,
  });
  return null;
}
