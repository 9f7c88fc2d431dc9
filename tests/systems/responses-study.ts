import { cross, range } from "d3-array";

const likert = (value) => Math.min(5, Math.max(1, Math.round(value)));

/**
 * Four models answer the same prompts. Two of them judge every response, leniently and shy of the scale's ends, and a
 * person labels some. Better responses are longer. `sway` adds to a judge's score; `labelled` is a share or a test.
 */
export function responseRows({ random, normal }, { prompts, labelled, quality = {}, sway = () => 0 }) {
  const ease = range(prompts).map(() => 0.5 * normal());
  return cross(range(prompts), ["m1", "m2", "m3", "m4"]).flatMap(([prompt, author]) => {
    const truth = (quality[author] ?? 0) + ease[prompt] + 0.8 * normal();
    const item = {
      item: `${author}-${prompt}`,
      cluster: `p${prompt}`,
      article: `t${prompt % 4}`,
      author,
      language: ["en", "fr", "sw"][prompt % 3],
      text: "x".repeat(Math.round(40 * Math.exp(0.25 * truth + 0.3 * normal()))),
    };
    const judged = ["m1", "m2"].map((rater) => {
      const rating = likert(3.4 + 0.6 * truth + 0.5 * normal() + sway({ ...item, rater, normal }));
      return { ...item, rater, kind: "model", rating };
    });
    const person = { ...item, rater: "p1", kind: "human", rating: likert(3 + truth + 0.3 * normal()) };
    const drawn = typeof labelled === "number" ? random() < labelled : labelled(judged, random);
    return drawn ? [...judged, person] : judged;
  });
}
