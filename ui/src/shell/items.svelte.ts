import { call } from "../backend/client";
import type { Item } from "../bindings";
import { t } from "../i18n";
import { navigation } from "./navigation.svelte";
import { toast } from "./toast.svelte";

type NameRequest = {
  title: string;
  example?: string;
  name: string;
  save: (name: string) => Promise<unknown>;
};

/** What the name dialog is asking for, if it is open. */
export const naming = $state<{ request?: NameRequest }>({});

async function addCourse(name: string): Promise<number> {
  const id = await call("create_course", { name });
  await navigation.reveal({ kind: "course", id });
  return id;
}

/** The open course. Work that arrives before any course exists gets one. */
export const targetCourse = async () => navigation.course?.id ?? addCourse(t("first-course"));

export function newCourse() {
  naming.request = { title: t("new-course"), example: t("course-example"), name: "", save: addCourse };
}

export function newClass(course: number, onmade?: (id: number) => unknown) {
  const save = (name: string) => call("create_class", { course, name }).then(onmade);
  naming.request = { title: t("new-class"), example: t("class-example"), name: "", save };
}

export function rename(item: Item, name: string) {
  naming.request = { title: t("rename"), name, save: (name) => call("rename", { item, name }) };
}

export async function remove(item: Item, name: string) {
  await call("delete", { item });
  toast.show(t("deleted", { name }), { undoable: true });
}
