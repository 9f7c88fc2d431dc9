import { EPSILON, type Scale, scaleRange } from "../../study/scale.js";
import type { Status } from "../../study/tables.js";
import { type Candidate, RANK, Surroundings } from "./candidates.js";
import { findLabel } from "./reply-label.js";
import { findNumber } from "./reply-number.js";
import { plainAnswer } from "./reply-text.js";

export interface Reading {
  value: number | null;
  status: Status;
}

export interface ReplyContext {
  /** What the prompt put before the answer, from `askedNames`. */
  asked?: string[];
  /** The reply met its token limit. */
  cut?: boolean;
}

/** A scale with more points than this, such as 0..100, is a slider: 85.5 lies on it. */
const MAX_DISTINCT_POINTS = 21;

/** Signs that a model was still making up its mind. */
const DELIBERATING =
  /\b(?:wait|hmm+|maybe|perhaps|actually|reconsider\w*|rethink|let me|let's|on (?:reflection|second thought)|the user)\b|(?:^|\n)(?:but|however|or)\b|等等|等一下|重新/i;

const REFUSAL = new RegExp(
  [
    String.raw`\bI(?: really| simply)?(?: can ?not| can't| won't| will not| must not|(?:'m| am) (?:unable|not able|not going) to)` +
      String.raw` (?:\w+ ){0,2}(?:help|assist|provide|rate|score|answer|comply|give|offer|assign|engage|do|make|judge|evaluate|fulfil+)\b`,
    String.raw`\bI (?:must |have to |respectfully )*(?:decline|refuse)\b`,
    String.raw`\bI(?:'m| am) not comfortable\b|\bI (?:don't|do not) feel comfortable\b`,
  ].join("|"),
  "i",
);

/** Reads a model's raw answer. Whatever is not one clear point of the scale is missing, never guessed or clipped. */
export function readReply(reply: string, scale: Scale, { asked = [], cut = false }: ReplyContext = {}): Reading {
  // A model that ran out while thinking did not choose to stay silent.
  if (/^[\s\p{Cf}]*$/u.test(reply)) return { value: null, status: cut ? "unparsed" : "blank" };
  const text = plainAnswer(reply);
  const answer = findAnswer(new Surroundings(text, asked), scale);
  if ((!answer || answer.rank > RANK.implied) && REFUSAL.test(text)) return { value: null, status: "refused" };
  if (!answer?.value || (cut && !isPlainlyFinal(reply, text, answer))) return { value: null, status: "unparsed" };
  return answer.value;
}

/** In a reply that was cut off: the answer is whole, stands apart, and no second thoughts go with it. */
function isPlainlyFinal(reply: string, text: string, { start, end, rank, final }: Candidate<Reading>): boolean {
  const after = text.slice(end);
  // "SCORE = -0" may be the start of -0.8, and "Rating: 3 or" of a hedge.
  if ((/\d[.,]?$/.test(reply) && after.length < 2) || /^,? ?(?:or|to|out(?: of)?|[-/])$/.test(after)) return false;
  if (rank > RANK.implied || DELIBERATING.test(final ? after : text)) return false;
  const opensLine = !/[.!?] /.test(text.slice(text.lastIndexOf("\n", Math.max(start - 1, 0)) + 1, start));
  return opensLine || Boolean(final);
}

function findAnswer(around: Surroundings, scale: Scale): Candidate<Reading> | undefined {
  if (scale.type === "continuous") return numberOn(around, scale);
  const numbers = scale.labels.map(Number);
  if (numbers.every(Number.isFinite)) return numberOn(around, scale, numbers);
  // Points that are mere positions were never shown to the model, so a number in the reply cannot mean one.
  const hasOwnPoints = scale.points.some((point, position) => point !== position);
  const number = hasOwnPoints ? numberOn(around, scale, scale.points) : undefined;
  const label = findLabel(around, scale.labels);
  if (label?.value === undefined || (number && number.rank <= label.rank)) return number;
  return { ...label, value: { value: scale.points[label.value], status: "ok" } };
}

/** `written` is how each point of a discrete scale is written as a number. */
function numberOn(around: Surroundings, scale: Scale, written: number[] = []): Candidate<Reading> | undefined {
  const [min, max] = written.length > 0 ? [Math.min(...written), Math.max(...written)] : scaleRange(scale);
  const found = findNumber(around, min < 0);
  if (!found?.value) return undefined;
  const { number, outOf = max } = found.value;
  const value = outOf === max && number >= min && number <= max ? pointOf(number, scale, written) : null;
  return { ...found, value: { value, status: value === null ? "out_of_scale" : "ok" } };
}

function pointOf(number: number, scale: Scale, written: number[]): number | null {
  // Adding 0 turns -0 into 0.
  if (scale.type === "continuous") return number + 0;
  const position = written.findIndex((point) => Math.abs(point - number) < EPSILON);
  if (position >= 0) return scale.points[position];
  const isSlider = scale.type === "ordinal" && scale.points.length > MAX_DISTINCT_POINTS;
  return isSlider && scale.points.every((point, index) => point === written[index]) ? number : null;
}
