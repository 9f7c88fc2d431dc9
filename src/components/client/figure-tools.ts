import { messageOf } from "../../lib/study/errors.js";
import type { Figure, Page } from "../../page/page.js";

/** The page that a figure belongs to, and that page's address. */
export type FigureSource = (
  element: HTMLElement,
) => Promise<{ page?: Pick<Page, "blocks" | "provenance">; address: string }>;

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
      const [{ page, address }, { runAction }] = await Promise.all([source(element), import("./export/actions.js")]);
      const figure = page?.blocks.find(
        (block): block is Figure => block.type === "figure" && block.id === element.dataset.figure,
      );
      if (page && figure)
        status.textContent = await runAction(button, { element, figure, provenance: page.provenance, address });
    } catch (error) {
      status.textContent = `That did not work. ${messageOf(error)}`;
    }
  });
}
