import { SvelteMap } from "svelte/reactivity";
import { call, hasEnded, subscribe } from "../backend/client";
import type { JobKind, JobStatus } from "../bindings";
import { problems } from "./problems.svelte";

const RESUMED: JobKind[] = ["label-paper", "mark-essays", "suggest-marks", "transcribe"];

/** A paper, assignment or exam offers to fetch a missing model on its own page. Rewordings show their failure. */
const isShownInPlace = ({ kind, error }: JobStatus) =>
  kind === "rewrite" ||
  (RESUMED.includes(kind) && (error?.code === "model-missing" || error?.code === "model-file-damaged"));

class Jobs {
  readonly #known = new SvelteMap<number, JobStatus>();
  readonly active = $derived([...this.#known.values()].filter((job) => !hasEnded(job)));

  async start() {
    subscribe((event) => event.event === "job" && this.#update(event.job));
    for (const job of await call("get_jobs", {})) if (!this.#known.has(job.id)) this.#update(job);
    await call("resume", {});
  }

  find(kind: JobKind, item?: number): JobStatus | undefined {
    return this.active.find((job) => job.kind === kind && (item === undefined || job.item?.id === item));
  }

  /** The job may have ended before its id reached the caller. */
  ended(id: number): Promise<JobStatus> {
    return new Promise((resolve) => {
      const settle = () => {
        const job = this.#known.get(id);
        if (!job || !hasEnded(job)) return;
        unsubscribe();
        resolve(job);
      };
      const unsubscribe = subscribe(settle);
      settle();
    });
  }

  #update(job: JobStatus) {
    const before = this.#known.get(job.id);
    if (before && hasEnded(before)) return;
    this.#known.set(job.id, job);
    if (!hasEnded(job)) return;
    if (job.state === "failed" && !isShownInPlace(job)) problems.report(job.error);
    for (const failure of job.failures) problems.report(failure);
    // A question's page asks whose its recordings are, for just as long as that is unknown.
    for (const notice of job.notices) if (notice.code !== "recordings-unowned") problems.tell(notice);
    void call("dismiss_job", { job: job.id });
  }
}

export const jobs = new Jobs();
