import { startFigureTools } from "./figure-tools.js";
import { fillIncludes } from "./includes.js";
import { startPageBasics } from "./page-basics.js";
import { absolute, readConfig } from "./page-config.js";

/** For pages outside any study. A figure stands in an element that holds its data, and names the page it is from. */
export async function startStaticPage(): Promise<void> {
  startPageBasics();
  startFigureTools(document.body, async (figure) => {
    const holder = figure.closest<HTMLElement>("[data-address]");
    const figures = JSON.parse(holder?.querySelector(":scope > script")?.textContent ?? "[]");
    return { figures, address: absolute(holder?.dataset.address ?? "") };
  });
  await fillIncludes(readConfig());
}
