import { perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, seriesOf, slotsOf } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import type { LevelEffects } from "../statistics/level-effects.js";
import { againstReference, Comparison } from "./comparison.js";
import { swayEffects, swaysOf } from "./sway.js";

/** The other work is level 0, and the judge's own, or its family's, is level 1. */
export const OWN = [0, 1];

export interface OwnWork {
  judge: Series;
  /** `family` is the work of the other models of its family. */
  work: "own" | "family";
  against: "reference" | "judges";
}

/** Each way that a judge's lean on its own work can be set against its lean on unrelated authors' work. */
export const ownWorkCases = perSelection((selection): OwnWork[] => {
  // `favour` does this for the verdicts of a peer review.
  if (!selection.criterion.authored || selection.criterion.peerReview || !swaysOf(selection).includes("lean"))
    return [];
  const cases = selection.models.flatMap((judge) =>
    (["own", "family"] as const)
      .filter((work) => selection.catalogue.authors.some((author) => kinship(selection, judge, author) === work))
      .flatMap((work) => (["reference", "judges"] as const).map((against) => ({ judge, work, against }))),
  );
  return cases.filter((each) => OWN.every((level) => ownWorkEffects(selection, each).level(level).count > 0));
});

function kinship({ catalogue }: Selection, judge: Series, author: number): OwnWork["work"] | undefined {
  if (author === judge.rater) return "own";
  return judge.family !== null && catalogue.raters[author].family === judge.family ? "family" : undefined;
}

const known = perSelection(() => new Map<OwnWork, LevelEffects>());

export function ownWorkEffects(selection: Selection, ownWork: OwnWork): LevelEffects {
  const found = known(selection).get(ownWork);
  if (found) return found;
  const { judge, work, against } = ownWork;
  const levels = selection.catalogue.raters.map((_, author) => {
    const kin = kinship(selection, judge, author);
    return kin === undefined ? 0 : kin === work ? 1 : -1;
  });
  const groups = { size: 2, of: selection.keys.author.map((author) => (author < 0 ? -1 : levels[author])) };
  const comparison = against === "reference" ? againstReference(selection, judge) : againstUnrelated(selection, judge);
  const effects = swayEffects(selection, comparison, groups, "lean");
  known(selection).set(ownWork, effects);
  return effects;
}

/** A judge against the mean of the other judges that are no kin of the author. Filters do not change them. */
function againstUnrelated(selection: Selection, judge: Series): Comparison {
  const { frame, catalogue, keys, scale, criterion } = selection;
  return perFrame(frame, `${judge.index} against unrelated judges`, () => {
    const judges = seriesOf(catalogue, criterion).filter(
      ({ kind, method }) => kind === "model" && method === judge.method,
    );
    const unrelated = new Map(
      catalogue.authors.map((author) => [
        author,
        slotsOf(
          catalogue,
          judges.filter((other) => other.index !== judge.index && !kinship(selection, other, author)),
        ),
      ]),
    );
    const comparison = new Comparison(scale, catalogue.items);
    for (let item = 0; item < catalogue.items; item++) {
      const slots = unrelated.get(keys.author[item]);
      let [own, count, sum] = [Number.NaN, 0, 0];
      for (let entry = frame.start[item]; slots && entry < frame.start[item + 1]; entry++) {
        if (frame.series[entry] === judge.index) own = frame.score[entry];
        if (slots[frame.series[entry]] < 0) continue;
        count++;
        sum += frame.score[entry];
      }
      if (!Number.isNaN(own)) comparison.add(item, own, sum / count);
    }
    return comparison;
  });
}
