import { type Block, figuresIn } from "../../blocks.js";
import { blocksHtml } from "../../markup/blocks.js";
import { browserSurface, type SlotElement } from "../draw-slots.js";
import { startFigureTools } from "../figure-tools.js";
import { rememberPlace } from "../form-state.js";

/** Below this a chart is drawn as for a phone. */
const NARROW_OUTPUT = 520;

/** Blocks that no page's controller draws, with their figures' tools. Only the last question's answer is drawn. */
export class LiveBlocks {
  blocks: Block[] = [];
  readonly #element: SlotElement;
  #turn = 0;

  constructor(element: SlotElement, address: () => string) {
    this.#element = element;
    startFigureTools(element, async () => ({ figures: figuresIn({ slots: [this.blocks] }), address: address() }));
  }

  /** Resolves to whether they were drawn. If they fail, what was drawn before goes too. */
  async draw(coming: Promise<Block[]>): Promise<boolean> {
    const [element, turn] = [this.#element, ++this.#turn];
    element.setAttribute("aria-busy", "true");
    try {
      const blocks = await coming;
      const width = element.clientWidth || document.documentElement.clientWidth;
      const { markup } = await blocksHtml(blocks, browserSurface(width < NARROW_OUTPUT, element));
      if (turn !== this.#turn) return false;
      this.#put(blocks, markup);
      return true;
    } catch (error) {
      if (turn !== this.#turn) return false;
      this.clear();
      throw error;
    }
  }

  clear(): void {
    this.#turn++;
    this.#put([], "");
  }

  #put(blocks: Block[], markup: string): void {
    const element = this.#element;
    const restore = rememberPlace([element]);
    element.innerHTML = markup;
    element.removeAttribute("aria-busy");
    this.blocks = blocks;
    for (const controls of element.querySelectorAll("fieldset")) controls.disabled = false;
    // An embed would have to run its code unasked.
    for (const embed of element.querySelectorAll("[data-action=embed]")) embed.remove();
    restore();
  }
}
