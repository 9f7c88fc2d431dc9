import * as Plot from "@observablehq/plot";

/** Dashed vertical lines, each labelled on the side that has room. */
export function ruleMarks(rules: { value: number; label?: string }[], [least, most]: [number, number]): Plot.Markish {
  return rules.map((rule) => {
    const place = (rule.value - least) / (most - least);
    const textAnchor = place < 0.35 ? "start" : place > 0.65 ? "end" : "middle";
    return [
      Plot.ruleX([rule.value], { strokeDasharray: "4 3", strokeOpacity: 0.7 }),
      rule.label
        ? Plot.text([rule], {
            x: "value",
            text: "label",
            frameAnchor: "top",
            lineAnchor: "bottom",
            dy: -5,
            fontSize: 12,
            textAnchor,
          })
        : null,
    ];
  });
}
