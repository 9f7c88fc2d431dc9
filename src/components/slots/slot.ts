/** The elements that a Markdown page places. The build fills them, and the page's script fills them again. */
export const SLOT_KINDS = ["figure", "finding", "headline", "value", "part", "filters"] as const;
export const SLOT_SELECTOR = SLOT_KINDS.map((kind) => `atlas-${kind}`).join(",");

/** Attributes that are the element's own. Any other is a filter or a setting. */
const OWN = ["name", "caption", "anchor", "subject", "evidence", "verdict", "list", "row", "without", "only"] as const;
const HTML_ATTRIBUTE = /^(id|class|style|hidden|title|data-.*|aria-.*)$/;

/** Marks a slot as the build filled it, and one whose attributes have changed since it was drawn. */
export const [BUILT, STALE] = ["data-built", "data-stale"];

export function isSlotAttribute(name: string): boolean {
  return !HTML_ATTRIBUTE.test(name);
}

export type Slot = Partial<Record<(typeof OWN)[number], string>> & {
  kind: (typeof SLOT_KINDS)[number];
  where: [string, string][];
};

export function slotOf(element: Element): Slot {
  const slot: Slot = { kind: element.localName.slice("atlas-".length) as Slot["kind"], where: [] };
  for (const name of element.getAttributeNames()) {
    const value = element.getAttribute(name) ?? "";
    const own = OWN.find((each) => each === name);
    if (own) slot[own] = value;
    else if (isSlotAttribute(name)) slot.where.push([name, value]);
  }
  return slot;
}

export function wordsIn(attribute = ""): string[] {
  return attribute.split(/[\s,]+/).filter(Boolean);
}
