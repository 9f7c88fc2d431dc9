import { join } from "node:path";
import { answerPath } from "../../src/components/client/page-config.js";
import { blocksHtml, headingHtml } from "../../src/components/content.js";
import { filtersHtml, menuHtml, viewHtml } from "../../src/components/study-frame.js";
import type { StudyData } from "../../src/lib/selection/study-data.js";
import { queryOf } from "../../src/lib/study/state.js";
import { datasetMetadata } from "../../src/page/dataset-metadata.js";
import { badgedTitle, type Page } from "../../src/page/page.js";
import { routesOf } from "../../src/page/routes.js";
import { answer } from "../../src/views/answer.js";
import { writeTo } from "./build-cache.js";
import { buildSurface } from "./build-surface.js";
import { commonStates } from "./common-states.js";
import { type Site, stamp } from "./stamp.js";

/** Where a study's pages go. */
export interface StudyPlace {
  site: Site;
  /** Its folder's name in the site, and that folder on disk. */
  slug: string;
  folder: string;
  /** The folder of its tables and answers, from its own, ending in a slash. */
  data: string;
}

/** Writes every view with its charts drawn, and the answers to common filters. Returns the overview. */
export async function writeViews(study: StudyData, { site, slug, folder, data }: StudyPlace): Promise<Page> {
  const { catalogue } = study;
  const surface = buildSurface();
  let overview: Page | undefined;
  for (const route of routesOf(catalogue)) {
    const { file } = route;
    const states = commonStates(study, route);
    const page = await answer(study, route, {});
    overview ??= page;
    for (const [number, state] of states.entries()) {
      await writeTo(
        join(folder, data, answerPath(file, number)),
        JSON.stringify(number === 0 ? page : await answer(study, route, state)),
      );
    }
    const { badge } = page.provenance;
    const findings = page.blocks.flatMap((block) =>
      block.type === "findings" ? block.findings.map(({ text }) => text) : [],
    );
    const content = viewHtml({
      route,
      menu: menuHtml(catalogue, file),
      heading: headingHtml(page),
      filters: filtersHtml(catalogue, route, page),
      blocks: await blocksHtml(page.blocks, page.provenance, surface),
    });
    const text = stamp(site, {
      template: "study/view",
      path: `${slug}/${file}.html`,
      content,
      title: badgedTitle(route.view === "item" ? route.name : page.title, page.provenance),
      description: [badge && `${badge}.`, findings[0] ?? page.lead, `From “${catalogue.title}”.`]
        .filter(Boolean)
        .join(" "),
      dataset: datasetMetadata(catalogue, site.url && `${site.url}${slug}/`),
      study: { data, file, facets: catalogue.facets.map(({ key }) => key), answers: states.map(queryOf) },
    });
    await writeTo(join(folder, `${file}.html`), text);
  }
  return overview as Page;
}
