import type { Block, PageAnswer } from "../blocks.js";
import { figuresIn } from "../blocks.js";
import { NARROW, WIDE } from "../charts/canvas.js";
import type { Html } from "../html.js";
import { blocksHtml } from "../markup/blocks.js";
import { drawingHtml } from "../markup/figure.js";
import type { Surface } from "../markup/surface.js";
import { SLOT_SELECTOR } from "../slots/slot.js";

/** Lets a quick second change of filter go first. */
const PAUSE = 20;

/** A page's code may give a slot options for Plot. */
export type SlotElement = Element & { plot?: Surface["options"] };

export function browserSurface(phone: boolean, element?: SlotElement): Surface {
  // Paper is wide, whatever a brief is printed from.
  const widths = phone ? [NARROW, ...(element?.closest(".brief") ? [WIDE] : [])] : [WIDE];
  return { document, widths, base: "", options: element?.plot };
}

/** The markup of each slot. Loaded after the first chart is on screen, since it brings Plot. */
export function drawSlots(
  elements: SlotElement[],
  slots: Block[][],
  phone: boolean,
  deferred?: Map<string, number>,
): Promise<Html[]> {
  return Promise.all(
    slots.map((blocks, at) => blocksHtml(blocks, { ...browserSurface(phone, elements[at]), deferred })),
  );
}

/** The figures that the reader cannot see, with their heights. These can be drawn after the rest is on screen. */
export function figuresOffScreen(container: Element): Map<string, number> {
  const heights = new Map<string, number>();
  for (const figure of container.querySelectorAll("figure")) {
    const { top = 0, bottom = 0, height = 0 } = figure.querySelector(".drawing")?.getBoundingClientRect() ?? {};
    if (height > 0 && (top > innerHeight || bottom < 0)) heights.set(figure.id, height);
  }
  return heights;
}

/** Fills the places that `drawSlots` kept free, one a frame, so that the page answers the reader in between. */
export async function drawDeferred(
  container: Element,
  answer: PageAnswer,
  phone: boolean,
  wanted: () => boolean,
): Promise<void> {
  for (const place of container.querySelectorAll(".drawing[aria-busy]")) {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, PAUSE)));
    const figure = figuresIn(answer).find(({ id }) => id === place.closest("figure")?.id);
    if (!wanted() || !place.isConnected || !figure) return;
    place.innerHTML = (
      await drawingHtml(figure, browserSurface(phone, place.closest(SLOT_SELECTOR) ?? undefined))
    ).markup;
    for (const name of ["style", "aria-busy"]) place.removeAttribute(name);
  }
}
