import { group } from "d3-array";
import { columnKey } from "../columns/names.js";
import { count } from "../problems.js";
import type { ImportedRating, Subject } from "./rows.js";

type Constants = Record<string, string>;

/** An item that an earlier file gave. */
interface Known {
  id: string;
  title?: string;
  /** From 1, among the items that their files all named alike. */
  run: number;
  origin?: string;
  text?: string;
  facts: Constants;
  /** What each file said of it. */
  files: Said[];
}

interface Said {
  answers: ImportedRating[];
  /** Who was asked what, once the file's `set` is applied. */
  seatOf(answer: ImportedRating): string;
}

/** A later file's answers in one seat of a known item, beside those of each earlier file that had that seat. */
interface Meeting {
  subject: Subject;
  seat: string;
  answers: ImportedRating[];
  before: ImportedRating[][];
}

/** What `set` can say of a file's ratings. All else that it says is about the file's items. */
const SEAT_FIELDS = ["rater", "criterion", "method", "sample"];

/**
 * What a study's earlier files held. A tool names its items anew in each file, so a name alone cannot
 * tell a response that was graded again from another response.
 */
export class EarlierFiles {
  private readonly items = new Map<string, Known[]>();
  private readonly series = new Map<string, Map<string, number>>();

  /** Numbers the distinct values of a series from 1, in the order met, through all the files. */
  number(series: string, value: unknown): number {
    const numbers = this.series.get(series) ?? new Map<string, number>();
    const key = JSON.stringify(value ?? null);
    if (!numbers.has(key)) numbers.set(key, numbers.size + 1);
    this.series.set(series, numbers);
    return numbers.get(key) as number;
  }

  /** A file's subjects under ids that hold in the whole study. `set` is the file's setting. */
  place(subjects: Subject[], set: Constants, notes: string[]): Subject[] {
    const constants = Object.entries(set).map(([name, value]) => [columnKey(name), value]);
    const facts = Object.fromEntries(constants.filter(([name]) => !SEAT_FIELDS.includes(name)));
    const seated = Object.fromEntries(constants);
    const seatOf = ({ rater, criterion }: ImportedRating): string =>
      JSON.stringify([seated.rater ?? rater, seated.criterion ?? criterion, seated.method, seated.sample]);

    const matches = this.match(subjects, facts);
    const apart = subjects.filter((subject) => !matches.has(subject) && this.items.has(subject.item));
    const run = 1 + apart.reduce((last, { item }) => Math.max(last, this.named(item).at(-1)?.run ?? 0), 0);
    const { joined, copies, further } = joinAnswers(matches, seatOf);
    const placed = subjects.map((subject) => {
      const known = matches.get(subject) ?? this.newItem(subject, facts, run);
      const answers = matches.has(subject) ? (joined.get(subject) ?? []) : subject.answers;
      known.files.push({ answers, seatOf });
      return { known, subject, answers };
    });
    for (const { known, subject } of placed) {
      if (!matches.has(subject)) this.items.set(subject.item, [...this.named(subject.item), known]);
    }

    const tell = (amount: number, noun: string, what: string): void => {
      if (amount > 0) notes.push(`${what}: ${count(amount, noun)}.`);
    };
    tell(apart.length, "item", `Named as in an earlier file but not the same, and kept apart as "…/run-${run}"`);
    tell(matches.size, "item", "The same as in an earlier file, and joined with it");
    tell(copies, "rating", "Copied from an earlier file, and counted once");
    tell(further, "rating", "Given again by the same judge in a later file, and read as further samples");
    return placed.map(({ known, subject, answers }) => ({ ...subject, item: known.id, title: known.title, answers }));
  }

  private named(item: string): Known[] {
    return this.items.get(item) ?? [];
  }

  /**
   * The subjects that are earlier items: by their origin, or because the file repeats an earlier run's texts
   * throughout. To join only those texts that happen to match would give a model's steadier answers less weight.
   */
  private match(subjects: Subject[], facts: Constants): Map<Subject, Known> {
    const matches = new Map<Subject, Known>();
    for (const subject of subjects) {
      const known = this.named(subject.item).find(({ origin }) => origin !== undefined && origin === subject.origin);
      if (known) matches.set(subject, known);
    }
    const pairs = subjects
      .filter((subject) => !matches.has(subject))
      .flatMap((subject) => this.named(subject.item).map((known) => [subject, known] as const));
    const alike = ([{ text }, known]: readonly [Subject, Known]): boolean =>
      text === known.text && Object.keys(facts).every((name) => (known.facts[name] ?? facts[name]) === facts[name]);
    const repeated = [...group(pairs, ([, { run }]) => run).values()].find((run) => run.every(alike));
    return new Map([...matches, ...(repeated ?? [])]);
  }

  private newItem({ item, title, origin, text }: Subject, facts: Constants, run: number): Known {
    const first = { id: item, title, run: 1, origin, text, facts, files: [] };
    if (!this.items.has(item)) return first;
    return { ...first, id: `${item}/run-${run}`, title: title && `${title}, run ${run}`, run };
  }
}

/** What a file adds to items that are known: copies are dropped, and a judge's new answers are further samples. */
function joinAnswers(
  matches: Map<Subject, Known>,
  seatOf: Said["seatOf"],
): { joined: Map<Subject, ImportedRating[]>; copies: number; further: number } {
  const meetings = [...matches].flatMap(([subject, { files }]): Meeting[] => {
    const earlier = files.map((file) => group(file.answers, file.seatOf));
    return Array.from(group(subject.answers, seatOf), ([seat, answers]) => {
      const before = earlier.map((seats) => seats.get(seat)).filter((given) => given !== undefined);
      return { subject, seat, answers, before };
    });
  });
  // A seat's answers are copies only if all of them are: a judge that is asked again repeats some by chance.
  const changed = new Set(meetings.filter(isChanged).map(({ seat }) => seat));
  const joined = new Map<Subject, ImportedRating[]>();
  let [copies, further] = [0, 0];
  for (const { subject, seat, answers, before } of meetings) {
    const given = before.flat().length;
    if (given > 0 && !changed.has(seat)) {
      copies += answers.length;
      continue;
    }
    // Two people may each be "annotator 1" of their own server, so the reader is left to ask who is who.
    const again = given > 0 && answers[0].kind === "model";
    if (again) further += answers.length;
    const kept = again ? answers.map((answer, n) => ({ ...answer, sample: String(given + n + 1) })) : answers;
    joined.set(subject, [...(joined.get(subject) ?? []), ...kept]);
  }
  return { joined, copies, further };
}

function isChanged({ answers, before }: Meeting): boolean {
  const said = (list: ImportedRating[]): string =>
    JSON.stringify(list.map(({ rating, reply, status, rationale }) => [rating, reply, status, rationale]));
  return before.length > 0 && !before.map(said).includes(said(answers));
}
