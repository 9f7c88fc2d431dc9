import type { Choice } from "../../queue-blocks.js";

/** How long 1 waits to become 10. */
const PATIENCE = 700;

/** Turns key presses into choices, where some take several: "10", "-2". */
export class Typing {
  typed = "";
  readonly #choices: Choice[];
  readonly #choose: (choice: Choice) => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(choices: Choice[], choose: (choice: Choice) => void) {
    this.#choices = choices;
    this.#choose = choose;
  }

  /** Returns whether the key was used. One that spoils what was typed drops it, since nobody can say what was meant. */
  press(key: string): boolean {
    const before = this.typed;
    const typed = key === "Enter" ? before : before + key;
    const possible = typed === "" ? [] : this.#choices.filter((choice) => choice.key?.startsWith(typed));
    const exact = possible.find((choice) => choice.key === typed);
    this.cancel();
    if (exact && (possible.length === 1 || key === "Enter")) this.#choose(exact);
    else if (possible.length > 0) {
      this.typed = typed;
      if (exact) this.#timer = setTimeout(() => this.press("Enter"), PATIENCE);
    }
    return possible.length > 0 || before !== "";
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.typed = "";
  }
}
