import { BUILT, isSlotAttribute, SLOT_SELECTOR, STALE } from "../slots/slot.js";

/** Calls back when a page's own code, or Framework's preview, adds a slot or changes one's attributes. */
export function watchSlots(root: Element, onChange: () => void): void {
  const holdsSlot = (node: Node): boolean =>
    node instanceof Element && (node.matches(SLOT_SELECTOR) || node.querySelector(SLOT_SELECTOR) !== null);
  new MutationObserver((changes) => {
    const changed = changes.flatMap(({ target, attributeName }) =>
      attributeName && isSlotAttribute(attributeName) && (target as Element).matches(SLOT_SELECTOR)
        ? [target as Element]
        : [],
    );
    for (const slot of changed) {
      slot.removeAttribute(BUILT);
      slot.setAttribute(STALE, "");
    }
    if (changed.length > 0 || changes.some(({ addedNodes }) => [...addedNodes].some(holdsSlot))) onChange();
  }).observe(root, { subtree: true, childList: true, attributes: true });
}
