import type { Finding } from "../../lib/findings/finding.js";
import { wording } from "../../lib/findings/wording.js";
import { plural } from "../../lib/text/format.js";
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
  const { title, notes = [] } = drawing;
  if (!finding) return { title: caption ?? title, notes };
  const { headline, sentence, scope, title: exported, detail, checks } = wording(finding);
  const stated = ofPage !== undefined && wording(ofPage).headline === headline;
  if (finding.verdict === "untested") {
    return { title: caption ?? title, notes: [!stated && `${sentence}.`, ...notes] };
  }
  if (caption !== undefined) return { title: caption, finding: exported, notes };
  const checked = [...notes, checks, !drawing.general && narrowerLines(finding)];
  return stated
    ? { title, finding: exported, notes: checked }
    : { title: headline, scoped: { sentence, scope }, finding: exported, detail, notes: checked };
}

function narrowerLines({ test, scope }: Finding): string | undefined {
  return test?.general ? `The intervals drawn are for these ${plural(scope.words.article)} only.` : undefined;
}
