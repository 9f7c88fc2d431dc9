/** The script of the notebook's sandbox. It is handed in as text, since the sandbox can fetch nothing. */

import inputsCss from "@observablehq/inputs/dist/index.css";
import { Runtime } from "@observablehq/runtime";
import type { Query } from "../../notebook/cells.js";
import { type Questions, vocabulary } from "../../notebook/vocabulary.js";
import { startPageBasics } from "../page-basics.js";
import { importer, libraryOf, loadArquero } from "./library.js";
import { lockDown } from "./lockdown.js";
import { loopGuard } from "./loop-guard.js";
import type { FromSandbox, Question, ToSandbox } from "./messages.js";
import { offerToPage } from "./offers.js";
import { RunningCell } from "./running-cell.js";
import { defineSlotElements } from "./slot-elements.js";

declare const port: MessagePort;
const LOOP_SECONDS = 10;

const send = (message: FromSandbox): void => port.postMessage(message);
const waiting = new Map<number, (answer: { value?: unknown; error?: string }) => void>();
let questions = 0;

function ask<T>(question: Question): Promise<T> {
  return new Promise((resolve, reject) => {
    waiting.set(++questions, ({ value, error }) => (error === undefined ? resolve(value as T) : reject(Error(error))));
    send({ type: "ask", id: questions, question });
  });
}

const study: Questions = {
  rows: (queries) => ask({ of: "rows", queries }),
  report: (name, where) => ask({ of: "report", name, where }),
  blocks: (slot, state) => ask({ of: "blocks", slot, state }),
};
const words = vocabulary(study, loadArquero);
Object.assign(words.sqlCells, { show: (key: number, queries: Query[]) => ask({ of: "show", key, queries }) });

const main = document.body.appendChild(document.createElement("main"));
const around = {
  module: new Runtime(libraryOf(words, main)).module(),
  guard: loopGuard(LOOP_SECONDS),
  load: importer(words),
};
const cells = new Map<number, RunningCell>();

function cellOf(key: number): RunningCell {
  const known = cells.get(key);
  if (known) return known;
  const sendHeight = (): void => send({ type: "height", key, height: element.offsetHeight });
  const cell: RunningCell = new RunningCell({
    ...around,
    report(state, error) {
      // First, so that the page does not move after it has said that it is done.
      if (state !== "running") sendHeight();
      send({ type: "state", key, state, error });
    },
  });
  const { element } = cell.output;
  new ResizeObserver(sendHeight).observe(element);
  main.append(element);
  cells.set(key, cell);
  return cell;
}

function remove(key: number): void {
  cells.get(key)?.undefine();
  cells.get(key)?.output.element.remove();
  cells.delete(key);
}

function receive(message: ToSandbox): void {
  switch (message.type) {
    case "styles":
      document.head.appendChild(document.createElement("style")).textContent = inputsCss + message.css;
      return;
    case "define":
      if (message.program) cellOf(message.key).define(message.program);
      else remove(message.key);
      return;
    case "layout": {
      const placed = message.places.filter(({ key }) => cells.has(key));
      for (const [at, { key, top, label }] of placed.entries()) {
        const { element } = cellOf(key).output;
        element.style.top = `${top}px`;
        element.ariaLabel = label;
        // For the keyboard and screen readers. Moving an element resets it, so only what is out of place moves.
        if (main.children[at] !== element) main.insertBefore(element, main.children[at]);
      }
      return;
    }
    case "answer":
      waiting.get(message.id)?.(message);
      waiting.delete(message.id);
  }
}

defineSlotElements(study);
offerToPage((offer) => send({ type: "offer", offer }));
startPageBasics();
lockDown();
port.onmessage = ({ data }) => receive(data);
