import { Inspector } from "@observablehq/inspector";

/** Where one piece of code displays its values: the whole of a JavaScript cell's output, or a `${…}` in Markdown. */
export class Place {
  readonly #mark: Comment;
  readonly #inline: boolean;
  #nodes: ChildNode[] = [];

  constructor(mark: Comment, inline: boolean) {
    this.#mark = mark;
    this.#inline = inline;
  }

  add(value: unknown): void {
    const many = this.#inline && value instanceof Object && !(value instanceof Node) && Symbol.iterator in value;
    for (const each of many ? (value as Iterable<unknown>) : [value]) {
      const node = each instanceof Node ? each : this.#inline ? new Text(String(each)) : inspect(each);
      this.#nodes.push(...(node instanceof DocumentFragment ? node.childNodes : [node as ChildNode]));
      this.#mark.before(node);
    }
  }

  clear(): void {
    // A node that another cell has displayed since is no longer this one's.
    for (const node of this.#nodes.splice(0)) if (node.parentNode === this.#mark.parentNode) node.remove();
  }
}

function inspect(value: unknown): Node {
  const node = document.createElement("div");
  new Inspector(node).fulfilled(value);
  return node;
}

/** One cell's output. The page keeps room for it, and says where. */
export class Output {
  readonly element = Object.assign(document.createElement("section"), { className: "result" });
  places: Place[] = [];
  #markup?: string;

  /** Under the same markup, what is displayed stays until it is replaced, so that the page does not jump. */
  fill(markup: string): void {
    if (markup === this.#markup) return;
    [this.#markup, this.places] = [undefined, []];
    this.element.replaceChildren();
    this.element.innerHTML = markup;
    this.#markup = markup;
    const comments = document.createNodeIterator(this.element, NodeFilter.SHOW_COMMENT);
    const alone = this.element.childNodes.length === 1 && this.element.childElementCount === 0;
    this.element.classList.toggle("observablehq--block", alone);
    for (let mark = comments.nextNode(); mark; mark = comments.nextNode()) {
      const [, place] = /^place (\d+)$/.exec(mark.nodeValue ?? "") ?? [];
      if (place) this.places[Number(place)] = new Place(mark as Comment, !alone);
    }
  }
}
