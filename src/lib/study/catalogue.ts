import type { Criterion } from "./criterion.js";
import type { Manifest } from "./manifest.js";
import type { Status } from "./tables.js";

export interface RaterInfo {
  id: string;
  name: string;
  kind: "human" | "model";
  family: string | null;
  /** Stands for another person on each item, so it can be pooled with others but not compared with them. */
  unnamed?: boolean;
}

/** One rater by one method: the unit that gets a score, since methods are never pooled. */
export interface SeriesInfo {
  rater: number;
  method: string;
}

export interface CriterionInfo extends Criterion {
  title: string;
  /** The series that answered, the best covered method's first. */
  series: number[];
  methods: string[];
  statuses: Partial<Record<Status, number>>;
  /** Some rater answered an item more than once. */
  repeated: boolean;
  /** Items with a reference, and those among them whose reference is given. */
  referenced: number;
  given: number;
  /** Some rated items have a reference, and some have none. */
  partlyLabelled: boolean;
  /** Some rated items are models' own responses. */
  authored: boolean;
  /** Some rated items belong to a country. */
  located: boolean;
}

/** Stands for a missing value of a facet that splits the study, since every item must fall on some side. */
export const NO_VALUE = "(none)";

export interface FacetInfo {
  id: string;
  /** Its name in URLs and after `--where`: the id, unless that is taken. */
  key: string;
  title: string;
  split: boolean;
  values: string[];
  /** By value, where pages call it something else. */
  names?: Record<string, string>;
}

/** A number that items can be filtered by: a numeric facet or, without `facet`, the length of their texts. */
export interface RangeInfo {
  facet?: string;
  key: string;
  title: string;
  /** Its values in a few groups, ascending. */
  bands: [least: number, most: number][];
}

export interface Protocol {
  prompts: { title: string; text: string }[];
  settings: { name: string; value: string }[];
}

type Described = "title" | "summary" | "year" | "citation" | "licence" | "caveats" | "badge" | "pilot" | "terms";

/** All that is known of a study without reading its tables. Stored tables refer to its lists by position. */
export interface Catalogue extends Pick<Manifest, Described> {
  id: string;
  /** Who to cite. */
  creators: string[];
  simulated: boolean;
  notes: string[];
  sources: { credit: string; licence: string; homepage?: string; base?: string; files: Record<string, string> }[];
  protocol?: Protocol;
  analysis: Manifest["analysis"] & { western: string[] };
  criteria: CriterionInfo[];
  methods: { id: string; title: string; description?: string; minMax: boolean }[];
  raters: RaterInfo[];
  series: SeriesInfo[];
  articles: { id: string; title: string; group: string | null; url: string | null }[];
  countries: { id: string; name: string; region: string; numeric?: string; centre?: [number, number] }[];
  /** The raters that wrote items. */
  authors: number[];
  /** Those with few enough values to filter by. */
  facets: FacetInfo[];
  ranges: RangeInfo[];
  /** Every facet's id. */
  itemColumns: string[];
  items: number;
  similarities: number;
  decisions: number;
  /** What is resampled for intervals: the clusters themselves or, where there are many, seeded groups of them. */
  clusters: { count: number; groups: number; unit: "country" | "item" | "group" };
  /** The number of files of each stored table. */
  parts: Record<string, number>;
}

/** The keys of a study's own filters. */
export function facetKeys({ facets, ranges }: Catalogue): string[] {
  return [...new Set([...facets, ...ranges].map(({ key }) => key))];
}
