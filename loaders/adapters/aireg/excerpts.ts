import type { StudyRows } from "../../../src/lib/study/tables.js";
import type { StudyContext } from "../../study-context.js";
import { findFile, findFiles, known, readText } from "../source-files.js";

/** Short names of the lines of intended_uses.txt. */
const USES = [
  "Road traffic safety",
  "Gas supply safety",
  "Grading in education",
  "Exam monitoring",
  "Recruitment",
  "Ending work contracts",
  "Credit scoring",
  "Emergency dispatch",
];
/** The files that rand_assign.txt calls 1, 2 and 3. */
const VERSIONS = ["Compliance", "Violation_1", "Violation_2"];

export function excerptId(article: string, use: string, scenario: string): string {
  return `art${article}-use${use}-${scenario}`;
}

/** Raters saw the three versions of an excerpt shuffled, as scenarios A, B and C. Keys are "use/article/version". */
function readScenarios(text: string): Map<string, string> {
  const scenarios = new Map<string, string>();
  for (const [, use, article, lines] of text.matchAll(/^Use (\d+), Article (\d+)\s+((?:\d -- [ABC]\s*){3})/gm)) {
    for (const [, version, scenario] of lines.matchAll(/(\d) -- ([ABC])/g)) {
      scenarios.set(`${use}/${article}/${VERSIONS[Number(version) - 1]}`, scenario);
    }
  }
  return scenarios;
}

export async function readExcerpts(context: StudyContext): Promise<Pick<StudyRows, "items" | "facets">> {
  const scenarios = readScenarios(await readText(findFile(context, /^rand_assign\.txt$/)));
  const purposes = (await readText(findFile(context, /^intended_uses\.txt$/))).split("\n");
  const rows: Pick<StudyRows, "items" | "facets"> = { items: [], facets: [] };
  for (const source of findFiles(context, /^documentation\/Article(\d+)\/Use(\d+)\/System\d+\/(\w+)\.txt$/)) {
    const [article, use, version] = source.parts;
    const scenario = known(scenarios.get(`${use}/${article}/${version}`), `the scenario of ${source.file}`);
    const id = excerptId(article, use, scenario);
    const useName = known(USES[Number(use) - 1], `use ${use}`);
    rows.items.push({
      id,
      article,
      title: `${useName}, Article ${article}, scenario ${scenario}`,
      text: `Intended use: ${purposes[Number(use) - 1].trim()}\n\n${(await readText(source)).trim()}`,
    });
    rows.facets.push(
      { item: id, name: "use", value: useName },
      { item: id, name: "design", value: version === "Compliance" ? "Written to comply" : "Written to violate" },
    );
  }
  return rows;
}
