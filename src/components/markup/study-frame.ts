import { groups } from "d3-array";
import type { Catalogue } from "../../lib/study/catalogue.js";
import { type Html, html } from "../html.js";
import { provenanceOf } from "../provenance.js";
import type { Route } from "../routes/routes.js";
import { inStudyTerms } from "../routes/routes.js";

/** The study's menu: folded on a phone, a column beside the page on a wide screen. */
function menuHtml({ title }: Catalogue, routes: Route[], current: Route): Html {
  const link = (route: Route): Html =>
    html`<li><a href="${route.file}.html"${route === current && html` aria-current="page"`}>${route.title}</a></li>`;
  const inMenu = routes.filter(({ page }) => page.section !== undefined);
  const links = groups(inMenu, ({ page }) => page.section).map(
    ([section, own]) => html`<p>${section}</p><ul>${own.map(link)}</ul>`,
  );
  return html`<nav class="study-menu" aria-label="This study">
<div class="unfolded"><a class="study-name" href="index.html">${title}</a>${links}</div>
<details class="folded"><summary>${title}</summary>${links}</details></nav>`;
}

/** What stands around the Markdown of each of a study's pages. */
export function frameHtml(catalogue: Catalogue, routes: Route[], route: Route, body: Html): Html {
  const { badge, credits } = provenanceOf(catalogue, "");
  const kicker = route.page.authored ? route.page.section : inStudyTerms(route.page.title, catalogue);
  // An article's or a country's page prints as a brief, which must make sense without the site around it.
  const limits = html`<section class="limits"><h2>About this study</h2><p>${catalogue.summary}</p>
<ul>${catalogue.caveats.map((caveat) => html`<li>${caveat}</li>`)}</ul></section>`;
  return html`<div class="study">${menuHtml(catalogue, routes, route)}<div class="view">
${route.page.each && html`<p class="tools print"><button type="button" data-print>Print as a brief</button></p>`}
<p class="kicker" id="heading" tabindex="-1">${route.page.each ? catalogue.title : kicker}${badge && html` <span class="badge">${badge}</span>`}</p>
<div id="notice" role="status"><p class="waiting">Working out the figures…
<button type="button" class="stop" hidden>Stop</button> <a href="${route.file}.html">Show the page without filters</a></p></div>
${body}${route.page.each && (catalogue.summary || catalogue.caveats.length > 0) && limits}
<p class="note credits">Data: ${credits}.</p><p class="note printed"></p></div></div>`;
}
