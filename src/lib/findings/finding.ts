import type { Estimate } from "../statistics/value.js";
import type { Facts } from "./facts.js";

/**
 * `clear`: tested, and it stands out of the noise. `unclear`: tested, and it does not. `untested`: the data allows no
 * test. `descriptive`: it reports figures, and claims no difference.
 */
export type Verdict = "clear" | "unclear" | "untested" | "descriptive";

/** What a finding speaks of. Whatever narrows it is named here, since a sentence may be quoted without its page. */
export interface Scope {
  /** Titles, where the study has more than one. */
  criterion?: string;
  method?: string;
  /** The sides of the splits, and the filters on items. */
  filters: { key: string; title: string; split: boolean; names: string[] }[];
  /** Those that a filter on raters keeps. */
  raters: { id: string; name: string }[];
  /** The Western group, where the reader has changed it and the finding rests on it. */
  western?: string[];
  /** The settings that it rests on, where the reader has given them. */
  settings?: Record<string, string>;
  /** The people's mean has been chosen as the reference. */
  meanOfPeople?: boolean;
  /** How many articles the selected items are on. */
  articles: number;
  pilot: boolean;
  simulated: boolean;
  /** The study's own words. */
  words: Record<"reference" | "people" | "item" | "article" | "high" | "low" | "fail", string>;
}

/** What became of a clear finding without one person or one article. */
export interface Fall {
  without: "person" | "article";
  name: string;
  /** Of the differences that were clear, those that still are. */
  kept: number;
  of: number;
  /** Every one of them now points the other way. */
  reversed: boolean;
  /** Differences that have become clear instead. */
  gained: number;
}

export interface Test {
  method: "jackknife" | "fisher" | "stand-in";
  /** The number of comparisons that it allows for. */
  comparisons: number;
  /** It allows for the choice of articles, and so speaks of others like them. */
  general: boolean;
  /** The difference is clear on these articles, but not once their choice is allowed for. */
  onlyHere?: boolean;
  /** How many people and articles a clear finding was rechecked without, and the worst that came of it. */
  rechecked?: { people: number; articles: number; falls: Fall[] };
}

/** A notable share of a model's items that have no score, or on which its samples tie. */
export interface NotableLapse {
  name: string;
  share: number;
  kind: "refused" | "failed" | "tied";
}

export type FindingOf<Kind extends keyof Facts> = {
  /** The name that it was asked for by. */
  claim: string;
  /** The ids of the raters, articles or countries that it is about, the foremost first. */
  subject: string[];
  scope: Scope;
  estimate: Estimate | null;
  test: Test | null;
  verdict: Verdict;
  lapses?: NotableLapse[];
  /** The shape of its facts. Several claims may share one. */
  kind: Kind;
  facts: Facts[Kind];
};

export type Finding = { [Kind in keyof Facts]: FindingOf<Kind> }[keyof Facts];

/** Whether there is a difference to speak of, if only on these articles. */
export function isFound({ verdict, test }: Pick<Finding, "verdict" | "test">): boolean {
  return verdict === "clear" || test?.onlyHere === true;
}
