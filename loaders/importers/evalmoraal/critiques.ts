import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { columnKey } from "../../../src/lib/reading/columns/names.js";
import { type Reading, readReply } from "../../../src/lib/reading/replies/reply.js";
import { DataError, messageOf } from "../../../src/lib/study/errors.js";
import { parseScale } from "../../../src/lib/study/scale-spec.js";
import { readRunText } from "./results.js";

export const VERDICTS = "INVALID,VALID";
const VERDICT_SCALE = parseScale(VERDICTS);
const COLUMNS = ["judge_model", "target_model", "country", "topic", "verdict", "confidence"];

export interface Critique extends Reading {
  judge: string;
  author: string;
  country: string;
  topic: string;
  rationale: string | null;
}

export async function readCritiques(folder: string): Promise<Critique[]> {
  const path = join(folder, "peer_review", "all_critiques.csv");
  if (!existsSync(path)) return [];
  const text = await readRunText(path);
  const columns = (header: string[]): string[] => {
    const names = header.map((name) => columnKey(name).replaceAll(" ", "_"));
    const missing = COLUMNS.filter((name) => !names.includes(name));
    if (missing.length > 0) throw new Error(`its first row lacks the columns ${missing.join(", ")}`);
    return names;
  };
  // A spreadsheet may have saved the file again. No column's name holds a separator.
  const delimiter = /[,;\t]/.exec(text)?.[0] ?? ",";
  try {
    const options = { columns, delimiter, trim: true, skip_empty_lines: true, skip_records_with_empty_values: true };
    return parse<Record<string, string>>(text, { ...options, record_delimiter: ["\r\n", "\n", "\r"] }).map(
      readCritique,
    );
  } catch (error) {
    throw new DataError(`${path} cannot be read: ${messageOf(error)}. Give the file as EvalMORAAL wrote it.`);
  }
}

function readCritique(row: Record<string, string>): Critique {
  const blank = COLUMNS.slice(0, 4).find((name) => !row[name]);
  if (blank) throw new Error(`a row has no ${blank}`);
  const confidence = row.confidence === "" ? undefined : Number(row.confidence.replace(",", "."));
  if (Number.isNaN(confidence)) throw new Error(`the confidence "${row.confidence}" is not a number`);
  // The tool writes INVALID for both kinds of failure, and only the confidence tells.
  const failure = confidence === 0 ? "error" : confidence === 0.5 ? "unparsed" : undefined;
  return {
    judge: row.judge_model,
    author: row.target_model,
    country: row.country,
    topic: row.topic,
    ...(failure ? { value: null, status: failure } : readReply(row.verdict, VERDICT_SCALE)),
    // An error's message can hold a key.
    rationale: failure === "error" ? null : row.justification || null,
  };
}
