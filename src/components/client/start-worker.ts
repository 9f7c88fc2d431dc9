import { type Remote, wrap } from "comlink";
import { absolute, type PageConfig } from "./page-config.js";

export interface RunningWorker<Api> {
  /** Rejects, and does not hang, if the worker fails or is stopped. */
  call<T>(work: (api: Remote<Api>) => Promise<T>): Promise<T>;
  stop(): void;
}

export function engineUrl({ root, assets }: PageConfig): string {
  return absolute(root + assets.engine);
}

export function startWorker<Api>({ root, assets }: PageConfig, name: string): RunningWorker<Api> {
  // A worker made from a blob inherits the page's content security policy, so it can reach no other host.
  const script = URL.createObjectURL(
    new Blob([`import ${JSON.stringify(absolute(root + assets.workers[name]))};`], { type: "text/javascript" }),
  );
  const worker = new Worker(script, { type: "module" });
  const api = wrap<Api>(worker);
  let fail: (error: Error) => void;
  const failed = new Promise<never>((_, reject) => {
    fail = reject;
  });
  failed.catch(() => URL.revokeObjectURL(script));
  worker.addEventListener("error", (event) =>
    fail(new Error(event.message || "The engine's script could not be downloaded.")),
  );
  return {
    call: (work) => Promise.race([failed, work(api)]),
    stop() {
      worker.terminate();
      fail(new Error("Stopped."));
    },
  };
}
