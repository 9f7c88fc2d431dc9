import type { Reply, ScoreRequest } from "../../../loaders/results/protocol/question.js";
import { UnsupportedError } from "./failure.js";
import type { Post } from "./transport.js";

interface Server {
  post: Post;
  baseUrl: string;
}

interface Echo {
  choices: { logprobs?: { tokens?: string[]; token_logprobs?: number[] } | null }[];
  usage: { prompt_tokens: number; completion_tokens: number };
}

/** vLLM echoes a prompt with each token's log-probability. */
export async function scoreByEcho(
  { post, baseUrl }: Server,
  model: string,
  { context, continuation }: ScoreRequest,
  signal: AbortSignal,
): Promise<Reply> {
  const body = { model, prompt: context + continuation, echo: true, logprobs: 1, max_tokens: 1, temperature: 0 };
  const { choices, usage } = await post<Echo>(`${baseUrl}/completions`, body, signal);
  const { tokens = [], token_logprobs: logprobs = [] } = choices?.[0]?.logprobs ?? {};
  // Counted from the end, since offsets shift with a start token or with a character that spans two tokens.
  const end = tokens.length - (usage?.completion_tokens ?? 1);
  const start = tokens.findLastIndex(
    (_, index) => unspaced(tokens.slice(index, end).join("")) === unspaced(continuation),
  );
  // Some tokenizers give the blank before a word a token of its own.
  const first = start > 0 && unspaced(tokens[start - 1]) === "" ? start - 1 : start;
  return { logprobs: checked(first > 0 ? logprobs.slice(first, end) : []), tokens: usage && [usage.prompt_tokens, 1] };
}

/**
 * llama.cpp does not echo. A grammar makes it write the continuation's own tokens, and it reports their
 * log-probabilities from before the grammar or any sampler was applied.
 */
export async function scoreByGrammar(
  server: Server,
  model: string,
  { context, continuation }: ScoreRequest,
  signal: AbortSignal,
): Promise<Reply> {
  const post = <T>(path: string, body: object): Promise<Partial<T>> =>
    server.post<T>(server.baseUrl.replace(/(\/v1)?$/, path), { model, ...body }, signal);
  const tokenize = async (content: string): Promise<number[]> =>
    (await post<{ tokens: number[] }>("/tokenize", { content, add_special: true, parse_special: false })).tokens ?? [];
  const before = await tokenize(context);
  const whole = await tokenize(context + continuation);
  const shared = whole.findIndex((token, index) => token !== before[index]);
  const wanted = whole.slice(shared);
  const { completion_probabilities: written = [] } = await post<{
    completion_probabilities?: { id: number; logprob: number }[];
  }>("/completion", {
    prompt: whole.slice(0, shared),
    grammar: `root ::= ${wanted.map((token) => `<[${token}]>`).join(" ")}`,
    n_predict: wanted.length,
    n_probs: 1,
    post_sampling_probs: false,
    temperature: 0,
  });
  const faithful = written.map(({ id }) => id).join() === wanted.join();
  return { logprobs: checked(faithful ? written.map(({ logprob }) => logprob) : []), tokens: [shared, wanted.length] };
}

function unspaced(text: string): string {
  return text.replace(/[\s\u2581\u0120]/g, "");
}

function checked(logprobs: number[]): number[] {
  if (logprobs.length === 0 || !logprobs.every(Number.isFinite)) {
    throw new UnsupportedError(
      "The endpoint gives no log-probabilities for a text that it is given. Set the model's logprobs to sampled or none.",
    );
  }
  return logprobs.map((logprob) => Number(logprob.toFixed(6)));
}
