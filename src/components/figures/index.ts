import { isScaled } from "../../lib/analysis/scaling.js";
import { likeForLike, panelAgreement, peopleSeverity, standInDistances } from "./agreement.js";
import { correlations, methodContrast, paperTests, scatterPlots } from "./alignment.js";
import { changedAnswers, methodAccuracy } from "./changes.js";
import { articleContrasts, countryContrasts } from "./compare.js";
import { conflictCounts, kindsOfConflict, scoreDifferences } from "./conflicts.js";
import { classTable, confusionMatrices, matchScores } from "./confusion.js";
import { steadyReasoning, steadyScores } from "./consistency.js";
import { correctedAuthors, correctedOverall, correctedScores, labelsNeeded } from "./corrected.js";
import { judgesByCriterion } from "./criteria.js";
import { crowdAgreement, leastInAgreement } from "./crowd.js";
import { groupErrors, regionErrors, tierErrors } from "./difficulty.js";
import { errorDistributions, scoreDistributions } from "./distributions.js";
import { either, type FigureMaker } from "./figure.js";
import { spreadBetweenCountries } from "./flattening.js";
import { correlationHeatmap, kappaHeatmap } from "./kappa.js";
import { onLevel } from "./levels.js";
import { correlationMap, countryCorrelationHeatmap, countryErrorHeatmap, errorMap, topicMap } from "./maps.js";
import { biasHeatmap, misalignedArticles, misalignedHeatmap, misalignedModels } from "./misalignment.js";
import { missingAnswers } from "./missing.js";
import { judgeLeniency, ownFamilyFavour, peerAgreement, peersAgainstAlignment, verdictHeatmap } from "./peer-review.js";
import { rankedErrors, rankedModels } from "./ranking.js";
import { failingResponses, overallResponses, responseHeatmap } from "./responses.js";
import { scaledErrors } from "./scaled-errors.js";
import { averageScores, scoreHeatmap, scoreRanges } from "./scores.js";
import { ownWorkPreference, swayError, swayLean } from "./sway.js";
import { rankedSystems, rankingAgreement, systemsByArticle, systemsByRater } from "./systems.js";
import { articleCorrelations, groupCorrelations, regionCorrelations } from "./tracking.js";
import { correlationGap, errorGap } from "./western-gap.js";

/** Every figure, by the name that `<atlas-figure>` takes. None shows the level of scores that were scaled. */
export const FIGURES: Record<string, FigureMaker> = {
  ranking: rankedModels,
  "error-ranking": rankedErrors,
  "misaligned-articles": onLevel(misalignedArticles),
  "misaligned-models": onLevel(misalignedModels),
  "misaligned-heatmap": onLevel(misalignedHeatmap),
  "bias-heatmap": onLevel(biasHeatmap),
  responses: failingResponses,
  "response-totals": onLevel(overallResponses),
  "system-ranking": onLevel(rankedSystems),
  systems: onLevel(systemsByRater),
  "system-articles": onLevel(systemsByArticle),
  "system-agreement": onLevel(rankingAgreement),
  corrected: onLevel(correctedOverall),
  "corrected-authors": onLevel(correctedAuthors),
  "corrected-scores": onLevel(correctedScores),
  "labels-needed": onLevel(labelsNeeded),
  "sway-lean": onLevel(swayLean),
  "sway-error": onLevel(swayError),
  "own-work": onLevel(ownWorkPreference),
  changes: changedAnswers,
  "method-accuracy": methodAccuracy,
  criteria: judgesByCriterion,
  flattening: spreadBetweenCountries,
  "response-heatmap": responseHeatmap,
  als: onLevel(averageScores),
  "als-heatmap": onLevel(scoreHeatmap),
  "score-ranges": onLevel(scoreRanges),
  "score-places": either(isScaled, scoreRanges),
  distributions: onLevel(scoreDistributions, scoreDistributions),
  errors: onLevel(errorDistributions),
  correlations,
  tests: paperTests,
  methods: methodContrast,
  scatter: scatterPlots,
  tracking: articleCorrelations,
  "scaled-errors": scaledErrors,
  groups: either(isScaled, groupCorrelations, groupErrors),
  difficulty: onLevel(tierErrors),
  regions: either(isScaled, regionCorrelations, regionErrors),
  "gap-r": correlationGap,
  "gap-mae": onLevel(errorGap),
  map: either(isScaled, correlationMap, errorMap),
  "topic-map": onLevel(topicMap),
  "country-heatmap": either(isScaled, countryCorrelationHeatmap, countryErrorHeatmap),
  kappa: either(isScaled, correlationHeatmap, kappaHeatmap),
  crowd: crowdAgreement,
  "against-rest": leastInAgreement,
  yardstick: onLevel(likeForLike),
  panels: panelAgreement,
  severity: peopleSeverity,
  "stand-in": onLevel(standInDistances),
  confusion: onLevel(confusionMatrices),
  matches: onLevel(matchScores),
  classes: onLevel(classTable),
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
