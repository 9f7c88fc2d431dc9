import { join } from "node:path";
import { headingHtml } from "../../src/components/content.js";
import { type Html, html } from "../../src/components/html.js";
import { menuHtml } from "../../src/components/study-frame.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { provenanceOf } from "../../src/views/answer.js";
import { writeTo } from "./build-cache.js";
import { stamp } from "./stamp.js";
import type { StudyPlace } from "./study-pages.js";

interface ResearchPage {
  file: "notebook" | "data";
  title: string;
  lead: string;
  body: Html;
  dataset: object;
}

/** Writes a page that stands in the study's menu but is no view. */
export async function writeResearchPage(
  catalogue: Catalogue,
  { site, slug, folder, data }: StudyPlace,
  { file, title, lead, body, dataset }: ResearchPage,
): Promise<void> {
  const provenance = provenanceOf(catalogue, "");
  const heading = headingHtml({ kicker: catalogue.title, title, lead, provenance, blocks: [], shown: {}, idle: [] });
  const text = stamp(site, {
    template: `study/${file}`,
    path: `${slug}/${file}.html`,
    title: `${catalogue.simulated ? "Simulated: " : ""}${title}`,
    description: `${provenance.badge ? `${provenance.badge}. ` : ""}${lead} From “${catalogue.title}”.`,
    content: html`${menuHtml(catalogue, file)}<div class="view ${file}"><header>${heading}</header>${body}</div>`,
    dataset,
    study: { data, file, facets: [], answers: [] },
  });
  await writeTo(join(folder, `${file}.html`), text);
}
