import { type FromSandbox, fromSandbox, type ToSandbox } from "../sandbox/messages.js";
import { loadHolder } from "./holder.js";

/** No request of any kind, no worker, no frame, and no script but through `eval`. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-eval'; style-src 'unsafe-inline'; img-src blob: data:; " +
  "worker-src 'none'; form-action 'none'; base-uri 'none'";

/** Its one script comes before the policy, which then lets no other start. */
const DOCUMENT = `<!doctype html><html lang="en" class="js sandbox"><head><title>Results</title>
<script>onmessage = ({ source, data, ports }) => {
  if (source !== parent.parent) return;
  onmessage = null;
  new Function("port", data)(ports[0]);
};</script>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off"></head><body></body></html>`;

const newFrame = (): HTMLIFrameElement =>
  Object.assign(document.createElement("iframe"), { title: "Results of the cells" });

interface Scripts {
  /** What runs in the sandbox. */
  text: Promise<string>;
  holderUrl: string;
}

interface Listeners {
  message(message: FromSandbox): void;
  /** It has to be closed, for this reason. */
  lost(reason: string): void;
}

/** A frame with an origin of its own, and so none of the site's storage. It can run scripts and nothing else. */
export class Sandbox {
  readonly #holder = newFrame();
  readonly #frame = newFrame();
  readonly #port: MessagePort;

  constructor(place: Element, { text, holderUrl }: Scripts, { message, lost }: Listeners) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    // Comlink would let the other side reach any property, and through `constructor` run code here.
    port1.onmessage = ({ data }) => {
      const checked = fromSandbox.safeParse(data).data;
      if (checked) message(checked);
    };
    const frame = this.#frame;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = DOCUMENT;
    frame.onload = () => {
      frame.onload = () => lost("A cell tried to leave the sandbox, so the notebook was stopped.");
      text.then(
        (script) => frame.contentWindow?.postMessage(script, "*", [port2]),
        () => this.#holder.isConnected && lost("The notebook's libraries could not be downloaded. Run it again."),
      );
    };
    place.prepend(this.#holder);
    void loadHolder(this.#holder, holderUrl).then((body) => body.append(frame));
    const rules = [...document.styleSheets].filter(({ href }) => href).flatMap(({ cssRules }) => [...cssRules]);
    this.send({ type: "styles", css: rules.map(({ cssText }) => cssText).join("\n") });
  }

  send(message: ToSandbox): void {
    this.#port.postMessage(message);
  }

  close(): void {
    this.#frame.onload = null;
    this.#holder.remove();
    this.#port.onmessage = null;
    this.#port.close();
  }
}
