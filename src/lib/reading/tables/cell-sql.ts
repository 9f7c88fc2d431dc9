/** SQL on a cell's text. Each function takes and returns an SQL expression. */
import { literal, literals } from "../../database/sql.js";
import { FORMULA_ERROR, MISSING, NUMBER } from "./cell-value.js";

const SPACE = String.raw`[\s\p{Z}\x{200B}\x{FEFF}]`;

/** True of text that is certainly trimmed and in NFC. Far cheaper than cleaning it. */
export function isPlain(cell: string): string {
  return `(strlen(${cell}) = length(${cell}) AND ${cell} >= '!' AND (${cell})[-1] >= '!')`;
}

/** Trimmed and in NFC; NULL if nothing is left. */
export function cleaned(cell: string): string {
  const trimmed = `regexp_replace(${cell}, ${literal(`^${SPACE}+|${SPACE}+$`)}, '', 'g')`;
  return `CASE WHEN ${isPlain(cell)} THEN ${cell} ELSE nullif(nfc_normalize(${trimmed}), '') END`;
}

/** Labels are the same whatever their case, inner spacing or final full stop. */
export function labelKey(word: string): string {
  return `lower(regexp_replace(regexp_replace(${word}, '(\\pL)\\.$', '\\1'), ${literal(`${SPACE}+`)}, ' ', 'g'))`;
}

export function isMissingWord(word: string): string {
  return `(lower(coalesce(${word}, '')) IN (${literals(MISSING)}))`;
}

export function isFormulaError(word: string): string {
  return `regexp_matches(${word}, ${literal(FORMULA_ERROR)})`;
}

/** The finite number that a cleaned cell holds, or NULL. A comma is a decimal mark. */
export function numberIn(word: string): string {
  const narrow = `translate(${word}, '０１２３４５６７８９．，－', '0123456789.,-')`;
  const digits = `regexp_extract(${narrow},  ${literal(NUMBER)}, 1)`;
  const plain = `regexp_full_match(${word}, '-?\\d{1,30}(\\.\\d+)?')`;
  const number = `TRY_CAST(translate(${digits}, ',−–', '.--') AS DOUBLE)`;
  return `CASE WHEN ${plain} THEN CAST(${word} AS DOUBLE) WHEN isfinite(${number}) THEN ${number} END`;
}
