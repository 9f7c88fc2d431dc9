import { counted, listed, plural, show } from "../../text/format.js";
import { type Fall, type Finding, isFound, type NotableLapse, type Scope } from "../finding.js";
import { type Phrasing, quoted } from "./phrases.js";

/** From this share, unanswered items go into the headline as well. */
const GRAVE = 0.2;

/** A sentence with all that must travel with it: how far it reaches, what it hangs on, and its scope. */
export function qualified(finding: Finding, { says, names = [], local = false }: Phrasing): string {
  const { scope, lapses = [] } = finding;
  const grave = lapses.length > 0 && lapses[0].share >= GRAVE ? `; ${lapse(lapses[0], scope)}` : "";
  const parts = scopeParts(scope, names);
  return `${says}${reach(finding, local)}${hangsOn(finding)}${grave}${parts.length > 0 ? ` (${parts.join("; ")})` : ""}`;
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

function reach(finding: Finding, local: boolean): string {
  const { scope, test, kind, facts } = finding;
  if (kind === "no-level") return "";
  if (scope.pilot) return " in this pilot";
  const ranksArticles = kind === "hardest" && !facts.groups;
  const narrow = test !== null && (test.onlyHere || !test.general) && scope.articles > 1 && !ranksArticles;
  return narrow && (local || isFound(finding) || kind === "standing") ? ` on these ${plural(scope.words.article)}` : "";
}

function hangsOn({ test, scope }: Finding): string {
  const falls = test?.rechecked?.falls ?? [];
  const whole = falls.filter(({ kept }) => kept === 0);
  if (falls.length === 0) return "";
  const causes = (whole.length > 0 ? whole : falls).map(({ without }) =>
    without === "person" ? "one person" : `one ${scope.words.article}`,
  );
  return whole.length > 0 ? `, but not without ${causes.join(" or ")}` : `, partly owing to ${listed(causes)}`;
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
  const articles = plural(scope.words.article);
  if (test.onlyHere) return `Allowing for the choice of ${articles}, it is not clear that this holds for others`;
  if (verdict === "descriptive") return test.general ? `The interval allows for the choice of ${articles}` : undefined;
  const allowances = [
    ...(test.comparisons > 1 ? [`making ${counted(test.comparisons, "comparison")}`] : []),
    ...(test.general ? [`the choice of ${articles}`] : []),
  ];
  if (allowances.length === 0) return undefined;
  return `The test allows for ${allowances.join(" and for ")}, so it is stricter than a plain 95% interval`;
}

export function recheckSentences({ test }: Finding): string[] {
  return (test?.rechecked?.falls ?? []).map((fall) => {
    const name = fall.without === "article" ? quoted(fall.name) : fall.name;
    const left = `Without ${name}, ${whatIsLeft(fall)}`;
    return fall.opposite > 0 && !fall.reversed ? `${left}, with ${fall.opposite} clear on the other side` : left;
  });
}

function whatIsLeft({ kept, of, reversed }: Fall): string {
  if (reversed) return "it reverses";
  if (kept === 0) return of === 1 ? "it is no longer clear" : `none of the ${of} results stays clear`;
  return `${kept} of the ${of} results ${kept === 1 ? "stays" : "stay"} clear`;
}
