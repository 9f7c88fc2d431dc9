import { isListedRater, isRaterName } from "../kinds/evidence.js";
import { quote } from "../problems.js";
import { hasSummaryWord, SUMMARY_WORD } from "../summaries.js";
import { isNumber } from "../tables/cell-value.js";
import { findDerivation, findRecoding, POOLED } from "./derived.js";
import { isQuestion, isReference, stemOf } from "./headings.js";
import { columnKey } from "./names.js";
import { ambiguous, ignore, type Planning } from "./planning.js";
import type { Profile } from "./profile.js";

/** The columns that do not follow from the others, or from the `given` ones. Those that do are not read. */
export function dropDerived(planning: Planning, profiles: Profile[], given: Profile[] = []): Profile[] {
  const { draft, plan } = planning;
  const kept: Profile[] = [];
  const stems = profiles.map(({ name }) => stemOf(name));
  const isDerived = (own: Profile, others: Profile[], sums = false): boolean => {
    const key = columnKey(own.name);
    // One of a numbered series is like the rest of it.
    const inSeries = stems.indexOf(stemOf(own.name)) !== stems.lastIndexOf(stemOf(own.name));
    if (isListedRater(draft, own.name) || isReference(own.name) || inSeries) return false;
    const aboutOther = others.find(({ name }) => key.startsWith(`${columnKey(name)} `));
    const named = isQuestion(own.name) || (isRaterName(draft, own.name) && !aboutOther);
    const numeric = others.filter((other) => other.numeric).map(withoutRemarks);
    const sources = [numeric, others.filter((other) => !other.numeric)];
    const found =
      (aboutOther && findRecoding(own, aboutOther)) ??
      sources.map((group) => findDerivation(withoutRemarks(own), group, named)).find(Boolean);
    if (found && sums && !(found.certain && POOLED.includes(found.relation))) return false;
    if (found && !found.certain) {
      throw ambiguous(
        planning,
        `${quote(own.name)} is on every row ${found.why}, so it may be a formula or hold ratings of its own.`,
        'If it is a rater\'s, name it with --people or --models. Or list it under "wide:" or "ignore:" in a manifest.',
      );
    }
    const why = found?.why ?? (SUMMARY_WORD.test(key) ? "a total or an average" : undefined);
    if (why) ignore(plan, own.column, why);
    return why !== undefined;
  };
  // A sum gives back any of its terms, so a column is held against those to its left. The first also looks right, and
  // any may look at those that are plainly raters', but not at differences.
  const [first, ...rest] = profiles;
  const leads = first && given.length === 0 && (hasSummaryWord(first.name) || !isRaterName(draft, first.name));
  const terms = rest.filter(({ numbers }) => numbers.every((number) => number >= 0));
  const raters = terms.filter(({ name }) => isRaterName(draft, name));
  for (const own of profiles) {
    const precedes = raters.length > 1 && own.column < raters[0].column && !isRaterName(draft, own.name);
    const derived =
      (own === first && leads ? isDerived(own, terms, true) : isDerived(own, [...given, ...kept])) ||
      (precedes && isDerived(own, raters));
    if (!derived) kept.push(own);
  }
  return kept;
}

/** A formula passes over a word among numbers, such as "refused". */
function withoutRemarks(own: Profile): Profile {
  return own.numeric ? { ...own, values: own.values.map((value) => (isNumber(value) ? value : null)) } : own;
}
