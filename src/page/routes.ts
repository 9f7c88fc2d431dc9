import { isSurvey } from "../lib/analysis/baseline.js";
import { MIN_PEOPLE_TO_HOLD_OUT } from "../lib/analysis/like-for-like.js";
import { peerCriterion } from "../lib/analysis/peer-review.js";
import { hasResponses } from "../lib/analysis/responses.js";
import { seriesOf } from "../lib/selection/selection.js";
import type { Catalogue, CriterionInfo } from "../lib/study/catalogue.js";
import { capital, plural } from "../lib/text/format.js";
import { slugsOf } from "../lib/text/slug.js";

type Applies = (criterion: CriterionInfo, catalogue: Catalogue) => boolean;

const raters = (kind: string, criterion: CriterionInfo, catalogue: Catalogue): number =>
  new Set(seriesOf(catalogue, criterion).flatMap((series) => (series.kind === kind ? [series.rater] : []))).size;
const always: Applies = () => true;
const twoRaters: Applies = (...study) => raters("model", ...study) + raters("human", ...study) >= 2;
const referenced: Applies = (criterion, catalogue) =>
  criterion.referenced > 0 && raters("model", criterion, catalogue) > 0;
const survey: Applies = (criterion, catalogue) => isSurvey(criterion) && referenced(criterion, catalogue);
const peer: Applies = (criterion, catalogue) => criterion === peerCriterion(catalogue);
const twoModels: Applies = (criterion, catalogue) => raters("model", criterion, catalogue) >= 2;
const distances: Applies = (criterion, catalogue) =>
  criterion.scale.type !== "nominal" && twoModels(criterion, catalogue);

/** Each view's section of the menu, its name there, and the criteria that have the data for it. */
const VIEWS = {
  index: ["Findings", "Overview", always],
  misalignment: ["Findings", "Misalignment", (...study) => referenced(...study) || hasResponses(study[0])],
  ratings: ["Findings", "Scores", always],
  alignment: ["Findings", "Survey alignment", survey],
  regions: ["Findings", "Regions", survey],
  difficulty: [
    "Findings",
    "Difficulty",
    (criterion, catalogue) => survey(criterion, catalogue) && catalogue.articles.length > 1,
  ],
  confusion: ["Judges", "Confusion matrices", (...study) => referenced(...study) || twoRaters(...study)],
  agreement: ["Judges", "Agreement (κ)", twoRaters],
  "stand-in": [
    "Judges",
    "Judge or person?",
    (...study) => raters("human", ...study) >= MIN_PEOPLE_TO_HOLD_OUT && raters("model", ...study) > 0,
  ],
  consistency: ["Judges", "Self-consistency", (criterion) => criterion.repeated && criterion.scale.type !== "nominal"],
  "peer-review": ["Judges", "Peer review", peer],
  reviewers: [
    "Judges",
    "Reviewers' κ",
    (criterion, catalogue) =>
      peer(criterion, catalogue) && criterion !== catalogue.criteria[0] && twoRaters(criterion, catalogue),
  ],
  conflicts: ["Judges", "Conflicts", distances],
  arbitration: ["Judges", "Arbitration", distances],
  compare: [
    "Explore",
    "Compare two models",
    (criterion, catalogue) =>
      twoModels(criterion, catalogue) && (criterion.referenced > 0 || criterion.scale.type !== "nominal"),
  ],
  items: ["Explore", "Items", always],
  methods: ["Explore", "Methods", always],
  item: [null, "Item", always],
  article: [null, "Article", always],
  model: [null, "Model", always],
  country: [null, "Country", (criterion) => criterion.located && criterion.scale.type !== "nominal"],
} satisfies Record<string, [string | null, string, Applies]>;
export type ViewName = keyof typeof VIEWS;

export interface Route {
  /** Without `.html`. Every page of a study lies in one folder. */
  file: string;
  view: ViewName;
  name: string;
  section: string | null;
  /** The id of the article, model or country that the page is about. */
  subject?: string;
  /** The criteria that it can show, the default first. */
  criteria: string[];
}

const known = new WeakMap<Catalogue, Route[]>();

/** Every page that a study has the data for. */
export function routesOf(catalogue: Catalogue): Route[] {
  const routes =
    known.get(catalogue) ?? (Object.keys(VIEWS) as ViewName[]).flatMap((view) => viewRoutes(catalogue, view));
  known.set(catalogue, routes);
  return routes;
}

function viewRoutes(catalogue: Catalogue, view: ViewName): Route[] {
  const [section, name, applies]: [string | null, string, Applies] = VIEWS[view];
  const criteria = catalogue.criteria.filter((criterion) => applies(criterion, catalogue)).map(({ id }) => id);
  if (criteria.length === 0) return [];
  const subjects = subjectsOf(catalogue, view);
  if (!subjects)
    return [
      { file: view, view, section, criteria, name: view === "items" ? capital(plural(catalogue.terms.item)) : name },
    ];
  const slugs = slugsOf(subjects.map(({ id }) => id));
  return subjects.map(({ id, name }, index) => ({
    file: `${view}-${slugs[index]}`,
    view,
    section,
    name,
    subject: id,
    criteria: view === "model" ? criteriaOfModel(catalogue, id) : criteria,
  }));
}

function criteriaOfModel(catalogue: Catalogue, id: string): string[] {
  const rated = catalogue.criteria.filter((criterion) =>
    seriesOf(catalogue, criterion).some((series) => series.id === id),
  );
  const written = catalogue.criteria.filter(({ authored }) => authored);
  return (rated.length > 0 ? rated : written.length > 0 ? written : catalogue.criteria).map(
    (criterion) => criterion.id,
  );
}

function subjectsOf(
  { articles, raters, countries }: Catalogue,
  view: ViewName,
): { id: string; name: string }[] | undefined {
  if (view === "article") return articles.map(({ id, title }) => ({ id, name: title }));
  if (view === "model") return raters.filter(({ kind }) => kind === "model");
  return view === "country" ? countries : undefined;
}
