import { call, inTurn, subscribe } from "../backend/client";
import { Live } from "../backend/live.svelte";
import type { TagChange, Tagged, TaggedQuestion, TagKind, TagsView } from "../bindings";

export const TAG_KINDS: TagKind[] = ["topic", "objective"];
const FIELDS = { topic: "topics", objective: "objectives" } as const;

/** Each question of a paper asks for all its tags as it opens, and one reply serves them until a change. */
let recent: { of: Tagged; view: Promise<TagsView> } | undefined;
subscribe(({ event }) => event === "workspace" && (recent = undefined));

export function fetchTags(of: Tagged) {
  if (recent?.of.kind !== of.kind || recent.of.id !== of.id) recent = { of, view: call("get_tags", { of }) };
  return recent.view;
}

/** A paper's or exam's tags. A change shows at once, so that typing never waits for the workspace. */
export class Tagging {
  readonly #of: () => Tagged;
  readonly #view: Live<TagsView>;
  #unsaved = $state.raw<TagChange[]>([]);

  constructor(of: () => Tagged) {
    this.#of = of;
    this.#view = new Live(
      () => fetchTags(of()),
      ({ event }) => event === "workspace",
    ).follow();
  }

  get questions(): TaggedQuestion[] {
    return this.#view.value?.questions ?? [];
  }

  readonly isLoaded = $derived.by(() => !!this.#view.value);

  readonly known = $derived.by(() => {
    const of = (kind: TagKind) => {
      const fresh = this.#unsaved.flatMap((change) => (change.kind === kind ? change.names : []));
      const saved = this.#view.value?.known[FIELDS[kind]] ?? [];
      return saved.concat(fresh.filter((name, at) => !saved.includes(name) && fresh.indexOf(name) === at));
    };
    return { topic: of("topic"), objective: of("objective") };
  });

  names({ id, tags }: TaggedQuestion, kind: TagKind): string[] {
    const unsaved = this.#unsaved.findLast((change) => change.question === id && change.kind === kind);
    return unsaved?.names ?? tags[FIELDS[kind]];
  }

  suggested(question: TaggedQuestion, kind: TagKind): string[] {
    return this.names(question, kind).length > 0 ? [] : question.suggested[FIELDS[kind]];
  }

  async change(changes: TagChange[]) {
    this.#unsaved = [...this.#unsaved, ...changes];
    try {
      await inTurn(() => call("set_tags", { of: this.#of(), changes }));
      recent = undefined;
      await this.#view.refresh();
    } finally {
      this.#unsaved = this.#unsaved.filter((change) => !changes.includes(change));
    }
  }
}
