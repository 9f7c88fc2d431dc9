import type { Chosen, ChosenFile } from "./chosen.js";

const KEY_PARAMETER = "opened";
const REMEMBERED = "alignment-atlas:opened";

let offer: BroadcastChannel | undefined;

/**
 * The files are never stored. A tab that holds them hands them to any tab that knows its random key, which stands in
 * its address and so in every link opened from it. A change makes a new key, so a link gets the reading that it showed.
 */
export function offerToOtherTabs(chosen: Chosen): void {
  offer?.close();
  offer = undefined;
  if (chosen.files.length > 0) {
    const channel = new BroadcastChannel(crypto.getRandomValues(new BigUint64Array(2)).join(""));
    channel.onmessage = ({ data }) => data === "ask" && channel.postMessage(chosen);
    offer = channel;
  }
  stampAddress();
}

/** Call again when the history has moved to an entry that bears an older key. */
export function stampAddress(): void {
  const query = offer ? `?${KEY_PARAMETER}=${offer.name}` : "";
  history.replaceState(history.state, "", location.pathname + query + location.hash);
}

/** The key in the address, if this page was reloaded or opened from another tab. */
export function addressedKey(): string | null {
  return new URLSearchParams(location.search).get(KEY_PARAMETER);
}

/** Never settles if no tab holds the files. */
export function askOtherTabs(key: string): Promise<Chosen> {
  const channel = new BroadcastChannel(key);
  return new Promise<Chosen>((resolve) => {
    channel.onmessage = ({ data }) => data !== "ask" && resolve(data);
    channel.postMessage("ask");
  }).finally(() => channel.close());
}

/** What outlives a reload: the files' names and the changes to their reading, for as long as the tab lives. */
export interface Remembered extends Pick<Chosen, "overrides"> {
  files: Omit<ChosenFile, "content">[];
}

export function remember({ files, overrides }: Chosen): void {
  try {
    const named = files.map(({ content: _, ...file }) => file);
    sessionStorage.setItem(REMEMBERED, JSON.stringify({ files: named, overrides }));
  } catch {
    // Where storage is refused, the changes have to be made again.
  }
}

export function recall(): Remembered | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(REMEMBERED) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** The remembered reading, if these are the very files that it was of. */
export function resume({ files, overrides }: Remembered, taken: ChosenFile[]): Chosen | undefined {
  const again = files.flatMap((file) => {
    const same = taken.find(({ stamp }) => stamp === file.stamp);
    return same ? [{ ...file, content: same.content }] : [];
  });
  return again.length === files.length && again.length === taken.length ? { files: again, overrides } : undefined;
}
