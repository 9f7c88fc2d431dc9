import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { listOf } from "../../../src/components/blocks.js";
import { type Html, html } from "../../../src/components/html.js";
import { blocksHtml } from "../../../src/components/markup/blocks.js";
import { reportedSchema } from "../../../src/lib/study/reported.js";
import { buildSurface } from "../build-surface.js";
import { writePage } from "../site-pages.js";
import type { Site } from "../stamp.js";
import type { StudySummary } from "../study-summary.js";
import { figuresHtml } from "../study-summary.js";
import { paperFigures } from "./figures.js";

export async function paperHtml(file: string, studies: StudySummary[]): Promise<Html> {
  const reported = reportedSchema.parse(parse(await readFile(file, "utf8")));
  const surface = buildSurface();
  return html`${await figuresHtml(paperFigures(reported, studies), "paper.html", surface)}
<section><h2>What else the paper reports</h2>${await blocksHtml(listOf(reported.claims), surface)}</section>`;
}

export async function writePaperPage(site: Site, folder: string, file: string, studies: StudySummary[]): Promise<null> {
  await writePage(site, folder, "paper", {
    title: "The EvalMORAAL paper's results",
    description: "Reported, not recomputed: the paper's figures for 20 models, beside what public data shows.",
    includes: { paper: await paperHtml(file, studies) },
  });
  return null;
}
