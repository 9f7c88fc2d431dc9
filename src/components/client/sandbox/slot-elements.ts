import { messageOf } from "../../../lib/study/errors.js";
import type { State } from "../../../lib/study/state.js";
import type { Questions } from "../../notebook/vocabulary.js";
import { SLOT_KINDS, slotOf } from "../../slots/slot.js";
import { changedState } from "../form-state.js";
import { LiveBlocks } from "../notebook/live-blocks.js";
import { showNotice } from "../notice.js";

/** Makes `<atlas-figure>` and its kin work in cells as they do on a page, each with its own controls. */
export function defineSlotElements(ask: Questions): void {
  class SlotElement extends HTMLElement {
    #live?: LiveBlocks;
    #state: State = {};

    connectedCallback(): void {
      if (this.#live) return;
      this.#live = new LiveBlocks(this, () => document.baseURI);
      this.addEventListener("change", ({ target }) => {
        this.#state = changedState(this.#state, target as HTMLInputElement);
        void this.#draw();
      });
      void this.#draw();
    }

    async #draw(): Promise<void> {
      try {
        const drawn = await this.#live?.draw(ask.blocks(slotOf(this), this.#state));
        if (drawn && this.localName === "atlas-figure" && this.childElementCount === 0)
          showNotice(this, "This figure has no rows under these settings.");
      } catch (error) {
        showNotice(this, messageOf(error));
      }
    }
  }
  // A filter bar belongs to a whole page.
  for (const kind of SLOT_KINDS.filter((each) => each !== "filters"))
    customElements.define(`atlas-${kind}`, class extends SlotElement {});
}
