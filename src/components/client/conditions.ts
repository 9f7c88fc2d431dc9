import type { State } from "../../lib/study/state.js";
import { SQL_KEY } from "../../lib/study/state.js";

/** The SQL conditions that this tab's reader has typed or agreed to run. Any other came from a link. */
const STORED = "alignment-atlas conditions";
const allowed = new Set<string>(recall());

function recall(): string[] {
  try {
    return JSON.parse(sessionStorage.getItem(STORED) ?? "[]");
  } catch {
    return [];
  }
}

function remember(): void {
  try {
    sessionStorage.setItem(STORED, JSON.stringify([...allowed]));
  } catch {
    // Where storage is refused, the next page asks again.
  }
}

/** The page's own key, and those of single figures. */
export function conditionKeys(state: State): string[] {
  return Object.keys(state).filter((key) => key === SQL_KEY || key.endsWith(`:${SQL_KEY}`));
}

export function conditionsIn(state: State): string[] {
  return conditionKeys(state).flatMap((key) => state[key]);
}

export function unasked(state: State): string[] {
  return conditionsIn(state).filter((condition) => !allowed.has(condition));
}

export function allow(conditions: string[]): void {
  for (const condition of conditions) allowed.add(condition);
  remember();
}

export function disallow(conditions: string[]): void {
  for (const condition of conditions) allowed.delete(condition);
  remember();
}
