import { groups } from "d3-array";
import type { Link } from "../../../src/components/blocks.js";
import { type Html, html } from "../../../src/components/html.js";
import type { SubjectKey } from "../../../src/components/routes/routes.js";
import type { StudySummary } from "../study-summary.js";

interface SubjectList {
  key: SubjectKey;
  anchor: string;
  heading: string;
  list(studies: StudySummary[], key: SubjectKey): Html;
}

export const SUBJECT_LISTS: SubjectList[] = [
  { key: "article", anchor: "articles", heading: "Articles, principles and topics", list: byStudy },
  { key: "country", anchor: "countries", heading: "Countries", list: byName },
  { key: "model", anchor: "models", heading: "Models", list: byName },
];

/** Every article, country and model that has a page, across the studies. */
export function browseHtml(all: StudySummary[]): Html {
  // Invented scores under a real country's name would only mislead someone who looks it up.
  const studies = all.every(({ simulated }) => simulated) ? all : all.filter(({ simulated }) => !simulated);
  return html`${SUBJECT_LISTS.map(({ key, anchor, heading, list }) => {
    const own = studies.filter(({ subjects }) => subjects[key].length > 0);
    return own.length > 0 && html`<section id="${anchor}"><h2>${heading}</h2>${list(own, key)}</section>`;
  })}`;
}

function badgeHtml({ badge }: StudySummary): Html {
  return html`${badge && html` <span class="badge">${badge}</span>`}`;
}

/** An article means something only within its own law or survey. */
function byStudy(studies: StudySummary[], key: SubjectKey): Html {
  const chip = ({ text, href }: Link): Html => html`<li><a href="${href}">${text}</a></li>`;
  return html`${studies.map((study) => html`<h3>${study.title}${badgeHtml(study)}</h3><ul class="chips">${study.subjects[key].map(chip)}</ul>`)}`;
}

function byName(studies: StudySummary[], key: SubjectKey): Html {
  const pages = studies.flatMap((study) => study.subjects[key].map((link) => ({ ...link, study })));
  const entries = groups(pages, ({ text }) => text)
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([name, own]) => {
      const links = own.map(
        ({ href, study }) =>
          html`<dd><a href="${href}" aria-label="${study.title}: ${name}">${study.title}</a>${badgeHtml(study)}</dd>`,
      );
      return html`<div><dt>${name}</dt>${links}</div>`;
    });
  return html`<dl class="directory">${entries}</dl>`;
}
