<!-- @component Opens any page of any course by a part of its name. -->
<script lang="ts">
  import { workspace } from "../backend/shared";
  import Dialog from "../controls/Dialog.svelte";
  import { holdsWords } from "../controls/lists";
  import Picker from "../controls/Picker.svelte";
  import { t } from "../i18n";
  import { navigation } from "./navigation.svelte";
  import { pagesOf } from "./pages";
  import type { Route } from "./routes";

  let { onclose }: { onclose: () => void } = $props();

  let search = $state("");

  const line = (value: Route, label: string, remark = "") => ({ value, label, remark });
  const isOpen = ({ id }: { id: number }) => Number(id === navigation.course?.id);

  const pages = $derived([
    ...[...(workspace.value?.courses ?? [])]
      .sort((a, b) => isOpen(b) - isOpen(a))
      .flatMap((course) => [
        line({ kind: "course", id: course.id }, course.name),
        ...pagesOf(course).map(({ route, name }) => line(route, name, course.name)),
      ]),
    line({ kind: "department" }, t("department")),
    line({ kind: "settings" }, t("settings")),
  ]);
</script>

<Dialog title={t("go-to")} wide {onclose}>
  <Picker
    label={t("go-to-what")}
    found={pages.filter(({ label, remark }) => holdsWords(`${label} ${remark}`, search))}
    onchoose={(route) => (navigation.go(route), onclose())}
    bind:search
  />
</Dialog>
