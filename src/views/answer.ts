import { chosen, chosenOne } from "../lib/selection/filters.js";
import { hasScores, type Selection, select } from "../lib/selection/selection.js";
import type { StudyData } from "../lib/selection/study-data.js";
import type { Catalogue } from "../lib/study/catalogue.js";
import { type State, valuesOf } from "../lib/study/state.js";
import { listed } from "../lib/text/format.js";
import { methodName } from "../lib/text/words.js";
import type { Content, Page, Provenance } from "../page/page.js";
import type { Route, ViewName } from "../page/routes.js";
import { agreement } from "./agreement.js";
import { alignment } from "./alignment.js";
import { arbitration } from "./arbitration.js";
import { article } from "./article.js";
import { compare } from "./compare.js";
import { conflicts } from "./conflicts.js";
import { confusion } from "./confusion.js";
import { consistency } from "./consistency.js";
import { Links, type View } from "./context.js";
import { country } from "./country.js";
import { difficulty } from "./difficulty.js";
import { itemView } from "./item.js";
import { items } from "./items.js";
import { methods } from "./methods.js";
import { misalignment } from "./misalignment.js";
import { model } from "./model.js";
import { overview } from "./overview.js";
import { peerReviewView } from "./peer-review.js";
import { ratings } from "./ratings.js";
import { regions } from "./regions.js";
import { standIn } from "./stand-in.js";

const VIEWS: Record<Exclude<ViewName, "item">, View> = {
  index: overview,
  misalignment,
  ratings,
  alignment,
  regions,
  difficulty,
  confusion,
  agreement,
  consistency,
  conflicts,
  "stand-in": standIn,
  "peer-review": peerReviewView,
  reviewers: agreement,
  arbitration,
  compare,
  items,
  methods,
  article,
  model,
  country,
};

const NOTHING: Content = { title: "No ratings match these filters", lead: "Remove a filter to see more.", blocks: [] };

/** What a page shows under a state. The build and the browser both come here. */
export async function answer(study: StudyData, route: Route, asked: State): Promise<Page> {
  const { catalogue } = study;
  const wanted = chosenOne(asked, "criterion", catalogue.criteria)?.id;
  const criterion = route.criteria.find((id) => id === wanted) ?? route.criteria[0];
  const state = fitted(catalogue, asked, criterion, wanted !== undefined && wanted !== criterion);
  const links = new Links(catalogue, route, state, criterion);
  const kicker =
    route.view === "index"
      ? "Study"
      : route.subject === undefined
        ? route.name
        : route.view === "article"
          ? catalogue.terms.article
          : route.view;
  if (route.view === "item")
    return {
      ...(await itemView(study, state, links)),
      kicker: catalogue.terms.item,
      shown: {},
      idle: [],
      provenance: provenanceOf(catalogue, ""),
    };
  const subject: State =
    route.view === "article" || route.view === "country"
      ? { [route.view]: [route.subject ?? ""] }
      : route.view === "model"
        ? { rater: [] }
        : {};
  const selection = await select(study, { ...state, ...subject, criterion: [criterion] });
  // An article keeps its text, and Methods its count of failures, even where nothing was rated.
  const empty = !hasScores(selection) && route.view !== "article" && route.view !== "methods";
  const content = empty ? NOTHING : await VIEWS[route.view](selection, links);
  const shown: State = { ...state, criterion: [criterion] };
  for (const { field, choices } of selection.filters) shown[field.key] = choices.map(({ id }) => id);
  shown.rater = chosen(state, "rater", catalogue.raters).map(({ id }) => id);
  const { authored, methods: scored } = selection.criterion;
  const idle = [...(authored ? [] : ["author"]), ...(scored.length > 1 ? [] : ["method"])];
  return { ...content, kicker, shown, idle, provenance: provenanceOf(catalogue, scopeOf(selection)) };
}

/** Filters carried over from another criterion's page are dropped where they cannot apply to this one. */
function fitted(catalogue: Catalogue, state: State, criterion: string, replaced: boolean): State {
  const { methods, authored } = catalogue.criteria.find(({ id }) => id === criterion) ?? catalogue.criteria[0];
  return {
    ...state,
    method: chosen(state, "method", catalogue.methods)
      .map(({ id }) => id)
      .filter((id) => methods.includes(id)),
    author: authored ? valuesOf(state, "author") : [],
    threshold: replaced ? [] : valuesOf(state, "threshold"),
  };
}

function scopeOf({ catalogue, criterion, filters, state, method, methods }: Selection): string {
  const raters = chosen(state, "rater", catalogue.raters).map(({ name }) => name);
  const methodScope =
    methods.length > 1
      ? `${methodName(catalogue, method)} scores unless named`
      : `${methodName(catalogue, method)} scores`;
  return [
    criterion.title,
    ...(criterion.methods.length > 1 ? [methodScope] : []),
    ...filters.map(
      ({ field, choices }) =>
        `${field.title}: ${listed(
          choices.map(({ name }) => name),
          6,
        )}`,
    ),
    ...(raters.length > 0 ? [`raters: ${listed(raters, 6)}`] : []),
  ].join("; ");
}

export function badgeOf({ simulated, badge }: Catalogue): string | undefined {
  return simulated ? "Simulated data" : badge;
}

export function provenanceOf(catalogue: Catalogue, scope: string): Provenance {
  const { title, creators, year, sources, licence } = catalogue;
  const credits = sources.map((source) => `${source.credit} (licence: ${source.licence})`);
  return {
    study: title,
    creators,
    year,
    scope,
    badge: badgeOf(catalogue),
    source: sources.map(({ credit }) => credit.split(/[,;(]/)[0].trim()).join("; ") || title,
    credits: credits.join(". ") || `${title}${licence ? ` (licence: ${licence})` : ""}`,
  };
}
