import { CONFIG_ID, type PageConfig } from "../../src/components/client/page-config.js";
import { Html, html, jsonScript } from "../../src/components/html.js";
import { shorten } from "../../src/lib/text/format.js";
import type { Shell } from "./shell.js";

export interface Site {
  title: string;
  /** Where it will be published, ending in a slash, if that is known. */
  url?: string;
  shell: Shell;
}

export interface Stamp {
  /** The kind of page: its path in `src/`. */
  template: string;
  /** Its path in the site. */
  path: string;
  title: string;
  description: string;
  content?: Html;
  /** schema.org metadata. */
  dataset?: object;
  study?: PageConfig["study"];
}

/** The browser refuses any request to another host, from the page or from its workers. */
const POLICY =
  "default-src 'self' blob:; script-src 'self' blob: 'unsafe-inline' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; form-action 'self'; base-uri 'none'";

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'%3E%3Cpath d='M0 0h1v2h1V1H0' fill='%230b62a4'/%3E%3Cpath d='M1 0h1v1H1' fill='%23ec9a4e'/%3E%3C/svg%3E";

/** Runs before the first paint: a page that was drawn unfiltered must not show under an address with filters. */
const BEFORE_PAINT = `const root = document.documentElement, query = new URLSearchParams(location.search), only = query.get("embed");
root.classList.add("js");
query.delete("embed");
if (query.toString()) root.dataset.status = "pending";
if (only) {
  root.dataset.embed = "";
  document.head.appendChild(document.createElement("style")).textContent = "#blocks > :not(.credits, #" + CSS.escape(only) + ") { display: none }";
}`;

/** Fills one of Framework's pages. Slots are replaced in one pass, so text that names a slot stays text. */
export function stamp(
  site: Site,
  { template, path, title, description, content = html``, dataset, study }: Stamp,
): string {
  const config: PageConfig = {
    root: "../".repeat(path.split("/").length - 1) || "./",
    assets: site.shell.assets,
    study,
  };
  const summary = shorten(description, 300);
  const slots: Record<string, Html> = {
    '<meta name="ATLAS_HEAD">': html`<title>${title === site.title ? title : `${title} | ${site.title}`}</title>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="description" content="${summary}">
<meta property="og:type" content="article"><meta property="og:site_name" content="${site.title}">
<meta property="og:title" content="${title}"><meta property="og:description" content="${summary}">
<meta name="twitter:card" content="summary">${site.url && html`<meta property="og:url" content="${site.url + path}">`}
<link rel="icon" href="${ICON}">
<script>{${new Html(BEFORE_PAINT)}}</script>
${dataset && jsonScript("application/ld+json", dataset)}${jsonScript("application/json", config, CONFIG_ID)}`,
    ATLAS_SITE: html`${site.title}`,
    ATLAS_CONTENT: content,
    ATLAS_FOOTER: html`Made with Alignment Atlas. This site makes no request to any third party. Each study's data keeps its own licence. Country names and positions: world-countries (ODbL). Borders: Natural Earth.`,
  };
  return (
    site.shell.pages[template]
      .replace("<html>", '<html lang="en">')
      // Framework would stop readers from zooming.
      .replace(", maximum-scale=1", "")
      .replace(/<title>.*?<\/title>\n/, "")
      .replace(new RegExp(Object.keys(slots).join("|"), "g"), (slot) => slots[slot].markup)
  );
}
