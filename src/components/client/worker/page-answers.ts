import type { StudyData } from "../../../lib/selection/study-data.js";
import { facetKeys } from "../../../lib/study/catalogue.js";
import { UsageError } from "../../../lib/study/errors.js";
import type { PageAnswer } from "../../blocks.js";
import { html } from "../../html.js";
import { frameHtml } from "../../markup/study-frame.js";
import type { PageInfo, Route } from "../../routes/routes.js";
import { routesOf } from "../../routes/routes.js";
import type { Answering, PageRequest, SlotRange } from "../../slots/answer.js";
import { answering } from "../../slots/answer.js";

export type AnswerOrMistake = PageAnswer | { mistake: string };

/** What stands around a page that no build has drawn. */
export interface PageFrame {
  markup: string;
  file: string;
  page: string;
  facets: string[];
}

/** What a worker tells the pages of one study. Queries and statistics run there, so that no page waits on them. */
export class PageAnswers {
  readonly study: StudyData;
  #routes?: Route[];
  /** The request whose later slots have yet to be asked for. */
  #begun?: { key: string; fill: Answering };

  constructor(study: StudyData) {
    this.study = study;
  }

  /** A mistake in the address is an answer, not a failure: trying again would not help. */
  async answer(pages: PageInfo[], request: PageRequest, range?: SlotRange): Promise<AnswerOrMistake> {
    const [key, begun] = [JSON.stringify(request), this.#begun];
    this.#begun = undefined;
    try {
      const fill = begun?.key === key ? begun.fill : await answering(this.study, this.#routesFor(pages), request);
      const answer = await fill(range);
      if (range && range.end < request.slots.length) this.#begun = { key, fill };
      return answer;
    } catch (error) {
      if (error instanceof UsageError) return { mistake: error.message };
      throw error;
    }
  }

  frame(pages: PageInfo[], file: string, otherwise?: string): PageFrame {
    const { catalogue } = this.study;
    const all = this.#routesFor(pages);
    const route = all.find((each) => each.file === file) ?? all.find((each) => each.file === otherwise);
    if (!route) throw new UsageError(`This study has no page "${file}".`);
    const { markup } = frameHtml(catalogue, all, route, html`<div data-body></div>`);
    return { markup, file: route.file, page: route.page.name, facets: facetKeys(catalogue) };
  }

  #routesFor(pages: PageInfo[]): Route[] {
    this.#routes ??= routesOf(this.study.catalogue, pages);
    return this.#routes;
  }
}
