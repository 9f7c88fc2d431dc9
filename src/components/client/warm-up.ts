import { type State, without } from "../../lib/study/state.js";
import { figuresIn } from "../blocks.js";
import { conditionKeys } from "./conditions.js";
import type { HostedStudy } from "./hosted-study.js";
import { type PageController, PHONE } from "./page-controller.js";
import { onScreenFirst } from "./slot-ranges.js";

/** In milliseconds. A rehearsal that takes longer would keep a reader's own filter waiting, and is the last. */
const SLOW = 250;

/** Starts the engine, and does what a filter will do: code is at its slowest on its first few runs. */
export async function warmUp(study: HostedStudy, controller: PageController): Promise<void> {
  const { drawSlots } = await import("./draw-slots.js");
  const { state } = controller;
  const answer = controller.answer ?? (await study.answer(controller.slots, without(state, ...conditionKeys(state))));
  if (!answer || "mistake" in answer) return;
  await study.startEngine();

  // Parts are left out, since they would download texts.
  const [{ end }] = onScreenFirst(controller.slots);
  const slots = controller.slots.slice(0, end).filter(({ localName }) => localName !== "atlas-part");
  const criterion = answer.shown.criterion;
  const rehearsals = criterion && (await study.call<State[]>((api) => api.rehearsals(criterion)));
  for (const filters of rehearsals ?? []) {
    const start = performance.now();
    const rehearsed = await study.answer(slots, filters, () => controller.state === state);
    if (!rehearsed || "mistake" in rehearsed || performance.now() - start > SLOW) break;
    await drawSlots([], [figuresIn(rehearsed)], PHONE.matches);
  }
  document.documentElement.dataset.engine = "ready";
}
