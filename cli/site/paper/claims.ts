import { type Html, html } from "../../../src/components/html.js";
import { findingHtml } from "../../../src/components/markup/blocks.js";
import { Links } from "../../../src/components/routes/links.js";
import type { Route } from "../../../src/components/routes/routes.js";
import type { Verdict } from "../../../src/lib/findings/finding.js";
import { findingsOf } from "../../../src/lib/findings/index.js";
import { type Wording, wording } from "../../../src/lib/findings/wording.js";
import { hasScores, select, splitStates } from "../../../src/lib/selection/selection.js";
import type { StudyData } from "../../../src/lib/selection/study-data.js";
import { RETESTED, type Reported } from "../../../src/lib/study/reported.js";
import type { StudySummary } from "../study-summary.js";

/** What one survey study finds on a question that the paper answers. */
export interface Retest extends Wording {
  claim: string;
  verdict: Verdict;
  evidence?: string;
}

export async function retestsOf(study: StudyData, routes: Route[]): Promise<Retest[]> {
  const retests: Retest[] = [];
  for (const side of splitStates(study, {})) {
    const selection = await select(study, side);
    if (!hasScores(selection)) continue;
    for (const [claim, page] of Object.entries(RETESTED)) {
      const [finding] = await findingsOf(selection, claim as keyof typeof RETESTED);
      const evidence = new Links(study.catalogue, routes, side).to(page);
      if (finding) retests.push({ ...wording(finding), claim, verdict: finding.verdict, evidence });
    }
  }
  return retests;
}

/** Each of the paper's results, beside whatever the public studies could test of it. */
export function claimsHtml({ claims }: Reported, studies: StudySummary[]): Html {
  return html`${claims.map(({ text, claim }) => {
    const found = studies.flatMap((study) => {
      const own = study.retests.filter((retest) => retest.claim === claim && retest.verdict !== "untested");
      return own.length > 0 ? [retestsHtml(own, study)] : [];
    });
    return html`<div class="claim"><div><p class="badge">Reported</p><p>${text}</p></div>
<div class="findings">${found.length > 0 ? found : html`<p class="subtitle">No public data here can test this.</p>`}</div></div>`;
  })}`;
}

function retestsHtml(retests: Retest[], { slug, title, badge }: StudySummary): Html {
  const findings = retests.map(({ headline, sentence, scope, evidence }) =>
    findingHtml({ type: "finding", headline, scoped: { sentence, scope }, evidence }, `${slug}/`),
  );
  return html`<p class="kicker"><span class="badge recomputed">${badge ?? "Recomputed"}</span> ${title}</p>${findings}`;
}
