import type { PageConfig } from "../../src/components/client/page-config.js";
import { CONFIG_ID } from "../../src/components/client/page-config.js";
import { Html, html, jsonScript } from "../../src/components/html.js";

const PRELOADS = "atlas-preloads";
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'%3E%3Cpath d='M0 0h1v2h1V1H0' fill='%230b62a4'/%3E%3Cpath d='M1 0h1v1H1' fill='%23ec9a4e'/%3E%3C/svg%3E";

/** Runs before the first paint: a page that was drawn unfiltered must not show under an address with filters. */
const BEFORE_PAINT = `const root = document.documentElement, query = new URLSearchParams(location.search), only = query.get("embed");
root.classList.add("js");
query.delete("embed");
if (query.toString()) root.dataset.status = "pending";
if (only) {
  root.dataset.embed = "";
  const id = "#" + CSS.escape(only);
  document.head.appendChild(document.createElement("style")).textContent =
    "main :not(#notice, #notice *, " + id + ", " + id + " *, :has(" + id + ", #notice)) { display: none }";
}`;

/** Under filters, the worker starts here and loads the scores while the page's scripts arrive. `startWorker` takes it over. */
const HEAD_START = `const { root: site, assets, study } = JSON.parse(document.getElementById("${CONFIG_ID}").textContent);
if (study && query.toString()) {
  root.dataset.filtered = "";
  const name = "study-worker", url = (path) => new URL(path, location.href).href;
  const criteria = study.first?.criteria ?? [];
  const criterion = criteria.find((id) => id === query.get("criterion")) ?? criteria[0];
  const files = criterion === criteria[0] ? study.first?.files ?? [] : [];
  // The worker would ask for each of these late, and only once it had the one before.
  const preload = async (path) => (await fetch(path)).blob();
  for (const path of assets.early) preload(site + path).catch(() => {});
  for (const path of files.map((file) => study.data + file))
    Promise.resolve(window.caches?.match(path)).then((kept) => kept ?? preload(path)).catch(() => {});
  const script = "import { headStart } from " + JSON.stringify(url(site + assets.workers[name])) +
    "; headStart(..." + JSON.stringify([url(site + assets.engine), url(study.data), criterion]) + ");";
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })), { type: "module" });
  worker.onerror = () => delete startedWorkers[name];
  document.head.append(document.getElementById("${PRELOADS}").content);
  window.startedWorkers = { [name]: worker };
}`;

/** What every page's head holds, built or previewed. `preloads` are links that take effect only under filters. */
export function headScripts(config: PageConfig, preloads?: Html): Html {
  return html`<link rel="icon" href="${ICON}">
${jsonScript("application/json", config, CONFIG_ID)}<template id="${PRELOADS}">${preloads}</template>
<script>{${new Html(BEFORE_PAINT)}
${new Html(HEAD_START)}}</script>`;
}
