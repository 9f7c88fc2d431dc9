import { startPageBasics } from "./page-basics.js";
import { absolute } from "./page-config.js";

/** Where the build did not know the site's address, the loading lines get it from the browser. */
export function startDataPage(): void {
  startPageBasics();
  for (const folder of document.querySelectorAll("[data-folder]"))
    folder.textContent = absolute("download/").replaceAll("'", "%27");
  document.documentElement.dataset.status = "ready";
}
