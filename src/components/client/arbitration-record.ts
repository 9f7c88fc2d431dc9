import { toCsv } from "../../lib/tables/csv.js";
import type { Arbitration } from "../blocks.js";
import { saveCsv, saveFile } from "../export/save.js";

interface Decision {
  item: string;
  rating: string;
}

/** An arbiter's decisions on one criterion of one study, kept in this browser. */
export class Decisions {
  readonly #key: string;
  readonly #block: Arbitration;
  #list: Decision[] = [];
  /** False where the browser refuses to store them. */
  saved = true;

  constructor(block: Arbitration) {
    this.#block = block;
    this.#key = `alignment-atlas:arbitration:1:${JSON.stringify([location.pathname.replace(/[^/]*$/, ""), block.study, block.criterion])}`;
    this.#change(() => {});
  }

  get all(): Map<string, string> {
    return new Map(this.#list.map(({ item, rating }) => [item, rating]));
  }

  decide(item: string, rating: string): void {
    this.#change(() => {
      this.#list = [...this.#list.filter((decision) => decision.item !== item), { item, rating }];
    });
  }

  /** Returns the item whose decision was taken back. */
  undo(): string | undefined {
    let item: string | undefined;
    this.#change(() => {
      item = this.#list.pop()?.item;
    });
    return item;
  }

  /** A ratings file. It is JSON where CSV would have to alter an id to keep a spreadsheet from running it. */
  export(rater: string): void {
    const { criterion } = this.#block;
    const rows = this.#list.map(({ item, rating }) => ({ item, rater, kind: "human", criterion, rating }));
    const csv = toCsv(rows);
    if (/(^|,)"?'/m.test(csv))
      saveFile("arbitration.json", new Blob([JSON.stringify(rows, null, 1)], { type: "application/json" }));
    else saveCsv("arbitration.csv", csv);
  }

  /** Reads before it writes, so that two tabs do not lose each other's decisions. */
  #change(edit: () => void): void {
    try {
      if (this.saved) this.#list = JSON.parse(localStorage.getItem(this.#key) ?? "[]");
    } catch {
      this.saved = false;
    }
    edit();
    try {
      if (this.saved) localStorage.setItem(this.#key, JSON.stringify(this.#list));
    } catch {
      this.saved = false;
    }
  }
}
