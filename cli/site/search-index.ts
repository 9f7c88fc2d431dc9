import type { Figure, PageAnswer } from "../../src/components/blocks.js";
import { figuresIn } from "../../src/components/blocks.js";
import { badgeOf } from "../../src/components/provenance.js";
import type { Route } from "../../src/components/routes/routes.js";
import { inStudyTerms } from "../../src/components/routes/routes.js";
import type { SearchEntry } from "../../src/components/search/finder.js";
import { countryNames } from "../../src/lib/geography/countries.js";
import { DEMONYM_TABLE } from "../../src/lib/geography/demonym-table.js";
import type { StudyData } from "../../src/lib/selection/study-data.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { shorten } from "../../src/lib/text/format.js";
import { GLOSSARY } from "../../src/lib/text/glossary.js";
import type { SiteContents } from "./site-contents.js";

const [ARTICLE_TEXT, PAGE_TEXT, ABOUT] = [1500, 6000, 220];
const GLOSSARY_PAGE = "methods.html#every-term-in-plain-words";

const DEMONYMS = new Map(
  DEMONYM_TABLE.split("\n")
    .map((line) => line.split("|"))
    .map(([code, ...names]) => [code, names]),
);

/** A page that is about no one subject, as it stands without filters. */
export interface ShownPage {
  route: Route;
  /** Its own words, as HTML or Markdown. */
  source: string;
  answer: PageAnswer;
}

/** Whether a page is searched by what it shows. The page of an item is empty until one is chosen. */
export function isSearched({ page }: Route): boolean {
  return !page.each && (page.section !== undefined || page.authored === true);
}

/** One study's part of the index. */
export async function searchEntries(
  { catalogue, store }: StudyData,
  slug: string,
  routes: Route[],
  pages: ShownPage[],
): Promise<SearchEntry[]> {
  const articles = await store.db.query<{ id: string; text: string }>(
    `SELECT id, text FROM ${await store.open("articles", 0)} WHERE text IS NOT NULL`,
  );
  const texts = new Map(articles.map(({ id, text }) => [id, shorten(text, ARTICLE_TEXT)]));
  const within = [
    ...routes.filter(({ page }) => page.each).map((route) => subjectEntry(catalogue, route, texts)),
    ...pages.filter(({ route }) => route.file !== "index").flatMap(pageEntries),
  ];
  const [{ study, ...whole }, ...rest] = placed([studyEntry(catalogue), ...within], catalogue, slug);
  return [{ ...whole, title: study }, ...rest];
}

export function authoredEntries(catalogue: Catalogue, slug: string, pages: ShownPage[]): SearchEntry[] {
  return placed(pages.flatMap(pageEntries), catalogue, slug);
}

function placed(entries: SearchEntry[], catalogue: Catalogue, slug: string): (SearchEntry & { study: string })[] {
  const badge = badgeOf(catalogue);
  const study = badge ? `${catalogue.title} (${badge.toLowerCase()})` : catalogue.title;
  return entries.map((entry) => ({ ...entry, study, href: `${slug}/${entry.href}`, minor: badge ? true : undefined }));
}

/** The whole site's index. */
export function searchIndex({ studies, reported }: SiteContents): string {
  const terms = Object.values(GLOSSARY).map(([title, meaning]) => ({
    title,
    kind: "Term",
    // "Average Likert Score (ALS)" is called by either half.
    names: title.split(/ \(|\)/).filter(Boolean),
    about: shorten(meaning, ABOUT),
    href: `${studies[0]?.slug}/${GLOSSARY_PAGE}`,
  }));
  const paper = {
    title: "EvalMORAAL",
    kind: "Paper",
    names: ["paper"],
    about: "Its method, the results that it reports, and what public data shows.",
    href: "paper.html",
  };
  const open = { title: "Open your data", kind: "Page", text: "own file upload CSV Excel ratings", href: "open.html" };
  return JSON.stringify([
    ...studies.flatMap(({ search }) => search),
    ...(studies.length > 0 ? terms : []),
    ...(reported === undefined ? [] : [paper]),
    open,
    { title: "Browse", kind: "Page", text: "all articles countries models across studies", href: "browse.html" },
  ]);
}

function studyEntry({ title, summary, citation, creators, criteria, facets, sources }: Catalogue): SearchEntry {
  const words = [
    summary,
    citation,
    ...creators,
    ...sources.map(({ credit }) => credit),
    ...criteria.flatMap((criterion) => [criterion.title, criterion.question]),
    ...facets.flatMap(({ split, values }) => (split ? values : [])),
  ];
  return { title, kind: "Study", href: "index.html", about: shorten(summary, ABOUT), text: words.join(" ") };
}

function subjectEntry(catalogue: Catalogue, route: Route, texts: Map<string, string>): SearchEntry {
  const { file, title, page, subject = "" } = route;
  const entry = { title, kind: inStudyTerms(page.title, catalogue), href: `${file}.html`, names: [subject] };
  if (page.each === "country")
    return { ...entry, names: [subject, ...countryNames(subject), ...(DEMONYMS.get(subject) ?? [])] };
  const text =
    page.each === "article"
      ? [catalogue.articles.find(({ id }) => id === subject)?.group, texts.get(subject)]
      : [catalogue.raters.find(({ id }) => id === subject)?.family];
  return { ...entry, text: text.join(" ") };
}

/** The page itself, and each figure on it by its name, its kind of chart and its terms. */
function pageEntries({ route: { file, title }, source, answer }: ShownPage): SearchEntry[] {
  const prose = source.replace(/```.*?```|<[^>]*>|&#?\w+;/gs, " ").replace(/\s+/g, " ");
  const figureEntry = ({ id, chart, subtitle, terms = [] }: Figure): SearchEntry => ({
    title,
    kind: chart ? "Chart" : "Table",
    href: `${file}.html#${id}`,
    names: [id, chart?.type ?? "table"],
    about: subtitle && shorten(subtitle, ABOUT),
    text: terms.map((term) => GLOSSARY[term][0]).join(" "),
  });
  return [
    { title, kind: "Page", href: `${file}.html`, text: shorten(prose, PAGE_TEXT) },
    ...figuresIn(answer).map(figureEntry),
  ];
}
