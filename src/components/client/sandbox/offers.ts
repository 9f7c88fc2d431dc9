import type { Offer } from "./messages.js";

/** The sandbox can save, copy and open nothing. What would do so is offered to the page, which asks the reader. */
export function offerToPage(offer: (what: Offer) => void): void {
  const blobs = new Map<string, Blob>();
  const { createObjectURL, revokeObjectURL } = URL;
  URL.createObjectURL = (source) => {
    const url = createObjectURL(source);
    if (source instanceof Blob) blobs.set(url, source);
    return url;
  };
  URL.revokeObjectURL = (url) => void (blobs.delete(url) && revokeObjectURL(url));

  const follow = (link: Element): void => {
    const href = link.getAttribute("href") ?? link.getAttribute("xlink:href");
    const content = blobs.get(href ?? "");
    if (content) offer({ of: "file", name: link.getAttribute("download") ?? "", content });
    else if (href) offer({ of: "link", href });
  };
  HTMLAnchorElement.prototype.click = function (this: HTMLAnchorElement) {
    follow(this);
  };
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    follow(link);
  });
  const clipboard = { writeText: async (text: string) => offer({ of: "text", text }) };
  Object.defineProperty(navigator, "clipboard", { value: clipboard });
}
