import type { Page } from "../../page/page.js";
import { NARROW, WIDE } from "../charts/canvas.js";
import { blocksHtml, headingHtml } from "../content.js";
import { drawingHtml } from "../figure.js";
import type { Surface } from "../surface.js";

/** Lets a quick second change of filter go first. */
const PAUSE = 20;

export function browserSurface(phone: boolean): Surface {
  return { document, widths: [phone ? NARROW : WIDE], base: "" };
}

/** Loaded after the first chart is on screen, since it brings Plot. */
export async function drawPage(
  page: Page,
  phone: boolean,
  deferred?: Map<string, number>,
): Promise<{ heading: string; blocks: string }> {
  const blocks = await blocksHtml(page.blocks, page.provenance, { ...browserSurface(phone), deferred });
  return { heading: headingHtml(page).markup, blocks: blocks.markup };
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

/** Fills the places that `drawPage` kept free, one a frame, so that the page answers the reader in between. */
export async function drawDeferred(
  container: Element,
  page: Page,
  phone: boolean,
  wanted: () => boolean,
): Promise<void> {
  for (const place of container.querySelectorAll(".drawing[aria-busy]")) {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, PAUSE)));
    const figure = page.blocks.find((block) => block.type === "figure" && block.id === place.closest("figure")?.id);
    if (!wanted() || !place.isConnected || figure?.type !== "figure") return;
    place.innerHTML = (await drawingHtml(figure, browserSurface(phone))).markup;
    for (const name of ["style", "aria-busy"]) place.removeAttribute(name);
  }
}
