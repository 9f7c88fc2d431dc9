import { atlasMarkdown } from "./cli/site/framework/markdown.js";
import { MARKS } from "./cli/site/framework/marks.js";

// A build has Framework make each page once, with marks that it then fills for every study.
// Under `npm run dev`, pages fill themselves from the data loaders in src/data.
const { head, title } = process.env.ATLAS_BUILD
  ? MARKS
  : await (await import("./cli/site/framework/dev.js")).prepareDev();

export default {
  root: "src",
  markdownIt: atlasMarkdown,
  style: "styles/style.css",
  head,
  header: `<a class="skip" href="#observablehq-main">Skip to the content</a>
<a class="brand" href="/index.html">${title}</a>
<nav aria-label="Site"><a href="/browse.html">Browse</a><a href="/search.html">Search</a><a href="/open.html">Open your data</a></nav>`,
  footer: `<p>Made with Alignment Atlas. This site makes no request to any third party. Each study's data keeps its own
licence. Country names and positions: world-countries (ODbL). Borders: Natural Earth.</p>`,
  pages: [],
  sidebar: false,
  toc: false,
  pager: false,
  preserveExtension: true,
  preserveIndex: true,
  // Nothing may come from a third party.
  globalStylesheets: [],
  duckdb: { extensions: { json: null, parquet: null } },
};
