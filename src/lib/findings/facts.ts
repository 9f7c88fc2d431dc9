import type { StandInRow } from "../analysis/stand-in.js";
import type { Weighting } from "../statistics/kappa.js";
import type { Estimate } from "../statistics/value.js";
import type { SystemFacts } from "./system-facts.js";

export interface Named {
  name: string;
  value: number;
}

export type Closeness = "r" | "mae" | "misaligned";

/** The two ends of a ranking of `count` things, and those that cannot be told from the first, itself included. */
export interface Ends {
  first: Named;
  last: Named;
  level: string[];
  count: number;
}

/** Those of `count` raters that are clearly above 0, and clearly below, the furthest first. */
export interface Sides {
  above: Named[];
  below: Named[];
  count: number;
}

export interface Threshold {
  /** Absent on a scale of words, where any difference counts. */
  size?: number;
  steps: boolean;
}

/** One answer given to every item, in words, and its error. */
export interface ConstantAnswer {
  rating: number;
  answer: string;
  error: number;
}

/** `noise` is set where the scores follow the reference no better than shuffled ones, so that nothing was tested. */
export interface Facts extends SystemFacts {
  closest: Ends & {
    measure: Closeness;
    items: number;
    unranked: string[];
    ownWork: boolean;
    constant?: ConstantAnswer;
    noise: boolean;
  };
  standing: {
    name: string;
    measure: Closeness;
    items: number;
    place: number;
    count: number;
    /** The others that it cannot be told from, if it is first. */
    rivals: number;
    /** Some model is in the ranking by more than one method. */
    repeats: boolean;
    constant?: ConstantAnswer;
  };
  /** `only` names the model, where there is just one. */
  baseline: Sides & { best: Named; baseline: number; only?: string };
  compare: { measure: Closeness | "als"; items: number; a: Named; b: Named; constant?: ConstantAnswer };
  methods: { first: string; second: string; models: string[] };
  missing: { answers: number; tied: number; name?: string };

  misaligned: {
    models: string[];
    threshold: Threshold;
    ratings: number;
    high?: number;
    low?: number;
    constant?: ConstantAnswer;
  };
  /** A question about the level of scores that have none. */
  "no-level": {
    distances?: boolean;
    paper?: { models: string[]; threshold: Threshold; misaligned: number; shuffled: number };
  };
  lean: Sides & { averages: [lowest: Named, highest: Named]; reference?: number; people: boolean };
  hardest: Ends & {
    measure: Closeness;
    groups: boolean;
    models: string[];
    located: boolean;
    noise: boolean;
    /** The errors that shuffled scores have at the two ends. */
    shuffled?: [first: number, last: number];
  };

  "peer-agreement": Ends & { unlinked: boolean };
  leniency: Ends;
  favour: { sign: number };
  /** `byJudges` is set where the link is clear only until it allows for who judged. */
  "peer-alignment": { models: number; sign: number; byJudges: boolean; reference: string };
  steady: Ends & { measure: "spread" | "similarity" };

  "stand-in": {
    yes: string[];
    no: string[];
    count: number;
    published: number;
    /** The judge that is closest to the people, and the first bar that it missed. */
    nearest: { name: string; reason: StandInRow["reason"]; constant: string };
    people: Estimate;
  };
  "judge-stands-in": {
    name: string;
    row: StandInRow;
    constant: string;
    unit: "steps" | "points" | "misses";
    lean?: number;
    people: Estimate;
  };
  panel: { people?: Estimate; models?: Estimate };
  agreement: { measure: Weighting | "r"; models: boolean; lowest: number; highest: number; pairs: number };
  yardstick: Sides & { only?: string; weighting: Weighting; items: number };
  /** `items` is how many the middle rater has. */
  crowd: { people: boolean; count: number; quartiles: [number, number]; items: number; weighting: Weighting };
  match: {
    against: string;
    models: boolean;
    count: number;
    /** The one that is counted is a pooled crowd. */
    crowd: boolean;
    /** To match is to fall in the same band of a continuous scale. */
    banded: boolean;
    lowest: Named;
    highest: Named;
    commonest?: number;
  };
  severity: Sides & { lowest: Named; highest: Named; furthest: string };

  "western-gap": {
    measure: "r" | "mae";
    models: string[];
    western: number;
    other: number;
    countries: [western: number, other: number];
    /** The models one by one, the closest to the reference first. */
    gaps: Named[];
    own: Sides;
    baseline?: number;
    /** The gap in error that shuffled scores have. */
    shuffled?: number;
    noise: boolean;
  };
  "country-extremes": { country: string; highest: Named; lowest: Named };
  "country-order": { country: string; count: number; best: Named; baseline: number };
  "country-furthest": { country: string; topic: string; models: string[]; score: number; reference: number };

  conflicts: { distance: number; threshold: number; fixed: boolean; pairs: number; flagged: number };
  arbitrated: { conflicts: number; decided: number; open: number; disputed: number };
  majority: { settled: number; conflicts: number };
}
