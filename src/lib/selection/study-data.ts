import type { Store } from "../store/store.js";
import type { Catalogue } from "../study/catalogue.js";
import { type ItemField, itemFields } from "./filters.js";
import { type Frame, loadFrame } from "./frame.js";
import { type ItemKeys, loadItemKeys } from "./item-keys.js";

/** An open study. It reads each table at most once, and forgets a failed read so that a retry can succeed. */
export class StudyData {
  readonly store: Store;
  readonly catalogue: Catalogue;
  readonly fields: ItemField[];
  /** In the main schema, since the notebook drops its own. A notebook's staged rows are a study beside the first. */
  readonly keysTable: string;
  /** What has been read, by name. */
  readonly loads = new Map<string, Promise<unknown>>();

  constructor(store: Store, schema = "main") {
    this.keysTable = `${schema}.filter_keys`;
    this.store = store;
    this.catalogue = store.catalogue;
    this.fields = itemFields(store.catalogue);
  }

  keys(): Promise<ItemKeys> {
    return this.once("keys", () => loadItemKeys(this));
  }

  frame(criterion: number): Promise<Frame> {
    return this.once(`frame ${criterion}`, () => loadFrame(this.store, criterion));
  }

  once<T>(name: string, load: () => Promise<T>): Promise<T> {
    const loading = this.loads.get(name) ?? load();
    this.loads.set(name, loading);
    loading.catch(() => this.loads.delete(name));
    return loading as Promise<T>;
  }
}

const derived = new WeakMap<Frame, Map<string, unknown>>();

/** Keeps what follows from a frame alone, and so holds under every filter. */
export function perFrame<T>(frame: Frame, name: string, compute: () => T): T {
  const known = derived.get(frame) ?? new Map<string, unknown>();
  derived.set(frame, known);
  if (!known.has(name)) known.set(name, compute());
  return known.get(name) as T;
}

/** The same for what also rests on some `settings`. Only the latest is kept, since it is as long as the study. */
export function latestOf<T>(frame: Frame, name: string, settings: unknown[], compute: () => T): T {
  const latest = perFrame(frame, name, (): { settings?: unknown[]; value?: T } => ({}));
  if (latest.settings?.length !== settings.length || latest.settings.some((each, at) => each !== settings[at]))
    Object.assign(latest, { value: compute(), settings });
  return latest.value as T;
}
