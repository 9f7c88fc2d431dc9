import type { Queue } from "../../queue-blocks.js";
import type { PageController } from "../page-controller.js";
import { casesHtml } from "./queue-html.js";
import { QueueView } from "./queue-view.js";

let view: QueueView | undefined;

/** Brings to life the queue that a page has just drawn, in place of any before it. */
export async function startQueue(section: HTMLElement, controller: PageController): Promise<void> {
  const block = controller.answer?.slots.flat().find((each): each is Queue => each.type === "queue");
  const cases = block && (await casesHtml(block));
  if (!cases || !section.isConnected) return;
  view?.stop();
  view = new QueueView(section, block, cases, controller, view);
}
