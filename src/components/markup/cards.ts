import type { Card, Verdict } from "../blocks.js";
import { type Html, html } from "../html.js";

/** A longer text is folded, or scrolls, so that the ratings stay in sight. */
const LONG_TEXT = 700;

function verdictHtml({ name, value, flag, reason }: Verdict, open: boolean): Html {
  const line = html`<span>${name}</span> <b>${value}</b>${flag && html` <em>${flag}</em>`}`;
  return reason
    ? html`<li><details${open && " open"}><summary>${line}</summary><p class="verbatim">${reason}</p></details></li>`
    : html`<li><div>${line}</div></li>`;
}

function sideHtml(heading: string, verdicts: Verdict[], open = false): Html | false {
  // Folded, a card still shows a reason from each side: the first, or a model's that departs.
  const first = verdicts.find(({ flag, reason }) => flag && reason) ?? verdicts.find(({ reason }) => reason);
  return (
    verdicts.length > 0 &&
    html`<div><h4>${heading}</h4><ul>${verdicts.map((verdict) => verdictHtml(verdict, open || verdict === first))}</ul></div>`
  );
}

export function cardHtml({ title, href, facts, text, open, verdicts = [] }: Card): Html {
  const passage = html`<p class="verbatim">${text}</p>`;
  const sides = [
    sideHtml(
      "People",
      verdicts.filter(({ human }) => human),
      open,
    ),
    sideHtml(
      "Models",
      verdicts.filter(({ human }) => !human),
      open,
    ),
  ];
  return html`<article class="card"><h3>${href ? html`<a href="${href}">${title}</a>` : title}</h3>
${facts.length > 0 && html`<p class="facts">${facts.join(" · ")}</p>`}
${text && (open || text.length <= LONG_TEXT ? passage : html`<details class="passage"><summary>Read the text</summary>${passage}</details>`)}
${verdicts.length > 0 && html`<div class="sides">${sides}</div>`}</article>`;
}

export function quoteHtml(text: string, label: string): Html {
  return html`<blockquote class="verbatim"${text.length > LONG_TEXT && html` tabindex="0" role="group" aria-label="${label}" data-long`}>${text}</blockquote>`;
}
