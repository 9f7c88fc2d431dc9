import { positiveNumber } from "../../lib/selection/filters.js";
import type { Selection } from "../../lib/selection/selection.js";
import { show } from "../../lib/text/format.js";
import type { Link } from "../../page/page.js";
import type { Links } from "../../views/context.js";

export const PAGE_SIZE = 15;
/** The anchor of a page's one paged list. */
export const LIST = "list";

export function pageNumber({ state }: Selection): number {
  return Math.ceil(positiveNumber(state, "page") ?? 1);
}

/** One page of a list, and links to its neighbours. A list that is not `complete` is only known to go on. */
export function paged<T>(
  selection: Selection,
  links: Links,
  all: ArrayLike<T>,
  complete = true,
): { id: string; page: T[]; note: string; links: Link[] } {
  const number = Math.max(1, Math.min(pageNumber(selection), Math.ceil(all.length / PAGE_SIZE)));
  const [from, to] = [(number - 1) * PAGE_SIZE, Math.min(number * PAGE_SIZE, all.length)];
  const turn = (text: string, page: number): Link => ({
    text,
    href: `${links.here({ page: page > 1 ? [String(page)] : [] })}#${LIST}`,
  });
  return {
    id: LIST,
    page: Array.from({ length: to - from }, (_, index) => all[from + index]),
    note:
      all.length === 0
        ? "None."
        : `${show(from + 1, "count")} to ${show(to, "count")}${complete ? ` of ${show(all.length, "count")}` : ", and there are more"}.`,
    links: [
      ...(number > 1 ? [turn("Previous", number - 1)] : []),
      ...(to < all.length ? [turn("Next", number + 1)] : []),
    ],
  };
}
