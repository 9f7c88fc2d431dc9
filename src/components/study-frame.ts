import { group } from "d3-array";
import { itemFields } from "../lib/selection/filters.js";
import type { Catalogue } from "../lib/study/catalogue.js";
import { type State, valuesOf } from "../lib/study/state.js";
import { capital } from "../lib/text/format.js";
import type { Control, Page } from "../page/page.js";
import { type Route, routesOf } from "../page/routes.js";
import { controlsHtml } from "./controls.js";
import { type Html, html } from "./html.js";

/** Pages that a published study has beside its views. */
export const RESEARCH_PAGES = [
  { file: "notebook", name: "SQL notebook", section: "Explore" },
  { file: "data", name: "Data", section: "Explore" },
];

/** The study's menu: folded on a phone, a column beside the page on a wide screen. */
export function menuHtml(catalogue: Catalogue, file: string, extra = RESEARCH_PAGES): Html {
  const sections = group(
    [...routesOf(catalogue), ...extra].filter(({ section }) => section !== null),
    ({ section }) => section,
  );
  const links = Array.from(
    sections,
    ([section, pages]) =>
      html`<p>${section}</p><ul>${pages.map((page) => html`<li><a href="${page.file}.html"${page.file === file && html` aria-current="page"`}>${page.name}</a></li>`)}</ul>`,
  );
  return html`<nav class="study-menu" aria-label="This study"><div class="unfolded"><a class="study-name" href="index.html">${catalogue.title}</a>${links}</div>
<details class="folded"><summary>${catalogue.title}</summary>${links}</details></nav>`;
}

function filterControls(catalogue: Catalogue, route: Route, shown: State): Control[] {
  const criteria = catalogue.criteria.filter(({ id }) => route.criteria.includes(id));
  const methods = catalogue.methods.filter(({ id }) => criteria.some((criterion) => criterion.methods.includes(id)));
  const raters = new Set(criteria.flatMap(({ series }) => series.map((index) => catalogue.series[index].rater)));
  const titled = (list: { id: string; title: string }[]): { id: string; name: string }[] =>
    list.map(({ id, title }) => ({ id, name: capital(title) }));
  const one = (key: string, label: string, options: { id: string; name: string }[], initial?: string): Control => ({
    type: "select",
    key,
    label,
    options,
    value: valuesOf(shown, key)[0] ?? "",
    initial,
  });
  const many = (key: string, label: string, options: { id: string; name: string }[]): Control => ({
    type: "checks",
    key,
    label,
    options,
    value: valuesOf(shown, key),
  });
  const fields = itemFields(catalogue).filter(
    ({ key }) => key !== route.view && (key !== "author" || criteria.some(({ authored }) => authored)),
  );
  // An arbiter must not see the models' names.
  const blind = route.view === "arbitration";
  const controls = [
    one("criterion", "Criterion", titled(criteria), route.criteria[0]),
    one("method", "Method", methods.length > 1 ? [{ id: "", name: "Any, never pooled" }, ...titled(methods)] : []),
    ...fields
      .filter(({ key }) => !(blind && key === "author"))
      .map(({ key, title, split, choices }) => (split ? one : many)(key, capital(title), choices)),
    many(
      "rater",
      "Rater",
      blind || route.view === "model" ? [] : catalogue.raters.filter((_, rater) => raters.has(rater)),
    ),
  ];
  return controls.filter((control) => "options" in control && control.options.length > 1);
}

export function filtersHtml(
  catalogue: Catalogue,
  route: Route,
  { shown, idle }: Pick<Page, "shown" | "idle">,
): Html | false {
  const controls =
    route.view === "item"
      ? []
      : filterControls(catalogue, route, shown).map((control) => ({ ...control, hidden: idle.includes(control.key) }));
  return (
    controls.length > 0 &&
    html`<div class="filters"><button type="button" class="unfold" aria-expanded="false">Filters</button>${controlsHtml(controls, "Filters")}<a class="clear" href="${route.file}.html" hidden>Clear filters</a></div>`
  );
}

/** The parts of a view page. The script replaces the heading and the blocks as the state changes. */
export function viewHtml(parts: {
  menu: Html;
  heading?: Html;
  filters: Html | false;
  blocks?: Html;
  route: Route;
}): Html {
  const brief = parts.route.view === "article" || parts.route.view === "country";
  return html`${parts.menu}<div class="view${brief && " brief"}"><header id="heading" class="answer" tabindex="-1">${parts.heading}</header>
${parts.filters}
<noscript><p class="notice">The filters are off because they need JavaScript. This page shows the study unfiltered, whatever its address says.</p></noscript>
<div id="notice" role="status"><p class="waiting">Working out the figures… <a href="${parts.route.file}.html">Show the page without filters</a></p></div>
<div id="blocks" class="answer">${parts.blocks}</div>
${brief && html`<p class="tools"><button type="button" data-print>Print as a brief</button></p>`}</div>`;
}
