import { HOLDER, HOLDER_ID } from "../sandbox/holder-document.js";

/** The address that the worker answers, once it does. No page or file of the site lies in its scope. */
async function servedAddress(workerUrl: string): Promise<string> {
  const scope = new URL("holder/", workerUrl).href;
  const { installing, waiting, active } = await navigator.serviceWorker.register(workerUrl, { scope });
  const worker = active ?? waiting ?? installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  return scope;
}

function load(frame: HTMLIFrameElement, from: { src: string } | { srcdoc: string }): Promise<Document | null> {
  return new Promise((resolve) => {
    Object.assign(frame, from, { onload: () => resolve(frame.contentDocument) });
  });
}

/** Loads the holder into a frame of the page, and gives its body. A frame inside it inherits its limits. */
export async function loadHolder(frame: HTMLIFrameElement, workerUrl: string): Promise<HTMLElement> {
  // Plain HTTP and some privacy settings allow no service worker. All but the worker's header then still holds.
  const served = await servedAddress(workerUrl).then(
    (src) => load(frame, { src }),
    () => null,
  );
  const holder = served?.documentElement.id === HOLDER_ID ? served : await load(frame, { srcdoc: HOLDER });
  return (holder as Document).body;
}
