<script lang="ts">
  import type { MatchedRow, RowTarget, Student } from "../../bindings";
  import { joinFacts, t } from "../../i18n";
  import PupilDialog from "../../roster/PupilDialog.svelte";
  import { nameOf } from "../../roster/pupils";
  import type { PendingSheet } from "./pending.svelte";

  type Props = { sheet: PendingSheet; row: MatchedRow; students: Student[]; onclose: () => void };
  let { sheet, row, students, onclose }: Props = $props();

  const others = (): [RowTarget, string][] => [
    [{ kind: "new" }, t("as-new-pupil", row.given)],
    [{ kind: "skip" }, t("reading-skip-row", row)],
  ];
</script>

<PupilDialog
  title={t("reading-whose", row)}
  detail={joinFacts(nameOf(row.given), row.whose && t(`whose-${row.whose.doubt}`))}
  candidates={row.target?.kind === "student" ? [row.target.student] : (row.whose?.candidates ?? [])}
  {students}
  {others}
  onchoose={(target) => sheet.choose(({ rows }) => (rows[row.row] = target))}
  {onclose}
/>
