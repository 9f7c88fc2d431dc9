import type { SlotRange } from "../slots/answer.js";

/** A page's slots in the order that they are wanted: those down to the foot of the screen, and then a figure at a time. */
export function onScreenFirst(slots: Element[]): SlotRange[] {
  const below = slots.findIndex((slot) => slot.getBoundingClientRect().top > innerHeight);
  const later = (at: number): boolean => below > 0 && at > below && slots[at].localName === "atlas-figure";
  const starts = [...slots.keys()].filter((at) => at > 0 && (at === below || later(at)));
  return [0, ...starts].map((start, at) => ({ start, end: starts[at] ?? slots.length }));
}
