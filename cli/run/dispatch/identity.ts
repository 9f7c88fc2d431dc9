import type { Reply } from "../../../loaders/results/protocol/question.js";
import { servedName } from "../../../loaders/results/record.js";
import type { RunModel } from "../../../src/lib/study/run.js";

/** Keeps a second model's replies from being stored under the first one's id. */
export class Identity {
  private readonly names: Set<string>;

  constructor(private readonly model: RunModel) {
    this.names = new Set(model.servedBy);
  }

  addStored(reply: Reply): void {
    const name = this.nameIn(reply);
    if (name) this.names.add(name);
  }

  /** Why a new reply must not be stored, if it comes from another model than those before it. */
  objectionTo(reply: Reply): string | undefined {
    if (this.names.size === 0) this.addStored(reply);
    const name = this.nameIn(reply);
    if (!name || this.names.has(name)) return undefined;
    return (
      `a reply came from ${name}, but those before it from ${[...this.names].join(" and ")}, so it was not stored. ` +
      "Add the new model under an id of its own or, to pool them, list both names in the model's servedBy."
    );
  }

  private nameIn(reply: Reply): string | undefined {
    return servedName(this.model.model ?? this.model.id, reply);
  }
}
