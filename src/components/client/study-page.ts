import { messageOf } from "../../lib/study/errors.js";
import type { State } from "../../lib/study/state.js";
import { FILTER_KEYS, OPTION_KEYS, queryOf, stateOf } from "../../lib/study/state.js";
import { figuresIn } from "../blocks.js";
import { badgedTitle } from "../provenance.js";
import { SLOT_SELECTOR } from "../slots/slot.js";
import { startFigureTools } from "./figure-tools.js";
import { framePage } from "./frame-page.js";
import { HostedStudy } from "./hosted-study.js";
import { showNotice } from "./notice.js";
import { startPageBasics } from "./page-basics.js";
import type { StudyConfig } from "./page-config.js";
import { readConfig } from "./page-config.js";
import { PageController } from "./page-controller.js";
import { afterPaint } from "./paint.js";
import { warmUp } from "./warm-up.js";
import { watchSlots } from "./watch-slots.js";
import type { PageFrame } from "./worker/page-answers.js";

/** Brings a study's page to life. Its slots are already drawn; the engine loads behind them. */
export async function startStudyPage(): Promise<void> {
  const config = readConfig();
  if (!config.study) return;
  const study = new HostedStudy(config, config.study);
  const { root, facets } = await frameOf(study, config.study);
  const known = [...FILTER_KEYS, ...OPTION_KEYS, ...facets].filter((key) => key !== "embed");
  const addressed = (): State =>
    stateOf(
      [...new URLSearchParams(location.search)].filter(
        ([key]) => known.includes(key.replace(/^[\w-]+:/, "")) || known.includes(key),
      ),
    );
  const controller = new PageController(root, {
    file: config.study.file,
    facets,
    answer: (...question) => study.answer(...question),
    record(state) {
      const query = queryOf({ ...state, embed: new URLSearchParams(location.search).getAll("embed") });
      history.pushState(null, "", query ? `?${query}` : location.pathname);
    },
    stop: () => study.stop(),
    onDrawn: () => retitle(root),
  });

  startPageBasics();
  startFigureTools(root, async (element) => {
    if (!element.closest(SLOT_SELECTOR)) return undefined;
    // What the build drew came with no rows.
    const answer = controller.answer ?? (await study.answer(controller.slots, {}));
    return answer && "slots" in answer ? { figures: figuresIn(answer), address: location.href } : undefined;
  });
  watchSlots(root, () => void controller.refresh());
  addEventListener(
    "popstate",
    () => queryOf(addressed()) !== queryOf(controller.state) && void controller.show(addressed()),
  );

  // Firefox keeps a page that was left for the back button, and its frozen worker can hold up the next page's.
  addEventListener("pagehide", () => study.stop());
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && document.documentElement.dataset.status !== "ready") void controller.show(addressed());
  });

  // What the head took for filters may be no option of this site's.
  if (queryOf(addressed()) === "") delete document.documentElement.dataset.filtered;
  if (queryOf(addressed()) !== "" || root.querySelector(".queue")) {
    // A failure to load is explained where the answer is drawn.
    import("./draw-slots.js").then(({ warmUpPlot }) => warmUpPlot()).catch(() => undefined);
    await controller.show(addressed(), location.hash.slice(1));
  } else if (study.asBuilt(controller.slots)) document.documentElement.dataset.status = "ready";
  else await controller.refresh();

  const { dataset } = document.documentElement;
  const frugal = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData || "embed" in dataset;
  const controlled = controller.slots.some((slot) => slot.querySelector(".controls"));
  if (frugal || !controlled || dataset.status === "failed") return;
  await afterLoad();
  // Whatever failed here is tried again, and explained, when the reader needs it.
  await warmUp(study, controller).catch(() => undefined);
}

async function frameOf(
  study: HostedStudy,
  { pages, file, facets }: StudyConfig,
): Promise<{ root: HTMLElement; facets: string[] }> {
  const root = document.querySelector<HTMLElement>(".study");
  if (root) return { root, facets };
  const main = document.querySelector("main") as Element;
  try {
    const frame = (await study.call((api) => api.frame(pages, file))) as PageFrame;
    return { root: framePage(frame.markup, main), facets: frame.facets };
  } catch (error) {
    showNotice(main.parentElement, messageOf(error));
    throw error;
  }
}

function retitle(root: Element): void {
  const text = (selector: string, within: ParentNode = root): string | undefined =>
    within.querySelector(selector)?.textContent;
  const title = text("h1");
  if (title) document.title = `${badgedTitle(title, text(".kicker .badge"))} | ${text(".brand", document)}`;
}

/** Nothing is downloaded until the page has been painted, so that the first chart has the line to itself. */
async function afterLoad(): Promise<void> {
  if (document.readyState !== "complete")
    await new Promise((loaded) => addEventListener("load", loaded, { once: true }));
  await afterPaint(50);
}
