import { conditionOf, type State, valuesOf, without } from "../../lib/study/state.js";
import { checksSummary, endsOf } from "../markup/controls.js";

type Field = HTMLInputElement | HTMLSelectElement;

/** Options that mean nothing once another has changed. */
const RESETS: Record<string, string[]> = {
  q: ["matches"],
  criterion: ["author", "threshold", "conflict", "method", "against", "judge", "weighting"],
};
const KEEPS_CELL = ["shares", "weighting"];

function checkedIn(list: Element): HTMLInputElement[] {
  return [...list.querySelectorAll<HTMLInputElement>("input:checked")];
}

function valuesIn(field: Field): string[] {
  const [list, range] = [field.closest(".checks"), field.closest(".between")];
  if (list) return checkedIn(list).map(({ value }) => value);
  const value = range ? Array.from(range.querySelectorAll("input"), (end) => end.value).join("..") : field.value;
  return value.trim() === "" || value === field.dataset.initial || (range && value === "..") ? [] : [value];
}

/** The state after the reader has changed a field. */
export function changedState(state: State, field: Field): State {
  const resets = [
    "page",
    ...(KEEPS_CELL.includes(field.name) ? [] : ["cell"]),
    ...(Object.hasOwn(RESETS, field.name) ? RESETS[field.name] : []),
  ];
  return { ...without(state, ...resets), [field.name]: valuesIn(field) };
}

export function showState(filters: Element, state: State): void {
  for (const select of filters.querySelectorAll("select")) {
    const value = valuesOf(state, select.name)[0] ?? select.dataset.initial;
    if ([...select.options].some((option) => option.value === value)) select.value = value ?? "";
  }
  const more = filters.querySelector(".more");
  const inUse = [...(more?.querySelectorAll<Field>("[name]") ?? [])].some(
    ({ name }) => valuesOf(state, name).length > 0,
  );
  if (inUse) more?.setAttribute("open", "");
  const sql = filters.querySelector<HTMLInputElement>(".sql input");
  if (sql) sql.value = conditionOf(state) ?? "";
  for (const range of filters.querySelectorAll<HTMLElement>(".between")) {
    const ends = endsOf(valuesOf(state, range.dataset.key ?? "")[0]);
    for (const [at, end] of range.querySelectorAll("input").entries()) {
      // An answer may arrive while the reader types the other end.
      if (end !== document.activeElement) end.value = ends[at];
    }
  }
  for (const list of filters.querySelectorAll<HTMLElement>(".checks")) {
    const values = valuesOf(state, list.dataset.key ?? "");
    for (const box of list.querySelectorAll<HTMLInputElement>("[type=checkbox]"))
      box.checked = values.includes(box.value);
    const summary = list.querySelector("b");
    if (summary)
      summary.textContent = checksSummary(
        checkedIn(list).map((box) => box.parentElement?.textContent ?? ""),
        list.dataset.none ?? "",
      );
  }
}

/** Redrawing replaces the controls inside a figure. Call the result afterwards to give the reader their place back. */
export function rememberPlace(containers: Element[]): () => void {
  const active = document.activeElement as Field | null;
  const container = containers.find((each) => each.contains(active));
  if (!active?.name || !container) return () => {};
  const { name, type, value } = active;
  const scrolled = active.closest(".checks > div")?.scrollTop;
  return () => {
    const again = [...container.querySelectorAll<Field>("input, select")].find(
      (field) => field.name === name && (type !== "checkbox" || field.value === value),
    );
    again?.closest("details")?.setAttribute("open", "");
    again?.closest(".checks > div")?.scrollTo({ top: scrolled });
    again?.focus({ preventScroll: true });
    if (type === "search") (again as HTMLInputElement | undefined)?.setSelectionRange(value.length, value.length);
  };
}

export function hideIdle(root: Element, idle: string[]): void {
  for (const control of root.querySelectorAll(".filters .control")) {
    control.toggleAttribute("hidden", idle.includes(control.querySelector<Field>("[name]")?.name ?? ""));
  }
}
