import { messageOf } from "../../lib/study/errors.js";
import type { Figure } from "../blocks.js";

/** The figures that an element's is among, and the address of their page. Undefined if they are someone else's. */
export type FigureSource = (element: HTMLElement) => Promise<{ figures: Figure[]; address: string } | undefined>;

/** Works the buttons under every figure in a container. What they do is loaded on first use. */
export function startFigureTools(container: Element, source: FigureSource): void {
  container.addEventListener("click", async ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("button[data-action]");
    const element = button?.closest<HTMLElement>("[data-figure]");
    const status = element?.querySelector(".tools [role=status]");
    if (!button || !element || !status) return;
    const menu = button.closest("details");
    menu?.removeAttribute("open");
    menu?.querySelector("summary")?.focus();
    try {
      const [found, { runAction }] = await Promise.all([source(element), import("../export/actions.js")]);
      const figure = found?.figures.find(({ id }) => id === element.dataset.figure);
      if (found && figure) status.textContent = await runAction(button, { element, figure, address: found.address });
    } catch (error) {
      status.textContent = `That did not work. ${messageOf(error)}`;
    }
  });
}
