import readWorkbook from "read-excel-file/node";
import { insertStudyRows } from "../../src/lib/database/staging.js";
import type { Rater, Rating } from "../../src/lib/study/tables.js";
import type { Loader } from "../study-context.js";
import { readArticles } from "./aireg/articles.js";
import { readExcerpts } from "./aireg/excerpts.js";
import { readSheet } from "./aireg/sheet.js";
import { findFile, findFiles, known } from "./source-files.js";

/** AIReg-Bench: a workbook with a sheet for each expert, and a workbook for each model. */
export const load: Loader = async (context) => {
  const raters: Rater[] = [];
  const ratings: Rating[] = [];
  for (const { sheet, data } of await readWorkbook(findFile(context, /^human_annotations.*\.xlsx$/).path)) {
    const id = sheet.replace("Annotator ", "");
    raters.push({ id, name: `Expert ${id}`, kind: "human" });
    ratings.push(...readSheet(id, data));
  }
  for (const { path, parts } of findFiles(context, /^llm_annotations\/(.+)_annotations\.xlsx$/)) {
    const [{ data }] = await readWorkbook(path);
    raters.push({ id: parts[0], kind: "model" });
    ratings.push(...readSheet(parts[0], data));
  }
  const { items, facets } = await readExcerpts(context);
  const byId = new Map(items.map((item) => [item.id, item]));
  for (const { item } of ratings) known(byId.get(item), `the text of ${item}`);
  await insertStudyRows(context.db, { articles: await readArticles(context), items, facets, raters, ratings });
};
