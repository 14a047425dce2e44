<script lang="ts">
  import { call } from "../backend/client";
  import type { NewExam } from "../bindings";
  import { Attempts } from "../controls/attempts.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../i18n";
  import { navigation } from "../shell/navigation.svelte";
  import { creating } from "./creating.svelte";
  import ExamFields from "./ExamFields.svelte";

  let { exam }: { exam: NewExam } = $props();

  const attempts = new Attempts();
  const disabled = $derived(attempts.busy || (exam.paper === null && !exam.title?.trim()));

  const onclose = () => (creating.exam = undefined);

  async function create() {
    await navigation.reveal({ kind: "exam", id: await call("create_exam", { exam }) });
    onclose();
  }
</script>

<Dialog
  title={t("exam-new")}
  {onclose}
  failure={attempts.failure}
  submit={{ label: t("ok"), disabled, run: () => attempts.run(create) }}
>
  <div class="fields">
    <ExamFields {exam} onchange={(change) => (creating.exam = { ...exam, ...change })} />
  </div>
  <p class="note">{t("exam-new-detail")}</p>
</Dialog>
