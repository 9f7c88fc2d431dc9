import type { Selection } from "../../lib/selection/selection.js";
import { scaleRange } from "../../lib/study/scale.js";
import { type State, valuesOf } from "../../lib/study/state.js";
import { show } from "../../lib/text/format.js";
import { scaleEnds } from "../../lib/text/words.js";
import type { Block, Control, Link } from "../blocks.js";
import type { Context, Part } from "./context.js";
import { wayOn } from "./way-on.js";

/** Settings that follow the reader from page to page, and so may hold where they have no control. */
const CARRIED: Record<string, string> = { threshold: "Threshold changed", western: "Western group changed" };

/** Under the filter bar: each filter that holds, with a link that removes it, and what the raters were asked. */
export async function scopeBlock(controls: Control[], context: Context): Promise<Block> {
  const { here, route } = context;
  const [selection, missing] = [await context.select(), await wayOn(controls, context)];
  const chip = (text: string, change: State): Link => ({ text, href: here({ ...change, page: [], cell: [] }, "") });
  const chips = controls.flatMap((control): Link[] => {
    if (control.type === "sql" && control.value) return [chip(`Where ${control.value}`, { [control.key]: [] })];
    if (control.type === "between" && control.value) {
      return [
        chip(
          `${control.label}: ${control.value.replace("..", " to ").replace(/^ to/, "up to").replace(/to $/, "or more")}`,
          { [control.key]: [] },
        ),
      ];
    }
    if (control.hidden || !("options" in control)) return [];
    const { key, label, options } = control;
    const values = [control.value].flat();
    // A menu that must have a value is a switch, and cannot be removed.
    const fixed = control.type === "select" && !control.advanced && options[0].id !== "";
    if (fixed || (control.type === "select" && ["", control.initial].includes(control.value))) return [];
    const named = (name: string): string => (name.startsWith(label) ? name : `${label}: ${name}`);
    return options
      .filter(({ id }) => values.includes(id))
      .map(({ id, name }) => chip(named(name), { [key]: values.filter((other) => other !== id) }));
  });
  for (const [key, text] of Object.entries(CARRIED)) {
    if (valuesOf(selection.state, key).length > 0) chips.push(chip(text, { [key]: [] }));
  }
  const clear = `${route?.file}.html`;
  return {
    type: "scope",
    chips,
    clear,
    missing,
    question: selection.criterion.question,
    scale: scaleInWords(selection),
  };
}

/** The same line, for a page without a filter bar. */
export const askedQuestion: Part = async (context) => [await scopeBlock([], context)];

function scaleInWords(selection: Selection): string {
  const { scale } = selection;
  if (scale.type === "nominal") {
    return scale.labels.length > 8 ? `One of ${scale.labels.length} answers.` : `Answers: ${scale.labels.join(", ")}.`;
  }
  const ends = scaleEnds(selection);
  const [low, high] = scaleRange(scale).map((end, side) => `${show(end, "plain")}${ends ? ` (${ends[side]})` : ""}`);
  return `Answers run from ${low} to ${high}.`;
}
