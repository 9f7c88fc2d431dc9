/** Puts the study's menu around a page that no build has framed. Returns the frame. */
export function framePage(frame: string, body: Element): HTMLElement {
  const holder = Object.assign(document.createElement("div"), { innerHTML: frame });
  const root = holder.firstElementChild as HTMLElement;
  body.replaceWith(root);
  root.querySelector("[data-body]")?.replaceWith(body);
  return root;
}
