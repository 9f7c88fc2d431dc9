import { messageOf } from "../../lib/study/errors.js";
import { type Html, html } from "../html.js";
import { type Found, finder, type SearchEntry } from "../search/finder.js";
import { showNotice } from "./notice.js";
import { fetchOk, readConfig } from "./page-config.js";

const MAX_RESULTS = 40;

export async function startSearchPage(): Promise<void> {
  const input = document.querySelector("#query") as HTMLInputElement;
  const results = document.querySelector("#results") as HTMLElement;
  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  try {
    const entries: SearchEntry[] = await (await fetchOk(`${readConfig().loaders ?? ""}search.json`)).json();
    const find = finder(entries);
    const studies = entries.filter(({ kind }) => kind === "Study");
    results.innerHTML = `<p role="status"></p><ul class="results"></ul>`;
    const search = (): void => {
      const query = input.value.trim();
      const found = find(query);
      const shown = found.entries.length > 0 ? found.entries.slice(0, MAX_RESULTS) : studies;
      const [status, list] = results.children;
      status.textContent = summaryOf(query, found);
      list.innerHTML = html`${shown.map(resultHtml)}`.markup;
      history.replaceState(null, "", query ? `?${new URLSearchParams({ q: query })}` : location.pathname);
    };
    input.addEventListener("input", search);
    search();
  } catch (error) {
    showNotice(results, `The search index could not be downloaded. ${messageOf(error)}`, {
      "Try again": () => void startSearchPage(),
    });
  }
}

function summaryOf(query: string, { entries: { length }, complete }: Found): string {
  if (query === "") return "Or start from a study:";
  if (length === 0) return `Nothing matches “${query}”. What was rated can be searched inside each study:`;
  if (!complete) return `Nothing has every word of “${query}”. These have some:`;
  return length > MAX_RESULTS ? `The best ${MAX_RESULTS} of ${length} matches:` : `Matches: ${length}.`;
}

function resultHtml({ title, kind, study, href, about }: SearchEntry): Html {
  const place = [kind, study].filter(Boolean).join(" · ");
  return html`<li><a href="${href}">${title}</a><span>${place}</span>${about && html`<span>${about}</span>`}</li>`;
}
