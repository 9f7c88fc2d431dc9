import { distributionFigure } from "../components/figures/distributions.js";
import { rankingFigure } from "../components/figures/ranking.js";
import { alsFigure } from "../components/figures/scores.js";
import { isSurvey } from "../lib/analysis/baseline.js";
import { errorsBy } from "../lib/analysis/breakdown.js";
import { failureCounts, totalFailures } from "../lib/analysis/failures.js";
import { byArticle } from "../lib/analysis/grouping.js";
import { standInRows } from "../lib/analysis/like-for-like.js";
import { headlineYardstick, type ModelErrors, modelErrors, rankModels } from "../lib/analysis/model-ranking.js";
import { panelRows } from "../lib/analysis/panels.js";
import { peerCriterion, peerReview } from "../lib/analysis/peer-review.js";
import { hasResponses, responseSides } from "../lib/analysis/responses.js";
import { panelFinding, peerFinding, standInFinding } from "../lib/findings/judges.js";
import { hardestFinding, misalignedFinding, responseFinding } from "../lib/findings/misalignment.js";
import { baselineFinding, rankingFinding } from "../lib/findings/models.js";
import { type Selection, select } from "../lib/selection/selection.js";
import { describeScale } from "../lib/study/scale.js";
import { without } from "../lib/study/state.js";
import { capital, counted, listed, show } from "../lib/text/format.js";
import { articles, itemsCounted } from "../lib/text/words.js";
import type { Block, Link } from "../page/page.js";
import { routesOf, type ViewName } from "../page/routes.js";
import type { Links, View } from "./context.js";

export const overview: View = async (selection, links) => {
  const { catalogue } = selection;
  const models = modelErrors(selection);
  const ranking = rankingFigure(
    selection,
    links,
    models,
    headlineYardstick(selection),
    "The models, from closest to furthest",
  );
  const [first] = [
    ...ranking,
    ...(ranking.length > 0
      ? []
      : [...alsFigure(selection, links), ...distributionFigure(selection, [...selection.models, ...selection.humans])]),
  ];
  const directory = (view: ViewName, heading: string): Block[] => {
    const entries = routesOf(catalogue).flatMap(({ subject, name, ...route }) =>
      route.view === view ? [{ text: name, href: links.to(view, {}, subject) }] : [],
    );
    return entries.length > 0 ? [{ type: "list", style: "chips", heading, entries }] : [];
  };
  return {
    title: catalogue.title,
    lead: catalogue.summary,
    blocks: [
      { type: "findings", findings: await findings(selection, links, models) },
      ...(first ? [first] : []),
      { type: "text", heading: "What was asked, and of whom", paragraphs: await design(selection) },
      ...(catalogue.caveats.length > 0
        ? [
            {
              type: "list" as const,
              heading: "Before you quote this",
              entries: catalogue.caveats.map((text) => ({ text })),
            },
          ]
        : []),
      ...directory("article", capital(articles(selection))),
      ...directory("model", "Models"),
      ...directory("country", "Countries"),
    ],
  };
};

async function findings(selection: Selection, links: Links, models: ModelErrors[]): Promise<Link[]> {
  const { catalogue, criterion, study, state } = selection;
  const by = headlineYardstick(selection);
  const hardest = hardestFinding(selection, errorsBy(selection, selection.models, byArticle(selection)), {
    measure: "misaligned",
    name: (group) => catalogue.articles[group].title,
    kinds: articles(selection),
  });
  const peer = models.length === 0 ? peerCriterion(catalogue) : undefined;
  const found: [string | false | undefined, ViewName][] = [
    [hasResponses(criterion) && responseFinding(selection, responseSides(selection)), "misalignment"],
    [
      models.length > 0 && rankingFinding(selection, rankModels(selection, models, by), by),
      isSurvey(criterion) ? "alignment" : "index",
    ],
    [isSurvey(criterion) && baselineFinding(selection, models), "alignment"],
    [misalignedFinding(selection), "misalignment"],
    [hardest?.clear && hardest.text, "misalignment"],
    [standInFinding(selection, standInRows(selection)), "stand-in"],
    [panelFinding(selection, panelRows(selection)), "agreement"],
    [
      peer && peerFinding(peerReview(await select(study, { ...without(state, "method"), criterion: [peer.id] }))),
      "peer-review",
    ],
  ];
  return found.flatMap(([text, view]) =>
    text ? [{ text: `${text}.`, href: view === "index" ? `${links.to(view)}#ranking` : links.to(view) }] : [],
  );
}

async function design(selection: Selection): Promise<string[]> {
  const { catalogue, criterion, series, items, keys } = selection;
  const raters = (kind: string): number =>
    new Set(series.filter((each) => each.kind === kind).map(({ rater }) => rater)).size;
  const who = [
    ...(raters("model") > 0 ? [counted(raters("model"), "model")] : []),
    ...(raters("human") > 0 ? [counted(raters("human"), "person")] : []),
  ];
  const spans = (
    [
      [keys.article, catalogue.terms.article],
      [keys.country, "country"],
    ] as const
  ).flatMap(([column, noun]) => {
    const present = new Set<number>();
    for (const item of items) if (column[item] >= 0) present.add(column[item]);
    return present.size > 0 ? [counted(present.size, noun)] : [];
  });
  const missing = (await failureCounts(selection, series)).reduce((sum, counts) => sum + totalFailures(counts), 0);
  return [
    ...(criterion.question ? [`The question: “${criterion.question}”`] : []),
    `${listed(who)} answered on ${itemsCounted(selection, items.length)}${spans.length > 0 ? `, across ${listed(spans)}` : ""}. The scale is ${describeScale(criterion.scale)}.`,
    ...(missing > 0
      ? [
          `${show(missing, "count")} of the answers gave no usable rating. They are left out of every figure, and counted under Methods.`,
        ]
      : []),
    ...(criterion.referenced === 0
      ? ["No item here has a reference, so the models are compared only with each other."]
      : []),
  ];
}
