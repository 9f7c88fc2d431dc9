import { describeProblem, type Problem } from "../../../lib/reading/problems.js";
import { counted } from "../../../lib/text/format.js";
import { type Html, html } from "../../html.js";
import type { Chosen } from "../chosen.js";
import type { Outcome } from "../worker/read-chosen.js";

const SHOWN = 5;

/** For each part of the reading: the button that leads to its control, and what that control sets. */
const ADVICE: Record<NonNullable<Problem["about"]>, [label: string, setting: string]> = {
  columns: ["Choose the columns' roles", "role"],
  rows: ["See the rows", "row"],
  scale: ["Give the scale", "scale"],
  kinds: ["Say who is a person", "kind"],
  encoding: ["Choose the encoding", "encoding"],
  sheet: ["Say what each sheet has", "holds"],
};

/** The place among the chosen files of the one that a problem is in. */
function fileOf({ files }: Chosen, { file, message }: Problem): number | undefined {
  const index = files.findIndex(({ name }) => (file ?? message).startsWith(name));
  return index >= 0 ? index : files.length === 1 ? 0 : undefined;
}

function problemHtml(chosen: Chosen, problem: Problem): Html {
  const { about, fix } = problem;
  const [label, setting] = about ? ADVICE[about] : [];
  const advice = about
    ? html`<button type="button" data-go="${setting}" data-file="${fileOf(chosen, problem)}">${label}</button>`
    : fix && html`<small>This page has no setting for it, but the command line has: ${fix}</small>`;
  return html`<li>${describeProblem({ ...problem, fix: undefined })} ${advice}</li>`;
}

function listHtml(chosen: Chosen, problems: Problem[]): Html {
  const items = problems.map((problem) => problemHtml(chosen, problem));
  const rest = items.slice(SHOWN);
  return html`<ul>${items.slice(0, SHOWN)}</ul>
${rest.length > 0 && html`<details><summary>${rest.length} more</summary><ul>${rest}</ul></details>`}`;
}

function withSeverity({ problems }: Outcome, wanted: Problem["severity"]): Problem[] {
  return problems.filter(({ severity }) => severity === wanted);
}

export function errorsHtml(chosen: Chosen, outcome: Outcome): Html | false {
  const errors = withSeverity(outcome, "error");
  const files = new Set(errors.map((error) => fileOf(chosen, error)).filter((file) => file !== undefined));
  const buttons = [...files].map(
    (file) =>
      html`<button type="button" data-replace="${file}">Choose a corrected ${chosen.files[file].name}</button> `,
  );
  return (
    errors.length > 0 &&
    html`<div class="notice problems" role="alert"><p><b>There are no results until this is settled.</b></p>
${listHtml(chosen, errors)}${buttons}</div>`
  );
}

export function warningsHtml(chosen: Chosen, outcome: Outcome): Html | false {
  const warnings = withSeverity(outcome, "warning");
  return (
    warnings.length > 0 &&
    html`<div class="notice problems"><p><b>${counted(warnings.length, "warning")}</b></p>${listHtml(chosen, warnings)}</div>`
  );
}

/** Stays at the top of the window beside every page of results, since their numbers rest on what it says. */
export function reminderHtml(chosen: Chosen, outcome: Outcome): Html {
  const warnings = withSeverity(outcome, "warning");
  const guessed = outcome.reading.raters.filter(({ basis }) => basis === "assumed").length;
  const guesses: Problem[] =
    guessed > 0
      ? [
          {
            severity: "warning",
            about: "kinds",
            message: `Person or model is a guess for ${counted(guessed, "rater")}.`,
          },
        ]
      : [];
  const all = [...warnings, ...guesses];
  const list =
    all.length > 0
      ? html`<details class="problems"><summary>${counted(all.length, "warning")}</summary>
<div>${listHtml(chosen, all)}</div></details>`
      : html`<span>No warnings</span>`;
  return html`${list}<button type="button" data-go="top">Change the reading</button>`;
}
