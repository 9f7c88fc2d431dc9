import { isClaim } from "../../lib/findings/index.js";
import type { StudyData } from "../../lib/selection/study-data.js";
import { whereState } from "../../lib/selection/where.js";
import { UsageError } from "../../lib/study/errors.js";
import type { State } from "../../lib/study/state.js";
import type { Block, Control, PageAnswer } from "../blocks.js";
import { FIGURES } from "../figures/index.js";
import { PARTS } from "../parts/index.js";
import { address, Links } from "../routes/links.js";
import type { Route } from "../routes/routes.js";
import type { Context } from "./context.js";
import { selector } from "./context.js";
import { filterControls, shownBy, sidesShown } from "./filter-bar.js";
import { scopeBlock } from "./filter-chips.js";
import { findingBlocks, headlineBlocks } from "./finding-slots.js";
import { ownControl, ownState, pageState, subjectState, takesSubject } from "./page-state.js";
import type { Slot } from "./slot.js";
import { wordsIn } from "./slot.js";
import { valueBlocks } from "./value-slot.js";

export interface PageRequest {
  /** The page's file, without `.html`. */
  file: string;
  slots: Slot[];
  state: State;
}

/** A fault in one slot's own attributes. */
export class SlotError extends UsageError {
  readonly slot: number;

  constructor(slot: number, message: string) {
    super(message);
    this.slot = slot;
  }
}

/** What a page's slots hold under a state. The build and the browser both come here. */
export async function answer(study: StudyData, routes: Route[], request: PageRequest): Promise<PageAnswer> {
  return (await answering(study, routes, request))();
}

/** Some of a page's slots, by position. `end` is not among them. */
export interface SlotRange {
  start: number;
  end: number;
}

/** Gives some slots, or all. Each is filled once, after those before it. */
export type Answering = (range?: SlotRange) => Promise<PageAnswer>;

/** An answer that can be had in parts, which share their selections and analyses. */
export async function answering(study: StudyData, routes: Route[], request: PageRequest): Promise<Answering> {
  const route = routes.find(({ file }) => file === request.file);
  if (!route) throw new UsageError(`This study has no page "${request.file}".`);
  const bar = request.slots.find(({ kind }) => kind === "filters");
  const state = pageState(study, route, bar, request.state);
  const selectFor = selector(study);
  const shown = shownBy(bar && (await selectFor({ ...state, ...subjectState(route) })));
  const stated = request.slots.flatMap(({ kind, name, list }) =>
    kind === "headline" || (kind === "finding" && list !== "") ? [wordsIn(name).filter(isClaim)] : [],
  );

  const contextOf = (slot: Slot, own: State): Context => {
    const whole = { ...state, ...subjectState(route, slot.subject), ...own };
    return {
      study,
      route,
      state: whole,
      links: new Links(study.catalogue, routes, { ...state, ...sidesShown(study, shown), ...own }),
      select: (change) => selectFor({ ...whole, ...change }),
      here: (change, anchor) => address(route.file, { ...request.state, ...change }, anchor),
    };
  };

  const ids = new Set<string>();
  const figureBlocks = async (name: string, slot: Slot, pinned: State): Promise<Block[]> => {
    const figure = named(FIGURES, "figure", name);
    const id = freeId(ids, slot.anchor ?? name);
    const criterion = bar ? undefined : figure.criterion?.(study.catalogue);
    const own = { ...(criterion && { criterion: [criterion.id] }), ...pinned, ...ownState(id, state) };
    // A control is the whole page's only under a filter bar, and where the slot does not set its value.
    const placed = (control: Control): Control => (bar && !(control.key in pinned) ? control : ownControl(id, control));
    return figure.build(contextOf(slot, own), { id, name, caption: slot.caption, stated, placed });
  };

  /** A slot may name several figures. It shows the first that has rows. */
  const firstFigure = async (slot: Slot, pinned: State): Promise<Block[]> => {
    const [first = "", ...others] = wordsIn(slot.name);
    let blocks = await figureBlocks(first, slot, pinned);
    for (const name of others) if (blocks.length === 0) blocks = await figureBlocks(name, slot, pinned);
    return blocks;
  };

  const fill = async (slot: Slot): Promise<Block[]> => {
    if (!takesSubject(study, route, slot.subject)) return [];
    const pinned = whereState(study, slot.where);
    switch (slot.kind) {
      case "figure":
        return firstFigure(slot, pinned);
      case "finding":
        return findingBlocks(slot, contextOf(slot, pinned));
      case "headline":
        return headlineBlocks(slot, contextOf(slot, pinned));
      case "value":
        return valueBlocks(slot, contextOf(slot, pinned));
      case "part":
        return named(PARTS, "part", slot.name)(contextOf(slot, pinned));
      case "filters": {
        const [context, controls] = [contextOf(slot, {}), filterControls(study.catalogue, route, slot, shown)];
        return [{ type: "filters", controls }, await scopeBlock(controls, context)];
      }
    }
  };

  const slots: Block[][] = [];
  return async ({ start, end } = { start: 0, end: request.slots.length }) => {
    for (let at = slots.length; at < end; at++) {
      try {
        slots.push(await fill(request.slots[at]));
      } catch (error) {
        throw error instanceof UsageError ? new SlotError(at, error.message) : error;
      }
    }
    return { slots: slots.slice(start, end), ...shown };
  };
}

export function named<T>(registry: Record<string, T>, kind: string, name = ""): T {
  if (Object.hasOwn(registry, name)) return registry[name];
  throw new UsageError(`There is no ${kind} "${name}". Choose from: ${Object.keys(registry).sort().join(", ")}.`);
}

function freeId(taken: Set<string>, stem: string): string {
  let id = stem;
  for (let copy = 2; taken.has(id); copy++) id = `${stem}-${copy}`;
  taken.add(id);
  return id;
}
