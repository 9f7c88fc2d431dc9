import * as Plot from "@observablehq/plot";
import { geoArea } from "d3";
import { feature } from "topojson-client";
import type { GeometryCollection, Objects, Topology } from "topojson-specification";
import { type Canvas, paint, plot, WIDE } from "./canvas.js";
import type { MapSpec } from "./chart-spec.js";
import { rampColour } from "./ramp.js";
import borders from "./world-shapes.json" with { type: "json" };

/** In steradians, about 60,000 km²: a smaller shape is a few pixels. */
const SMALL_STATE = 0.0015;

/** Written by cli/generate/world-shapes.ts. */
const world = borders as unknown as Topology<Objects>;
// A ring that simplifying turned inside out would cover the globe.
export const shapes = feature(world, world.objects.countries as GeometryCollection<{ name: string }>).features.filter(
  (shape) => shape.properties.name !== "Antarctica" && geoArea(shape) < 1,
);

export function worldMap({ countries, ramp }: MapSpec, canvas: Canvas): SVGSVGElement {
  const joined = countries.map((country) => ({
    ...country,
    fill: paint(rampColour(ramp, country.value)),
    shape: shapes.find(({ id }) => id !== undefined && id === country.numeric),
  }));
  const large = joined.filter(({ shape }) => shape && geoArea(shape) >= SMALL_STATE);
  const small = joined.filter((country) => !large.includes(country) && country.centre);
  const rest = shapes.filter((shape) => !large.some((country) => country.shape === shape));
  const marked = { fill: "fill", title: "tip", href: "href", stroke: paint("muted") };
  const svg = plot(canvas, {
    width: WIDE,
    height: 360,
    margin: 4,
    projection: { type: "equal-earth", rotate: [-11, 0], domain: { type: "FeatureCollection", features: shapes } },
    marks: [
      Plot.geo(
        { type: "FeatureCollection", features: rest },
        { fill: "none", stroke: paint("line"), strokeWidth: 0.7 },
      ),
      Plot.geo(large, { geometry: "shape", ...marked, strokeWidth: 0.5 }),
      Plot.dot(small, {
        x: ({ centre }) => centre[0],
        y: ({ centre }) => centre[1],
        r: 4,
        ...marked,
        stroke: "currentColor",
        strokeWidth: 0.8,
      }),
    ],
  });
  for (const path of svg.querySelectorAll("path")) {
    path.setAttribute("d", inWholeSteps(path.getAttribute("d") ?? ""));
  }
  return svg;
}

/** A path of straight lines, as steps of whole pixels: a third of the bytes, which a page with two maps needs. */
function inWholeSteps(path: string): string {
  let [x, y] = [0, 0];
  return path.replace(/([ML])([^,]+),([^MLZ]+)/g, (_, command, across, down) => {
    const [fromX, fromY] = [x, y];
    [x, y] = [Math.round(Number(across)), Math.round(Number(down))];
    return command === "M" ? `M${x},${y}` : x === fromX && y === fromY ? "" : `l${x - fromX},${y - fromY}`;
  });
}
