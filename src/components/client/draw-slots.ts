import type { Block } from "../blocks.js";
import { NARROW, WIDE } from "../charts/canvas.js";
import type { Html } from "../html.js";
import { blocksHtml } from "../markup/blocks.js";
import type { Surface } from "../markup/surface.js";

/** A page's code may give a slot options for Plot. */
export type SlotElement = Element & { plot?: Surface["options"] };

export function browserSurface(phone: boolean, element?: SlotElement): Surface {
  // Paper is wide, whatever a brief is printed from.
  const widths = phone ? [NARROW, ...(element?.closest(".brief") ? [WIDE] : [])] : [WIDE];
  return { document, widths, base: "", options: element?.plot };
}

/** The markup of each slot. Loaded after the first chart is on screen, since it brings Plot. */
export function drawSlots(elements: SlotElement[], slots: Block[][], phone: boolean): Promise<Html[]> {
  return Promise.all(slots.map((blocks, at) => blocksHtml(blocks, browserSurface(phone, elements[at]))));
}
