import { counted, listed, plural, show } from "../../text/format.js";
import { westernChanged } from "../../text/words.js";
import { type Fall, type Finding, isFound, type NotableLapse, type Scope } from "../finding.js";
import { type Phrasing, quoted, type Sentences } from "./phrases.js";

/** From this share, unanswered items go into the headline. */
const GRAVE = 0.2;
const NAMED_LAPSES = 2;

interface Qualifiers {
  /** What the sentence itself must go on to say. */
  ending: string;
  scope: string[];
  /** How far it reaches, unless the sentence says so. */
  reach?: string;
  details: Sentences;
  checks: Sentences;
}

/** All that must travel with a finding's own words: how far it reaches, what it hangs on, and its scope. */
export function qualifiersOf(finding: Finding, { names = [], local = false }: Phrasing): Qualifiers {
  const { scope, test, lapses = [] } = finding;
  const reach = reachOf(finding, local);
  // Without its reach, such a sentence would draw a conclusion that the data does not allow.
  const bound = reach !== undefined && isFound(finding) && (scope.pilot || test?.onlyHere === true);
  const [worst, ...lesser] = (test?.rechecked?.falls ?? []).toSorted(
    (a, b) => Number(b.kept === 0) - Number(a.kept === 0),
  );
  const grave = lapses.length > 0 && lapses[0].share >= GRAVE;
  return {
    ending: [
      bound ? `${scope.pilot ? "" : ", at least"} ${reach}` : "",
      worst ? hangsOn(worst, scope) : "",
      grave ? `; ${lapse(lapses[0], scope)}` : "",
    ].join(""),
    scope: scopeParts(scope, names),
    reach: bound ? undefined : reach,
    details: [
      lapseSentence(lapses.slice(Number(grave)), scope),
      test?.onlyHere && `It may not hold for other ${plural(scope.words.article)}`,
      worst && fallSentence(worst),
    ],
    checks: [
      lapses.some(({ kind }) => kind === "tied") && "A tie among a model's own answers counts as a miss",
      testSentence(finding),
      ...lesser.map(fallSentence),
    ],
  };
}

/** All that narrows a finding, but for the filters that its sentence `names`. */
function scopeParts(scope: Scope, names: string[]): string[] {
  const { criterion, method, filters, raters, western, settings = {}, simulated } = scope;
  const filtered = filters
    .filter(({ key }) => !names.includes(key))
    .map(({ key, title, split, names }) =>
      split || key === "article" || key === "country" ? listed(names) : `${title.toLowerCase()}: ${listed(names)}`,
    );
  const ratersNamed = raters.length === 0 || (raters.length === 1 && names.includes("rater"));
  return [
    criterion,
    ...filtered,
    method && `${method} scores`,
    !ratersNamed && `rated by ${listed(raters.map(({ name }) => name))}`,
    western && westernChanged(western),
    ...Object.entries(settings).map(([key, value]) => `${key} set to ${value}`),
    scope.meanOfPeople && `${scope.words.people} taken by their mean`,
    simulated && "simulated data",
  ].filter((part) => typeof part === "string");
}

/** Whether it tells of a result that was tested on the selected articles, and not for others like them. */
function isNarrow(finding: Finding): boolean {
  const { scope, test, kind, facts } = finding;
  if (!test || scope.articles < 2 || (kind === "hardest" && !facts.groups)) return false;
  return (test.onlyHere || !test.general) && (isFound(finding) || kind === "standing");
}

function reachOf(finding: Finding, local: boolean): string | undefined {
  const { scope } = finding;
  if (scope.pilot) return "in this pilot";
  const narrow = isNarrow(finding) || (local && scope.articles > 1);
  return narrow ? `on these ${plural(scope.words.article)}` : undefined;
}

function hangsOn({ without, kept }: Fall, { words }: Scope): string {
  const cause = without === "person" ? "one person" : `one ${words.article}`;
  return kept === 0 ? `, but that hangs on ${cause}` : `, though that partly hangs on ${cause}`;
}

function lapse({ name, share, kind }: NotableLapse, { words }: Scope): string {
  const did = { refused: "refused", failed: "gave no usable answer on", tied: "contradicted itself on" }[kind];
  return `${name} ${did} ${show(share, "percent")} of the ${plural(words.item)}`;
}

function lapseSentence(lapses: NotableLapse[], scope: Scope): string {
  const named = lapses.slice(0, NAMED_LAPSES).map((each) => lapse(each, scope));
  const others = lapses.length - named.length;
  return listed([...named, ...(others > 0 ? [`${counted(others, "other")} missed 5% or more`] : [])]);
}

/** Why a verdict may differ from the 95% intervals that a chart draws. */
export function testSentence({ test, verdict, scope }: Finding): string | undefined {
  if (test?.method !== "jackknife" || verdict === "untested") return undefined;
  const choice = `the choice of ${plural(scope.words.article)}`;
  if (verdict === "descriptive") return test.general ? `The interval allows for ${choice}` : undefined;
  if (test.onlyHere) return `It is not clear once the test allows for ${choice}`;
  const allowances = [
    ...(test.comparisons > 1 ? [`making ${counted(test.comparisons, "comparison")}`] : []),
    ...(test.general ? [choice] : []),
  ];
  if (allowances.length === 0) return undefined;
  return `The test allows for ${allowances.join(" and for ")}, which is stricter than one 95% interval`;
}

function fallSentence(fall: Fall): string {
  const name = fall.without === "article" ? quoted(fall.name) : fall.name;
  const others = fall.gained === 1 ? "another appears" : `${fall.gained} others appear`;
  const gained = fall.gained > 0 && !fall.reversed ? `, and ${others}` : "";
  return `Without ${name}, ${whatIsLeft(fall)}${gained}`;
}

function whatIsLeft({ kept, of, reversed }: Fall): string {
  if (reversed) return "it reverses";
  if (kept === 0) return "it is no longer clear";
  return `${kept} of the ${of} results ${kept === 1 ? "holds" : "hold"}`;
}
