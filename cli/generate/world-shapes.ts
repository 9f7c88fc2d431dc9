/** Writes src/components/charts/world-shapes.json: Natural Earth's borders from world-atlas (ISC), with fewer points. */
import { writeFileSync } from "node:fs";
import { quantize } from "topojson-client";
import { presimplify, quantile, simplify } from "topojson-simplify";
import type { Objects, Topology, Transform } from "topojson-specification";
import atlas from "world-atlas/countries-110m.json" with { type: "json" };

const KEPT_POINTS = 0.4;

const source = atlas as unknown as Topology<Objects>;
const weighted = presimplify(source);
const { objects, ...world } = quantize(
  simplify(weighted, quantile(weighted, KEPT_POINTS)),
  source.transform as Transform,
);

writeFileSync(
  new URL("../../src/components/charts/world-shapes.json", import.meta.url),
  `${JSON.stringify({ ...world, objects: { countries: objects.countries } })}\n`,
);
