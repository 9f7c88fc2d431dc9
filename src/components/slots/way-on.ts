import type { Selection } from "../../lib/selection/selection.js";
import { hasScores } from "../../lib/selection/selection.js";
import { facetKeys } from "../../lib/study/catalogue.js";
import type { State } from "../../lib/study/state.js";
import { keptAcrossPages, valuesOf } from "../../lib/study/state.js";
import { listed } from "../../lib/text/format.js";
import type { Control, Link, WayOn } from "../blocks.js";
import type { Context } from "./context.js";

/** Each costs a selection, and a reader wants only a few. */
const MAX_TRIED = 12;
const MAX_OFFERED = 4;

interface Change {
  text: string;
  state: State;
}

/** Whether the page has anything on its subject. A model is no filter: it may rate, write, or both. */
async function hasSubject({ route, study, select }: Context, change: State = {}): Promise<boolean> {
  const id = route?.page.each === "model" ? route.subject : undefined;
  if (id === undefined) return hasScores(await select(change));
  if (hasScores(await select({ ...change, rater: [id] }))) return true;
  const { authors, raters } = study.catalogue;
  return authors.some((at) => raters[at].id === id) && hasScores(await select({ ...change, author: [id] }));
}

/** For a page that its filters leave empty: says so in their terms, and finds the smallest changes that fill it. */
export async function wayOn(controls: Control[], context: Context): Promise<WayOn | undefined> {
  if (await hasSubject(context)) return undefined;
  const { route, here, study } = context;
  const held = controls.filter((control) => isHeld(control, context.state));
  const link = ({ text, state }: Change): Link => ({ text, href: here({ ...state, page: [], cell: [] }, "") });
  const selection = await context.select();
  const links: Link[] = [];
  for (const change of held.flatMap((control) => changesTo(control, selection)).slice(0, MAX_TRIED)) {
    if (links.length < MAX_OFFERED && (await hasSubject(context, change.state))) links.push(link(change));
  }
  const filters = Object.keys(keptAcrossPages(facetKeys(study.catalogue), context.state));
  const cleared = Object.fromEntries(filters.flatMap((key) => (key === route?.page.each ? [] : [[key, []]])));
  if (links.length === 0 && (await hasSubject(context, cleared)))
    links.push(link({ text: "Show it without filters", state: cleared }));
  links.push({ text: "Go to the study's overview", href: "index.html" });

  const subject = route?.page.each ? `There are no ratings for “${route.title}”` : "Nothing was rated";
  const under = held.length > 0 ? ` with ${listed(held.map(inWords))}` : "";
  return { text: `${subject}${under}.`, links };
}

/** A menu that must have a value holds even where the reader chose none. */
function isHeld(control: Control, state: State): boolean {
  return (
    !control.hidden && (control.type === "select" ? control.value !== "" : valuesOf(state, control.key).length > 0)
  );
}

function inWords(control: Control): string {
  const values = [control.value].flat().map(String);
  const names =
    "options" in control ? control.options.filter(({ id }) => values.includes(id)).map(({ name }) => name) : values;
  return `${control.label.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase())} set to ${listed(names, 3)}`;
}

function changesTo(control: Control, { criterion }: Selection): Change[] {
  const { key, label } = control;
  if (control.type !== "select") return [{ text: `Remove the filter “${label}”`, state: { [key]: [] } }];
  const others = control.options.filter(
    ({ id }) => id !== control.value && (key !== "method" || criterion.methods.includes(id)),
  );
  return others.map(({ id, name }) => ({ text: `Show ${name} instead`, state: { [key]: [id] } }));
}
