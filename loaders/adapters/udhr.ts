import { insertStudyRows } from "../../src/lib/database/staging.js";
import type { Article } from "../../src/lib/study/tables.js";
import type { Loader } from "../study-context.js";
import articles from "./udhr-articles.json" with { type: "json" };

/** The 30 articles of the Universal Declaration of Human Rights, in English. Written by cli/generate/declaration.ts. */
export const DECLARATION_ARTICLES: Article[] = articles;

export const load: Loader = async ({ db }) => insertStudyRows(db, { articles: DECLARATION_ARTICLES });
