/** What a rater's name says of its kind. */

function list(words: string): string {
  return `(?:${words.trim().split(/\s+/).join("|")})`;
}

/** Nobody is called these. */
const FAMILIES = list(`chatgpt gpt llama codellama tinyllama qwen qwq deepseek mixtral ministral codestral magistral
  openai anthropic copilot vicuna alpaca wizardlm smollm olmo chatglm glm internlm baichuan nemotron dbrx davinci
  prometheus judgelm pandalm shieldgemma wildguard bert roberta deberta bertscore bartscore bleurt bloomz flan pythia
  minimax doubao hunyuan exaone tulu llm llms`);
/** These are also people's names or plain words, and count alone or before a version. */
const ALONE = list("claude gemini mistral grok sonnet haiku opus cohere falcon zephyr beluga");
/** These count only before a version. */
const VERSIONED = list("gemma phi palm kimi ernie nova yi aya jamba granite titan command bloom orca hermes solar");
const TIER = list("sonnet haiku opus instant pro flash ultra nano mini large medium small nemo instruct chat lite");
const VERSION = String.raw`(?:[vkr] ?)?\d(?!\d)`;
const ROLE = list("score scores rating ratings label labels judge verdict grade answer prediction pred eval");

const MODEL = new RegExp(
  [
    String.raw`\b${FAMILIES}\b|gpt\b`,
    String.raw`\b(?:${ALONE}|${VERSIONED}) (?:${VERSION}|${TIER}\b)|\bcommand [ra]\b`,
    `^(?:${ROLE} )?${ALONE}(?: ${ROLE})*$`,
    // A size, as in "beluga-13b", and OpenAI's o-series.
    String.raw`\p{L}{3} (?:[\dx] )*\d{1,3} b\b|^o [134](?: ${TIER}| preview| high| low|$)`,
    String.raw`^(?:model|ai)(?: (?:\d+|\p{L}|${ROLE}))*$`,
  ].join("|"),
  "u",
);
const PERSON = new RegExp(
  String.raw`\b${list(`human humans person people annotator annotators expert experts rater coder reviewer labell?er worker
    participant respondent crowd manual gold sme`)}\b`,
);
const MACHINE = new RegExp(
  String.raw`\b${list(`judge grader model ai auto automatic machine system bot agent assistant classifier metric baseline
    ours pred predicted prediction ensemble bleu rouge meteor reward`)}\b`,
);

/** Lower-case words and numbers, so that "GPT4_score" and "gpt-4 score" are alike. */
function wordsOf(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{M}]+|\d+/gu) ?? []).join(" ");
}

function isAddress(name: string): boolean {
  return /\S@[^\s@]+\.\p{L}{2,}/u.test(name);
}

/** Whether a name is plainly a model's: "gpt-4o", "Claude" and "gemma-2" are; "Claude Martin" and "Gemma" are not. */
export function namesModel(name: string): boolean {
  return !isAddress(name) && MODEL.test(wordsOf(name));
}

/** Whether a name is plainly a person's: "human_score", "Rater One", an e-mail address. */
export function namesPerson(name: string): boolean {
  return isAddress(name) || (PERSON.test(wordsOf(name)) && !namesModel(name) && !suggestsMachine(name));
}

/** "my-judge" or "baseline": likely a model, though people judge too. */
export function suggestsMachine(name: string): boolean {
  return MACHINE.test(wordsOf(name)) && !/\bhumans?\b/.test(wordsOf(name));
}

export function namesRater(name: string): boolean {
  return namesModel(name) || namesPerson(name) || suggestsMachine(name);
}

/** The id of an item's nth rater, where a file does not say who rated. It is another person on each item. */
export function unnamedRater(n: number | string): string {
  return `Unnamed ${n}`;
}

export function isUnnamedRater(id: string): boolean {
  return /^Unnamed \d+$/.test(id);
}

/** The Arbitration page exports as "arbiter". A suffix tells several apart in one file. */
export function isArbiter(id: string): boolean {
  return /^arbiter(?:-.+)?$/.test(id);
}

/** The page for labelling a sample exports as "labeller-" and six random digits. */
export const LABELLER = /^labeller-\d{6}$/;

export const KIND_WORDS = new Map([
  ...["human", "humans", "person", "people", "annotator", "annotators", "expert", "experts"].map(
    (word) => [word, "human"] as const,
  ),
  ...["model", "models", "llm", "llms", "ai", "llm judge", "llm judges"].map((word) => [word, "model"] as const),
]);

/** The kind that a cell states. */
export function kindOfWord(cell = ""): "human" | "model" | undefined {
  return KIND_WORDS.get(wordsOf(cell.normalize("NFKC")));
}
