import { downloadsOf } from "../../../cli/site/dev-data.js";
import { loaderParams } from "../../../loaders/parquet/data-loader.js";

process.stdout.write((await downloadsOf(loaderParams().study)).page.markup);
