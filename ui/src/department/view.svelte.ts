import type { BloomRegion, DepartmentPaper, Filing, PaperGrouping, PartialFiling } from "../bindings";
import { joinFacts } from "../i18n";

export const FIELDS = ["course", "teacher", "term"] as const;

/** A figure of the overview or of a group's heatmap, whose questions are listed. */
export type Chosen = {
  /** Of the overview in which it was chosen. */
  title: string;
  group: number;
  region: BloomRegion;
  chart: "overview" | "heatmap";
  row: number;
  column: number;
};

/** What the head is looking at. It outlasts a visit to a paper. */
class Viewing {
  tab = $state<"compare" | "reuse" | "list">("compare");
  by = $state<PaperGrouping>("course");
  filter = $state.raw<PartialFiling>({});
  confirmedOnly = $state(false);
  chosen = $state.raw<Chosen>();

  admits(filing: Filing): boolean {
    return FIELDS.every((field) => (this.filter[field] ?? filing[field]) === filing[field]);
  }
}

export const viewing = new Viewing();

export const valuesOf = (papers: DepartmentPaper[], field: keyof Filing) =>
  papers.map(({ filing }) => filing[field]).filter((value, at, all) => all.indexOf(value) === at);

export const describeFiling = ({ course, teacher, term }: Filing) => joinFacts(course, teacher, term);
