import { columnKey } from "../columns/names.js";
import type { Draft } from "../draft.js";
import { fieldColumn, fieldSql, type Source } from "../tables/source.js";

const FOR_PEOPLE =
  /^(?:annotator|reviewer|coder|labell?er|worker|participant|respondent|response ?id|expert|user|e ?mail|name)/;
const FOR_MODELS = /^(?:judge )?(?:model|llm)(?: name| id)?$/;

/** Notes what each rater's place in a file says of its kind. The heading "model" declares it. */
export async function placeRaters(draft: Draft, sources: Source[]): Promise<void> {
  for (const source of sources.filter(({ entry }) => entry.table === "ratings")) {
    const heading = columnKey(fieldColumn(source, "rater") ?? "");
    const people = FOR_PEOPLE.test(heading) || source.plan.respondents;
    if (!people && !FOR_MODELS.test(heading) && heading !== "judge") continue;
    const found = await draft.db.query<{ id: string }>(
      `SELECT DISTINCT ${fieldSql(source, "rater")} AS id FROM ${source.sheet.table}`,
    );
    for (const { id } of found) {
      draft.placed.set(id, people ? "human" : "model");
      if (FOR_MODELS.test(heading)) draft.listedAsModels.add(id);
    }
  }
}
