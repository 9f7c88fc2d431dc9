import { DataError, UsageError } from "../study/errors.js";
import { formatCount } from "../study/limits.js";

/** How many problems a command other than `check` prints. */
const BRIEF = 10;

export interface Place {
  file?: string;
  /** As the user would look for it: "row 12", "rows 3 and 9", "line 4". */
  row?: string;
  column?: string;
}

export interface Advice {
  /** The part of the reading that settles it, for a page to point to. */
  about?: "columns" | "rows" | "scale" | "kinds" | "encoding" | "sheet";
  /** How to settle it by an option or in a manifest. */
  fix?: string;
}

/** An error stops the study from loading. A warning says what was left out or assumed. */
export interface Problem extends Place, Advice {
  severity: "error" | "warning";
  /** The cause, then any fix that can be made in the file itself. */
  message: string;
}

export class InvalidStudyError extends DataError {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(summarise(problems.filter((problem) => problem.severity === "error")).join("\n"));
    this.problems = problems;
  }
}

/** One error, which a change to the reading can settle. */
export class ReadingError extends InvalidStudyError {
  constructor(message: string, more: Place & Advice) {
    super([{ severity: "error", message, ...more }]);
  }
}

/** A sheet holds ratings, but two readings of it would give different numbers. */
export class AmbiguityError extends ReadingError {}

/** The problems that an error stands for. Any other error is a fault of the program, and is thrown again. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof InvalidStudyError) return error.problems;
  if (error instanceof DataError || error instanceof UsageError) return [{ severity: "error", message: error.message }];
  throw error;
}

export function describeProblem({ file, row, column, message, fix }: Problem): string {
  const place = [file, row, column && `column ${quote(column)}`].filter(Boolean).join(", ");
  const text = fix ? `${message} ${fix}` : message;
  return place ? `${place}: ${text}` : text;
}

export function summarise(problems: Problem[]): string[] {
  const lines = problems.slice(0, BRIEF).map(describeProblem);
  if (problems.length > BRIEF)
    lines.push(`… and ${problems.length - BRIEF} more, which "alignment-atlas check" lists.`);
  return lines;
}

/** A user's text inside a message: short, on one line, and unable to send codes to a terminal. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}…` : text);
}

export function quoteAll(texts: readonly string[], most = 8): string {
  const shown = texts.slice(0, most).map(quote).join(", ");
  return texts.length > most ? `${shown} and ${texts.length - most} more` : shown;
}

export function count(n: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(n)} ${n === 1 ? singular : plural}`;
}
