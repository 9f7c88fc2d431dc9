import { startTooltips } from "./tooltips.js";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const POPUPS = ".menu[open], .checks[open]";

/** What every page does: tooltips, arrow keys in charts, menus that close, the filters' fold, printing. */
export function startPageBasics(): void {
  startTooltips();
  document.addEventListener("input", ({ target }) => {
    if ((target as Element).matches(".checks .find")) findInList(target as HTMLInputElement);
  });
  addEventListener("beforeprint", () => {
    const date = new Date().toLocaleDateString("en-GB", { dateStyle: "long" });
    for (const line of document.querySelectorAll(".printed"))
      line.textContent = `Printed on ${date} from ${location.href}`;
  });
  if ("embed" in document.documentElement.dataset) openLinksOutside();
  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    if (event.key === "Escape") {
      const popup = target.closest(POPUPS);
      popup?.removeAttribute("open");
      popup?.querySelector("summary")?.focus();
    } else if (Object.hasOwn(ARROWS, event.key) && target.matches(".plot [tabindex]")) {
      event.preventDefault();
      moveFocus(target as SVGElement, ARROWS[event.key]);
    }
  });
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      // A click on a label first moves the focus to whatever holds the list.
      const within = (popup: Element): boolean =>
        popup.contains(target as Node) || (type === "focusin" && (target as Node).contains(popup));
      for (const popup of document.querySelectorAll(POPUPS)) if (!within(popup)) popup.removeAttribute("open");
    });
  }
  document.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest("button");
    if (button?.matches(".unfold"))
      button.setAttribute("aria-expanded", String(button.getAttribute("aria-expanded") !== "true"));
    if (button?.matches("[data-print]")) print();
  });
}

/** An embed shows one figure and nothing that it leads to, so its links open the whole page in a tab of its own. */
function openLinksOutside(): void {
  const leave = (event: Event): void => {
    const link = (event.target as Element).closest("a");
    // A chart's links are SVG's, which take no target from a <base>.
    link?.setAttribute("target", "_blank");
    if (link) event.stopPropagation();
  };
  document.addEventListener("click", leave, true);
}

function findInList(field: HTMLInputElement): void {
  const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  for (const label of field.parentElement?.querySelectorAll("label") ?? []) {
    label.hidden = !plain(label.textContent ?? "").includes(plain(field.value));
  }
}

/** To the nearest link that way, and straight ahead where there is one. A list also goes on with left and right. */
function moveFocus(from: SVGElement, [right, down]: [number, number]): void {
  const centre = (link: Element): [number, number] => {
    const { x, y, width, height } = link.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = centre(from);
  const links = [...(from.closest("svg")?.querySelectorAll<SVGElement>("[tabindex]") ?? [])];
  const isList = from.closest('[data-mark="text"]') !== null;
  const [nearest] = links
    .map((link) => {
      const [dx, dy] = [centre(link)[0] - x, centre(link)[1] - y];
      return { link, ahead: dx * right + dy * down, aside: Math.abs(dx * down + dy * right) };
    })
    .filter(({ ahead }) => ahead > 0.5)
    .sort((a, b) => a.ahead + 3 * a.aside - (b.ahead + 3 * b.aside));
  // On a map, left and right go through every country in turn, so that none is out of reach.
  const inTurn = isList || (right !== 0 && from.closest('[data-mark="cell"]') === null);
  const next = inTurn ? links[links.indexOf(from) + right + down] : nearest?.link;
  if (!next) return;
  from.setAttribute("tabindex", "-1");
  next.setAttribute("tabindex", "0");
  next.focus();
}
