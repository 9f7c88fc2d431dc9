import { html } from "../html.js";

/** Says what went wrong, with a button for each way on. An empty text clears it. */
export function showNotice(place: Element | null, text: string, actions: Record<string, () => void> = {}): void {
  place?.querySelector(".notice")?.remove();
  if (!place || !text) return;
  place.insertAdjacentHTML(
    "beforeend",
    html`<div class="notice" role="alert"><p>${text}</p>${Object.keys(actions).map((label) => html`<button type="button">${label}</button> `)}</div>`
      .markup,
  );
  for (const [index, action] of Object.values(actions).entries())
    place.querySelectorAll(".notice button")[index].addEventListener("click", action);
}
