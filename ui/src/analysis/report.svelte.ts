import { call, inTurn } from "../backend/client";
import { Live } from "../backend/live.svelte";
import type { AppEvent, AttainmentPlan, AttainmentView, ReportDetails } from "../bindings";

/** Marks, labels, tags and the language all reach the figures or their words. */
const isStale = ({ event }: AppEvent) => ["workspace", "exam", "labelled", "setup"].includes(event);

/** Each change starts from what the one before it stored. */
function editor<View>(live: Live<View>) {
  return (save: (view: View) => Promise<unknown>) =>
    inTurn(async () => {
      if (live.value) await save(live.value);
      await live.refresh();
    });
}

export function followAnalysis(exam: number) {
  const live = new Live(() => call("get_analysis", { exam }), isStale).follow();
  const change = (change: Partial<ReportDetails>) =>
    editor(live)(({ details }) => call("set_report_details", { exam, details: { ...details, ...change } }));
  return { live, change };
}

export function followAttainment(exam: number) {
  const live = new Live(() => call("get_attainment", { exam }), isStale).follow();
  const change = (change: (view: AttainmentView) => Partial<AttainmentPlan>) =>
    editor(live)((view) => call("set_attainment_plan", { exam, plan: { ...view.plan, ...change(view) } }));
  return { live, change };
}
