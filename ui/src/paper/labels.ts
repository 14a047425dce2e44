import type { AnswerType, Cognitive, Knowledge, StoredQuestion } from "../bindings";

export const LEVELS: Cognitive[] = ["remember", "understand", "apply", "analyze", "evaluate", "create"];
export const KINDS: Knowledge[] = ["factual", "conceptual", "procedural", "metacognitive"];
export const ANSWER_TYPES: AnswerType[] = [
  "ENTITY",
  "HUMAN",
  "LOCATION",
  "NUMERIC",
  "TIME",
  "DEFINITION",
  "DESCRIPTION",
  "MANNER",
  "REASON",
  "YES_NO",
];

/** `prefix` begins the translation keys of the dimension's values. */
export const DIMENSIONS = [
  { field: "cognitive", prefix: "cognitive", values: LEVELS },
  { field: "knowledge", prefix: "knowledge", values: KINDS },
  { field: "answer_type", prefix: "answer-type", values: ANSWER_TYPES },
] as const;

export type Dimension = (typeof DIMENSIONS)[number];

export const labelsOf = (question: StoredQuestion) => DIMENSIONS.map(({ field }) => question[field]);

export const isConfirmed = (question: StoredQuestion) => labelsOf(question).every(({ decided }) => decided);

export const isDoubtful = (question: StoredQuestion) => labelsOf(question).some(({ doubtful }) => doubtful);
