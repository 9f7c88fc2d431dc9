import { parseHTML } from "linkedom";
import { NARROW, WIDE } from "../../src/components/charts/canvas.js";
import type { Surface } from "../../src/components/markup/surface.js";

export function buildSurface(base = ""): Surface {
  return { document: parseHTML("<html></html>").document, widths: [WIDE, NARROW], base };
}
