import type { Factor } from "../analysis/factors.js";
import type { SystemMeasure } from "../analysis/labels.js";
import type { OwnWork } from "../analysis/own-work.js";
import type { Sway } from "../analysis/sway.js";
import type { Estimate, Value } from "../statistics/value.js";
import type { Ends, Named, Sides } from "./facts.js";

export interface Failing {
  failing: number;
  responses: number;
}

/** Whose verdicts a finding rests on, in words. */
interface Rated {
  raters: string;
  /** There are several, so it allows for who rated what. */
  several: boolean;
}

/** On a scale of two words, the one that a lean above 0 is towards. */
interface Leaning {
  towards?: string;
}

/** What is found of models' own responses, and of what sways their judges. */
export interface SystemFacts {
  responses: Failing &
    Rated & {
      /** Where there is only one. */
      author?: string;
      split: number;
      /** The verdicts are judges', and people labelled only some. */
      uncorrected: boolean;
      parts?: { facet: string; value: string; other?: string; most: Failing; rest: Failing };
    };
  authors: Ends & Rated;
  /** `top` is what the highest score stands for. */
  systems: Ends & Rated & { top?: string };
  "author-standing": Rated & { name: string; rank: Estimate; count: number; top?: string };
  "system-agreement": Sides & { taus: Named[]; authors: number; pairs: number; responses: number; labels: string };

  corrected: {
    judge: string;
    author?: string;
    measure: SystemMeasure;
    judged: number;
    labelled: number;
    judgeOnly: number;
    peopleOnly: number;
    margin: number;
    needed: Value;
    leastMargin: Value;
    /** A facet that the rate differs by. */
    differsBy?: string;
  };
  "chosen-labels": { judge: string; dependOn: string[] };
  "corrected-authors": Ends & { judge: string; measure: SystemMeasure; detectable: Value };

  sway: Leaning & {
    factor: Pick<Factor, "title" | "kind">;
    /** The judges that show the strongest effect, of `count`. */
    judges: string[];
    count: number;
    sway: Sway;
    sign: number;
    /** Absent for a trend. */
    level?: string;
    /** Clear effects besides that one. */
    others: number;
    shares: boolean;
    /** On the strongest of several factors: all of them. */
    tried?: Pick<Factor, "title" | "kind">[];
  };
  "own-work": Sides & Leaning & Pick<OwnWork, "work" | "against"> & { strongest: string };
  changes: { first: string; second: string; most: Named; least: Named; count: number; items: number };
  "method-accuracy": Sides & { first: string; second: string; widest: string; kappa: Estimate };
  "weakest-criterion": Ends & { judges: string[]; reference: string };
  flattening: Sides & { least: Named; most: Named };
}
