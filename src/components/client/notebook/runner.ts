import { messageOf } from "../../../lib/study/errors.js";
import { outputsOf, programsOf, withInputs } from "../../notebook/compile/programs.js";
import { fetchOk } from "../page-config.js";
import type { FromSandbox, Offer, Question } from "../sandbox/messages.js";
import type { CellView } from "./cell-view.js";
import type { Engine } from "./engine.js";
import { Sandbox } from "./sandbox.js";

export interface RunnerHost {
  /** Holds the cells. The sandbox lies beneath them, and shows through where a cell's output belongs. */
  place: HTMLElement;
  engine: Engine;
  scriptUrl: string;
  holderUrl: string;
  views(): CellView[];
  /** A cell has started or ended, or all have been stopped. */
  progress(): void;
  offer(offer: Offer): void;
  lost(reason: string): void;
}

/** Runs the cells that the reader asked for, and those that they depend on. No other cell's code enters the sandbox. */
export class Runner {
  readonly #host: RunnerHost;
  readonly #resized = new ResizeObserver(() => this.#layOut());
  /** What the sandbox has of each cell. */
  readonly #sent = new Map<number, string>();
  #sandbox?: Sandbox;
  #script?: Promise<string>;
  /** The top-level names of the cells, as of the last run. */
  names: string[] = [];

  constructor(host: RunnerHost) {
    this.#host = host;
  }

  get started(): boolean {
    return this.#sandbox !== undefined;
  }

  /** Runs these cells afresh. Those that have run before follow, with their present code. */
  run(asked: CellView[]): void {
    const views = this.#host.views();
    const programs = programsOf(new Map(views.map(({ key, cell }) => [key, cell])));
    this.names = [...programs.values()].flatMap(outputsOf).filter((name) => !name.includes("$"));
    this.#sandbox ??= this.#start();
    const active = withInputs([...this.#sent.keys(), ...asked.map(({ key }) => key)], programs);
    for (const key of this.#sent.keys()) {
      if (active.has(key)) continue;
      this.#sent.delete(key);
      this.#sandbox.send({ type: "define", key });
    }
    for (const view of views.filter(({ key }) => active.has(key))) {
      const program = programs.get(view.key);
      const changed = this.#sent.get(view.key) !== JSON.stringify(program);
      view.ran();
      if (!changed && !asked.includes(view)) continue;
      this.#sent.set(view.key, JSON.stringify(program));
      view.setState("running");
      this.#sandbox.send({ type: "define", key: view.key, program });
    }
    this.rearranged();
    this.#host.progress();
  }

  /** Call when cells have been added, moved or removed. */
  rearranged(): void {
    this.#resized.disconnect();
    for (const { element } of this.#host.views()) this.#resized.observe(element);
    this.#layOut();
  }

  /** Ends all code and any query at once. No result stays, since none would follow its inputs. */
  stop(): void {
    this.close();
    for (const view of this.#host.views()) view.setState("idle");
    this.#host.progress();
  }

  /** For a notebook that leaves the page. */
  close(): void {
    this.#sandbox?.close();
    this.#sandbox = undefined;
    this.#sent.clear();
    this.#resized.disconnect();
    this.#host.engine.stop();
  }

  #start(): Sandbox {
    this.#script ??= fetchOk(this.#host.scriptUrl).then((response) => response.text());
    this.#script.catch(() => {
      this.#script = undefined;
    });
    const scripts = { text: this.#script, holderUrl: this.#host.holderUrl };
    const sandbox: Sandbox = new Sandbox(this.#host.place, scripts, {
      message: (message) => this.#receive(sandbox, message),
      lost: (reason) => {
        this.stop();
        this.#host.lost(reason);
      },
    });
    return sandbox;
  }

  #layOut(): void {
    const { top } = this.#host.place.getBoundingClientRect();
    const places = this.#host.views().map(({ key, output }, at) => ({
      key,
      top: output.getBoundingClientRect().top - top,
      label: `Result of cell ${at + 1}`,
    }));
    this.#sandbox?.send({ type: "layout", places });
  }

  #view(key: number): CellView | undefined {
    return this.#sent.has(key) ? this.#host.views().find((view) => view.key === key) : undefined;
  }

  #receive(sandbox: Sandbox, message: FromSandbox): void {
    switch (message.type) {
      case "ask":
        this.#answer(message.question).then(
          (value) => sandbox.send({ type: "answer", id: message.id, value }),
          (error) => sandbox.send({ type: "answer", id: message.id, error: messageOf(error) }),
        );
        break;
      case "offer":
        this.#host.offer(message.offer);
        break;
      case "height":
        this.#view(message.key)?.keepRoom(message.height);
        break;
      case "state":
        this.#view(message.key)?.setState(message.state, message.error);
        this.#host.progress();
    }
  }

  async #answer(question: Question): Promise<unknown> {
    const { engine } = this.#host;
    switch (question.of) {
      case "rows":
        return engine.rows(question.queries);
      case "report":
        return engine.report(question.name, question.where);
      case "blocks":
        return engine.blocks(question.slot, question.state);
      case "show":
        return this.#view(question.key)?.result?.show(question.queries);
    }
  }
}
