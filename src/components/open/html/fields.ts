import { type Html, html } from "../../html.js";
import type { Setting } from "../changes.js";

export type Options = (readonly [value: string, name: string])[];

/** Ties a control to what it sets. */
export function sets(setting: Setting): Html {
  return html` data-setting="${JSON.stringify(setting)}" autocomplete="off"`;
}

export function selectHtml(setting: Setting, options: Options, value: string, label?: string): Html {
  const listed = options.map(
    ([id, name]) => html`<option value="${id}"${id === value && " selected"}>${name}</option>`,
  );
  return html`<select${sets(setting)}${label && html` aria-label="${label}"`}>${listed}</select>`;
}

export function labelled(label: string, control: Html): Html {
  return html`<label class="control"><span>${label}</span>${control}</label>`;
}
