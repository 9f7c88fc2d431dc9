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

/** A worker made from a blob inherits the page's content security policy, so it can reach no other host. */
function scriptImporting(url: string): string {
  return URL.createObjectURL(new Blob([`import ${JSON.stringify(url)};`], { type: "text/javascript" }));
}

/** The worker that the page's head has started, if any. */
function takeStarted(name: string): Worker | undefined {
  const { startedWorkers = {} } = globalThis as { startedWorkers?: Record<string, Worker> };
  const worker: Worker | undefined = startedWorkers[name];
  delete startedWorkers[name];
  return worker;
}

export function startWorker<Api>({ root, assets }: PageConfig, name: string): RunningWorker<Api> {
  const worker =
    takeStarted(name) ?? new Worker(scriptImporting(absolute(root + assets.workers[name])), { type: "module" });
  const api = wrap<Api>(worker);
  let fail: (error: Error) => void;
  const failed = new Promise<never>((_, reject) => {
    fail = reject;
  });
  failed.catch(() => undefined);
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
