import { UsageError } from "../study/errors.js";

const MAX_LENGTH = 2000;
/** A doubled quote reads here as two pieces side by side, which comes to the same. */
const QUOTED = /'[^']*'|"[^"]*"/g;
/** With these the same link would give other numbers each time. */
const UNSTEADY = /\b(random|setseed|uuid\w*|gen_random_uuid|now|today|current_\w+|nextval)"?\s*\(/i;

/** Each of these would let DuckDB see a quote or a bracket where this module does not, or the reverse. */
const REFUSED: [pattern: RegExp, what: string][] = [
  [/;/, "a semicolon"],
  [/--|\/\*/, "a comment"],
  [/\$|e\0/i, "a string with escapes or dollar quotes"],
  [/['"]/, "a quotation mark that is never closed"],
];

/**
 * A reader's condition in brackets that it cannot close, so that it is one expression wherever it is put. `words` are
 * the names in it, in lower case.
 */
export function checkedCondition(condition: string): { sql: string; words: string[] } {
  const refuse = (what: string): never => {
    throw new UsageError(`The SQL condition holds ${what}. Write one condition, such as: length(title) > 20`);
  };
  if (condition.length > MAX_LENGTH) refuse(`more than ${MAX_LENGTH} characters`);
  if (/(?![\t\n\r])\p{Cc}/u.test(condition)) refuse("a control character");
  const code = condition.replace(QUOTED, (piece) => (piece.startsWith("'") ? "\0" : " "));
  // A keyword may touch its string, as in LIKE'a%'.
  const bare = code.replace(/\b(like|ilike|date|escape|else|case)\0/gi, " ");
  for (const [pattern, what] of REFUSED) if (pattern.test(bare)) refuse(what);
  let depth = 0;
  for (const [bracket] of code.matchAll(/[()]/g)) {
    depth += bracket === "(" ? 1 : -1;
    if (depth < 0) break;
  }
  if (depth !== 0) refuse("brackets that do not match");
  const names = condition.replace(QUOTED, (piece) => (piece.startsWith("'") ? " " : piece));
  const unsteady = UNSTEADY.exec(names)?.[1];
  if (unsteady) {
    throw new UsageError(
      `With ${unsteady}() the SQL condition would keep other items each time. ` +
        "For a fixed half of them, write: md5(item) < '8'",
    );
  }
  return { sql: `(${condition})`, words: names.toLowerCase().match(/\w+/g) ?? [] };
}
