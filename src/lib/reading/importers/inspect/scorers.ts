import type { EarlierFiles } from "../earlier-files.js";
import { type Fields, isObject } from "../shape.js";
import type { Log, Sample } from "./schema.js";

export interface Scorer {
  /** Its key in a sample's scores. */
  name: string;
  rater: string;
  criterion: string;
}

interface Declared {
  /** Its name in the task, which several scorers may share. */
  kind: string;
  options: Fields;
}

/**
 * A scorer that asks one model is that model, as a judge; any other is a rater of its own name. Scorers that differ
 * only in their judge share a criterion, so that the judges can be compared.
 */
export function findScorers(log: Log, earlier?: EarlierFiles): Scorer[] {
  const declared = declaredScorers(log);
  const asked = new Map<string, Set<string>>();
  for (const sample of log.samples) {
    for (const name of Object.keys(sample.scores ?? {})) asked.set(name, asked.get(name) ?? new Set());
    for (const [name, model] of judgeCalls(sample)) asked.get(name)?.add(model);
  }
  if (asked.size === 0 && log.samples.some(({ error }) => error)) {
    for (const name of declared.keys()) asked.set(name, new Set());
  }

  const scorers: Scorer[] = [];
  const question = (name: string): string => {
    const { kind = name, options } = declared.get(name) ?? {};
    return JSON.stringify([kind, { ...options, model: null, model_role: null }]);
  };
  for (const [name, models] of asked) {
    const option = declared.get(name)?.options.model;
    const named = isObject(option) ? option.model : option;
    if (models.size === 0 && typeof named === "string") models.add(named);
    const rater = models.size === 1 ? [...models][0] : name;
    const alike = scorers.filter((scorer) => question(scorer.name) === question(name));
    const joins = alike.length > 0 && alike.every((scorer) => scorer.rater !== rater);
    // A log that was scored again may put another question under the same name.
    const version = earlier?.number(`scorer ${log.eval.run_id} ${log.eval.task} ${name}`, question(name)) ?? 1;
    const own = version > 1 && log.eval.run_id ? `${name} ${version}` : name;
    scorers.push({ name, rater, criterion: joins ? alike[0].criterion : own });
  }
  return scorers;
}

/** By their keys in a sample's scores: Inspect numbers a name that is used again, from 1. */
function declaredScorers(log: Log): Map<string, Declared> {
  const declared = new Map<string, Declared>();
  for (const { name, options } of log.eval.scorers ?? []) {
    const earlier = [...declared.values()].filter(({ kind }) => kind === name).length;
    declared.set(name + (earlier || ""), { kind: name, options: options ?? {} });
  }
  return declared;
}

/** Each call to a model with the scorer that made it. Old logs mark a scorer by steps, new ones by spans. */
function* judgeCalls({ events }: Sample): Iterable<[string, string]> {
  let scorer: string | undefined;
  for (const { event, type, name, action, model } of events) {
    const begins = event === "span_begin" || (event === "step" && action === "begin");
    if (begins && (type === "scorer" || type === "solver")) scorer = type === "scorer" ? String(name) : undefined;
    else if (event === "model" && scorer && typeof model === "string") yield [scorer, model];
  }
}
