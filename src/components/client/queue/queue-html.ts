import { type Html, html } from "../../html.js";
import { quoteHtml } from "../../markup/cards.js";
import { proseHtml } from "../../markup/prose.js";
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

function choiceHtml({ key, label }: Choice, at: number): Html {
  return html`<button type="button" data-choice="${at}">${key && html`<kbd>${key}</kbd> `}${label}</button>`;
}

function exactHtml({ min, max, whole }: NonNullable<Queue["range"]>): Html {
  return html`<form class="choices"><label>Or type a value from ${min} to ${max}
<input type="number" required step="${whole ? 1 : "any"}" min="${min}" max="${max}"></label><button>Record</button></form>`;
}

async function positionHtml({ value, reason }: QueueCase["positions"][number]): Promise<Html> {
  return html`<li><b>${value}</b>${reason && (await proseHtml(reason))}</li>`;
}

function contextHtml({ heading, text }: QueueCase["context"][number]): Html {
  return html`<details class="passage"><summary>${heading}</summary>${quoteHtml(text, heading)}</details>`;
}

async function caseHtml({ question, choices, range }: Queue, each: QueueCase): Promise<Html> {
  const { title, facts, context, text, positions } = each;
  const quote = text && quoteHtml(text, "The text to rate", await proseHtml(text));
  const said = await Promise.all(positions.map(positionHtml));
  return html`<h2 tabindex="-1">${title}</h2>${facts.length > 0 && html`<p class="facts">${facts.join(" · ")}</p>`}
${context.map(contextHtml)}${quote}
${said.length > 0 && html`<h3>What the models said</h3><ul class="positions">${said}</ul>`}
<div class="answering"><h3>${question}</h3>
<p class="choices">${choices.map(choiceHtml)}</p>${range && exactHtml(range)}</div>`;
}

/** A batch's markup, by item. It is made ahead, so that a key press never waits for it. */
export async function casesHtml(block: Queue): Promise<Map<string, Html>> {
  return new Map(await Promise.all(block.cases.map(async (each) => [each.item, await caseHtml(block, each)] as const)));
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
