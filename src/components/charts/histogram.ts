import * as Plot from "@observablehq/plot";
import { show } from "../../lib/text/format.js";
import { axisWords } from "./axis-words.js";
import { type Canvas, NARROW, paint, plot, tickFormat } from "./canvas.js";
import type { HistogramSpec } from "./chart-spec.js";
import { ruleMarks } from "./rules.js";

export function histogram({ axis, ends, domain, shares, top, rule }: HistogramSpec, canvas: Canvas): SVGSVGElement {
  const small = canvas.width < NARROW;
  const edge = (bin: number): number => domain[0] + ((domain[1] - domain[0]) * bin) / shares.length;
  const bins = shares
    .map((share, bin) => ({ share, from: edge(bin), to: edge(bin + 1) }))
    .filter(({ share }) => share > 0);
  const below = axisWords(axis, small ? undefined : ends, { room: canvas.width - 54 });
  const tip = ({ from, to, share }: (typeof bins)[number]): string =>
    `${show(from, "plain")} to ${show(to, "plain")}: ${show(share, "percent")}`;
  return plot(canvas, {
    width: canvas.width,
    height: (small ? 90 : 218) + below.height,
    marginLeft: 40,
    marginRight: 14,
    marginTop: rule?.label ? 24 : 8,
    marginBottom: below.height,
    x: {
      domain,
      label: null,
      ticks: small ? 3 : 5,
      tickFormat: tickFormat("plain"),
      tickSize: 4,
    },
    y: {
      domain: [0, top],
      label: null,
      ticks: small ? 2 : 4,
      tickFormat: tickFormat("percent"),
      grid: true,
      tickSize: 0,
    },
    marks: [
      Plot.rectY(bins, { x1: "from", x2: "to", y: "share", fill: paint("one"), insetRight: 0.5, title: tip }),
      below.marks(),
      Plot.ruleY([0]),
      ruleMarks(rule ? [rule] : [], domain),
    ],
  });
}
