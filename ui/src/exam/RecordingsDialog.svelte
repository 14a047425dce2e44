<!-- @component Asks which question some recordings answer. It may be a new one, in a new exam. -->
<script lang="ts">
  import { call } from "../backend/client";
  import { workspace } from "../backend/shared";
  import type { ExamQuestion, NewExam } from "../bindings";
  import { Attempts } from "../controls/attempts.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { parseMarks } from "../controls/marks";
  import Select from "../controls/Select.svelte";
  import { fileName, t } from "../i18n";
  import { navigation } from "../shell/navigation.svelte";
  import ExamFields from "./ExamFields.svelte";
  import ExamSelect from "./ExamSelect.svelte";
  import { addRecordings } from "./recordings";

  type Props = { paths: string[]; blank: NewExam; onclose: () => void };
  let { paths, blank, onclose }: Props = $props();

  const attempts = new Attempts();

  let exam = $state(navigation.route.kind === "exam" ? navigation.route.id : null);
  let changes = $state<Partial<NewExam>>({});
  let questions = $state.raw<ExamQuestion[]>([]);
  let question = $state<number | null>(null);
  let typedMax = $state("10");

  const made = $derived({ ...blank, ...changes });
  const max = $derived(parseMarks(typedMax));
  const options = $derived<[number | null, string][]>([
    [null, t("recordings-new-question")],
    ...questions.map(({ id, number, text }): [number, string] => [id, `${number}  ${text.slice(0, 40)}`]),
  ]);

  $effect(() => {
    const id = exam;
    [questions, question] = [[], null];
    if (id !== null)
      void call("get_exam", { exam: id }).then((got) => id === exam && (questions = got.questions));
  });

  async function add() {
    const title = made.title ?? (made.paper === null ? t("recordings-exam-title") : null);
    const id = exam ?? (await call("create_exam", { exam: { ...made, title } }));
    const [answered] =
      question === null ? await call("add_exam_questions", { exam: id, questions: [{ max }] }) : [question];
    if (answered === undefined) return;
    await addRecordings(answered, paths);
    await workspace.refresh();
    navigation.go({ kind: "exam", id, tab: "marking", question: answered });
    onclose();
  }
</script>

<Dialog
  title={t("recordings-where")}
  {onclose}
  failure={attempts.failure}
  submit={{
    label: t("recordings-transcribe"),
    disabled: attempts.busy || (question === null && !max),
    run: () => attempts.run(add),
  }}
>
  <p class="soft one-line">{paths.map(fileName).join(", ")}</p>
  <div class="fields">
    <ExamSelect value={exam} onchoose={(chosen) => (exam = chosen)} />
    {#if exam === null}
      <ExamFields
        exam={made}
        usualTitle={t("recordings-exam-title")}
        onchange={(change) => Object.assign(changes, change)}
      />
    {:else}
      <label>
        {t("exam-question")}
        <Select
          label={t("exam-question")}
          {options}
          value={question}
          onchoose={(chosen) => (question = chosen)}
        />
      </label>
    {/if}
    {#if question === null}<label>{t("full-marks")}<input name="max" bind:value={typedMax} /></label>{/if}
  </div>
  <p class="note">{t("recordings-naming")}</p>
</Dialog>
