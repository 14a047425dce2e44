import type { FineFault } from "../bindings";
import { t } from "../i18n";

const KEYS: Record<FineFault, string> = {
  错别字错误: "wrong-character",
  缺字漏字: "missing-character",
  缺少标点: "missing-punctuation",
  错用标点: "wrong-punctuation",
  主语不明: "unclear-subject",
  谓语残缺: "missing-predicate",
  宾语残缺: "missing-object",
  其他成分残缺: "missing-other",
  主语多余: "extra-subject",
  虚词多余: "extra-function-word",
  其他成分多余: "extra-other",
  语序不当: "word-order",
  动宾搭配不当: "verb-object-mismatch",
  其他搭配不当: "other-mismatch",
  不合逻辑: "illogical",
};

export const FAULTS = Object.keys(KEYS) as FineFault[];

export const faultName = (fault: FineFault) => t(`fault-${KEYS[fault]}`);

export const faultExplanation = (fault: FineFault) => t(`explain-${KEYS[fault]}`);
