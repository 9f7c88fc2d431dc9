import { counted, shorten } from "../../../lib/text/format.js";
import { copyText, saveFile } from "../../export/save.js";
import { showNotice } from "../notice.js";
import type { Offer } from "../sandbox/messages.js";

/** Data and pictures. A cell has no reason to hand over a program. */
const SAVED = /^[\w .-]{1,200}\.(csv|tsv|json|txt|md|tex|bib|svg|png)$/i;
const SHOWN_LENGTH = 300;

/** Asks the reader whether to do what a cell would, and says what that is. */
export function showOffer(place: Element, offer: Offer): void {
  const close = (): void => showNotice(place, "");
  const ask = (text: string, label: string, accept: () => unknown): void => {
    const accepted = (): void => {
      close();
      accept();
    };
    showNotice(place, text, { [label]: accepted, Dismiss: close });
  };
  if (offer.of === "file") {
    if (SAVED.test(offer.name))
      ask(`A cell has made the file ${offer.name}.`, "Save it", () => saveFile(offer.name, offer.content));
    else showNotice(place, "A cell can save only data and pictures, under a plain name.", { Dismiss: close });
  } else if (offer.of === "text") {
    const words = `A cell has ${counted(offer.text.length, "character")} to copy: ${shorten(offer.text, SHOWN_LENGTH)}`;
    ask(words, "Copy them", () => copyText(offer.text));
  } else {
    const url = URL.parse(offer.href, location.href);
    // All of the address is shown, since it could carry what the cells have read.
    if (url && /^https?:$/.test(url.protocol) && url.href.length <= SHOWN_LENGTH)
      ask(`A cell links to ${url.href}`, "Open it in a new tab", () => open(url, "_blank", "noreferrer"));
  }
}
