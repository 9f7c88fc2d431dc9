import { EPSILON, type Scale, scaleRange } from "../../study/scale.js";
import type { Status } from "../../study/tables.js";
import { findLabel } from "./reply-label.js";
import { findNumber } from "./reply-number.js";
import { plainAnswer } from "./reply-text.js";

export interface Reading {
  value: number | null;
  status: Status;
}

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
export function readReply(reply: string, scale: Scale): Reading {
  if (/^[\s\p{Cf}]*$/u.test(reply)) return { value: null, status: "blank" };
  const answer = plainAnswer(reply);
  return readAnswer(answer, scale) ?? { value: null, status: REFUSAL.test(answer) ? "refused" : "unparsed" };
}

function readAnswer(answer: string, scale: Scale): Reading | undefined {
  if (scale.type === "continuous") return readNumber(answer, scale);
  const numbers = scale.labels.map(Number);
  if (numbers.every(Number.isFinite)) return readNumber(answer, scale, numbers);
  // Points that are mere positions were never shown to the model, so a number in the reply cannot mean one.
  const hasOwnPoints = scale.points.some((point, position) => point !== position);
  const number = hasOwnPoints ? readNumber(answer, scale, scale.points) : undefined;
  if (number) return number;
  const position = findLabel(answer, scale.labels);
  return position === undefined ? undefined : { value: scale.points[position], status: "ok" };
}

/** `written` is how each point of a discrete scale is written as a number. */
function readNumber(answer: string, scale: Scale, written?: number[]): Reading | undefined {
  const [min, max] = written ? [Math.min(...written), Math.max(...written)] : scaleRange(scale);
  const found = findNumber(answer, min < 0);
  if (!found) return undefined;
  const outside: Reading = { value: null, status: "out_of_scale" };
  if ((found.outOf ?? max) !== max || found.value < min || found.value > max) return outside;
  // Adding 0 turns -0 into 0.
  if (scale.type === "continuous" || !written) return { value: found.value + 0, status: "ok" };
  const position = written.findIndex((point) => Math.abs(point - found.value) < EPSILON);
  return position < 0 ? outside : { value: scale.points[position], status: "ok" };
}
