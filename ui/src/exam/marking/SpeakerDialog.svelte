<script lang="ts">
  import type { RosterEntry, StoredRecording, Student, Whose } from "../../bindings";
  import { t } from "../../i18n";
  import OwnerDialog from "../../roster/OwnerDialog.svelte";
  import type { Desk } from "./desk.svelte";
  import Player from "./Player.svelte";

  type Props = {
    desk: Desk;
    recording: StoredRecording;
    owner: { given: RosterEntry; whose: Whose | null; student: number | null };
    students: Student[];
    onclose: () => void;
  };
  let { desk, recording, owner, students, onclose }: Props = $props();
</script>

<OwnerDialog
  title={t("marking-whose-recording")}
  work={{ source: recording.source, ...owner }}
  {students}
  missing={students.filter(({ id }) => !desk.answers.get(id)?.recording)}
  onchoose={(chosen) => desk.chooseSpeaker(recording.id, chosen)}
  {onclose}
>
  <Player recording={recording.id} text={null} />
</OwnerDialog>
