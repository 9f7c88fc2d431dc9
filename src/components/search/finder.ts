import MiniSearch from "minisearch";

export interface SearchEntry {
  title: string;
  /** "Article", "Country", "Term" and so on. */
  kind: string;
  /** The study that it is in, if any. */
  study?: string;
  /** Its study is a pilot or simulated, so it comes after its namesakes. */
  minor?: boolean;
  href: string;
  /** What else it is called. */
  names?: string[];
  /** Shown under the title. */
  about?: string;
  /** Searched, and not shown. */
  text?: string;
}

export interface Found {
  entries: SearchEntry[];
  /** False where no entry has every word, and these have only some. */
  complete: boolean;
}

const FILLERS = new Set(["the", "of", "in", "on", "for", "and", "what", "is"]);
const MINOR_WEIGHT = 0.6;

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function wordsOf(text: string): string[] {
  return (plain(text).match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !FILLERS.has(word));
}

export function finder(entries: SearchEntry[]): (query: string) => Found {
  const index = new MiniSearch({
    fields: ["title", "names", "kind", "study", "about", "text"],
    tokenize: wordsOf,
    searchOptions: {
      boost: { title: 8, names: 5 },
      boostDocument: (id) => (entries[id].minor ? MINOR_WEIGHT : 1),
      // A short number must match whole: Article 1 is not Article 14.
      prefix: (term) => !/^\d\d?$/.test(term),
      fuzzy: (term) => term.length > 4 && 0.2,
    },
  });
  index.addAll(entries.map((entry, id) => ({ id, ...entry })));
  return (query) => {
    const whole = index.search(query, { combineWith: "AND" });
    const hits = (whole.length > 0 ? whole : index.search(query)).map(({ id }) => entries[id]);
    // What is called just that comes first: the UK before Ukraine.
    const asked = wordsOf(query).join();
    const isCalled = ({ title, names = [] }: SearchEntry): boolean =>
      [title, ...names].some((name) => wordsOf(name).join() === asked);
    const ranked = [...hits.filter(isCalled), ...hits.filter((entry) => !isCalled(entry))];
    return { entries: onePerPage(ranked), complete: whole.length > 0 };
  };
}

/** A page is listed once, by whichever of its figures fits best. Terms share a page, and are each listed. */
function onePerPage(entries: SearchEntry[]): SearchEntry[] {
  const best = new Map<string, SearchEntry>();
  for (const entry of entries) {
    const key = `${entry.href.split("#")[0]} ${entry.title}`;
    if (!best.has(key)) best.set(key, entry);
  }
  return [...best.values()];
}
