import { zipSync } from "fflate";
import { downloadsOf } from "../../../cli/site/dev-data.js";
import { loaderParams } from "../../../loaders/parquet/data-loader.js";

process.stdout.write(zipSync((await downloadsOf(loaderParams().study)).files, { level: 0 }));
