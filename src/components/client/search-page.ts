import MiniSearch from "minisearch";
import { messageOf } from "../../lib/study/errors.js";
import { html } from "../html.js";
import { showNotice } from "./notice.js";
import { readConfig } from "./page-config.js";

export interface SearchEntry {
  title: string;
  /** "Article", "Country", "Model" and so on. */
  kind: string;
  study: string;
  href: string;
  text: string;
}

const MAX_RESULTS = 40;

export async function startSearchPage(): Promise<void> {
  const input = document.querySelector("#query") as HTMLInputElement;
  const results = document.querySelector("#results") as HTMLElement;
  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  try {
    const response = await fetch(`${readConfig().loaders ?? ""}search.json`);
    if (!response.ok) throw new Error(`The host answered ${response.status}.`);
    const entries: SearchEntry[] = await response.json();
    const index = new MiniSearch({
      fields: ["title", "kind", "text"],
      processTerm: (term) => term.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase(),
      // A short number must match whole: Article 1 is not Article 14.
      searchOptions: {
        boost: { title: 8 },
        combineWith: "AND",
        prefix: (term) => !/^\d\d?$/.test(term),
        fuzzy: (term) => term.length > 4 && 0.2,
      },
    });
    index.addAll(entries.map((entry, id) => ({ id, ...entry })));
    const search = (): void => {
      const found = index
        .search(input.value)
        .slice(0, MAX_RESULTS)
        .map(({ id }) => entries[id]);
      const summary =
        input.value.trim() === ""
          ? ""
          : found.length === 0
            ? `Nothing matches “${input.value}”.`
            : `Best matches: ${found.length}.`;
      results.innerHTML =
        html`<p role="status">${summary}</p><ul class="results">${found.map(({ title, kind, study, href }) => html`<li><a href="${href}">${title}</a><span>${kind} · ${study}</span></li>`)}</ul>`.markup;
      history.replaceState(null, "", input.value ? `?${new URLSearchParams({ q: input.value })}` : location.pathname);
    };
    input.addEventListener("input", search);
    search();
  } catch (error) {
    showNotice(results, `The search index could not be downloaded. ${messageOf(error)}`, {
      "Try again": () => void startSearchPage(),
    });
  }
}
