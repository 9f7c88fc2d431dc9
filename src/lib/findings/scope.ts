import { articleSizes } from "../analysis/reclustering.js";
import { changedWestern } from "../analysis/regions.js";
import { chosen } from "../selection/filters.js";
import type { Selection } from "../selection/selection.js";
import { conditionOf, SQL_KEY } from "../study/state.js";
import { directions, failingWords, methodName, referenceName } from "../text/words.js";
import type { Facts } from "./facts.js";
import type { Finding, FindingOf, Scope } from "./finding.js";

/** `methods` are those that the finding rests on. */
export function scopeOf(selection: Selection, methods = [selection.method]): Scope {
  const { catalogue, criterion, state } = selection;
  const { terms } = catalogue;
  const oneOfSeveral = criterion.methods.length > 1 && new Set(methods).size === 1;
  return {
    criterion: catalogue.criteria.length > 1 ? criterion.title : undefined,
    method: oneOfSeveral ? methodName(catalogue, methods[0]) : undefined,
    filters: filtersInWords(selection),
    raters: chosen(state, "rater", catalogue.raters).map(({ id, name }) => ({ id, name })),
    meanOfPeople: selection.frame.meanOfPeople,
    articles: articleSizes(selection).size,
    pilot: catalogue.pilot,
    simulated: catalogue.simulated,
    words: {
      reference: referenceName(selection),
      people: terms.people,
      item: criterion.peerReview ? "reasoning trace" : terms.item,
      article: terms.article,
      ...directions(criterion),
      fail: failingWords(criterion),
    },
  };
}

/** The sides of the splits, the filters on items, and the SQL condition. */
export function filtersInWords({ filters, state }: Selection): Scope["filters"] {
  const condition = conditionOf(state);
  return [
    ...filters.map(({ field: { key, title, split }, choices }) => ({
      key,
      title,
      split,
      names: choices.map(({ name }) => name),
    })),
    ...(condition === undefined ? [] : [{ key: SQL_KEY, title: "items where", split: false, names: [condition] }]),
  ];
}

/** The scope of a finding that rests on the Western group. */
export function westernScope(selection: Selection): Scope {
  return { ...scopeOf(selection), western: changedWestern(selection) };
}

type Given<Kind extends keyof Facts> = Partial<Omit<FindingOf<Kind>, "kind">> & Pick<FindingOf<Kind>, "facts">;

/** A finding about a selection. Unless told otherwise it is descriptive. `findingsOf` names its claim. */
export function finding<Kind extends keyof Facts>(selection: Selection, kind: Kind, given: Given<Kind>): Finding {
  const { subject = [], scope = scopeOf(selection), estimate = null, test = null, verdict = "descriptive" } = given;
  return { claim: kind, subject, scope, estimate, test, verdict, kind, facts: given.facts } as Finding;
}
