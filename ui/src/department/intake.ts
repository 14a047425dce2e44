import { open } from "@tauri-apps/plugin-dialog";
import { call, inTurn } from "../backend/client";
import { t } from "../i18n";
import { jobs } from "../shell/jobs.svelte";
import { navigation } from "../shell/navigation.svelte";
import { problems } from "../shell/problems.svelte";
import { toast } from "../shell/toast.svelte";

let takeSheet: ((path: string) => Promise<void>) | undefined;

/** While the tags are in view, a dropped table is a sheet of tags. Returns the function that ends this. */
export function claimDrops(take: (path: string) => Promise<void>) {
  takeSheet = take;
  return () => (takeSheet = undefined);
}

/** Takes bundles wherever they are dropped, and folders of papers on the department's page. */
export async function takeDrop(paths: string[], onDepartment: boolean): Promise<boolean> {
  const [first = ""] = paths;
  if (paths.every((path) => /\.zhupi$/i.test(path))) await mergeBundles(paths);
  else if (onDepartment) await importPapers(paths);
  else if (takeSheet && paths.length === 1 && /\.(xls[xm]?|ods|[ct]sv|docx?)$/i.test(first))
    await takeSheet(first);
  else return false;
  return true;
}

export async function pickFolder() {
  const paths = await open({ multiple: true, directory: true, title: t("department-pick-folder") });
  if (paths?.length) await importPapers(paths);
}

export async function pickBundles() {
  const filters = [{ name: t("bundle-stem"), extensions: ["zhupi"] }];
  const paths = await open({ multiple: true, filters, title: t("bundle-pick") });
  if (paths?.length) await mergeBundles(paths);
}

async function importPapers(paths: string[]) {
  problems.clear();
  navigation.go({ kind: "department" });
  await jobs.ended(await call("import_papers", { paths, filing: {} }));
}

async function mergeBundles(paths: string[]) {
  problems.clear();
  const { counts, failures } = await inTurn(() => call("merge_bundles", { paths }));
  for (const failure of failures) problems.report(failure);
  if (counts.added + counts.updated + counts.unchanged === 0) return;
  navigation.go({ kind: "department" });
  toast.show(t("bundles-merged", counts));
  await call("resume", {});
}
