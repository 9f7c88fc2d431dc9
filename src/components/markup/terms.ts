import { GLOSSARY, type Term } from "../../lib/text/glossary.js";
import { type Html, html } from "../html.js";

/** How each term is written in a sentence. */
const SPELLINGS: Partial<Record<Term, string>> = {
  interval: "95% intervals?",
  panel: "Krippendorff's α|Fleiss' κ|AC1|α",
  kappa: "Cohen's (?:\\p{L}+ )?κ|κ",
  mae: "[Mm]ean error",
  als: "Average Likert Score",
  baseline: "[Cc]ountry-blind baseline",
  r: "[Cc]orrelation",
  logprob: "[Ll]og-probability",
  peer: "[Pp]eer agreement",
  permutation: "[Pp]ermutation",
};

const TERMS = Object.keys(SPELLINGS) as Term[];
const ANY = new RegExp(`(?<!\\p{L})(?:${TERMS.map((term) => `(${SPELLINGS[term]})`).join("|")})(?!\\p{L})`, "gu");

/** A text in which each term of art, where it first stands, shows its meaning on hover, focus and tap. */
export function withTerms(text = ""): Html {
  const seen = new Set<Term>();
  const parts: (Html | string)[] = [];
  let end = 0;
  for (const found of text.matchAll(ANY)) {
    const term = TERMS.find((_, at) => found[at + 1] !== undefined) as Term;
    if (seen.has(term)) continue;
    seen.add(term);
    const marked = html`<span class="term" tabindex="0" data-tip="${GLOSSARY[term].join("\n")}">${found[0]}</span>`;
    parts.push(text.slice(end, found.index), marked);
    end = found.index + found[0].length;
  }
  return html`${parts}${text.slice(end)}`;
}

export function glossaryHtml(terms: Term[]): Html {
  return html`<dl>${terms.map((term) => html`<dt>${GLOSSARY[term][0]}</dt><dd>${GLOSSARY[term][1]}</dd>`)}</dl>`;
}
