import { show } from "../../lib/text/format.js";
import type { Control, Option } from "../blocks.js";
import { type Html, html } from "../html.js";

/** A longer list can be searched. */
const SHORT_LIST = 10;

/** What a closed list of checkboxes says of its state. */
export function checksSummary(names: string[], none: string): string {
  return names.length === 0 ? none : names.length === 1 ? names[0] : `${names.length} chosen`;
}

/** What the two fields of a range show of `10..50`, `10..` or `10`. */
export function endsOf(range = ""): [string, string] {
  const [least, most = least] = range.split("..");
  return [least, most];
}

function optionHtml({ id, name }: Option, value: string): Html {
  return html`<option value="${id}"${id === value && " selected"}>${name}</option>`;
}

/** A browser must not restore a field from an earlier visit: it would then disagree with the figures. */
function controlHtml(control: Control): Html {
  const { key, label } = control;
  const hidden = control.hidden && " hidden";
  switch (control.type) {
    case "select":
      return html`<label class="control"${hidden}><span>${label}</span><select name="${key}" autocomplete="off" data-initial="${control.initial}">${control.options.map((option) => optionHtml(option, control.value))}</select></label>`;
    case "checks": {
      const { options, value, none = "All", unlisted = [] } = control;
      const kept = unlisted.map((id) => html`<input type="checkbox" name="${key}" value="${id}" checked hidden>`);
      const summary = checksSummary(
        options.filter(({ id }) => value.includes(id)).map(({ name }) => name),
        none,
      );
      return html`<div class="control"${hidden}><span aria-hidden="true">${label}</span><details class="checks" data-key="${key}" data-none="${none}"><summary><i>${label}: </i><b>${summary}</b></summary>
<div role="group" aria-label="${label}">${options.length > SHORT_LIST && html`<input type="search" class="find" placeholder="Find…" aria-label="Find in ${label}">`}${options.map(({ id, name }) => html`<label><input type="checkbox" name="${key}" autocomplete="off" value="${id}"${value.includes(id) && " checked"}>${name}</label>`)}${kept}</div></details></div>`;
    }
    case "range":
      return html`<label class="control range"><span>${label} <b data-value>${show(control.value, "plain")}</b> ${control.unit}</span><input type="range" name="${key}" autocomplete="off" min="${control.min}" max="${control.max}" step="${control.step}" value="${control.value}"></label>`;
    case "between": {
      const end = (at: 0 | 1, word: string, limit: number): Html =>
        html`<input type="number" step="any" name="${key}" autocomplete="off" aria-label="${label}, ${word}" placeholder="${limit}" value="${endsOf(control.value)[at]}">`;
      return html`<div class="control between" data-key="${key}"${hidden}><span aria-hidden="true">${label}</span><div>${end(0, "from", control.min)} to ${end(1, "to", control.max)}</div></div>`;
    }
    case "search":
      return html`<label class="control search"><span>${label}</span><input type="search" name="${key}" autocomplete="off" value="${control.value}" enterkeyhint="search"></label>`;
    case "sql":
      return html`<label class="control sql"><span>${label}</span><input type="search" name="${key}" autocomplete="off" autocapitalize="off" spellcheck="false" value="${control.value}" placeholder="length(item) > 8" enterkeyhint="go">
<small>Keeps the items for which it holds. Press Enter to run it. Columns: ${control.columns.join(", ")}.</small></label>`;
  }
}

/** Off until the page's script turns them on, since nothing else could answer them. */
export function controlsHtml(controls: Control[], label = "Options"): Html | false {
  const [plain, advanced] = [false, true].map((side) => controls.filter((each) => Boolean(each.advanced) === side));
  const more = html`<details class="more"><summary>More filters</summary><div>${advanced.map(controlHtml)}</div></details>`;
  return (
    controls.length > 0 &&
    html`<fieldset class="controls" aria-label="${label}" disabled>${plain.map(controlHtml)}${advanced.length > 0 && more}</fieldset>`
  );
}
