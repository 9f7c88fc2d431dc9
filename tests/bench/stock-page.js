// The baseline: the usual way to draw a κ heatmap with DuckDB-Wasm and Plot.
import * as duckdb from "@duckdb/duckdb-wasm";
import * as Plot from "@observablehq/plot";

const files = ["ratings", "items"].map((name) => fetch(`${name}.parquet`).then((response) => response.arrayBuffer()));
const db = new duckdb.AsyncDuckDB(new duckdb.VoidLogger(), new Worker("duckdb-browser-eh.worker.js"));
await db.instantiate(new URL("duckdb-eh.wasm", location.href).href);
const connection = await db.connect();
for (const [index, name] of ["ratings", "items"].entries()) {
  await db.registerFileBuffer(`${name}.parquet`, new Uint8Array(await files[index]));
  await connection.query(`CREATE TABLE ${name} AS SELECT * FROM '${name}.parquet'`);
}
const raters = await (await fetch("raters.json")).json();

async function draw() {
  document.documentElement.dataset.status = "pending";
  const query = new URLSearchParams(location.search);
  const tests = [...new Set(query.keys())]
    .filter((key) => key !== "rater")
    .map((key) => `"${key}" IN ('${query.getAll(key).join("','")}')`);
  const where = [
    tests.length > 0 ? `item IN (SELECT item FROM items WHERE ${tests.join(" AND ")})` : "true",
    query.has("rater") ? `rater IN (${query.getAll("rater").map((id) => raters.indexOf(id))})` : "true",
  ];
  const counts = await connection.query(`WITH kept AS (SELECT * FROM ratings WHERE ${where.join(" AND ")})
    SELECT a.rater AS a, b.rater AS b, a.value AS x, b.value AS y, count(*)::INTEGER AS n
    FROM kept a JOIN kept b ON a.item = b.item AND a.rater < b.rater GROUP BY ALL`);
  window.pairs = Array.from(Map.groupBy(counts.toArray(), ({ a, b }) => `${a} ${b}`).values(), (cells) => {
    const total = (term) => cells.reduce((sum, cell) => sum + cell.n * term(cell), 0);
    const mean = (term) => total(term) / total(() => 1);
    // Quadratic weights, which on two categories are the plain κ.
    const chance = mean(({ x, y }) => x * x + y * y) - 2 * mean(({ x }) => x) * mean(({ y }) => y);
    return {
      a: raters[cells[0].a],
      b: raters[cells[0].b],
      kappa: chance === 0 ? null : 1 - mean(({ x, y }) => (x - y) ** 2) / chance,
    };
  });
  const marks = [
    Plot.cell(window.pairs, { x: "a", y: "b", fill: "kappa" }),
    Plot.text(window.pairs, { x: "a", y: "b", text: ({ kappa }) => kappa?.toFixed(2) }),
  ];
  document.querySelector("figure").replaceChildren(Plot.plot({ width: 800, marginLeft: 120, marks }));
  document.documentElement.dataset.status = "ready";
}

addEventListener("popstate", draw);
await draw();
