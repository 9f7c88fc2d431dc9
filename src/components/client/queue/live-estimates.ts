import { messageOf } from "../../../lib/study/errors.js";
import { type Answer, LABELS_KEY } from "../../queue-blocks.js";
import { STALE } from "../../slots/slot.js";
import { drawSlots } from "../draw-slots.js";
import { showNotice } from "../notice.js";
import type { PageController } from "../page-controller.js";

/** Gives a function that brings the page's estimates, if it has any, up to date with this browser's labels. */
export function liveEstimates(controller: PageController, stopped: AbortSignal): (labels: Answer[]) => void {
  const slot = controller.slots.find((each) => each.getAttribute("name") === "label-estimates");
  let asked = "[]";
  const update = async (labels: string): Promise<void> => {
    if (!slot) return;
    const wanted = (): boolean => labels === asked && !stopped.aborted;
    try {
      const blocks = await controller.ask(slot, { [LABELS_KEY]: [labels] }, wanted);
      const [drawn] = await drawSlots([slot], [blocks], false);
      if (wanted()) slot.replaceChildren(...drawn);
    } catch (error) {
      const text = `The estimate could not be worked out. Your labels are kept. ${messageOf(error)}`;
      if (wanted()) showNotice(slot, text, { "Try again": () => void update(labels) });
    }
    if (wanted()) slot.removeAttribute(STALE);
  };
  return (list) => {
    const labels = JSON.stringify(list);
    if (labels === asked) return;
    asked = labels;
    slot?.setAttribute(STALE, "");
    void update(labels);
  };
}
