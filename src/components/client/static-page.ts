import { startFigureTools } from "./figure-tools.js";
import { fetchPage } from "./hosted-answers.js";
import { startPageBasics } from "./page-basics.js";
import { absolute } from "./page-config.js";

/** For pages without filters. A figure stands inside an element that names its numbers and the page that it is from. */
export function startStaticPage(): void {
  startPageBasics();
  startFigureTools(document.body, async (figure) => {
    const { answer = "", address = "" } = figure.closest<HTMLElement>("[data-answer]")?.dataset ?? {};
    return { page: await fetchPage(answer), address: absolute(address) };
  });
}
