import type { Rater } from "../../study/tables.js";
import { columnKey } from "../columns/names.js";
import type { Draft } from "../draft.js";
import type { Series } from "../finish/census.js";
import { quote, quoteAll } from "../problems.js";
import { namesPerson, namesRater } from "./rater-names.js";
import type { KindEvidence } from "./settle-kinds.js";

/** The raters that the user has named, in an option or the manifest. */
export function listedRaters({ options, manifest }: Draft): string[] {
  const { people = [], models = [], kinds = {} } = options;
  return [...people, ...models, ...Object.keys(kinds), ...manifest.raters.map(({ id }) => id)];
}

export function isListedRater(draft: Draft, name: string): boolean {
  return listedRaters(draft).some((id) => columnKey(id) === columnKey(name));
}

export function isRaterName(draft: Draft, name: string): boolean {
  return namesRater(name) || isListedRater(draft, name);
}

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
  if (!hasFiles) for (const id of ids) declared.set(id, "model");
  // "human" can stand under the heading "model", as one more system.
  for (const [id, kind] of draft.headed) if (kind === "human" || !namesPerson(id)) declared.set(id, kind);
  // A manifest's `kind` defaults to model, which must not turn a person into a model whose name is published.
  for (const { id, kind } of [...loaded, ...manifest.raters]) {
    if (kind && declared.get(id) !== "human") declared.set(id, kind);
  }
  const [people, models] = [options.people, options.models].map((names = []) => findRaters(draft, names, ids));
  for (const id of people.filter((id) => models.includes(id))) {
    draft.fail(`${quote(id)} is given as both a person and a model. Keep one.`, { about: "kinds" });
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
      draft.fail(`--people or --models names ${quote(name)}, but the raters of ${draft.id} are ${quoteAll(ids, 20)}.`, {
        about: "kinds",
      });
    }
    return found;
  });
}
