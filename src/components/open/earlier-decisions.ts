import { counted } from "../../lib/text/format.js";
import { showNotice } from "../client/notice.js";
import { storagePrefix, TASKS, type Task } from "../queue-blocks.js";
import type { OpenedStudy } from "./worker/read-chosen.js";

const NOUNS: Record<Task, string> = { arbitration: "arbitration decision", labels: "label" };
/** Marks decisions that were kept under a file's name alone, once some file has taken them over. */
const CLAIMED = "alignment-atlas:arbitration-claimed:";

interface Earlier {
  task: Task;
  /** Its key, and the one that this study's decisions on that criterion have. */
  from: string;
  to: string;
  items: string[];
  unclaimed: boolean;
}

/**
 * Decisions and labels are kept under the files' content, so a corrected file starts with none. This offers those
 * made on other files of its name. Release 0.1.0 kept them under the name alone: the first file that has all their
 * items takes those. Decisions are copied, so none is ever lost.
 */
export async function carryDecisions(
  study: OpenedStudy,
  place: Element,
  countItems: (ids: string[]) => Promise<number>,
  redraw: () => void,
): Promise<void> {
  for (const { task, from, to, items, unclaimed } of TASKS.flatMap((task) => findEarlier(study, task))) {
    const known = await countItems(items);
    if (known === 0 || itemsUnder(to).length > 0) continue;
    const slot = place.appendChild(document.createElement("div"));
    const decisions = `${counted(items.length, NOUNS[task])} made on an earlier file called “${study.name}”`;
    const take = (): void => {
      const taken = localStorage.getItem(from) ?? "[]";
      localStorage.setItem(to, JSON.stringify(merged(taken, localStorage.getItem(to) ?? "[]")));
      if (unclaimed) localStorage.setItem(CLAIMED + from, study.id);
    };
    const leave = (): void => {
      const taken = new Set(JSON.parse(localStorage.getItem(from) ?? "[]").map(textOf));
      const own = JSON.parse(localStorage.getItem(to) ?? "[]").filter((one: unknown) => !taken.has(textOf(one)));
      localStorage.setItem(to, JSON.stringify(own));
    };
    const show = (used: boolean): void => {
      const text = used ? `This file now has the ${decisions}.` : `This browser holds ${decisions}.`;
      const change = (): void => {
        (used ? leave : take)();
        show(!used);
        redraw();
      };
      showNotice(slot, text, { [used ? "They are not for this file" : "Use them for this file"]: change });
      slot.firstElementChild?.setAttribute("role", "status");
    };
    const automatic = unclaimed && known === items.length;
    if (automatic) take();
    show(automatic);
  }
}

const textOf = (decision: unknown): string => JSON.stringify(decision);

/** What was decided on this file itself holds. */
function merged(earlier: string, own: string): unknown[] {
  const all: { item: string }[] = [...JSON.parse(earlier), ...JSON.parse(own)];
  return [...new Map(all.map((decision) => [decision.item, decision])).values()];
}

function itemsUnder(key: string): string[] {
  return JSON.parse(localStorage.getItem(key) ?? "[]").map(({ item }: { item: string }) => item);
}

function findEarlier({ name, id, glance }: OpenedStudy, task: Task): Earlier[] {
  const prefix = storagePrefix(task);
  const here = location.pathname.replace(/[^/]*$/, "");
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.sort().flatMap((from) => {
      const [folder, study, criterion] = JSON.parse(from.slice(prefix.length)) as string[];
      const namesake = study !== id && study.replace(/~[0-9a-f]{16}$/, "") === name;
      if (folder !== here || !namesake || !glance.criteria.some((own) => own.id === criterion)) return [];
      const [to, items] = [prefix + JSON.stringify([folder, id, criterion]), itemsUnder(from)];
      const unclaimed = study === name && localStorage.getItem(CLAIMED + from) === null;
      return items.length > 0 ? [{ task, from, to, items, unclaimed }] : [];
    });
  } catch {
    // A browser that refuses storage has kept no decisions.
    return [];
  }
}
