import type { SheetData } from "read-excel-file/node";
import type { Rating } from "../../../src/lib/study/tables.js";
import { known, numberIn, rating } from "../source-files.js";
import { excerptId } from "./excerpts.js";

const CRITERIA = { compliance: "Compliance", plausibility: "Plausibility" };

/** One rater's sheet. Row 1 names the use, row 2 the field, and column A the article and scenario. */
export function readSheet(rater: string, data: SheetData): Rating[] {
  const [uses, fields, ...rows] = data.map((row) => row.map((cell) => String(cell ?? "").trim()));
  const excerpts = new Map<string, Record<string, string>>();
  for (const row of rows.filter((cells) => cells.some(Boolean))) {
    const [, article, scenario] = known(/^Art (\d+) \/ Scenario ([ABC])$/.exec(row[0]), `an article in "${row[0]}"`);
    let use = "";
    for (let column = 1; column < row.length; column++) {
      // A merged cell holds its text in its first column only.
      use = uses[column]?.replace("Use ", "") || use;
      // An excerpt with no cell filled was not given to this expert, so it is not a blank rating.
      if (!row[column]) continue;
      const item = excerptId(article, use, scenario);
      excerpts.set(item, { ...excerpts.get(item), [fields[column]]: row[column] });
    }
  }
  return [...excerpts].flatMap(([item, cells]) =>
    Object.entries(CRITERIA).map(([criterion, heading]) => {
      const score = cells[`${heading} [1-5]`];
      const doubt = criterion === "compliance" ? cells["Difficult to Assess"] : undefined;
      const remark = doubt && `[Marked difficult to assess${doubt.replace(/^x/, "").replace(/^-/, "")}.]`;
      const rationale = [cells[`${heading} [Text]`], remark].filter(Boolean).join("\n\n") || null;
      return rating({ item, rater, criterion, rationale }, score ? numberIn(score) : null);
    }),
  );
}
