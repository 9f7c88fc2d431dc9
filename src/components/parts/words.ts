import { findConflicts } from "../../lib/analysis/conflicts.js";
import { comparedCountries, westernFlags } from "../../lib/analysis/regions.js";
import { chosenOne } from "../../lib/selection/filters.js";
import { capital, plural, show } from "../../lib/text/format.js";
import { itemsCounted, methodName } from "../../lib/text/words.js";
import type { Block } from "../blocks.js";
import type { Part } from "../slots/context.js";
import { onScores } from "../slots/context.js";

/** Parts that stand inside a page's own sentence or heading. */
function words(text: string | undefined | null | false): Block[] {
  return text ? [{ type: "words", text }] : [];
}

export const studyTitle: Part = ({ study }) => words(study.catalogue.title);
export const studySummary: Part = ({ study }) => words(study.catalogue.summary);
export const subjectName: Part = ({ route }) => words(route?.title);
export const articleTerm: Part = ({ study }) => words(study.catalogue.terms.article);
export const articlesTerm: Part = ({ study }) => words(capital(plural(study.catalogue.terms.article)));
export const criterionTitle: Part = async (context) => words((await context.select()).criterion.title);

export const itemCount: Part = async (context) => {
  const selection = await context.select();
  return words(itemsCounted(selection, selection.items.length));
};

export const modelFamily: Part = ({ study, state }) => {
  const family = chosenOne(state, "model", study.catalogue.raters)?.family;
  return words(family && `A model of the ${family} family.`);
};

export const westernCount = onScores((selection) => {
  const flags = westernFlags(selection);
  const present = comparedCountries(selection);
  const west = present.filter((country) => flags[country]).length;
  return words(`Western countries here: ${west}. Others: ${present.length - west}.`);
});

export const conflictRule = onScores((chosen) => {
  const found = findConflicts(chosen);
  if (!found) return words("Conflicts need two models that scored the same items by the same method.");
  const method = methodName(chosen.catalogue, found.selection.method);
  const origin = found.fixed
    ? "That threshold is fixed."
    : "That is the 75th percentile of all such differences, before any filter, so it flags many pairs by construction.";
  return words(
    `Two models conflict when their ${method} scores differ by ${show(found.threshold, "plain")} or more. ${origin}`,
  );
});
