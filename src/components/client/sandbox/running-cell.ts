import * as Generators from "@observablehq/framework/dist/client/stdlib/generators/index.js";
import type { Module, Observer, Variable } from "@observablehq/runtime";
import { messageOf } from "../../../lib/study/errors.js";
import type { Definition } from "../../notebook/compile/javascript.js";
import type { Program } from "../../notebook/compile/programs.js";
import { GUARD, IMPORT } from "../../notebook/names.js";
import { Output, type Place } from "./output.js";

export interface Surroundings {
  module: Module;
  guard(): void;
  load(name: string): Promise<unknown>;
  report(state: "running" | "done" | "failed", error?: string): void;
}

type Body = (...inputs: unknown[]) => Promise<Record<string, unknown>>;
const OWN = ["display", "view"];
let definitions = 0;

/** A cell in Observable's runtime, which runs it again whenever one of its inputs changes. */
export class RunningCell {
  readonly output = new Output();
  readonly #around: Surroundings;
  #variables: Variable[] = [];
  /** For each step that is not done: why it failed, or null while it runs. */
  #open = new Map<object, string | null>();

  constructor(around: Surroundings) {
    this.#around = around;
  }

  define({ markup, definitions: steps, mistake }: Program): void {
    this.undefine();
    try {
      this.output.fill(markup);
      if (mistake !== undefined) throw new Error(mistake);
      for (const step of steps) this.#define(step);
    } catch (error) {
      this.#open.set(this, messageOf(error));
    }
    this.#report();
  }

  undefine(): void {
    for (const variable of this.#variables.splice(0)) variable.delete();
    this.#open = new Map();
  }

  #define(step: Definition): void {
    const { module, guard, load } = this.#around;
    const code = `"use strict"; return async (${step.inputs}) => {\n${step.body}\n};`;
    const body: Body = new Function(GUARD, IMPORT, code)(guard, load);
    const [name, open] = [`step ${++definitions}`, this.#open];
    const place = this.output.places[step.place ?? -1];
    const current = (): boolean => open === this.#open;
    const settle = (state?: string | null): void => {
      if (!current()) return;
      if (state === undefined) open.delete(step);
      else open.set(step, state);
      this.#report();
    };
    const observer: Observer = {
      pending: () => settle(null),
      fulfilled: () => settle(),
      rejected(error) {
        if (current()) place?.clear();
        settle(error instanceof Error ? error.message : String(error));
      },
    };
    const inputs = step.inputs.filter((input) => !OWN.includes(input));
    let runs = 0;
    const compute = async (...values: unknown[]): Promise<Record<string, unknown>> => {
      const run = ++runs;
      const { display, finish } = displayIn(place, () => current() && run === runs);
      const own: Record<string, unknown> = { display, view: (input: unknown) => Generators.input(display(input)) };
      const outputs = await body(...step.inputs.map((each) => (OWN.includes(each) ? own[each] : values.shift())));
      finish();
      return outputs;
    };
    if (!step.lazy) open.set(step, null);
    this.#variables.push(module.variable(step.lazy ? undefined : observer).define(name, inputs, compute));
    for (const output of step.outputs) {
      // Observed, so that an input keeps its value while no cell uses it. A name that is declared twice fails here.
      const variable = module.variable(step.lazy ? undefined : this.#observerOfOutput(current));
      this.#variables.push(variable.define(output, [name], (all) => (all as Record<string, unknown>)[output]));
    }
  }

  #observerOfOutput(current: () => boolean): Observer {
    const observer: Observer = {
      pending: () => current() && this.#open.delete(observer) && this.#report(),
      rejected: (error) => current() && this.#open.set(observer, messageOf(error)) && this.#report(),
    };
    return observer;
  }

  #report(): void {
    const open = [...this.#open.values()];
    const error = open.find((each) => each !== null);
    this.output.element.ariaBusy = String(open.includes(null));
    this.#around.report(open.includes(null) ? "running" : error === undefined ? "done" : "failed", error);
  }
}

/** `display` for one run. What the run before it displayed goes with its first value, or else when it ends. */
function displayIn(place: Place | undefined, isLatest: () => boolean): { display<T>(value: T): T; finish(): void } {
  let cleared = false;
  const clear = (): void => {
    if (!cleared && isLatest()) place?.clear();
    cleared = true;
  };
  return {
    finish: clear,
    display(value) {
      clear();
      if (isLatest()) place?.add(value);
      return value;
    },
  };
}
