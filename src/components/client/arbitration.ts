import type { Arbitration, ArbitrationCase } from "../blocks.js";
import { type Html, html } from "../html.js";
import { quoteHtml } from "../markup/cards.js";
import { Decisions } from "./arbitration-record.js";
import type { PageController } from "./page-controller.js";

const DIGIT_KEYS = 9;
/** Outlives a change of batch, but not a reload. */
const skipped = new Set<string>();
let keys: AbortController | undefined;

/** Shows the first conflict that is still open, and takes the reader's decision by key or by button. */
export function startArbitration(root: HTMLElement, controller: PageController): void {
  const block = controller.answer?.slots.flat().find((each) => each.type === "arbitration");
  const section = root.querySelector<HTMLElement>("#arbitration");
  if (!block || !section) return;
  const decisions = new Decisions(block);
  let current: ArbitrationCase | undefined;
  const advance = (): void => {
    const done = decisions.all;
    const next = block.queue.findIndex((item) => !done.has(item) && !skipped.has(item));
    current = block.cases.find(({ item }) => item === block.queue[next]);
    if (next >= 0 && !current)
      return void controller.show({ ...controller.state, page: [String(Math.floor(next / block.batch) + 1)] });
    const settled = block.queue.filter((item) => done.has(item)).length;
    const focused = section.contains(document.activeElement);
    section.innerHTML =
      html`<p role="status"><progress max="${block.queue.length}" value="${settled}" aria-label="Conflicts settled"></progress> ${settled} of ${block.queue.length} settled${skipped.size > 0 && `, ${skipped.size} skipped`}.</p>
${!decisions.saved && html`<p class="notice">This browser does not let the page save. Export before you leave.</p>`}
${current ? caseHtml(block, current) : html`<h2 tabindex="-1">Nothing is left${skipped.size > 0 && " but what you skipped. Reload to see those again"}</h2>`}
<p class="choices"><button type="button" data-key="s"${!current && " disabled"}><kbd>S</kbd> Skip</button><button type="button" data-key="u"${done.size === 0 && " disabled"}><kbd>U</kbd> Undo</button><button type="button" data-key="e"${done.size === 0 && " disabled"}><kbd>E</kbd> Export ratings</button></p>
<p class="note">The export is a ratings file, with you as the human rater “arbiter”. List it under <code>files</code> in the study's manifest to load it.</p>`.markup;
    if (focused) section.querySelector("h2")?.focus({ preventScroll: true });
  };
  const act = (key: string): void => {
    const choice = block.choices[Number(key) - 1];
    if (key === "e") decisions.export("arbiter");
    else if (key === "u") skipped.delete(decisions.undo() ?? "");
    else if (current && key === "s") skipped.add(current.item);
    else if (current && choice) decisions.decide(current.item, choice.rating);
    else return;
    advance();
  };
  section.addEventListener("click", ({ target }) => act((target as Element).closest("button")?.dataset.key ?? ""));
  section.addEventListener("submit", (event) => {
    event.preventDefault();
    if (current) decisions.decide(current.item, String(section.querySelector("input")?.valueAsNumber));
    advance();
  });
  keys?.abort();
  keys = new AbortController();
  document.addEventListener(
    "keydown",
    ({ key, target, ctrlKey, metaKey, altKey, repeat }) => {
      const elsewhere =
        (target as Element).closest("input, select, textarea") ||
        !section.isConnected ||
        document.documentElement.dataset.status !== "ready";
      if (!elsewhere && !ctrlKey && !metaKey && !altKey && !repeat && /^[1-9sue]$/i.test(key)) act(key.toLowerCase());
    },
    { signal: keys.signal },
  );
  advance();
}

function caseHtml(
  { question, choices, range }: Arbitration,
  { title, article, text, positions }: ArbitrationCase,
): Html {
  return html`<h2 tabindex="-1">${title}</h2>${article && html`<p class="facts">${article}</p>`}${text && quoteHtml(text, "The item's text")}
<h3>${question}</h3>
<p class="choices">${choices.map(({ label }, index) => html`<button type="button" data-key="${index + 1}">${index < DIGIT_KEYS && html`<kbd>${index + 1}</kbd> `}${label}</button>`)}</p>
${range && html`<form class="choices"><label>Or an exact value <input type="number" required step="any" min="${range[0]}" max="${range[1]}"></label><button>Save</button></form>`}
<h3>What the models said</h3>
<ul class="positions">${positions.map(({ value, reason }) => html`<li><b>${value}</b>${reason && html`<p class="verbatim">${reason}</p>`}</li>`)}</ul>`;
}
