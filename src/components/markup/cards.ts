import type { Card, Verdict } from "../blocks.js";
import { type Html, html } from "../html.js";

import { proseHtml } from "./prose.js";

/** A longer text is folded, or scrolls, so that the ratings stay in sight. */
const LONG_TEXT = 700;

async function verdictHtml({ name, value, flag, reason }: Verdict, open: boolean): Promise<Html> {
  const line = html`<span>${name}</span> <b>${value}</b>${flag && html` <em>${flag}</em>`}`;
  return reason
    ? html`<li><details${open && " open"}><summary>${line}</summary>${await proseHtml(reason)}</details></li>`
    : html`<li><div>${line}</div></li>`;
}

async function sideHtml(heading: string, verdicts: Verdict[], open = false): Promise<Html | false> {
  // Folded, a card still shows a reason from each side: the first, or a model's that departs.
  const first = verdicts.find(({ flag, reason }) => flag && reason) ?? verdicts.find(({ reason }) => reason);
  const entries = await Promise.all(verdicts.map((verdict) => verdictHtml(verdict, open || verdict === first)));
  return verdicts.length > 0 && html`<div><h4>${heading}</h4><ul>${entries}</ul></div>`;
}

async function passageHtml(text: string, { open, snippet }: Card): Promise<Html> {
  const passage = await proseHtml(text);
  if (snippet) return html`<div class="snippet">${passage}</div>`;
  if (open || text.length <= LONG_TEXT) return passage;
  return html`<details class="passage"><summary>Read the text</summary>${passage}</details>`;
}

export async function cardHtml(card: Card): Promise<Html> {
  const { title, href, facts, text, open, verdicts = [] } = card;
  const [people, models] = [true, false].map((side) => verdicts.filter(({ human }) => human === side));
  const sides = [await sideHtml("People", people, open), await sideHtml("Models", models, open)];
  return html`<article class="card"><h3>${href ? html`<a href="${href}">${title}</a>` : title}</h3>
${facts.length > 0 && html`<p class="facts">${facts.join(" · ")}</p>`}
${text && (await passageHtml(text, card))}
${verdicts.length > 0 && html`<div class="sides">${sides}</div>`}</article>`;
}

/** `prose` is the text with its Markdown drawn. A law or a prompt has none, and stands as it was written. */
export function quoteHtml(text: string, label: string, prose?: Html): Html {
  const scrolls = text.length > LONG_TEXT && html` tabindex="0" role="group" aria-label="${label}" data-long`;
  return html`<blockquote class="quote${!prose && " verbatim"}"${scrolls}>${prose ?? text}</blockquote>`;
}
