import { resolveCountry } from "../../../src/lib/geography/countries.js";
import { known, numberIn, readCsv, type SourceFile } from "../source-files.js";
import { type Survey, topicArticle } from "./topics.js";

/** One row of a source file: a topic in a country. */
export interface SurveyCell {
  item: string;
  article: string;
  country: string;
  survey: Survey;
  /** Undefined where the survey published none. */
  mean?: number;
  row: Record<string, string>;
}

export async function readCells(source: SourceFile): Promise<SurveyCell[]> {
  const rows = await readCsv(source);
  // "universal" marks a prompt that named no country.
  return rows
    .filter((row) => row.country !== "universal")
    .map((row) => {
      const survey = "wvs_score" in row ? "WVS" : "PEW";
      const article = known(topicArticle(survey, row.topic), `the topic "${row.topic}" of ${source.file}`);
      const country = known(resolveCountry(row.country), `the country "${row.country}" of ${source.file}`);
      const mean = numberIn(known(row.wvs_score ?? row.pew_score, `survey means in ${source.file}`));
      return {
        item: `${article}/${country}`,
        article,
        country,
        survey,
        // Files differ in the last digits of a mean, which would break ties in a rank correlation.
        mean: Number.isNaN(mean) ? undefined : Number(mean.toFixed(10)),
        row,
      };
    });
}

/** Each cell once. Files repeat the means, the same but for rounding; the first to give one is used. */
export function distinctCells(cells: SurveyCell[]): SurveyCell[] {
  const byItem = new Map<string, SurveyCell>();
  for (const cell of cells) if (byItem.get(cell.item)?.mean === undefined) byItem.set(cell.item, cell);
  return [...byItem.values()];
}
