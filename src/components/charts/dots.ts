import * as Plot from "@observablehq/plot";
import { show } from "../../lib/text/format.js";
import { type Canvas, paint, SMALL, tickFormat } from "./canvas.js";
import type { Dot, DotsSpec } from "./chart-spec.js";
import { rowChart } from "./row-frame.js";
import { ruleMarks } from "./rules.js";

const DODGE = 13;
/** Shape repeats what colour says. */
export const SYMBOLS = ["circle", "diamond", "square"] as const;

/** Estimates with their intervals, a row for each. */
export function dots(spec: DotsSpec, canvas: Canvas): SVGSVGElement {
  const { rows, keys, axis, ends, format, include = [], rules = [] } = spec;
  const small = canvas.width <= SMALL;
  const all = rows.flatMap(({ dots }, row) =>
    dots.map((dot, index) => ({ ...dot, row, offset: (index - (dots.length - 1) / 2) * (small ? 4 : DODGE) })),
  );
  const drawn = all.filter(({ value }) => value !== null);
  const reach = [
    ...include,
    ...rules.map(({ value }) => value),
    ...drawn.flatMap(({ value, low, high }) => [value, low, high].filter((end) => typeof end === "number")),
  ];
  const [least, most] = [Math.min(...reach), Math.max(...reach)];
  const domain: [number, number] = least < most ? [least, most] : [least, least + 1];
  const colour = ({ key = 0 }: (typeof all)[number]): string => paint(keys?.[key].colour ?? "one");
  return rowChart(canvas, {
    rows,
    ends,
    tips: rows.map(({ label, dots }) => [label, ...dotsInWords(dots, spec)].join("\n")),
    markHeight: DODGE * Math.max(...rows.map(({ dots }) => dots.length)),
    values: all.map(({ row, offset, value }) => ({ row, offset, text: show(value, format) })),
    x: { domain, nice: true, label: axis, tickFormat: tickFormat(format) },
    marginTop: rules.some(({ label }) => label) ? 22 : 4,
    marks: (y) => [
      ruleMarks(rules, domain),
      Plot.ruleY(
        drawn.filter(({ low }) => typeof low === "number"),
        {
          y: ({ row, offset }) => y(row, offset),
          x1: "low",
          x2: "high",
          stroke: colour,
          strokeWidth: 2,
          strokeOpacity: 0.65,
        },
      ),
      Plot.dot(drawn, {
        x: "value",
        y: ({ row, offset }) => y(row, offset),
        fill: colour,
        r: small ? 3.2 : 4.5,
        symbol: ({ key = 0 }) => SYMBOLS[key % SYMBOLS.length],
      }),
    ],
  });
}

/** A lone dot is named by the axis, since its key says only how it stands. */
function dotsInWords(dots: Dot[], { keys, axis, format, ranges }: DotsSpec): string[] {
  const said = dots.map(({ value, low, high, key = 0 }) => {
    const span = `${ranges ? "from" : "95% interval"} ${show(low, format)} to ${show(high, format)}`;
    return { name: keys?.[key].label, amount: `${show(value, format)}${typeof low === "number" ? ` (${span})` : ""}` };
  });
  if (said.length > 1) return said.map(({ name = axis, amount }) => `${name}: ${amount}`);
  return said.flatMap(({ name, amount }) => [`${axis}: ${amount}`, ...(name ? [name] : [])]);
}
