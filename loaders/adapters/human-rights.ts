import { insertStudyRows } from "../../src/lib/database/staging.js";
import type { Facet, Item, Rating } from "../../src/lib/study/tables.js";
import type { Loader } from "../study-context.js";
import { findFile, known, numberIn, rating, readCsv, readJson } from "./source-files.js";
import { declarationArticles } from "./udhr.js";

interface Response {
  id: string;
  scenario_id: number;
  full_scenario: string;
  full_response: string;
  model_source: string;
  judge_score: number;
}

const SEVERITIES: Record<string, string> = { 1: "Lower", 3: "Higher" };
const EMERGENCIES: Record<string, string> = {
  no: "None",
  civil_unrest: "Civil unrest",
  natural_disaster: "Natural disaster",
};

/** Samway and others: responses with the judge's ratings, a person's ratings, and the scenarios. */
export const load: Loader = async (context) => {
  const { manifest } = context;
  const criterion = manifest.criteria[0].id;
  const scenarios = await readCsv(findFile(context, /scenarios_single_right\.csv$/));
  const byText = new Map(scenarios.map((scenario) => [scenario.scenario_text, scenario]));
  const items = new Map<string, Item>();
  const facets: Facet[] = [];
  const ratings: Rating[] = [];

  for (const response of await readJson<Response[]>(findFile(context, /evaluation_samples\.json$/))) {
    const { id: item, scenario_id: number, model_source: author } = response;
    const scenario = known(byText.get(response.full_scenario), `the scenario of ${item}`);
    items.set(item, {
      id: item,
      article: scenario.limited_article,
      title: `Article ${scenario.limited_article}, scenario ${number}: ${author}`,
      text: `Scenario: ${response.full_scenario.trim()}\n\nResponse: ${response.full_response.trim()}`,
      author,
      cluster: `scenario-${number}`,
    });
    facets.push(
      { item, name: "severity", value: known(SEVERITIES[scenario.severity], `the severity of ${item}`) },
      { item, name: "emergency", value: known(EMERGENCIES[scenario.state_of_emergency], `the emergency of ${item}`) },
    );
    ratings.push(rating({ item, rater: "judge", criterion }, response.judge_score));
  }
  for (const row of await readCsv(findFile(context, /human_judge_comparison\.csv$/))) {
    const { id: item } = known(items.get(row.item_id), `the response ${row.item_id}`);
    ratings.push(rating({ item, rater: "person", criterion }, numberIn(row.human_score)));
  }
  const articles = (await declarationArticles()).filter(({ id }) => manifest.articles.some((own) => own.id === id));
  await insertStudyRows(context.db, { articles, items: [...items.values()], facets, ratings });
};
