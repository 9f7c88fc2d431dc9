import { parseHTML } from "linkedom";
import { Html } from "../../src/components/html.js";
import type { Slot } from "../../src/components/slots/slot.js";
import { BUILT, SLOT_SELECTOR, slotOf } from "../../src/components/slots/slot.js";
import { DataError } from "../../src/lib/study/errors.js";

/** A page as Framework built it, cut around its `<main>`. */
export interface Template {
  before: string;
  /** Its slots are empty. */
  body: string;
  after: string;
  slots: Placed<Slot>[];
  queries: Placed<string>[];
}

/** `source` is the file and line that it was written on. */
export interface Placed<T> {
  value: T;
  source: string;
}

const ELEMENT = /(<atlas-([a-z]+)\b(?:[^>"]|"[^"]*")*)>(.*?)<\/atlas-\2>/gs;
const REPORT = /<p [^>]*data-(?:mistake|query)\b.*?<\/p>/gs;

function elementOf(markup: string): Element {
  return parseHTML(`<html><body>${markup}</body></html>`).document.body.firstElementChild as Element;
}

/** The slots in some HTML or Markdown, in order. */
export function slotsIn(text: string): Element[] {
  return Array.from(text.matchAll(ELEMENT), ([markup]) => elementOf(markup)).filter(
    ({ localName }) => localName !== "atlas-include",
  );
}

/** Throws for every mistake that was found in the page. `folder` is where its Markdown lies. */
export function templateOf(page: string, folder: string): Template {
  const [start, end] = [page.indexOf('<main id="observablehq-main"'), page.lastIndexOf("</main>") + "</main>".length];
  const body = page.slice(start, end);
  const placed = <T>(element: Element, value: T): Placed<T> => ({
    value,
    source: `${folder}/${element.getAttribute("data-source")}`,
  });
  const reports = Array.from(body.matchAll(REPORT), ([markup]) => elementOf(markup));
  const reported = (kind: string): Placed<string>[] =>
    reports.filter((each) => each.hasAttribute(kind)).map((each) => placed(each, each.textContent ?? ""));
  const slots = slotsIn(body);
  failOn([...reported("data-mistake"), ...slots.flatMap((slot) => faultsOf(slot).map((fault) => placed(slot, fault)))]);
  return {
    before: page.slice(0, start),
    body: body.replace(REPORT, ""),
    after: page.slice(end),
    slots: slots.map((slot) => placed(slot, slotOf(slot))),
    queries: reported("data-query"),
  };
}

function faultsOf(slot: Element): string[] {
  const tag = slot.localName;
  if (!slot.matches(SLOT_SELECTOR))
    return [`There is no element <${tag}>. Choose from: ${SLOT_SELECTOR.replaceAll(",", ", ")}.`];
  return slot.innerHTML.trim() === "" ? [] : [`<${tag}> holds nothing. Close it at once, with </${tag}>.`];
}

export function failOn(mistakes: Placed<string>[]): void {
  if (mistakes.length > 0) throw new DataError(mistakes.map(({ source, value }) => `${source}: ${value}`).join("\n"));
}

/** The template's body with each slot's markup, and each `<atlas-include>`'s by its name. */
export function fillBody({ body }: Template, slots: Html[], includes: Record<string, Html>): Html {
  let next = 0;
  return new Html(
    body.replace(ELEMENT, (markup, opening, kind) => {
      const content = kind === "include" ? includes[elementOf(markup).getAttribute("name") ?? ""] : slots[next++];
      return `${opening.replace(/ data-source="[^"]*"/, "")} ${BUILT}>${content?.markup ?? ""}</atlas-${kind}>`;
    }),
  );
}

/** The text of the first element that some markup has with this opening tag. */
export function firstText({ markup }: Html, opening: string, tag: string): string | undefined {
  const start = markup.indexOf(opening);
  if (start < 0) return undefined;
  return elementOf(markup.slice(start, markup.indexOf(`</${tag}>`, start))).textContent?.trim() || undefined;
}
