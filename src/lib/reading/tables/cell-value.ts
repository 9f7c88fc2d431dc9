/** What a cell holds, for the few rows that are looked at outside SQL. `cell-sql.ts` reads the rest by the same rules. */

const DIGITS = String.raw`[+\-−–]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d+)?`;
/** A number, alone or before a percent sign or its label: "4", "-0,5", "80%", "4 - Agree". */
export const NUMBER = String.raw`^(${DIGITS})(?:\s?%|\s*(?:[-–—=:)]|\.)\s*\p{L}\D*|\s*\(\p{L}\D*\))?$`;
export const MISSING = ["", "n/a", "n.a.", "#n/a", "na", "<na>", "nan", "null", "-", "--", "–", "—", ".", "?"];
/** What a spreadsheet shows for a formula that failed, in any language: #DIV/0!, #N/A, #NAME?, #NV. */
export const FORMULA_ERROR = String.raw`^(?:#[\p{Lu}/0_¡¿]+[!?]|#N/?[AVD]|Err:\d{3})$`;

const [NUMBER_PATTERN, ERROR_PATTERN] = [NUMBER, FORMULA_ERROR].map((source) => new RegExp(source, "u"));
const TRUTHS = new Map([
  ..."yes y true t ja wahr oui vrai sí si sim verdadero ✓ ✔".split(" ").map((word) => [word, 1] as const),
  ..."no n false f nein falsch non faux não falso ✗ ✘".split(" ").map((word) => [word, 0] as const),
]);

/** A number, a word in lower case, or null for no answer. */
export type Value = number | string | null;

export function valueOfCell(text: string): Value {
  const word = text.toLowerCase();
  if (MISSING.includes(word) || ERROR_PATTERN.test(text)) return null;
  const digits = NUMBER_PATTERN.exec(text.normalize("NFKC"))?.[1];
  const number = Number(digits?.replace(",", ".").replace(/[−–]/, "-"));
  return Number.isFinite(number) ? number : word.replace(/(?<=\p{L})\.$/u, "");
}

/** 1 for yes, true and 1; 0 for their opposites. */
export function truthOf(value: Value): number | undefined {
  return value === 0 || value === 1 ? value : TRUTHS.get(String(value));
}

export function isNumber(value: Value | undefined): value is number {
  return typeof value === "number";
}
