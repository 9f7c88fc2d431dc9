import * as Plot from "@observablehq/plot";
import { group } from "d3-array";
import { shorten, show } from "../../lib/text/format.js";
import { type Canvas, NARROW, paint, plot, tickFormat, widthOf } from "./canvas.js";
import type { ScatterSpec } from "./chart-spec.js";

const SVG = "http://www.w3.org/2000/svg";
type Point = ScatterSpec["points"][number];

export function scatter({ x, y, points, diagonal }: ScatterSpec, canvas: Canvas): SVGSVGElement {
  const small = canvas.width < NARROW;
  const axis = ({ axis, ends, format, domain }: ScatterSpec["x"]): Plot.ScaleOptions => ({
    domain,
    nice: !domain,
    label: ends && !small ? `${axis} (${ends[0]} to ${ends[1]})` : axis,
    ticks: small ? 2 : 5,
    tickFormat: tickFormat(format),
    labelAnchor: "center",
    labelArrow: "none",
    tickSize: 4,
    grid: !small,
    inset: small ? 0 : 14,
  });
  const tip = (point: Point): string =>
    `${point.label}\n${x.axis}: ${show(point.x, x.format)}\n${y.axis}: ${show(point.y, y.format)}`;
  const labelled = points.some(({ label }) => label);
  return plot(canvas, {
    width: canvas.width,
    height: small ? canvas.width : 380,
    marginLeft: small ? 42 : 58,
    marginRight: 12,
    marginTop: 12,
    marginBottom: 42,
    x: { ...axis(x), labelOffset: 37 },
    y: axis(y),
    marks: [
      small ? Plot.frame({ strokeOpacity: 0.25 }) : null,
      diagonal && x.domain
        ? Plot.line(
            x.domain.map((end) => [end, end]),
            { strokeDasharray: "4 3", strokeOpacity: 0.6 },
          )
        : null,
      labelled
        ? [
            Plot.dot(points, { x: "x", y: "y", fill: paint("one"), r: 4.5, title: tip }),
            Plot.text(points, {
              x: "x",
              y: "y",
              text: ({ label }) => shorten(label, 24),
              fontSize: 12,
              render: uncrowded(points),
            }),
          ]
        : Plot.dot(points, { x: "x", y: "y", render: asPaths(points, small ? 3 : 5) }),
    ],
  });
}

/** A few paths of round dots in place of a circle each: a tenth of the bytes. */
function asPaths(points: Point[], size: number): Plot.RenderFunction {
  return (index, _scales, { x = [], y = [] }, _dimensions, { document }) => {
    const mark = document.createElementNS(SVG, "g");
    for (const [opacity, members] of group(index, (at) =>
      Math.min(1, 0.35 + 0.2 * Math.floor(Math.log2(points[at].weight ?? 1))),
    )) {
      const path = mark.appendChild(document.createElementNS(SVG, "path"));
      path.setAttribute("d", members.map((at) => `M${Math.round(x[at])} ${Math.round(y[at])}h0`).join(""));
      path.setAttribute("stroke-opacity", opacity.toFixed(2));
    }
    mark.setAttribute("stroke", paint("one"));
    mark.setAttribute("stroke-width", String(size));
    mark.setAttribute("stroke-linecap", "round");
    return mark;
  };
}

/** Puts each label above or below its dot, inside the frame. One that would cover another is left to the tooltip. */
function uncrowded(points: Point[]): Plot.RenderFunction {
  return (index, scales, values, dimensions, context, next) => {
    const { x = [], y = [] } = values;
    const boxes = Array.from(index, (at) => ({ x: x[at] as number, y: y[at] as number, half: 4 }));
    const [xs, ys] = [Array.from<number>(x), Array.from<number>(y)];
    const placed = index.filter((at) => {
      const half = widthOf([shorten(points[at].label ?? "", 24)]) / 2;
      xs[at] = Math.max(dimensions.marginLeft + half, Math.min(dimensions.width - half, x[at]));
      const free = [y[at] - 13, y[at] + 14].find(
        (level) => !boxes.some((box) => Math.abs(box.y - level) < 12 && Math.abs(box.x - xs[at]) < box.half + half),
      );
      if (free === undefined) return false;
      ys[at] = free;
      return boxes.push({ x: xs[at], y: free, half });
    });
    return next?.(placed, scales, Object.assign({}, values, { x: xs, y: ys }), dimensions, context) ?? null;
  };
}
