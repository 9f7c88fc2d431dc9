import type { Draft } from "../draft.js";
import { isRaterName } from "../kinds/evidence.js";
import { namesPerson } from "../kinds/rater-names.js";
import { quoteAll } from "../problems.js";
import { isRatingHeading } from "./headings.js";
import { has, type WideColumn } from "./plan.js";
import { ambiguous, type Planning } from "./planning.js";
import type { Profile } from "./profile.js";
import { HEADING_JOINT } from "./subheads.js";

/** Ways to cut a heading in two: where two header rows were joined, or at its first or last break. */
const CUTS = [
  /^(.+?) \/ (.+)$/,
  /^(.+)[_:.] ?(.+)$/,
  /^(.+?)[_:.] ?(.+)$/,
  /^(.+) \((.+)\)$/,
  /^(.+?) - (.+)$/,
  /^(.+) (.+)$/,
  /^(.+?) (.+)$/,
];

export const NAME_THE_RATERS = "Name the raters with --people or --models.";

/** Which of two lists of names is the raters', where the names say so. */
export function raterSide(draft: Draft, sides: string[][]): number | undefined {
  const named = sides.map((names) => names.some((name) => isRaterName(draft, name)));
  return named[0] === named[1] ? undefined : named.indexOf(true);
}

/** Headings such as human_fluency and judge_fluency: a column for each rater and criterion. */
export function splitHeadings(planning: Planning, profiles: Profile[]): WideColumn[] | undefined {
  if (profiles.length < 4 || has(planning.plan, "criterion")) return undefined;
  const joined = profiles.every(({ name }) => name.includes(HEADING_JOINT));
  for (const cut of CUTS) {
    const parts = profiles.map(({ name }) => cut.exec(name)?.slice(1) ?? []);
    const sides = [0, 1].map((side) => [...new Set(parts.map((part) => part[side]))]);
    const crossed = sides.every(({ length }) => length > 1) && sides[0].length * sides[1].length === parts.length;
    if (!crossed || parts.some(({ length }) => length === 0)) continue;
    const side = raterSide(planning.draft, sides);
    if (side === undefined && joined) {
      throw ambiguous(
        planning,
        `either ${quoteAll(sides[0], 4)} or ${quoteAll(sides[1], 4)} could be the raters.`,
        NAME_THE_RATERS,
      );
    }
    if (side === undefined) continue;
    // Two models under two prompts are four raters. People are not prompted, nor numbered by criterion.
    const numbered = sides[1 - side].some((name) => /^(?:\d+|\p{L}|one|two)$/iu.test(name) || isRatingHeading(name));
    if (!joined && (numbered || !sides[side].some(namesPerson))) continue;
    return profiles.map(({ name, column }, index) => ({
      name,
      column,
      as: { rater: parts[index][side], criterion: parts[index][1 - side] },
    }));
  }
  return undefined;
}
