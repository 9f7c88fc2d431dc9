import type { PageConfig } from "./page-config.js";
import { fetchOk } from "./page-config.js";

/** The build fills each `<atlas-include>`. Under Framework's preview, a data loader of the same name does. */
export async function fillIncludes({ loaders, study }: PageConfig): Promise<void> {
  if (!loaders) return;
  for (const place of document.querySelectorAll("atlas-include:empty")) {
    place.textContent = "Loading…";
    const response = await fetchOk(`${study?.data ?? loaders}${place.getAttribute("name")}.html`);
    place.innerHTML = await response.text();
  }
}
