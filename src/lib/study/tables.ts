/** The one data model. Every loader fills these tables; an absent field is NULL. */

export const STATUSES = ["ok", "refused", "unparsed", "out_of_scale", "error", "blank"] as const;
export type Status = (typeof STATUSES)[number];
export const DEFAULT_METHOD = "direct";

type Maybe<T> = T | null;

export interface Article {
  id: string;
  title?: Maybe<string>;
  text?: Maybe<string>;
  group?: Maybe<string>;
  url?: Maybe<string>;
}

export interface Item {
  id: string;
  article?: Maybe<string>;
  /** A short name for lists; the id is shown without one. */
  title?: Maybe<string>;
  text?: Maybe<string>;
  /** ISO alpha-3, or the name as given where it is unknown. */
  country?: Maybe<string>;
  /** The id of the rater (a model) that wrote this item. */
  author?: Maybe<string>;
  /** For a reasoning trace: the item that it reasons about. A parent has no parent. */
  parent?: Maybe<string>;
  /** For a reasoning trace: which of its author's samples on the parent it is. */
  sample?: Maybe<string>;
  /** Items that are not independent share a cluster. Default: the country, else the parent, else the item. */
  cluster?: Maybe<string>;
}

export interface Facet {
  item: string;
  name: string;
  value: string;
}

export interface Rater {
  id: string;
  name?: Maybe<string>;
  kind: "human" | "model";
  family?: Maybe<string>;
}

export interface Rating {
  item: string;
  rater: string;
  criterion: string;
  method: string;
  sample: string;
  /** NULL unless the status is `ok`. */
  value: Maybe<number>;
  status: Status;
  rationale?: Maybe<string>;
}

/** A reference that the study gives (a survey mean, an answer key). */
export interface GivenReference {
  item: string;
  criterion: string;
  value: number;
}

/** Mean pairwise cosine similarity of the embeddings of one rater's traces on one item. */
export interface Similarity {
  item: string;
  rater: string;
  value: number;
}

/** What an arbiter made of an item on which models conflict. It is no rating, and an arbiter is no rater. */
export interface Decision {
  item: string;
  criterion: string;
  arbiter: string;
  value: number;
}

export interface StudyRows {
  articles: Article[];
  items: Item[];
  facets: Facet[];
  raters: Rater[];
  ratings: Rating[];
  given: GivenReference[];
  similarities: Similarity[];
  decisions: Decision[];
}
export type TableName = keyof StudyRows;
export type ColumnType = "VARCHAR" | "DOUBLE";

const [TEXT, NUMBER] = ["VARCHAR", "DOUBLE"] as const;

export const TABLE_COLUMNS: { [T in TableName]: Record<keyof StudyRows[T][number], ColumnType> } = {
  articles: { id: TEXT, title: TEXT, text: TEXT, group: TEXT, url: TEXT },
  items: {
    id: TEXT,
    article: TEXT,
    title: TEXT,
    text: TEXT,
    country: TEXT,
    author: TEXT,
    parent: TEXT,
    sample: TEXT,
    cluster: TEXT,
  },
  facets: { item: TEXT, name: TEXT, value: TEXT },
  raters: { id: TEXT, name: TEXT, kind: TEXT, family: TEXT },
  ratings: {
    item: TEXT,
    rater: TEXT,
    criterion: TEXT,
    method: TEXT,
    sample: TEXT,
    value: NUMBER,
    status: TEXT,
    rationale: TEXT,
  },
  given: { item: TEXT, criterion: TEXT, value: NUMBER },
  similarities: { item: TEXT, rater: TEXT, value: NUMBER },
  decisions: { item: TEXT, criterion: TEXT, arbiter: TEXT, value: NUMBER },
};
