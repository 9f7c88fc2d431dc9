import { loaderParams, printStudyFile } from "../../../loaders/parquet/data-loader.js";

const { study, table } = loaderParams();
await printStudyFile(study, `${table}.parquet`);
