import { randomLcg } from "d3-random";
import { csv } from "./support.js";

const SCALES = {
  "1..5": [1, 2, 3, 4, 5],
  "-1,-0.5,0.5,1": [-1, -0.5, 0.5, 1],
  "-1.0..1.0": [-1, -0.7, -0.6, -0.2, -0.1, 0, 0.2, 0.3, 0.55, 0.9, 1],
  "no,maybe,yes": ["no", "maybe", "yes"],
  "INVALID,VALID": ["INVALID", "VALID"],
};
export const SCALE_NAMES = Object.keys(SCALES);
const COUNTRIES = ["FRA", "DEU", "ESP", "ITA", "USA", "JPN", "NGA", "BRA", "IND", "KEN", "EGY"];

/** A ratings file with all that makes one awkward: skipped items, samples, methods, failures and some references. */
export function randomStudy(seed, scale, size = 45) {
  const random = randomLcg(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const values = SCALES[scale];
  const [people, samples, given] = [pick([0, 1, 3, 4]), pick([1, 2, 3]), pick([0, 0.3, 1])];
  const raters = [
    ...["m1", "m2", "m3", "m4"].map((rater) => ({ rater, kind: "model", method: "direct" })),
    ...["m1", "m2"].map((rater) => ({ rater, kind: "model", method: "other" })),
    ...Array.from({ length: people }, (_, at) => ({ rater: `rater-${at + 1}`, kind: "human", method: "direct" })),
  ];
  const rows = Array.from({ length: size }, (_, at) => {
    const item = {
      item: `i${at}`,
      article: pick(["a", "b", "c"]),
      country: pick(COUNTRIES),
      author: pick(["m1", "m2"]),
    };
    const reference = random() < given ? pick(values) : "";
    return raters
      .filter(() => random() < 0.85)
      .flatMap((rater) =>
        Array.from({ length: rater.kind === "model" ? samples : 1 }, (_, sample) => ({
          ...item,
          ...rater,
          reference,
          sample,
          rating: random() < 0.08 ? "" : pick(values),
        })),
      );
  }).flat();
  return { rows, values, scale, text: csv(rows) };
}
