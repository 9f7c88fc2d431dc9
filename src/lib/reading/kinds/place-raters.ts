import { columnKey } from "../columns/names.js";
import type { Draft } from "../draft.js";
import { fieldColumn, fieldSql, type Source } from "../tables/source.js";

const FOR_PEOPLE =
  /^(?:annotator|reviewer|coder|labell?er|worker|participant|respondent|response ?id|expert|user|e ?mail|name)/;
const FOR_MODELS = /^(?:judge )?(?:model|llm)(?: name| id)?$/;

/** Notes what each rater's place in a file says of its kind. A row of kinds, or the heading "model", declares it. */
export async function placeRaters(draft: Draft, sources: Source[]): Promise<void> {
  for (const source of sources.filter(({ entry }) => entry.table === "ratings")) {
    for (const { name, column, as } of source.plan.layout === "rater-columns" ? source.plan.wide : []) {
      const kind = source.sheet.kinds?.[column];
      if (kind) draft.headed.set(as?.rater ?? name, kind);
    }
    const heading = columnKey(fieldColumn(source, "rater") ?? "");
    const people = FOR_PEOPLE.test(heading) || source.plan.respondents;
    if (!people && !FOR_MODELS.test(heading) && heading !== "judge") continue;
    const found = await draft.db.query<{ id: string }>(
      `SELECT DISTINCT ${fieldSql(source, "rater")} AS id FROM ${source.sheet.table}`,
    );
    for (const { id } of found) {
      draft.placed.set(id, people ? "human" : "model");
      if (FOR_MODELS.test(heading)) draft.headed.set(id, "model");
    }
  }
}
