import type { Database } from "../database/database.js";
import type { Manifest } from "../study/manifest.js";
import type { Scale } from "../study/scale.js";
import type { ScaleSpec } from "../study/scale-spec.js";
import type { Rater } from "../study/tables.js";
import { describeReading } from "./describe-reading.js";
import type { Series } from "./finish/census.js";
import { type Advice, InvalidStudyError, type Place, type Problem, summarise } from "./problems.js";
import { ensureRatingsTable } from "./ratings-view.js";
import { emptyReading, type Reading } from "./reading.js";

/** What a user can say of how files are read, without a manifest. */
export interface ReadingOptions {
  /** The scale of every criterion that the manifest leaves open. */
  scale?: string;
  /** Raters that are people. If only one of these two lists is given, raters of no known kind are of the other. */
  people?: string[];
  models?: string[];
  /** The encoding of every text file that the manifest leaves open. */
  encoding?: string;
}

export interface DraftOptions extends ReadingOptions {
  log(message: string): void;
  /** By criterion. */
  scales?: Record<string, ScaleSpec>;
  /** By rater. These say nothing of the other raters. */
  kinds?: Record<string, Rater["kind"]>;
  /** Keeps each sheet's first rows in the reading. */
  preview?: boolean;
  /** Takes the reading, in place of the lines that go to `log`. */
  onReading?(reading: Reading): void;
  /** Takes every problem, row by row, in place of the short summary that goes to `log`. */
  onProblem?(problem: Problem): void;
}

/** A study while it is being loaded: its tables, and what has been found out about them so far. */
export class Draft {
  readonly notes: string[] = [];
  readonly reading = emptyReading();
  /** The kind that a rater's place in a file suggests, and the kind that a header states. */
  readonly placed = new Map<string, Rater["kind"]>();
  readonly headed = new Map<string, Rater["kind"]>();
  /** Raters whose ratings on a criterion are means, and so may lie between its points. */
  readonly averaged: { rater: string; criterion: string }[] = [];
  /** Criteria whose ratings do not settle their scale. */
  readonly suspectScales = new Set<string>();
  private readonly doubts: Problem[] = [];
  /** Scales that the files' reader had to settle in order to turn words into numbers. */
  readonly scales = new Map<string, Scale>();
  /** Log-probability scores that a file holds already scaled. */
  readonly scaledAlready: { rater: string; criterion: string; method: string }[] = [];
  /** Whether `ratings` is a view of the files' rows, whose items and repeats the files' reader has dealt with. */
  ratingsAreView = false;
  /** Of all the ratings, if the files' reader has already taken it. */
  census?: Series[];
  private readonly problems: Problem[] = [];

  constructor(
    readonly id: string,
    public manifest: Manifest,
    readonly db: Database,
    readonly options: DraftOptions,
  ) {}

  scaleSpec(criterion: string): ScaleSpec | undefined {
    const { scale, scales = {} } = this.options;
    const chosen = Object.hasOwn(scales, criterion) ? scales[criterion] : scale;
    return this.manifest.criteria.find(({ id }) => id === criterion)?.scale ?? chosen;
  }

  /** What a file says of its own criteria, where neither the manifest nor the user says otherwise. */
  suggestCriteria(stated: Manifest["criteria"]): void {
    const criteria = new Map(this.manifest.criteria.map((criterion) => [criterion.id, criterion]));
    for (const criterion of stated) {
      const scale = this.scaleSpec(criterion.id) ?? criterion.scale;
      criteria.set(criterion.id, { ...criterion, ...criteria.get(criterion.id), scale });
    }
    this.manifest = { ...this.manifest, criteria: [...criteria.values()] };
  }

  /** How many rows to name for each kind of problem. */
  get examples(): number {
    return this.options.onProblem ? 1000 : 3;
  }

  /** Call before changing `ratings`. A view spares most studies a second copy of their largest table. */
  async storeRatings(): Promise<void> {
    if (!this.ratingsAreView) return;
    await ensureRatingsTable(this.db);
    this.ratingsAreView = false;
  }

  /** For the site's readers and the terminal. Never a path or a person's name. */
  note(message: string): void {
    if (this.notes.includes(message)) return;
    this.notes.push(message);
    this.options.log(message);
  }

  warn(message: string, place: Place & Advice = {}): void {
    this.problems.push({ severity: "warning", message, ...place });
  }

  fail(message: string, place: Place & Advice = {}): void {
    this.problems.push({ severity: "error", message, ...place });
  }

  /** An error that waits until the raters and the other scales are known, so that the reading is whole. */
  doubtScale(criterion: string, message: string, more: Place & Advice): void {
    this.suspectScales.add(criterion);
    this.doubts.push({ severity: "error", message, about: "scale", ...more });
  }

  raiseDoubts(): void {
    this.problems.push(...this.doubts.splice(0));
  }

  /** Errors are gathered, so that one run shows them all, and thrown here. */
  stopIfFailed(): void {
    if (this.problems.some((problem) => problem.severity === "error"))
      throw new InvalidStudyError([...this.problems, ...this.doubts]);
  }

  reportReading(): void {
    if (this.options.onReading) this.options.onReading(this.reading);
    else for (const line of describeReading(this.reading, this.id)) this.options.log(line);
  }

  reportWarnings(): void {
    const warnings = this.problems.filter((problem) => problem.severity === "warning");
    if (this.options.onProblem) warnings.forEach(this.options.onProblem);
    else for (const line of summarise(warnings)) this.options.log(`Warning: ${line}`);
  }
}
