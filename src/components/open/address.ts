import { queryOf } from "../../lib/study/state.js";
import { parseTarget, type Target } from "../client/link-target.js";

export const OVERVIEW: Target = { file: "index", state: {} };

/** An opened study's page stands after the hash, so that no id from the files reaches the host. */
export function hashOf({ file, state }: Target): string {
  return `#${file}.html?${queryOf(state)}`;
}

export function addressedPage(): Target | undefined {
  return parseTarget(location.hash.slice(1));
}

/** The host has no page of an opened study, so its links are pointed at this page as they are drawn. */
export function keepLinksHere(place: HTMLElement): void {
  const point = (): void => {
    for (const link of place.querySelectorAll('a[href*=".html"]:not([href^="#"])')) {
      const href = link.getAttribute("href") ?? "";
      if (parseTarget(href)) link.setAttribute("href", `#${href}`);
    }
  };
  new MutationObserver(point).observe(place, { subtree: true, childList: true, attributeFilter: ["href"] });
}
