import type { Finding } from "../../lib/findings/finding.js";
import { testSentence } from "../../lib/findings/wording/qualifiers.js";
import { wording } from "../../lib/findings/wording.js";
import { plural, withNamesInside } from "../../lib/text/format.js";
import type { Figure } from "../blocks.js";
import type { Drawing } from "./figure.js";

interface Said {
  finding?: Finding;
  /** What the page itself states under the same claim. */
  ofPage?: Finding;
  /** The author's own title. */
  caption?: string;
}

type Caption = Pick<Figure, "title" | "scoped" | "finding" | "detail"> & Pick<Drawing, "notes">;

/** A figure's finding is its title, unless the page says it already or nothing could be tested. */
export function captionOf(drawing: Omit<Drawing, "rows">, { finding, ofPage, caption }: Said): Caption {
  const [title, notes] = [withNamesInside(drawing.title), drawing.notes ?? []];
  if (!finding) return { title: caption ?? title, notes };
  const { headline, sentence, scope, title: exported, detail, checks } = wording(finding);
  const stated = ofPage !== undefined && wording(ofPage).headline === headline;
  if (finding.verdict === "untested") {
    return { title: caption ?? title, notes: [!stated && `${sentence}.`, ...notes] };
  }
  if (caption !== undefined) return { title: caption, finding: exported, notes };
  const narrower = !drawing.general && narrowerLines(finding);
  if (stated) {
    // The page has the other checks. The figure still says why its intervals may suggest another verdict.
    const test = testSentence(finding);
    return { title, finding: exported, notes: [...notes, test && `${test}.`, narrower] };
  }
  return {
    title: headline,
    scoped: { sentence, scope },
    finding: exported,
    detail,
    notes: [...notes, checks, narrower],
  };
}

function narrowerLines({ test, scope }: Finding): string | undefined {
  return test?.general ? `The intervals drawn are for these ${plural(scope.words.article)} only.` : undefined;
}
