import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { type Html, html, jsonScript } from "../../../src/components/html.js";
import { blocksHtml } from "../../../src/components/markup/blocks.js";
import { reportedSchema } from "../../../src/lib/study/reported.js";
import { buildSurface } from "../build-surface.js";
import { writePage } from "../site-pages.js";
import type { Site } from "../stamp.js";
import type { StudySummary } from "../study-summary.js";
import { claimsHtml } from "./claims.js";
import { paperFigures } from "./figures.js";

export async function paperHtml(file: string, studies: StudySummary[]): Promise<Html> {
  const reported = reportedSchema.parse(parse(await readFile(file, "utf8")));
  const figures = paperFigures(reported, studies);
  // The figures' buttons need their data, and the address to cite.
  return html`${claimsHtml(reported, studies)}
<div data-address="paper.html">${jsonScript("application/json", figures)}${await blocksHtml(figures, buildSurface())}</div>`;
}

export async function writePaperPage(site: Site, folder: string, file: string, studies: StudySummary[]): Promise<null> {
  await writePage(site, folder, "paper", {
    title: "EvalMORAAL: the method and the paper's results",
    description: "Reported, not recomputed: the paper's figures for 20 models, beside what public data shows.",
    includes: { paper: await paperHtml(file, studies) },
  });
  return null;
}
