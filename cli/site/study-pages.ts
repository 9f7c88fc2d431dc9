import { join } from "node:path";
import type { PageAnswer } from "../../src/components/blocks.js";
import type { StudyConfig } from "../../src/components/client/page-config.js";
import type { Html } from "../../src/components/html.js";
import { blocksHtml } from "../../src/components/markup/blocks.js";
import { frameHtml } from "../../src/components/markup/study-frame.js";
import { badgedTitle, badgeOf } from "../../src/components/provenance.js";
import type { Route } from "../../src/components/routes/routes.js";
import { answer, SlotError } from "../../src/components/slots/answer.js";
import { selectionFiles } from "../../src/lib/selection/frame.js";
import type { StudyData } from "../../src/lib/selection/study-data.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { facetKeys } from "../../src/lib/study/catalogue.js";
import { DataError } from "../../src/lib/study/errors.js";
import { writeTo } from "./build-cache.js";
import { buildSurface } from "./build-surface.js";
import { datasetMetadata } from "./dataset-metadata.js";
import type { DataFile } from "./downloads/data-file.js";
import type { BuiltPage } from "./framework/shell.js";
import { isSearched, type ShownPage } from "./search-index.js";
import type { Site } from "./stamp.js";
import { stamp } from "./stamp.js";
import type { StudyLayout } from "./study-layout.js";
import type { Template } from "./template.js";
import { fillBody, firstText } from "./template.js";

/** Where a study's pages go. */
export interface StudyPlace {
  site: Site;
  /** Its folder's name in the site, and that folder on disk. */
  slug: string;
  folder: string;
  /** The folder of its tables, from its own, ending in a slash. */
  data: string;
  /** For each `<atlas-include>`, by name. */
  includes: Record<string, Html>;
  downloads: DataFile[];
  log(message: string): void;
}

/** Writes each address of these pages, with its slots drawn. Returns those of the menu. */
export async function writePages(
  study: StudyData,
  built: BuiltPage[],
  { pages, routes }: StudyLayout,
  place: StudyPlace,
): Promise<ShownPage[]> {
  const shown: ShownPage[] = [];
  for (const route of routes) {
    const page = built.find(({ info }) => info === route.page);
    if (!page) continue;
    const found = await answerPage(study, routes, route, page.template);
    if (isSearched(route)) shown.push({ route, source: page.template.body, answer: found });
    if (page.info.authored) warnOfEmpty(page.template, found, place.log);
    const text = await drawPage(study.catalogue, { routes, route, pages, page }, found, place);
    await writeTo(join(place.folder, `${route.file}.html`), text);
  }
  return shown;
}

async function answerPage(
  study: StudyData,
  routes: Route[],
  { file }: Route,
  { slots }: Template,
): Promise<PageAnswer> {
  try {
    return await answer(study, routes, { file, slots: slots.map(({ value }) => value), state: {} });
  } catch (error) {
    throw error instanceof SlotError ? new DataError(`${slots[error.slot].source}: ${error.message}`) : error;
  }
}

function warnOfEmpty({ slots }: Template, found: PageAnswer, log: StudyPlace["log"]): void {
  for (const [at, { source, value }] of slots.entries()) {
    if (found.slots[at].length === 0)
      log(`Warning: ${source}: the study has no data for the ${value.kind} "${value.name}".`);
  }
}

interface Subject extends StudyLayout {
  route: Route;
  page: BuiltPage;
}

async function drawPage(catalogue: Catalogue, subject: Subject, found: PageAnswer, place: StudyPlace): Promise<string> {
  const {
    routes,
    route,
    pages,
    page: { template },
  } = subject;
  const { site, slug, data, includes, downloads } = place;
  const surface = buildSurface();
  const body = fillBody(
    template,
    await Promise.all(found.slots.map((blocks) => blocksHtml(blocks, surface))),
    includes,
  );
  const badge = badgeOf(catalogue);
  const finding = found.slots.flat().find((block) => block.type === "finding");
  const description = [
    badge && `${badge}.`,
    finding ? `${finding.headline}.` : firstText(body, '<p class="lead">', "p"),
    `From “${catalogue.title}”.`,
  ];
  const listed = template.body.includes('name="downloads"') ? downloads : [];
  return stamp(site, {
    template,
    path: `${slug}/${route.file}.html`,
    body: frameHtml(catalogue, routes, route, body),
    title: badgedTitle(firstText(body, "<h1", "h1") ?? route.title, badge),
    description: description.filter(Boolean).join(" "),
    dataset: datasetMetadata(catalogue, site.url && `${site.url}${slug}/`, listed),
    study: {
      data,
      file: route.file,
      pages,
      facets: facetKeys(catalogue),
      first: template.slots.some(({ value }) => value.kind === "filters") ? firstNeeds(catalogue, route) : undefined,
      slots: template.slots.length,
    },
  });
}

function firstNeeds(catalogue: Catalogue, { criteria }: Route): StudyConfig["first"] {
  const index = catalogue.criteria.findIndex(({ id }) => id === criteria[0]);
  return index < 0 ? undefined : { criteria, files: ["catalogue.json", ...selectionFiles(catalogue, index)] };
}
