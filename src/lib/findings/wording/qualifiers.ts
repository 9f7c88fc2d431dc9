import { counted, listed, plural, show } from "../../text/format.js";
import { type Fall, type Finding, isFound, type NotableLapse, type Scope } from "../finding.js";
import { type Phrasing, quoted } from "./phrases.js";

/** From this share, unanswered items go into the headline as well. */
const GRAVE = 0.2;

/** Sentences that open with one of these, and not with a name, lose their capital behind a lead-in. */
const OPENING_WORD =
  /^(A(?= majority)|Across|Agreement|All|Asked|Average|Every|Favour|For|In|Judges|Models|Neither|No|None|On|Other|Passing|The|There|Two|Where)\b(?=[ ,])/;

/** A sentence with all that must travel with it: how far it reaches, what it hangs on, and its scope. */
export function qualified(finding: Finding, { says, names = [], local = false }: Phrasing): string {
  const { scope, lapses = [] } = finding;
  const leadIn = reach(finding, local);
  const sentence = leadIn ? `${leadIn}, ${says.replace(OPENING_WORD, (word) => word.toLowerCase())}` : says;
  const grave = lapses.length > 0 && lapses[0].share >= GRAVE ? `; ${lapse(lapses[0], scope)}` : "";
  const parts = scopeParts(scope, names);
  const aside = parts.length > 0 ? ` (${parts.join("; ")})` : "";
  return `${sentence}${hangsOn(finding)}${grave}${aside}`;
}

/** All that narrows a finding or a figure, but for the filters that its sentence `names`. */
export function scopeParts(scope: Scope, names: string[] = []): string[] {
  const { criterion, method, filters, raters, western, simulated } = scope;
  const filtered = filters
    .filter(({ key }) => !names.includes(key))
    .map(({ key, title, split, names }) =>
      split || key === "article" || key === "country" ? listed(names) : `${title.toLowerCase()}: ${listed(names)}`,
    );
  return [
    criterion,
    ...filtered,
    method && `${method} scores`,
    raters.length > 0 &&
      !(raters.length === 1 && names.includes("rater")) &&
      `rated by ${listed(raters.map(({ name }) => name))}`,
    western && `Western group changed to ${listed(western, 6)}`,
    simulated && "simulated data",
  ].filter((part) => typeof part === "string");
}

/** Whether it tells of a result that was tested on the selected articles, and not for others like them. */
function isNarrow(finding: Finding): boolean {
  const { scope, test, kind, facts } = finding;
  if (!test || scope.articles < 2 || (kind === "hardest" && !facts.groups)) return false;
  return (test.onlyHere || !test.general) && (isFound(finding) || kind === "standing");
}

function reach(finding: Finding, local: boolean): string | undefined {
  const { scope, kind } = finding;
  if (kind === "no-level") return undefined;
  if (scope.pilot) return "In this pilot";
  return isNarrow(finding) || (local && scope.articles > 1) ? `On these ${plural(scope.words.article)}` : undefined;
}

function hangsOn({ test, scope }: Finding): string {
  const falls = test?.rechecked?.falls ?? [];
  if (falls.length === 0) return "";
  const whole = falls.filter(({ kept }) => kept === 0);
  const [{ without }] = whole.length > 0 ? whole : falls;
  const cause = without === "person" ? "one person" : `one ${scope.words.article}`;
  return whole.length > 0 ? `, but that hangs on ${cause}` : `, though that partly hangs on ${cause}`;
}

function lapse({ name, share, kind }: NotableLapse, { words }: Scope): string {
  const did = { refused: "refused", failed: "gave no usable answer on", tied: "contradicted itself on" }[kind];
  return `${name} ${did} ${show(share, "percent")} of the ${plural(words.item)}`;
}

export function lapseSentence({ lapses = [], scope }: Finding): string | undefined {
  if (lapses.length === 0) return undefined;
  const named = lapses.slice(0, 3).map((each) => lapse(each, scope));
  const others = lapses.length > 3 ? [`${counted(lapses.length - 3, "other")} lapsed on 5% or more`] : [];
  const ties = lapses.some(({ kind }) => kind === "tied") ? ". A tie among a model's own answers counts as a miss" : "";
  return listed([...named, ...others]) + ties;
}

/** Why a verdict may differ from the 95% intervals that a chart draws. */
export function testSentence({ test, verdict, scope }: Finding): string | undefined {
  if (test?.method !== "jackknife" || verdict === "untested") return undefined;
  const choice = `the choice of ${plural(scope.words.article)}`;
  if (verdict === "descriptive") return test.general ? `The interval allows for ${choice}` : undefined;
  const allowances = [
    ...(test.comparisons > 1 ? [`making ${counted(test.comparisons, "comparison")}`] : []),
    ...(test.general && !test.onlyHere ? [choice] : []),
  ];
  if (allowances.length === 0) return undefined;
  return `The test allows for ${allowances.join(" and for ")}, so it is stricter than a plain 95% interval`;
}

export function reachSentence(finding: Finding): string | undefined {
  if (!isNarrow(finding) || finding.kind === "standing") return undefined;
  const articles = plural(finding.scope.words.article);
  return finding.test?.onlyHere
    ? `It holds on these ${articles}, but is not clear once the test allows for their choice`
    : `It was tested on these ${articles} only`;
}

export function recheckSentences({ test }: Finding): string[] {
  return (test?.rechecked?.falls ?? []).map((fall) => {
    const name = fall.without === "article" ? quoted(fall.name) : fall.name;
    const others = fall.gained === 1 ? "another becomes" : `${fall.gained} others become`;
    const gained = fall.gained > 0 && !fall.reversed ? `, and ${others} clear` : "";
    return `Without ${name}, ${whatIsLeft(fall)}${gained}`;
  });
}

function whatIsLeft({ kept, of, reversed }: Fall): string {
  if (reversed) return "it reverses";
  if (kept === 0) return of === 1 ? "it is no longer clear" : `none of the ${of} results stays clear`;
  return `${kept} of the ${of} results ${kept === 1 ? "stays" : "stay"} clear`;
}
