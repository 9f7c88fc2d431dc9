import { comparable } from "../analysis/comparison.js";
import { lapsesOf } from "../analysis/failures.js";
import { perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import { valuesOf } from "../study/state.js";
import { methodName, seriesName } from "../text/words.js";
import { changes, methodAccuracy } from "./claims/changes.js";
import { arbitrated, conflicts, majority } from "./claims/conflicts.js";
import { corrected, correctedAuthors } from "./claims/corrected.js";
import { country, westernErrorGap, westernGap } from "./claims/countries.js";
import { weakestCriterion } from "./claims/criteria.js";
import { hardest, hardestError, hardestGroup, lean, misaligned } from "./claims/errors.js";
import { flattening } from "./claims/flattening.js";
import { agreement, crowd, match, panel, severity, standIn, yardstick } from "./claims/judges.js";
import { baseline, closest, compare, methods, missing } from "./claims/models.js";
import { favour, leniency, peerAgreement, peerAlignment, steady } from "./claims/peers.js";
import { authors, responses } from "./claims/responses.js";
import { ownWork, sway } from "./claims/sway.js";
import { systemAgreement, systems } from "./claims/systems.js";
import type { Finding } from "./finding.js";

const CLAIMS = {
  closest,
  baseline,
  misaligned,
  lean,
  hardest,
  "hardest-by-error": hardestError,
  "hardest-group": hardestGroup,
  responses,
  authors,
  systems,
  "system-agreement": systemAgreement,
  corrected,
  "corrected-authors": correctedAuthors,
  sway,
  "own-work": ownWork,
  changes,
  "method-accuracy": methodAccuracy,
  "weakest-criterion": weakestCriterion,
  flattening,
  "stand-in": standIn,
  panel,
  agreement,
  crowd,
  yardstick,
  severity,
  match,
  "steady-reasoning": steady("similarity"),
  "steady-scores": steady("spread"),
  "peer-agreement": peerAgreement,
  leniency,
  favour,
  "peer-alignment": peerAlignment,
  "western-gap": westernGap,
  "western-error-gap": westernErrorGap,
  methods,
  compare,
  conflicts,
  majority,
  arbitrated,
  country,
  missing,
} satisfies Record<string, (selection: Selection) => Finding[] | Promise<Finding[]>>;

export type ClaimName = keyof typeof CLAIMS;
export const CLAIM_NAMES = Object.keys(CLAIMS) as ClaimName[];

export function isClaim(name: string): name is ClaimName {
  return Object.hasOwn(CLAIMS, name);
}

/** From this share of a model's items, those that it left unanswered are part of any finding on how well it did. */
const NOTABLE = 0.05;
const ON_PERFORMANCE: ClaimName[] = ["closest", "baseline", "misaligned", "lean", "stand-in", "match", "compare"];

/** The setting that changes what a claim means. */
const SETTINGS: Partial<Record<ClaimName, string>> = {
  misaligned: "threshold",
  hardest: "threshold",
  "stand-in": "epsilon",
  agreement: "weighting",
  crowd: "weighting",
  yardstick: "weighting",
  majority: "conflict",
  "weakest-criterion": "weighting",
};

const known = perSelection(() => new Map<ClaimName, Promise<Finding[]>>());

/** Empty where the claim does not apply. The first finding is the one that a headline shows. */
export function findingsOf(selection: Selection, claim: ClaimName): Promise<Finding[]> {
  const findings = known(selection).get(claim) ?? compute(selection, claim);
  known(selection).set(claim, findings);
  return findings;
}

async function compute(selection: Selection, claim: ClaimName): Promise<Finding[]> {
  const key = SETTINGS[claim];
  const [value] = key ? valuesOf(selection.state, key) : [];
  const settings = key && value !== undefined ? { [key]: value } : undefined;
  const findings = (await CLAIMS[claim](selection)).map(
    (finding): Finding => ({ ...finding, claim, scope: { ...finding.scope, settings } }),
  );
  if (findings.length === 0 || !ON_PERFORMANCE.includes(claim)) return findings;
  const notable = (await lapsesOf(comparable(selection))).filter(({ share }) => share >= NOTABLE);
  return findings.map((finding) => {
    const lapses = notable
      .filter(({ series }) => restsOn(selection, finding, series))
      .map(({ series, share, kind }) => ({ name: seriesName(selection, series), share, kind }));
    return lapses.length > 0 && finding.kind !== "no-level" ? { ...finding, lapses } : finding;
  });
}

function restsOn({ catalogue }: Selection, { kind, facts, subject, scope }: Finding, series: Series): boolean {
  const onSubjectAlone =
    ["standing", "judge-stands-in", "compare", "match"].includes(kind) || (kind === "baseline" && facts.only);
  const byItsMethod = scope.method === undefined || scope.method === methodName(catalogue, series.method);
  return byItsMethod && (!onSubjectAlone || subject.includes(series.id));
}

/** The findings of the first of these claims that applies. */
export async function firstFindings(selection: Selection, claims: ClaimName[]): Promise<Finding[]> {
  for (const claim of claims) {
    const found = await findingsOf(selection, claim);
    if (found.length > 0) return found;
  }
  return [];
}
