import type { Link } from "../../src/components/blocks.js";
import { badgeOf } from "../../src/components/provenance.js";
import type { Route, SubjectKey } from "../../src/components/routes/routes.js";
import type { SearchEntry } from "../../src/components/search/finder.js";
import { isSurvey } from "../../src/lib/analysis/baseline.js";
import type { StudyData } from "../../src/lib/selection/study-data.js";
import { reportTable } from "../../src/lib/tables/report.js";
import type { FlatRow } from "../../src/lib/tables/rows.js";
import { type StudyCard, studyCard } from "./home/study-card.js";
import { type Retest, retestsOf } from "./paper/claims.js";
import { type ShownPage, searchEntries } from "./search-index.js";

/** What the pages that span studies need of one, so that they can be built without loading it again. */
export interface StudySummary {
  slug: string;
  title: string;
  summary: string;
  simulated: boolean;
  badge?: string;
  items: number;
  card: StudyCard;
  /** Its pages on single articles, countries and models. */
  subjects: Record<SubjectKey, Link[]>;
  search: SearchEntry[];
  /** For a survey of real people: the models' rows of `raters`, and its findings on the paper's questions. */
  surveyRows: FlatRow[];
  retests: Retest[];
}

export async function summarise(
  study: StudyData,
  slug: string,
  routes: Route[],
  pages: ShownPage[],
): Promise<StudySummary> {
  const { catalogue } = study;
  const { title, summary, simulated } = catalogue;
  const survey = isSurvey(catalogue.criteria[0]) && !simulated;
  const pagesOn = (key: SubjectKey): Link[] =>
    routes
      .filter(({ page }) => page.each === key)
      .map((route) => ({ text: route.title, href: `${slug}/${route.file}.html` }));
  const rows = survey ? await reportTable(study, "raters", {}) : [];
  const splits = catalogue.facets.filter(({ split }) => split);
  return {
    slug,
    title,
    summary,
    simulated,
    badge: badgeOf(catalogue),
    items: catalogue.items,
    card: await studyCard(
      catalogue,
      slug,
      pages.filter(({ route }) => route.file === "index"),
    ),
    subjects: { article: pagesOn("article"), country: pagesOn("country"), model: pagesOn("model") },
    retests: survey ? await retestsOf(study, routes) : [],
    search: await searchEntries(study, slug, routes, pages),
    surveyRows: rows
      .filter(({ kind }) => kind === "model")
      .map((row) => ({ ...row, survey: splits.map(({ key }) => row[key]).join(", ") })),
  };
}
