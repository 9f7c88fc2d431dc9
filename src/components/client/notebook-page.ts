import { messageOf } from "../../lib/study/errors.js";
import { startNotebook } from "./notebook/start-notebook.js";
import { showNotice } from "./notice.js";
import { fetchOk, readConfig } from "./page-config.js";

/** The notebook of a published study. */
export async function startNotebookPage(): Promise<void> {
  const root = document.querySelector(".notebook") as HTMLElement;
  try {
    const catalogue = await (await fetchOk(`${readConfig().study?.data}catalogue.json`)).json();
    // Framework's preview frames the page late, and a sandbox that is moved starts again.
    while (!root.closest(".study")) await new Promise(requestAnimationFrame);
    const load = startNotebook(root, { catalogue });
    // Any other hash, such as the skip link's, is a place on the page.
    addEventListener("hashchange", () => /^$|=/.test(location.hash) && load());
  } catch (error) {
    showNotice(root, `The notebook did not start. ${messageOf(error)}`, { "Try again": () => location.reload() });
  }
}
