import type { ChartSpec } from "../components/charts/chart-spec.js";
import type { State } from "../lib/study/state.js";
import type { FlatRow } from "../lib/tables/rows.js";
import type { Term } from "./glossary.js";

export interface Link {
  text: string;
  href?: string;
}

export interface Option {
  id: string;
  name: string;
}

/** Sets one key of the page's state. `value` is what is shown; `initial` is what no URL needs to say. */
export type Control = { key: string; label: string; hidden?: boolean } & (
  | { type: "select"; options: Option[]; value: string; initial?: string }
  | { type: "checks"; options: Option[]; value: string[]; none?: string }
  | { type: "range"; min: number; max: number; step: number; value: number; unit: string }
  | { type: "search"; value: string }
);

export interface Figure {
  type: "figure";
  id: string;
  /** States the finding. */
  title: string;
  /** Where the page's title took the finding over: for when the figure stands alone. */
  finding?: string;
  /** Says what is drawn. */
  subtitle?: string;
  /** Without one, the rows are shown as a table. */
  chart?: ChartSpec;
  /** The numbers, under the names that `report` gives them. */
  rows: FlatRow[];
  /** For a query's result: its columns in order, shown under their own names and unrounded. */
  columns?: string[];
  notes?: string[];
  terms?: Term[];
  /** For the notebook: the rows that the figure is made from. */
  sql?: string;
  controls?: Control[];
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
  /** The text and the reasons start unfolded. */
  open?: boolean;
  verdicts?: Verdict[];
}

export interface ArbitrationCase {
  item: string;
  article: string | null;
  title: string;
  text: string | null;
  positions: { value: string; reason: string | null }[];
}

export interface Arbitration {
  type: "arbitration";
  /** Names the saved progress. */
  study: string;
  criterion: string;
  question: string;
  choices: { label: string; rating: string }[];
  range?: [number, number];
  /** Every unresolved conflict, in the order of review, and those of them that this page holds. */
  queue: string[];
  batch: number;
  cases: ArbitrationCase[];
}

export type Block =
  | Figure
  | Arbitration
  | { type: "text"; heading?: string; paragraphs: string[] }
  | { type: "findings"; findings: Link[] }
  | { type: "quote"; heading: string; text: string; link?: Link }
  | { type: "list"; heading: string; entries: Link[]; style?: "chips" }
  | { type: "cards"; id: string; heading: string; note?: string; cards: Card[]; links?: Link[] }
  | { type: "controls"; controls: Control[] }
  | { type: "glossary" };

export interface Content {
  title: string;
  lead?: string;
  blocks: Block[];
}

/** Where a page's figures come from: printed under each, and carried into downloads and citations. */
export interface Provenance {
  study: string;
  creators: string[];
  year?: number;
  /** The sources by name, and in full with their licences. */
  source: string;
  credits?: string;
  /** The filters in words. */
  scope: string;
  /** Such as "Simulated data". */
  badge?: string;
}

/** All that a page shows under one state. */
export interface Page extends Content {
  kicker: string;
  provenance: Provenance;
  /** The state with what was left unsaid filled in, for the filter bar. */
  shown: State;
  /** The filters that mean nothing under the criterion shown. */
  idle: string[];
}

/** For a title that is shown apart from its page, as in a tab or a link preview. */
export function badgedTitle(title: string, { badge }: Provenance): string {
  return badge ? `${badge}: ${title}` : title;
}
