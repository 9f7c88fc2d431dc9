import { seriesOf } from "../../lib/selection/selection.js";
import type { Catalogue, CriterionInfo, RaterInfo } from "../../lib/study/catalogue.js";
import { capital, plural } from "../../lib/text/format.js";
import { slugsOf } from "../../lib/text/slug.js";
import { meets } from "./needs.js";

/** What a Markdown page says of itself, in its file's name and its front matter. */
export interface PageInfo {
  /** `agreement` for `agreement.md`, and `article` for `article-[article].md`. */
  name: string;
  /** Its name in the menu. */
  title: string;
  /** Without one, it is not in the menu. */
  section?: string;
  needs: string[];
  /** There is one such page for each of these. */
  each?: SubjectKey;
  /** It comes from the study's own `pages/`. */
  authored?: boolean;
}

export interface Route {
  /** Without `.html`. Every page of a study lies in one folder. */
  file: string;
  page: PageInfo;
  title: string;
  /** The id of the article, model or country that the page is about. */
  subject?: string;
  /** The criteria that it can show, the default first. */
  criteria: string[];
}

interface Subject {
  id: string;
  name: string;
  criteria?: CriterionInfo[];
}

const MAX_MODEL_PAGES = 150;

/** Each is also the key of the state that holds the page's subject. */
export const SUBJECTS = {
  article: ({ articles }: Catalogue): Subject[] => articles.map(({ id, title }) => ({ id, name: title })),
  country: ({ countries }: Catalogue): Subject[] => countries,
  model: (catalogue: Catalogue): Subject[] =>
    modelsWithPages(catalogue).map(({ id, name }) => ({ id, name, criteria: criteriaOfModel(catalogue, id) })),
};

export type SubjectKey = keyof typeof SUBJECTS;

/** So many models are a crowd, with little to say of each. Those that wrote responses keep their pages. */
function modelsWithPages({ raters, authors }: Catalogue): RaterInfo[] {
  const isModel = ({ kind }: RaterInfo): boolean => kind === "model";
  const all = [raters, authors.map((rater) => raters[rater])].map((list) => list.filter(isModel));
  return all.find(({ length }) => length <= MAX_MODEL_PAGES) ?? [];
}

/** Those that it rated or, failing that, those on which models' writing was rated. */
function criteriaOfModel(catalogue: Catalogue, id: string): CriterionInfo[] | undefined {
  const rated = catalogue.criteria.filter((each) => seriesOf(catalogue, each).some((series) => series.id === id));
  const written = catalogue.criteria.filter(({ authored }) => authored);
  return [rated, written].find((list) => list.length > 0);
}

/** Puts a study's own words for `{item}`, `{items}`, `{article}` and `{articles}`. */
export function inStudyTerms(text: string, { terms }: Catalogue): string {
  const worded = text.replace(/\{(item|article)(s?)\}/g, (_, term: "item" | "article", many) =>
    many ? plural(terms[term]) : terms[term],
  );
  return worded === text ? text : capital(worded);
}

/** Every page that a study has the data for, in the order of the menu. */
export function routesOf(catalogue: Catalogue, pages: PageInfo[]): Route[] {
  const ids = (list: CriterionInfo[]): string[] => list.map(({ id }) => id);
  return pages.flatMap((page): Route[] => {
    const criteria = catalogue.criteria.filter((criterion) => meets(page.needs, criterion, catalogue));
    if (criteria.length === 0) return [];
    if (!page.each)
      return [{ file: page.name, page, title: inStudyTerms(page.title, catalogue), criteria: ids(criteria) }];
    const subjects = SUBJECTS[page.each](catalogue);
    const slugs = slugsOf(subjects.map(({ id }) => id));
    return subjects.map((subject, at) => ({
      file: `${page.name}-${slugs[at]}`,
      page,
      title: subject.name,
      subject: subject.id,
      criteria: ids(subject.criteria ?? criteria),
    }));
  });
}
