import { call } from "../backend/client";
import { navigation } from "../shell/navigation.svelte";

/** The first page is drawn before this work begins. */
const DELAY_MS = 200;

/** Has the open course's papers worked through, before a view has to wait for that. */
export function prepareViews() {
  const course = $derived(navigation.course?.id);
  const papers = $derived(navigation.course?.papers.length);
  $effect(() => {
    if (course === undefined || !papers) return;
    // A view that needs the result meets the same failure, and reports it.
    const timer = setTimeout(() => call("prepare_views", { course }).catch(() => undefined), DELAY_MS);
    return () => clearTimeout(timer);
  });
}
