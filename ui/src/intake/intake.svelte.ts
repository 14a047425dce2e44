import { open } from "@tauri-apps/plugin-dialog";
import { call } from "../backend/client";
import type { EssayTarget, PaperPreview, WorkKind } from "../bindings";
import { takeDrop } from "../department/intake";
import { addRecordings } from "../exam/recordings";
import { previewSheets } from "../exam/sheet/opening";
import { t } from "../i18n";
import { drafts } from "../preview/drafts.svelte";
import { targetCourse } from "../shell/items.svelte";
import { jobs } from "../shell/jobs.svelte";
import { navigation } from "../shell/navigation.svelte";
import { problems } from "../shell/problems.svelte";

/** Paths whose destination the teacher has to choose. `kind` is null if even that is unclear. */
export type Undecided = { paths: string[]; kind: WorkKind | null; assignment?: number };

class Intake {
  undecided = $state.raw<Undecided>();
  /** Recordings whose question the teacher has to choose. */
  recordings = $state.raw<{ paths: string[]; course: number }>();
  pasting = $state(false);
  /** The class whose roster is open, which then takes what is dropped. */
  roster = $state<number>();
  /** How many drops are being read. */
  reading = $state(0);

  async drop(paths: string[]) {
    if (paths.length === 0) return;
    if (!(await takeDrop(paths, navigation.route.kind === "department"))) await this.sort(paths);
  }

  async pickAny() {
    await this.drop((await open({ multiple: true, title: t("choose-files") })) ?? []);
  }

  /** Sends the files where their contents say that they belong. */
  async sort(paths: string[]) {
    const { route } = navigation;
    const kind = await this.#read(() => call("guess_work", { paths }));
    await this.#receive({ paths, kind, assignment: route.kind === "assignment" ? route.id : undefined });
  }

  async pick(kind: WorkKind, { folder = false, assignment }: { folder?: boolean; assignment?: number } = {}) {
    const paths = await open({ multiple: true, directory: folder, title: t(`pick-${kind}`) });
    if (!paths?.length) return;
    await (assignment === undefined
      ? this.#receive({ paths, kind })
      : this.importEssays(paths, { kind: "assignment", assignment }));
  }

  async #receive(work: Undecided) {
    const onePlace = work.assignment === undefined && (navigation.course?.classes.length ?? 0) <= 1;
    if (work.kind === "papers") await this.previewPapers(work.paths);
    else if (work.kind === "sheet") await this.previewSheets(work.paths);
    else if (work.kind === "recordings") await this.#addRecordings(work.paths);
    else if (work.kind === "bundles") await takeDrop(work.paths, true);
    else if (work.kind === "essays" && onePlace) await this.newAssignment(work.paths, null);
    else this.undecided = work;
  }

  previewSheets(paths: string[]) {
    return this.#read(() => previewSheets(paths.map((path) => ({ kind: "file", path }))));
  }

  async #addRecordings(paths: string[]) {
    const { route } = navigation;
    const question = route.kind === "exam" && route.tab === "marking" ? route.question : undefined;
    if (question === undefined) this.recordings = { paths, course: await targetCourse() };
    else await addRecordings(question, paths);
  }

  async previewPapers(paths: string[]) {
    problems.clear();
    const { previews, failures } = await this.#read(() => call("preview_papers", { paths }));
    for (const failure of failures) problems.report(failure);
    await this.preview(previews);
  }

  async preview(previews: PaperPreview[]) {
    if (previews.length === 0) return;
    drafts.add(previews, await targetCourse());
    navigation.go({ kind: "preview" });
  }

  async newAssignment(paths: string[], schoolClass: number | null) {
    await this.importEssays(paths, {
      kind: "course",
      course: await targetCourse(),
      class: schoolClass,
      title: null,
    });
  }

  async importEssays(paths: string[], into: EssayTarget) {
    problems.clear();
    const { item } = await jobs.ended(await call("import_essays", { paths, into }));
    if (item) await navigation.reveal(item);
  }

  async #read<T>(task: () => Promise<T>): Promise<T> {
    this.reading += 1;
    return task().finally(() => (this.reading -= 1));
  }
}

export const intake = new Intake();
