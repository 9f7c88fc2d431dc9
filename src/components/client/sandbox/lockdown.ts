/**
 * Closes the ways to another host that neither an iframe's sandbox nor a content security policy covers: WebRTC, and
 * elements that make a browser connect ahead or open a fresh window. It runs before any cell, and keeps its own copies
 * of the built-ins that it calls, since a cell can replace those.
 */

const NAMES = "link|i?frame|fencedframe|object|embed|meta|base|script";
const { apply } = Reflect;
const { exec } = RegExp.prototype;
const TAG = new RegExp(`(?:^|:)(?:${NAMES})$`, "i");
/** An XML entity could spell a tag. */
const MARKUP = new RegExp(`<(?:[^\\s<>]*:)?(?:${NAMES})(?![\\w-])|<!ENTITY`, "i");
/** These make elements of markup that arrives in pieces, or that no policy sees. */
const UNCHECKED = /^(write|writeln|(set|parse|stream|append|prepend|before|after|replace|patch)\w*HTML\w*)$/;

interface TrustedTypes {
  createPolicy(name: string, rules: Record<string, (text: string) => string>): unknown;
}

function unlike(pattern: RegExp, text: string): string {
  if (apply(exec, pattern, [text]) === null) return text;
  throw new TypeError("A notebook's cells cannot make link, frame, object, embed, meta, base or script elements.");
}

function checkTag(prototype: object, method: string, position: 0 | 1): void {
  const original = Reflect.get(prototype, method);
  Object.defineProperty(prototype, method, {
    value(this: unknown, first: unknown, second: unknown) {
      // Made text once, so that it cannot read as one name here and as another there.
      const tag = unlike(TAG, `${(position === 0 ? first : second) ?? ""}`);
      return apply(original, this, position === 0 ? [tag] : [first, tag]);
    },
  });
}

export function lockDown(): void {
  const policy = Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy" });
  policy.content = "require-trusted-types-for 'script'; trusted-types default";
  document.head.append(policy);
  const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
  trustedTypes?.createPolicy("default", { createHTML: (text) => unlike(MARKUP, text), createScript: (text) => text });
  // What they declared stays in force.
  for (const element of document.querySelectorAll("meta, script")) element.remove();

  checkTag(Document.prototype, "createElement", 0);
  checkTag(Document.prototype, "createElementNS", 1);
  checkTag(DOMImplementation.prototype, "createDocument", 1);
  Reflect.deleteProperty(CustomElementRegistry.prototype, "define");
  for (const holder of [Document, Document.prototype, Element.prototype, ShadowRoot.prototype]) {
    for (const name of Object.getOwnPropertyNames(holder))
      if (UNCHECKED.test(name)) Reflect.deleteProperty(holder, name);
  }
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (/^(webkit|moz)?RTC|^XSLTProcessor$/.test(name)) Reflect.deleteProperty(globalThis, name);
  }
}
