import type { PageConfig, StudyConfig } from "../../src/components/client/page-config.js";
import { Html, html, jsonScript } from "../../src/components/html.js";
import { shorten } from "../../src/lib/text/format.js";
import { MARKS } from "./framework/marks.js";
import type { Shell } from "./framework/shell.js";
import { headScripts } from "./head-scripts.js";
import type { Template } from "./template.js";

export interface Site {
  title: string;
  /** Where it will be published, ending in a slash, if that is known. */
  url?: string;
  shell: Shell;
}

export interface Stamp {
  template: Template;
  /** Its path in the site. */
  path: string;
  title: string;
  description: string;
  /** The template's body, filled and framed. */
  body: Html;
  /** schema.org metadata. */
  dataset?: object;
  study?: StudyConfig;
}

/** The browser refuses any request to another host, from the page or from its workers. */
const POLICY =
  "default-src 'self' blob:; script-src 'self' blob: 'unsafe-inline' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; form-action 'self'; base-uri 'none'";

const PRELOAD = /<link rel="modulepreload".*\n/g;

/** Fills one of Framework's pages. Its marks are replaced in one pass, so text that names one stays text. */
export function stamp(site: Site, { template, path, title, description, body, dataset, study }: Stamp): string {
  const config: PageConfig = {
    root: "../".repeat(path.split("/").length - 1) || "./",
    assets: site.shell.assets,
    study,
  };
  // A page with filters comes drawn, so its first chart need not share the line with its scripts.
  const held = study?.first ? (template.before.match(PRELOAD) ?? []) : [];
  const summary = shorten(description, 300);
  const marks: Record<string, Html> = {
    [MARKS.head]: html`<title>${title === site.title ? title : `${title} | ${site.title}`}</title>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="description" content="${summary}">
<meta property="og:type" content="article"><meta property="og:site_name" content="${site.title}">
<meta property="og:title" content="${title}"><meta property="og:description" content="${summary}">
<meta name="twitter:card" content="summary">${site.url && html`<meta property="og:url" content="${site.url + path}">`}
${dataset && jsonScript("application/ld+json", dataset)}${headScripts(config, new Html(held.join("")))}`,
    [MARKS.title]: html`${site.title}`,
  };
  const before = template.before
    .replace(PRELOAD, (link) => (held.length > 0 ? "" : link))
    .replace("<html>", '<html lang="en">')
    // Framework would stop readers from zooming.
    .replace(", maximum-scale=1", "")
    .replace(/<title>.*?<\/title>\n/, "")
    // After the styles, the head's script would wait for them, and the rest of the page for it.
    .replace(MARKS.head, "")
    .replace("<link ", `${MARKS.head}\n<link `)
    .replace(new RegExp(Object.keys(marks).join("|"), "g"), (mark) => marks[mark].markup);
  return before + body.markup + template.after;
}
