import { studyPageSources } from "../../cli/site/page-source.js";
import { slotsIn } from "../../cli/site/template.js";
import { routesOf } from "../../src/components/routes/routes.js";
import { answer } from "../../src/components/slots/answer.js";
import { slotOf } from "../../src/components/slots/slot.js";

const SOURCES = studyPageSources();

export function routesIn(study) {
  return routesOf(
    study.catalogue,
    SOURCES.map(({ info }) => info),
  );
}

/** The blocks of one of a study's pages, such as `agreement` or `article-9`, with no build. */
export async function pageBlocks(study, file, state = {}) {
  const routes = routesIn(study);
  const { page } = routes.find((route) => route.file === file);
  const slots = slotsIn(SOURCES.find(({ info }) => info === page).markdown).map(slotOf);
  return (await answer(study, routes, { file, slots, state })).slots.flat();
}
