import type { LoadedStudy } from "../../study/study.js";
import type { Rater } from "../../study/tables.js";
import type { KindBasis, RaterReading } from "../reading.js";
import { isUnnamedRater, LABELLER, namesModel, namesPerson, suggestsMachine } from "./rater-names.js";

type Kind = Rater["kind"];

export interface KindEvidence {
  declared: Map<string, Kind>;
  /** From where a rater stands, such as under "annotator"; `open` if that says nothing. Only raters of users' files. */
  placed: Map<string, Kind | "open">;
  /** The kind of the rest, where the user has listed all of the other kind. */
  rest?: Kind;
  hasReference: boolean;
}

/** "Maria", "J. Okafor", "MK", or a numbered code such as "R2". */
const WRITTEN_AS_NAME = /^(?:[\p{Lu}\p{Lo}][\p{L}\p{M}.'’ _-]+|[RAHPCE] ?\d{1,3})$/u;
const PLAIN_WORD = /^\p{L}[\p{L}\p{M}.'’ _]+$/u;

export function isWrittenAsName(id: string): boolean {
  return WRITTEN_AS_NAME.test(id);
}

/** Each rater's kind: as declared, else as its name makes plain, else as its place and its company suggest. */
export function settleKinds(ids: string[], { declared, placed, rest, hasReference }: KindEvidence): RaterReading[] {
  const known = (id: string): RaterReading | undefined => {
    const kind = declared.get(id);
    if (kind) return { id, kind, basis: "declared" };
    if (namesModel(id)) return { id, kind: "model", basis: "name" };
    const person = placed.has(id) && (namesPerson(id) || isUnnamedRater(id));
    return person ? { id, kind: "human", basis: "name" } : undefined;
  };
  const settled = ids.flatMap((id) => known(id) ?? []);
  // Labels that are added later say nothing of the raters who were there before.
  const people = settled.filter(({ id, kind }) => kind === "human" && !LABELLER.test(id));
  const peopleDeclared = people.some(({ basis }) => basis === "declared");
  // Models are rarely listed with nothing to hold them against.
  const peopleMissing = people.length === 0 && settled.some(({ basis }) => basis === "name") && !hasReference;

  const assume = (id: string): Kind => {
    const place = placed.get(id);
    if (place === undefined || suggestsMachine(id)) return "model";
    if (rest) return rest;
    if (place !== "open") return place;
    if (peopleDeclared) return "model";
    return isWrittenAsName(id) || (peopleMissing && PLAIN_WORD.test(id)) ? "human" : "model";
  };
  return ids.map((id) => known(id) ?? { id, kind: assume(id), basis: "assumed" });
}

/** How a loaded study came by a rater's kind. */
export function kindBasis({ reading }: Pick<LoadedStudy, "reading">, rater: string): KindBasis {
  return reading?.raters.find(({ id }) => id === rater)?.basis ?? "assumed";
}
