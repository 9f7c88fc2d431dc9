import { anyScaled, isScaled } from "../../lib/analysis/scaling.js";
import type { Selection } from "../../lib/selection/selection.js";
import type { State } from "../../lib/study/state.js";
import { counted, listed } from "../../lib/text/format.js";
import { methodName } from "../../lib/text/words.js";
import type { Block } from "../blocks.js";
import type { Context, Part } from "../slots/context.js";
import type { FigureMaker } from "./figure.js";

/** The context without methods whose scores have no level. Undefined if that leaves none. */
async function levelledContext(context: Context): Promise<Context | undefined> {
  const selection = await context.select();
  if (!anyScaled(selection)) return context;
  const method = selection.methods.filter((each) => !isScaled(selection, each));
  const select = (change?: State): Promise<Selection> => context.select({ method, ...change });
  return method.length > 0 ? { ...context, select } : undefined;
}

/** For a figure of errors or averages, which scaled scores do not have. It turns to the methods that do. */
export function onLevel(maker: FigureMaker, otherwise?: FigureMaker): FigureMaker {
  return {
    ...maker,
    async build(context, placement) {
      const levelled = await levelledContext(context);
      if (!levelled) return otherwise?.build(context, placement) ?? [];
      const note = leftOut(await context.select(), await levelled.select());
      const noted = (block: Block): Block =>
        note && block.type === "figure" ? { ...block, notes: [note, ...(block.notes ?? [])] } : block;
      return (await maker.build(levelled, placement)).map(noted);
    },
  };
}

export function partOnLevel(part: Part): Part {
  return async (context) => {
    const levelled = await levelledContext(context);
    return levelled ? part(levelled) : [];
  };
}

function leftOut({ series, catalogue }: Selection, kept: Selection): string | undefined {
  const lost = series.filter(({ id }) => !kept.series.some((each) => each.id === id));
  if (lost.length === 0) return undefined;
  const methods = listed([...new Set(lost.map(({ method }) => methodName(catalogue, method)))]);
  const models = counted(new Set(lost.map(({ id }) => id)).size, "model");
  return `This leaves out ${models} with only ${methods} scores, which have an order but no level.`;
}
