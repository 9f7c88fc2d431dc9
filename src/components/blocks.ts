/** What a page's slots hold, as plain data: a worker or the build makes it, and `markup/` draws it. */

import type { Wording } from "../lib/findings/wording.js";
import type { State } from "../lib/study/state.js";
import type { Heading } from "../lib/tables/columns.js";
import type { FlatRow } from "../lib/tables/rows.js";
import type { Term } from "../lib/text/glossary.js";
import type { ChartSpec } from "./charts/chart-spec.js";
import type { LiveEstimates, Queue } from "./queue-blocks.js";

export interface Link {
  text: string;
  href?: string;
}

export interface Option {
  id: string;
  name: string;
}

/** Sets one key of the page's state. `value` is what is shown; `initial` is what no URL needs to say. */
export type Control = {
  key: string;
  label: string;
  hidden?: boolean /** Folded away until it is asked for. */;
  advanced?: boolean;
} & (
  | { type: "select"; options: Option[]; value: string; initial?: string }
  | { type: "checks"; options: Option[]; value: string[]; none?: string; unlisted?: string[] }
  | { type: "range"; min: number; max: number; step: number; value: number; unit: string }
  | { type: "between"; min: number; max: number; value: string }
  | { type: "search"; value: string }
  | { type: "sql"; value: string; columns: string[] }
);

/** Where a figure comes from: printed under it, and carried into downloads and citations. */
export interface Provenance {
  study: string;
  creators: string[];
  year?: number;
  /** The sources by name, and in full with their licences. */
  source: string;
  credits?: string;
  /** The filters in words. */
  scope: string;
  /** For exports: the filters with no list cut, every setting, and the raters. */
  full?: { scope: string; settings: string; raters: string };
  /** Such as "Simulated data". */
  badge?: string;
}

export interface FigureColumn extends Heading {
  key: string;
  /** For a column of ids, their names. */
  names?: [id: string, name: string][];
  /** A query's own column: shown unrounded. */
  verbatim?: boolean;
}

/** A headline in its two parts, so that its scope can be set in smaller type. */
export type Scoped = Pick<Wording, "sentence" | "scope">;

/** How to get a figure again, from `report` or in the notebook. */
export interface Origin {
  /** Its name in `<atlas-figure>`, and its table's after `--table`. */
  figure: string;
  table: string;
  /** What it shows, in words that hold under any settings. */
  title: string;
  where: State;
  /** Its columns of the table, and SQL that keeps its rows. */
  fields: string[];
  tests: string[];
  /** A query for the scores that it was worked out from. */
  beneath: string;
}

export interface Figure {
  type: "figure";
  id: string;
  title: string;
  scoped?: Scoped;
  /** Where the page states the figure's finding elsewhere: its sentence, as the title of exports. */
  finding?: string;
  /** Under a title that is a finding: its number, interval and method. */
  detail?: string;
  /** Says what is drawn. */
  subtitle?: string;
  /** Says what the chart's links do. Exports, which have none, leave it out. */
  hint?: string;
  /** Without one, the rows are shown as a table. */
  chart?: ChartSpec;
  columns: FigureColumn[];
  /** As `report` gives them. */
  rows: FlatRow[];
  /** What the chart draws beside them for comparison, such as their total. A label stands in place of an id. */
  beside?: FlatRow[];
  notes?: string[];
  terms?: Term[];
  /** Without one, it does not open in the notebook. */
  origin?: Origin;
  controls?: Control[];
  provenance: Provenance;
}

export interface Verdict {
  name: string;
  human: boolean;
  value: string;
  /** Such as "too lenient". */
  flag?: string;
  reason?: string;
}

export interface Card {
  title: string;
  href?: string;
  facts: string[];
  text?: string;
  /** Only the text's first lines are shown. */
  snippet?: boolean;
  /** The text and the reasons start unfolded. */
  open?: boolean;
  verdicts?: Verdict[];
}

/** What an empty page lacks, and links to where there is something. */
export interface WayOn {
  text: string;
  links: Link[];
}

export type Block =
  | Figure
  | Queue
  | LiveEstimates
  | { type: "headline"; title: string; scoped?: Scoped; lead?: string; checks?: string }
  | { type: "words"; text: string }
  | { type: "finding"; headline: string; scoped?: Scoped; detail?: string; checks?: string; evidence?: string }
  | { type: "paragraphs"; paragraphs: string[] }
  | { type: "quote"; heading: string; text: string; markdown?: boolean; link?: Link }
  | { type: "list"; entries: Link[]; style?: "chips" }
  | { type: "glossary" }
  | { type: "cards"; id: string; heading: string; note?: string; cards: Card[]; links?: Link[] }
  | { type: "controls"; controls: Control[] }
  | { type: "filters"; controls: Control[] }
  | { type: "scope"; chips: Link[]; missing?: WayOn; clear: string; question?: string; scale: string };

/** All that a page's slots hold under one state. */
export interface PageAnswer {
  /** In the order of the slots. */
  slots: Block[][];
  /** The state with what was left unsaid filled in, for the filter bar. */
  shown: State;
  /** The filters that mean nothing under the criterion shown. */
  idle: string[];
  /** The filters leave no score. */
  empty: boolean;
}

export function figuresIn({ slots }: Pick<PageAnswer, "slots">): Figure[] {
  return slots.flat().filter((block) => block.type === "figure");
}

/** The anchor of a page's one paged list. */
export const LIST = "list";

/** Nothing where no entry is left. */
export function listOf(entries: (string | Link | false | undefined)[]): Block[] {
  const kept = entries.flatMap((entry) => (entry ? [typeof entry === "string" ? { text: entry } : entry] : []));
  return kept.length > 0 ? [{ type: "list", entries: kept }] : [];
}

/** Just what a control needs of them, since an answer travels. */
export function optionsOf(list: Option[]): Option[] {
  return list.map(({ id, name }) => ({ id, name }));
}
