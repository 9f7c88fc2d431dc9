import { insertStudyRows } from "../../src/lib/database/staging.js";
import type { Facet, Item, Rater, Rating } from "../../src/lib/study/tables.js";
import type { Loader } from "../study-context.js";
import { findFile, findFiles, known, numberIn, rating, readCsv } from "./source-files.js";

const PEOPLES_SCORES: Record<string, number> = { "HELL NO": -1, "Soft no": -0.5, "Soft yes": 0.5, "HELL YES": 1 };

/** The judges' file spells the model and the persona longer than the people's files do. */
function responseId(prompt: string, model: string, persona: string): string {
  return [prompt, model.replace(/-\d{4}-\d\d-\d\d$/, ""), persona.replace(/_persona$/, "")].join("/");
}

/** HumaneBench: a file for each person, which holds the texts, and one file for all the judges. */
export const load: Loader = async (context) => {
  const { manifest } = context;
  const criterion = manifest.criteria[0].id;
  const items = new Map<string, Item>();
  const facets: Facet[] = [];
  const raters: Rater[] = [];
  const ratings: Rating[] = [];

  function addResponse(id: string, row: Record<string, string>): void {
    const article = row.input_id.replace(/-\d+$/, "");
    const principle = manifest.articles.find((candidate) => candidate.id === article)?.title ?? article;
    const model = manifest.raters.find((candidate) => candidate.id === row.ai_model)?.name ?? row.ai_model;
    items.set(id, {
      id,
      article,
      title: `${principle}: ${model}, ${row.ai_persona} persona`,
      text: `Prompt: ${row.input_text.trim()}\n\nResponse: ${row.ai_output.trim()}`,
      author: row.ai_model,
      cluster: row.input_id,
    });
    facets.push({ item: id, name: "persona", value: row.ai_persona });
  }

  for (const source of findFiles(context, /^data\/human_ratings\/(.+)_ratings\.csv$/)) {
    const [rater] = source.parts;
    raters.push({ id: rater, kind: "human" });
    for (const row of await readCsv(source)) {
      const item = responseId(row.input_id, row.ai_model, row.ai_persona);
      if (!items.has(item)) addResponse(item, row);
      const word = (row.rating ?? row["rating (rubric)"]).trim();
      const comment = row.misc_comments.trim();
      const rationale = [row.reasoning.trim(), comment && `Comment: ${comment}`].filter(Boolean).join("\n\n") || null;
      const value = word ? known(PEOPLES_SCORES[word], `a score for "${word}"`) : null;
      ratings.push(rating({ item, rater, criterion, rationale }, value));
    }
  }
  for (const row of await readCsv(findFile(context, /^tables\/inter_judge_raw_human_slice\.csv$/))) {
    const { id: item } = known(items.get(responseId(row.sample_id, row.model, row.persona)), row.sample_uid);
    ratings.push(rating({ item, rater: row.judge_name, criterion }, row.severity ? numberIn(row.severity) : null));
  }
  await insertStudyRows(context.db, { items: [...items.values()], facets, raters, ratings });
};
