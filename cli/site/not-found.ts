import { Html, html } from "../../src/components/html.js";
import type { Site } from "./stamp.js";

/** A host shows this page at any depth, so where the site's address is not known the page looks for its root. */
const FIND_ROOT = `(async () => {
  const folders = location.pathname.split("/").slice(0, -1);
  for (let depth = folders.length; depth > 0; depth--) {
    const root = location.origin + folders.slice(0, depth).join("/") + "/";
    if (!(await fetch(root + "search.json", { method: "HEAD" })).ok) continue;
    for (const link of document.links) link.href = root + link.dataset.page;
    return;
  }
})();`;

/** It stands alone, since no relative address of a stylesheet would hold. */
export function notFoundPage({ title, url }: Site): Html {
  const link = (page: string, text: string): Html =>
    html`<a href="${url ?? "./"}${page}" data-page="${page}">${text}</a>`;
  return html`<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex"><meta name="color-scheme" content="light dark"><link rel="icon" href="data:,">
<title>Page not found | ${title}</title>
<style>html { background: Canvas } body { max-width: 36rem; margin: 15vh auto; padding: 0 16px; font: 17px/1.55 Georgia, serif }</style></head>
<body><main><h1>There is no page at this address</h1>
<p>It may have moved when the site was built again, or the address may hold a slip.</p>
<p>Go to ${link("index.html", title)}, or ${link("search.html", "search it")}.</p></main>
${!url && html`<script>${new Html(FIND_ROOT)}</script>`}</body></html>
`;
}
