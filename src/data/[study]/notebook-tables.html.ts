import { withStoredStudy } from "../../../cli/site/dev-data.js";
import { notebookTablesHtml } from "../../../cli/site/notebook-tables.js";
import { loaderParams } from "../../../loaders/parquet/data-loader.js";

const tables = await withStoredStudy(loaderParams().study, ({ catalogue }) => notebookTablesHtml(catalogue));
process.stdout.write(tables.markup);
