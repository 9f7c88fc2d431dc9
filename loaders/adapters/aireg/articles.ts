import type { Article } from "../../../src/lib/study/tables.js";
import type { StudyContext } from "../../study-context.js";
import { findFile, known, readText } from "../source-files.js";

/** Point (f) of Article 10(5), which the source prints at the end of Article 14. */
const STRAY_POINT = /^\(f\) the records of processing activities.*\n/m;
const ITS_PLACE = /^(?=6\. For the development of high-risk AI systems not using)/m;

export async function readArticles(context: StudyContext): Promise<Article[]> {
  const printed = await readText(findFile(context, /^articles\.txt$/));
  const [stray] = known(STRAY_POINT.exec(printed), "point (f) of Article 10(5)");
  const text = printed.replace(STRAY_POINT, "").replace(ITS_PLACE, () => stray);
  context.note("The source prints point (f) of Article 10(5) under Article 14. It is shown under Article 10.");
  const sections = text.matchAll(/^\*\*Article (\d+)(?: \((\d+)-(\d+)\))?\*\*\n([^*]+)/gm);
  return [...sections].map(([, id, first, last, body]) => ({
    id,
    text: (first ? `[Extract: paragraphs ${first} to ${last} only.]\n` : "") + body.trim(),
  }));
}
