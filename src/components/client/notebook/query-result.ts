import { messageOf } from "../../../lib/study/errors.js";
import { show } from "../../../lib/text/format.js";
import { slugsOf } from "../../../lib/text/slug.js";
import { figuresIn } from "../../blocks.js";
import { saveCsv } from "../../export/save.js";
import type { Query, Shown } from "../../notebook/cells.js";
import { CSV_LIMIT } from "../../notebook/result.js";
import { showNotice } from "../notice.js";
import type { Engine } from "./engine.js";
import { LiveBlocks } from "./live-blocks.js";

const CUT = "The query has more rows than the page takes. The figure and its downloads hold only the first.";
let drawings = 0;

/** A SQL cell's result, in the notebook or on a page. It is the site's own drawing of rows, and needs no sandbox. */
export class QueryResult {
  readonly element = Object.assign(document.createElement("div"), { className: "query-result" });
  readonly #engine: Engine;
  readonly #shown: Shown;
  readonly #live: LiveBlocks;
  #queries: Query[] = [];

  /** The reader's choices under "Show as" are written to `shown`. */
  constructor(engine: Engine, shown: Shown, address: () => string) {
    this.#engine = engine;
    this.#shown = shown;
    const drawn = this.element.appendChild(document.createElement("div"));
    this.#live = new LiveBlocks(drawn, address);
    drawn.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLSelectElement;
      if (name === "show") shown.show = value;
      else shown.options = { ...shown.options, [name]: value };
      this.show(this.#queries).catch((error) => showNotice(this.element, messageOf(error)));
    });
  }

  /** The query's own columns, once it has run. */
  get columns(): string[] {
    const all = figuresIn({ slots: [this.#live.blocks] }).flatMap(({ columns }) => columns);
    return all.filter(({ verbatim }) => verbatim).map(({ key }) => key);
  }

  /** Of the last query. Rejects if that fails. */
  async show(queries: Query[]): Promise<void> {
    this.#queries = queries;
    showNotice(this.element, "");
    const { show: display, options } = this.#shown;
    const answer = this.#engine.run(queries.with(-1, { ...queries[queries.length - 1], show: display, options }));
    const suffix = ++drawings;
    const blocks = answer.then((found) =>
      found.blocks.map((each) => (each.type === "figure" ? { ...each, id: `${each.id}-${suffix}` } : each)),
    );
    if (!(await this.#live.draw(blocks))) return;
    const { cut, problem = "" } = await answer;
    const download = `Download up to ${show(CSV_LIMIT.rows, "count")} rows as CSV`;
    showNotice(this.element, cut ? CUT : problem, cut ? { [download]: () => void this.#download() } : {});
  }

  clear(): void {
    this.#live.clear();
    showNotice(this.element, "");
  }

  async #download(): Promise<void> {
    const queries = this.#queries;
    try {
      const { csv, cut, count } = await this.#engine.csv(queries);
      const [name] = slugsOf([queries[queries.length - 1].name]);
      saveCsv(`${name}${cut ? `-first-${count}` : ""}.csv`, csv);
    } catch (error) {
      showNotice(this.element, `That did not work. ${messageOf(error)}`, { "Try again": () => void this.#download() });
    }
  }
}
