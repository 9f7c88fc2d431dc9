import type { Queue } from "../../queue-blocks.js";
import type { PageController } from "../page-controller.js";
import { QueueView } from "./queue-view.js";

let view: QueueView | undefined;

/** Brings to life the queue that a page has just drawn, in place of any before it. */
export function startQueue(section: HTMLElement, controller: PageController): void {
  const block = controller.answer?.slots.flat().find((each): each is Queue => each.type === "queue");
  view?.stop();
  view = block && new QueueView(section, block, controller, view);
}
