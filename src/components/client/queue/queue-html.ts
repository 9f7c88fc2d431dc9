import { type Html, html } from "../../html.js";
import { quoteHtml } from "../../markup/cards.js";
import type { Choice, Queue, QueueCase, Task } from "../../queue-blocks.js";
import type { Sitting } from "./sitting.js";

const WORDS: Record<Task, { done: string; answers: string }> = {
  arbitration: { done: "settled", answers: "decisions" },
  labels: { done: "labelled", answers: "labels" },
};

export function progressHtml({ task, queue }: Queue, { done, skipped }: Sitting): Html {
  const text = `${done.length} of ${queue.length} ${WORDS[task].done}${skipped > 0 ? `, ${skipped} skipped` : ""}.`;
  return html`<progress max="${queue.length}" value="${done.length}" aria-label="Progress"></progress> ${text}`;
}

function choiceHtml({ key, label, name }: Choice, at: number): Html {
  return html`<button type="button" data-choice="${at}" aria-label="${name}">${key && html`<kbd>${key}</kbd> `}${label}</button>`;
}

function exactHtml({ min, max, whole }: NonNullable<Queue["range"]>): Html {
  return html`<form class="choices"><label>Or type a value from ${min} to ${max}
<input type="number" required step="${whole ? 1 : "any"}" min="${min}" max="${max}"></label><button>Record</button></form>`;
}

function positionHtml({ value, reason }: QueueCase["positions"][number]): Html {
  return html`<li><b>${value}</b>${reason && html`<p class="verbatim">${reason}</p>`}</li>`;
}

export function caseHtml({ question, choices, range }: Queue, each: QueueCase): Html {
  const { title, facts, context, text, positions } = each;
  const folded = context.map(
    (part) =>
      html`<details class="passage"><summary>${part.heading}</summary>${quoteHtml(part.text, part.heading)}</details>`,
  );
  return html`<h2 tabindex="-1">${title}</h2>${facts.length > 0 && html`<p class="facts">${facts.join(" · ")}</p>`}
${folded}${text ? quoteHtml(text, "The text to rate") : html`<p class="note">The study shows no text for this one.</p>`}
${positions.length > 0 && html`<h3>What the models said</h3><ul class="positions">${positions.map(positionHtml)}</ul>`}
<div class="answering"><h3>${question}</h3>
<p class="choices">${choices.map(choiceHtml)}</p>${range && exactHtml(range)}</div>`;
}

export function endHtml({ skipped }: Sitting): Html {
  return skipped === 0
    ? html`<h2 tabindex="-1">Nothing is left. Export your work</h2>`
    : html`<h2 tabindex="-1">Nothing is left but what you skipped</h2>
<p class="choices"><button type="button" data-action="again">Show those again</button></p>`;
}

export function actionsHtml({ task }: Queue, { done, skipped, answers }: Sitting, showing: boolean): Html {
  const button = (key: string, text: string, on: boolean): Html =>
    html`<button type="button" data-action="${key}"${!on && " disabled"}><kbd>${key.toUpperCase()}</kbd> ${text}</button>`;
  return html`<p class="choices">${button("s", "Skip", showing)}${button("u", "Undo", done.length + skipped > 0)}
${button("e", `Export ${WORDS[task].answers}`, answers.list.length > 0)}</p>
${!answers.saved && html`<p class="notice">This browser does not let the page save. Export before you leave.</p>`}
${task === "labels" && skipped > 0 && html`<p class="note">Skipping the hard ones biases the estimate, so come back to them.</p>`}`;
}
