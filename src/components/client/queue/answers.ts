import { toCsv } from "../../../lib/tables/csv.js";
import { saveCsv, saveFile } from "../../export/save.js";
import { type Answer, type Queue, storagePrefix } from "../../queue-blocks.js";

const LABELLER_KEY = "alignment-atlas:labeller";

/** A person's answers to one task on one criterion of one study, kept in this browser in the order given. */
export class Answers {
  readonly #key: string;
  readonly #block: Queue;
  list: Answer[] = [];
  /** False where the browser refuses to store them. */
  saved = true;

  constructor(block: Queue) {
    const folder = location.pathname.replace(/[^/]*$/, "");
    this.#block = block;
    this.#key = storagePrefix(block.task) + JSON.stringify([folder, block.study, block.criterion]);
    this.#change((list) => list);
  }

  give(item: string, rating: string): void {
    this.#change((list) => [...list.filter((answer) => answer.item !== item), { item, rating }]);
  }

  takeBack(item: string): void {
    this.#change((list) => list.filter((answer) => answer.item !== item));
  }

  /** Saves a ratings file, and returns its name. It is JSON where CSV would have to alter an id. */
  export(): string {
    this.#change((list) => list);
    const { task, criterion } = this.#block;
    const rater = task === "arbitration" ? "arbiter" : labeller();
    const stem = task === "arbitration" ? task : `${rater}-${criterion.replace(/[^\p{L}\p{N}]+/gu, "-")}`;
    const rows = this.list.map(({ item, rating }) => ({ item, rater, kind: "human", criterion, rating }));
    const csv = toCsv(rows);
    const altered = /(^|,)"?'/m.test(csv);
    const name = `${stem}.${altered ? "json" : "csv"}`;
    if (altered) saveFile(name, new Blob([JSON.stringify(rows, null, 1)], { type: "application/json" }));
    else saveCsv(name, csv);
    return name;
  }

  /** Reads before it writes, so that two tabs do not lose each other's answers. */
  #change(edit: (list: Answer[]) => Answer[]): void {
    try {
      if (this.saved) this.list = JSON.parse(localStorage.getItem(this.#key) ?? "[]");
    } catch {
      this.saved = false;
    }
    this.list = edit(this.list);
    try {
      if (this.saved) localStorage.setItem(this.#key, JSON.stringify(this.list));
    } catch {
      this.saved = false;
    }
  }
}

const newLabeller = `labeller-${100_000 + Math.floor(Math.random() * 900_000)}`;

/** Tells this browser's labels from other people's, without asking anyone's name. */
function labeller(): string {
  try {
    const id = localStorage.getItem(LABELLER_KEY) ?? newLabeller;
    localStorage.setItem(LABELLER_KEY, id);
    return id;
  } catch {
    return newLabeller;
  }
}
