import { html } from "../html.js";

const SVG = "http://www.w3.org/2000/svg";
const GAP = 10;

let box: HTMLElement | undefined;
let current: Element | undefined;

/** Marks of charts, and terms in sentences, explain themselves on hover, focus and tap. */
export function startTooltips(): void {
  // What a finger came down on, unless that was already showing its tooltip.
  let firstTap: Element | undefined;
  document.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType !== "touch" && !box?.contains(target as Node)) point(markOf(target as Element));
  });
  document.addEventListener("pointerdown", ({ target, pointerType }) => {
    const mark = markOf(target as Element);
    firstTap = pointerType === "touch" && mark !== current ? mark : undefined;
  });
  document.addEventListener("focusin", ({ target }) => {
    if (!box?.contains(target as Node)) point(markOf(target as Element), firstTap !== undefined);
  });
  // A finger cannot hover, so its first tap on a mark shows the value, and offers the link.
  const onClick = (event: MouseEvent): void => {
    const target = event.target as Element;
    if (box?.contains(target)) return void setTimeout(point);
    const mark = markOf(target);
    if (firstTap && mark && mark.localName !== "text") {
      event.preventDefault();
      point(mark, true);
    } else if (mark && !mark.closest("a")) follow(mark);
    else point(undefined);
  };
  document.addEventListener("click", onClick, { capture: true });
  document.addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape") point(undefined);
    if (key === "Enter" && (target as Element).matches("[data-href]") && current) follow(current);
  });
}

/** The browser's own tooltip would come as well, so a mark's `<title>` is moved on first use. */
function markOf(target: Element): Element | undefined {
  const mark = target.matches(".plot :is(a, [data-href])")
    ? target.firstElementChild
    : target.closest("text, rect, path, circle, .term");
  const title = mark?.closest(".plot") ? mark.querySelector(":scope > title") : null;
  if (title) mark?.setAttribute("data-tip", title.textContent ?? "");
  title?.remove();
  return mark?.hasAttribute("data-tip") ? mark : undefined;
}

function linkOf(mark: Element): string | undefined {
  const link = mark.closest("a, [data-href]");
  return link?.getAttribute("href") ?? link?.getAttribute("data-href") ?? undefined;
}

/** Through a real link, so that the page can take it as a change of its own state. */
function follow(mark: Element): void {
  point(mark, true);
  box?.querySelector("a")?.click();
}

function point(mark?: Element, withLink = false): void {
  for (const old of document.querySelectorAll(".tooltip, .plot .lit")) old.remove();
  [current, box] = [mark, undefined];
  if (!mark) return;
  const [first, ...rest] = (mark.getAttribute("data-tip") ?? "").split("\n");
  const href = withLink ? linkOf(mark) : undefined;
  box = Object.assign(document.createElement("div"), { className: "tooltip", role: "tooltip" });
  box.innerHTML = html`${rest.length > 0 ? html`<b>${first}</b>` : html`<span>${first}</span>`}
${rest.map((line) => html`<span>${line}</span>`)}${href && html`<a href="${href}">See more</a>`}`.markup;
  // Inside the figure, so that it goes when that is drawn again.
  (mark.closest(".drawing") ?? document.body).append(box);
  place(box, mark.getBoundingClientRect());
  if (mark.closest('[data-mark="cell"]')) lightUp(mark as SVGRectElement);
}

function place(tip: HTMLElement, mark: DOMRect): void {
  const own = tip.getBoundingClientRect();
  const widest = document.documentElement.clientWidth - own.width - GAP;
  const left = Math.max(GAP, Math.min(widest, mark.left + (mark.width - own.width) / 2));
  const top = mark.top > own.height + 2 * GAP ? mark.top - own.height - GAP : mark.bottom + GAP;
  tip.style.translate = `${left - own.left}px ${top - own.top}px`;
}

/** Outlines a cell's row and column, out to their labels. */
function lightUp(cell: SVGRectElement): void {
  const svg = cell.ownerSVGElement as SVGSVGElement;
  const [{ x, y, width, height }, whole] = [cell.getBBox(), svg.viewBox.baseVal];
  const band = document.createElementNS(SVG, "path");
  band.setAttribute("class", "lit");
  band.setAttribute("d", `M0 ${y}h${whole.width}v${height}H0zM${x} 0h${width}v${whole.height}h${-width}z`);
  svg.append(band);
}
