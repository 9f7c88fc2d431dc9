// Framework builds each kind of page once. `cli/site/stamp.ts` then fills the ATLAS_ slots for every study.
export default {
  root: "src",
  dynamicPaths: ["/study/view", "/study/notebook", "/study/data"],
  style: "styles/style.css",
  head: '<meta name="ATLAS_HEAD">',
  header: `<a class="skip" href="#observablehq-main">Skip to the content</a>
<a class="brand" href="/index.html">ATLAS_SITE</a>
<nav aria-label="Site"><a href="/search.html">Search</a><a href="/open.html">Open your data</a></nav>`,
  footer: "<p>ATLAS_FOOTER</p>",
  sidebar: false,
  toc: false,
  pager: false,
  preserveExtension: true,
  preserveIndex: true,
  // Nothing may come from a third party.
  globalStylesheets: [],
  duckdb: { extensions: { json: null, parquet: null } },
};
