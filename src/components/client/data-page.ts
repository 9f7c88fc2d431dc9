import { fillIncludes } from "./includes.js";
import { absolute, readConfig } from "./page-config.js";

/** Where the build did not know the site's address, the loading lines get it from the browser. */
export async function startDataPage(): Promise<void> {
  const config = readConfig();
  await fillIncludes(config);
  const base = config.loaders ? (config.study?.data ?? "") : "";
  for (const link of base ? document.querySelectorAll("a[download]") : []) {
    link.setAttribute("href", base + link.getAttribute("href"));
  }
  for (const folder of document.querySelectorAll("[data-folder]")) {
    folder.textContent = absolute(`${base}download/`).replaceAll("'", "%27");
  }
}
