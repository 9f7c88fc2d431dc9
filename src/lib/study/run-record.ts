export interface Sampling {
  temperature?: number;
  topP?: number;
  maxTokens: number;
  /** The server's own further samplers, such as top-k, were turned off. */
  neutral?: boolean;
}

/** The replies of one stage that were asked for with the same settings. */
export interface SentGroup {
  stage: "direct" | "logprob" | "review";
  settings: Sampling;
  seeded: boolean;
  replies: number;
}

export interface ModelRecord {
  sent: Map<string, SentGroup>;
  /** How many replies came under each name that the endpoint reported. */
  served: Map<string, number>;
}

/** What a run's stored replies say of how they were asked, by the model's id. */
export type RunRecord = Map<string, ModelRecord>;
