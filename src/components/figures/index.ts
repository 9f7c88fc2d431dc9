import { likeForLike, panelAgreement, standInDistances } from "./agreement.js";
import { correlations, methodContrast, paperTests, scatterPlots } from "./alignment.js";
import { articleContrasts, countryContrasts } from "./compare.js";
import { conflictCounts, kindsOfConflict, scoreDifferences } from "./conflicts.js";
import { classTable, confusionMatrices, matchScores } from "./confusion.js";
import { steadyReasoning, steadyScores } from "./consistency.js";
import { groupErrors, regionErrors, tierErrors } from "./difficulty.js";
import { errorDistributions, scoreDistributions } from "./distributions.js";
import type { FigureMaker } from "./figure.js";
import { kappaHeatmap } from "./kappa.js";
import { countryHeatmap, errorMap, topicMap } from "./maps.js";
import { biasHeatmap, misalignedArticles, misalignedHeatmap, misalignedModels } from "./misalignment.js";
import { missingAnswers } from "./missing.js";
import { judgeLeniency, ownFamilyFavour, peerAgreement, peersAgainstAlignment, verdictHeatmap } from "./peer-review.js";
import { rankedErrors, rankedModels } from "./ranking.js";
import { failingResponses, responseHeatmap } from "./responses.js";
import { averageScores, scoreHeatmap, scoreRanges } from "./scores.js";
import { correlationGap, errorGap } from "./western-gap.js";

/** Every figure, by the name that `<atlas-figure>` takes. */
export const FIGURES: Record<string, FigureMaker> = {
  ranking: rankedModels,
  "error-ranking": rankedErrors,
  "misaligned-articles": misalignedArticles,
  "misaligned-models": misalignedModels,
  "misaligned-heatmap": misalignedHeatmap,
  "bias-heatmap": biasHeatmap,
  responses: failingResponses,
  "response-heatmap": responseHeatmap,
  als: averageScores,
  "als-heatmap": scoreHeatmap,
  "score-ranges": scoreRanges,
  distributions: scoreDistributions,
  errors: errorDistributions,
  correlations,
  tests: paperTests,
  methods: methodContrast,
  scatter: scatterPlots,
  groups: groupErrors,
  difficulty: tierErrors,
  regions: regionErrors,
  "gap-r": correlationGap,
  "gap-mae": errorGap,
  map: errorMap,
  "topic-map": topicMap,
  "country-heatmap": countryHeatmap,
  kappa: kappaHeatmap,
  yardstick: likeForLike,
  panels: panelAgreement,
  "stand-in": standInDistances,
  confusion: confusionMatrices,
  matches: matchScores,
  classes: classTable,
  similarity: steadyReasoning,
  spread: steadyScores,
  peers: peerAgreement,
  verdicts: verdictHeatmap,
  leniency: judgeLeniency,
  favour: ownFamilyFavour,
  "peer-alignment": peersAgainstAlignment,
  differences: scoreDifferences,
  "conflict-kinds": kindsOfConflict,
  "conflict-summary": conflictCounts,
  "compare-articles": articleContrasts,
  "compare-countries": countryContrasts,
  missing: missingAnswers,
};
