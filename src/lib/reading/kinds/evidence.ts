import type { Rater } from "../../study/tables.js";
import { columnKey } from "../columns/names.js";
import type { Draft } from "../draft.js";
import type { Series } from "../finish/census.js";
import { quote, quoteAll } from "../problems.js";
import { namesPerson } from "./rater-names.js";
import type { KindEvidence } from "./settle-kinds.js";

/** All that the options, the manifest, the loaders and the files say of the raters' kinds. */
export async function gatherEvidence(
  draft: Draft,
  ids: string[],
  loaded: Rater[],
  census: Series[],
): Promise<KindEvidence> {
  const { manifest, options } = draft;
  const hasFiles = draft.reading.sheets.some(({ layout }) => layout !== undefined);
  const declared: KindEvidence["declared"] = new Map();
  // Whoever a loader of our own names is a model, unless it says otherwise.
  for (const id of hasFiles ? draft.listedAsModels : ids) if (!hasFiles || !namesPerson(id)) declared.set(id, "model");
  // A manifest's `kind` defaults to model, which must not turn a person into a model whose name is published.
  for (const { id, kind } of [...loaded, ...manifest.raters]) {
    if (kind && declared.get(id) !== "human") declared.set(id, kind);
  }
  const [people, models] = [options.people, options.models].map((names = []) => findRaters(draft, names, ids));
  for (const id of people.filter((id) => models.includes(id))) {
    draft.fail(`${quote(id)} is given as both a person and a model. Keep one.`);
  }
  for (const id of models) declared.set(id, "model");
  for (const id of people) declared.set(id, "human");
  for (const [id, kind] of Object.entries(options.kinds ?? {})) declared.set(id, kind);

  const rest = people.length > 0 ? "model" : models.length > 0 ? "human" : undefined;
  return {
    declared,
    placed: new Map(census.map(({ rater }) => [rater, draft.placed.get(rater) ?? "open"])),
    rest: people.length > 0 && models.length > 0 ? undefined : rest,
    hasReference: (await draft.db.query("SELECT 1 FROM given LIMIT 1")).length > 0,
  };
}

/** A misspelt name would otherwise leave a person a model. */
function findRaters(draft: Draft, names: string[], ids: string[]): string[] {
  return names.flatMap((name) => {
    const found = ids.includes(name) ? [name] : ids.filter((id) => columnKey(id) === columnKey(name));
    if (found.length === 0) {
      draft.fail(`--people or --models names ${quote(name)}, but the raters of ${draft.id} are ${quoteAll(ids, 20)}.`);
    }
    return found;
  });
}
