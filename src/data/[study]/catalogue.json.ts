import { loaderParams, printStudyFile } from "../../../loaders/parquet/data-loader.js";

await printStudyFile(loaderParams().study, "catalogue.json");
