import { positiveNumber } from "../../lib/selection/filters.js";
import type { State } from "../../lib/study/state.js";
import { show } from "../../lib/text/format.js";
import type { Link } from "../blocks.js";
import { LIST } from "../blocks.js";
import type { Context } from "../slots/context.js";

export const PAGE_SIZE = 15;

export function pageNumber(state: State): number {
  return Math.ceil(positiveNumber(state, "page") ?? 1);
}

/** One page of a list, and links to its neighbours. A list that goes on past `all` has an `estimate` of its length. */
export function paged<T>(
  { state, here }: Context,
  all: ArrayLike<T>,
  estimate?: number,
): { id: string; page: T[]; note: string; links: Link[] } {
  const number = Math.max(1, Math.min(pageNumber(state), Math.ceil(all.length / PAGE_SIZE)));
  const [from, to] = [(number - 1) * PAGE_SIZE, Math.min(number * PAGE_SIZE, all.length)];
  const turn = (text: string, page: number): Link => ({
    text,
    href: here({ page: page > 1 ? [String(page)] : [] }, LIST),
  });
  const total =
    estimate === undefined ? show(all.length, "count") : `about ${show(Number(estimate.toPrecision(2)), "count")}`;
  return {
    id: LIST,
    page: Array.from({ length: to - from }, (_, index) => all[from + index]),
    note: all.length === 0 ? "None." : `${show(from + 1, "count")} to ${show(to, "count")} of ${total}.`,
    links: [
      ...(number > 1 ? [turn("Previous", number - 1)] : []),
      ...(to < all.length ? [turn("Next", number + 1)] : []),
    ],
  };
}
