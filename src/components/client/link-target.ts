import { type State, stateOf } from "../../lib/study/state.js";

export interface Target {
  file: string;
  state: State;
  anchor?: string;
}

export function parseTarget(address: string): Target | undefined {
  const [, file, query, anchor] = /^(?:\.\/)?([\w-]+)\.html(?:\?([^#]*))?(?:#(.*))?$/.exec(address) ?? [];
  return file ? { file, state: stateOf(new URLSearchParams(query)), anchor } : undefined;
}

/** The page of the study that a plain click leads to. */
export function linkTarget(event: MouseEvent): Target | undefined {
  if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey) return undefined;
  return parseTarget((event.target as Element).closest("a")?.getAttribute("href") ?? "");
}
