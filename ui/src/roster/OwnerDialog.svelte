<!-- @component Asks whose an essay or recording is. It may be a pupil whom the class lacks. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Owner, RosterEntry, Student, Whose } from "../bindings";
  import { fileName, t } from "../i18n";
  import PupilDialog from "./PupilDialog.svelte";

  type Props = {
    title: string;
    /** `whose` is null where the work has an owner, `student`. */
    work: { source: string; given: RosterEntry; whose: Whose | null; student: number | null };
    students: Student[];
    missing: Student[];
    onchoose: (owner: Owner) => Promise<unknown>;
    onclose: () => void;
    children?: Snippet;
  };
  let { work, ...rest }: Props = $props();

  function others(typed: string): [Owner & { kind: "new_pupil" }, string][] {
    const pupil = typed ? { number: null, name: typed } : work.given;
    return typed || work.whose ? [[{ kind: "new_pupil", pupil }, t("as-new-pupil", pupil)]] : [];
  }
</script>

<PupilDialog
  detail={fileName(work.source)}
  candidates={work.whose?.candidates ?? [work.student]}
  {others}
  {...rest}
/>
