/** What a heading says of its column, beyond the names of the fields. */
import { columnKey, OTHER_NAMES } from "./names.js";

const MEASURE =
  /^(?:#|id|no\.?|nr\.?|row|index|round|batch|difficulty|version|.+ id|(?:n|num) \w{3,}|.*\b(?:length|tokens|seconds|number|confidence|latency|cost|duration)\b\W*(?:m?s|sec|usd)?\W*)$/;
const REASON = /^(.+?)(?: \/)? (?:rationale|reason|reasoning|explanation|justification|comments?|notes?)$/;
const REFERENCE =
  /^(?:(?:gold|golden|true|expected|reference|final|consensus|adjudicated|reconciled|resolved|agreed|majority|ground ?truth)(?: (?:label|score|rating|answer|vote|standard))?|correct (?:label|answer)|label|truth|target|y true|answer key)$/;
const SLOT = /^(?:rating|score|label|annotation|vote|judge?ment) ?(\d+)$/;
const PERSON_COLUMN =
  /^(?:(?:your|full|first|last|user|recipient ?(?:first|last)) ?)?name\b|\byour (?:\w+ )?(?:name|initials)\b|^(?:respondent|user)\b/;

/** Numbers, but not ratings. */
export function isMeasure(heading: string): boolean {
  return MEASURE.test(columnKey(heading)) && !isQuestion(heading);
}

/** For "gpt reason", "gpt". */
export function ownerOfReasons(heading: string): string | undefined {
  return REASON.exec(columnKey(heading))?.[1];
}

export function isReference(heading: string): boolean {
  return REFERENCE.test(columnKey(heading).replace(/ \(\D+\)$/, ""));
}

/** For "rating 2", which does not say who gave it, 2. */
export function slotOf(heading: string): number | undefined {
  const digits = SLOT.exec(columnKey(heading))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

export function isRatingHeading(heading: string): boolean {
  return ["rating", ...(OTHER_NAMES.rating?.flat() ?? [])].includes(columnKey(heading));
}

export function isItemHeading(heading: string): boolean {
  return ["item", ...(OTHER_NAMES.item?.flat() ?? [])].includes(columnKey(heading));
}

/** "model" is left out: beside several columns of ratings, it more often says whose answer was rated. */
export function isRaterHeading(heading: string): boolean {
  const key = columnKey(heading);
  return key !== "model" && ["rater", ...(OTHER_NAMES.rater?.flat() ?? [])].includes(key);
}

export function isNameHeading(heading: string): boolean {
  return PERSON_COLUMN.test(columnKey(heading));
}

/** A sentence, or a numbered thing such as "Q3" or "Essay 2". */
export function isQuestion(heading: string): boolean {
  const numbered = /^(?:q|item|question|task|case|essay|text|statement|scenario|response|answer|prompt)\W?\d/i;
  return /[?？[]/.test(heading) || heading.split(/\s+/).length >= 5 || numbered.test(columnKey(heading));
}

/** A heading without its numbers. */
export function stemOf(heading: string): string {
  return columnKey(heading.replace(/ \(column [A-Z]+\)$/, ""))
    .replace(/\d+/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
