import { messageOf } from "../../lib/study/errors.js";
import { FILTER_KEYS, OPTION_KEYS, queryOf, type State, stateOf } from "../../lib/study/state.js";
import { badgedTitle } from "../../page/page.js";
import { startFigureTools } from "./figure-tools.js";
import { fetchPage, HostedAnswers } from "./hosted-answers.js";
import { showNotice } from "./notice.js";
import { startPageBasics } from "./page-basics.js";
import { answerPath, readConfig } from "./page-config.js";
import { PHONE, ViewController } from "./view-controller.js";

/** Brings a built page to life. Its charts are already drawn; the engine loads behind them. */
export async function startViewPage(): Promise<void> {
  const config = readConfig();
  const root = document.querySelector<HTMLElement>(".study");
  if (!config.study || !root) return;
  const { data, file, facets } = config.study;
  const answers = new HostedAnswers(config, config.study);
  const known = [...FILTER_KEYS, ...OPTION_KEYS, ...facets].filter((key) => key !== "embed");
  const addressed = (): State =>
    stateOf([...new URLSearchParams(location.search)].filter(([key]) => known.includes(key)));
  const site = document.querySelector(".brand")?.textContent;
  const controller = new ViewController(root, {
    file,
    facets,
    answer: (state, wanted) => answers.answer(state, wanted),
    record: (state) => history.pushState(null, "", queryOf(state) ? `?${queryOf(state)}` : location.pathname),
    onDrawn(page) {
      document.title = `${badgedTitle(page.title, page.provenance)} | ${site}`;
    },
  });
  startPageBasics();
  startFigureTools(root, async () => ({
    page: controller.page ?? (await fetchPage(data + answerPath(file, 0))),
    address: location.href,
  }));
  addEventListener(
    "popstate",
    () => queryOf(addressed()) !== queryOf(controller.state) && void controller.show(addressed()),
  );

  if (queryOf(addressed()) !== "" || root.querySelector("#arbitration"))
    await controller.show(addressed(), location.hash.slice(1));
  else document.documentElement.dataset.status = "ready";
  const frugal =
    (navigator as { connection?: { saveData?: boolean } }).connection?.saveData ||
    "embed" in document.documentElement.dataset;
  if (frugal || document.documentElement.dataset.status === "failed") return;
  await afterLoad();
  const warmUp = async (): Promise<void> => {
    const notice = root.querySelector("#notice");
    showNotice(notice, "");
    controller.enable(true);
    try {
      const { drawPage } = await import("./draw-page.js");
      const page = await answers.fromEngine(controller.state, () => true);
      // Drawn and thrown away: Plot's first run is its slowest.
      if (page && "blocks" in page && !controller.page)
        await drawPage({ ...page, blocks: page.blocks.slice(0, 2) }, PHONE.matches);
      if (page && "blocks" in page) await answers.rehearse(page);
      document.documentElement.dataset.engine = "ready";
    } catch (error) {
      if (document.documentElement.dataset.status !== "ready") return;
      controller.enable(false);
      showNotice(
        notice,
        `The filters are off, because the engine behind them did not start. ${messageOf(error)} The figures shown are not affected.`,
        { "Try again": () => void warmUp() },
      );
    }
  };
  await warmUp();
}

/** Nothing is downloaded until the page has been painted, so that the first chart has the line to itself. */
async function afterLoad(): Promise<void> {
  if (document.readyState !== "complete")
    await new Promise((loaded) => addEventListener("load", loaded, { once: true }));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 50)));
}
