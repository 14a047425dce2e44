<!-- @component Plays a recording. Its line shows where the pupil spoke and paused. -->
<script lang="ts" module>
  /** The next recording plays as fast as the last. */
  let speed = $state(1);
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import { call, inTurn, unlessDeleted } from "../../backend/client";
  import type { Interval, TranscriptView } from "../../bindings";
  import IconButton from "../../controls/IconButton.svelte";
  import { joinFacts, t } from "../../i18n";

  /** The rate of speech follows `text`. */
  let { recording: given, text }: { recording: number; text: string | null } = $props();

  const SPEEDS = [1, 1.25, 1.5, 2, 0.75];
  const recording = untrack(() => given);

  let audio: HTMLAudioElement;
  let view = $state.raw<TranscriptView | null>();
  let [paused, failed] = $state([true, false]);
  let [time, duration] = $state([0, 0]);
  let source: Promise<string> | undefined;

  const seconds = $derived(view?.transcript.seconds || duration);
  const pauses = $derived(view?.transcript.pauses ?? []);
  const longest = $derived(Math.max(...pauses.map(({ start, end }) => end - start)));
  const written = $derived(text);

  $effect(() => {
    void written;
    void inTurn(async () => (view = await call("get_transcript", { recording }).catch(unlessDeleted)));
  });

  $effect(() => void (audio.playbackRate = audio.defaultPlaybackRate = speed));
  $effect(() => () => void source?.then(URL.revokeObjectURL));

  /** Minutes of sound are megabytes, so they are fetched when she first listens. */
  function load() {
    return (source ??= call("get_sound", { recording }).then(({ base64 }) => {
      const binary = atob(base64);
      const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
      return (audio.src = URL.createObjectURL(new Blob([bytes], { type: "audio/wav" })));
    }));
  }

  export async function toggle() {
    await load();
    // A failure is shown through the element's own event, and being interrupted is none.
    if (audio.paused) await audio.play().catch(() => undefined);
    else audio.pause();
  }

  async function seek(to: number) {
    time = to;
    await load();
    audio.currentTime = to;
  }

  const clock = (at: number) => `${Math.floor(at / 60)}:${String(Math.floor(at % 60)).padStart(2, "0")}`;
  const faster = () => (speed = SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1);
</script>

{#snippet stretch({ start, end }: Interval, kind: string)}
  <span class={kind} style:left="{(100 * start) / seconds}%" style:width="{(100 * (end - start)) / seconds}%"
  ></span>
{/snippet}

<div class="player">
  <audio
    bind:this={audio}
    onplay={() => (paused = false)}
    onpause={() => (paused = true)}
    ontimeupdate={() => (time = audio.currentTime)}
    ondurationchange={() => (duration = Number.isFinite(audio.duration) ? audio.duration : 0)}
    onerror={() => (failed = true)}
  ></audio>
  <div class="row">
    <IconButton icon={paused ? "play" : "pause"} label="{t('key-play')} (P)" onclick={toggle} />
    <div class="track grow">
      {#each view?.transcript.segments ?? [] as { time }, index (index)}{@render stretch(
          time,
          "speech",
        )}{/each}
      {#each pauses as pause, index (index)}{@render stretch(pause, "pause")}{/each}
      <input
        type="range"
        step="any"
        aria-label={t("player-position")}
        max={seconds}
        value={time}
        oninput={(event) => seek(event.currentTarget.valueAsNumber)}
        onpointerup={(event) => event.currentTarget.blur()}
      />
    </div>
    <span class="note clock">{clock(time)}{seconds ? ` / ${clock(seconds)}` : ""}</span>
    <button type="button" class="button quiet small" title={t("player-speed")} onclick={faster}>
      {speed}×
    </button>
  </div>
  <p class={["note", { red: failed }]}>
    {#if failed}
      {t("player-failed")}
    {:else if view?.rate}
      {joinFacts(
        t(`player-rate-${view.rate.language}`, { rate: Math.round(view.rate.per_minute) }),
        t("player-pauses", { count: pauses.length, longest: longest.toFixed(1) }),
      )}
    {/if}
  </p>
</div>

<style>
  .player {
    padding: 4px 10px 6px 12px;
    border-bottom: 1px solid var(--rule);
  }

  p {
    min-height: 20px;
    padding-left: 40px;
  }

  .track {
    position: relative;
    height: 20px;
    background: linear-gradient(var(--edge) 0 0) center / 100% 1px no-repeat;
  }

  .track > * {
    position: absolute;
  }

  .speech {
    inset-block: 5px;
    background: var(--edge);
  }

  .pause {
    inset-block: 5px;
    background:
      linear-gradient(var(--edge) 0 0) center / 100% 1px no-repeat,
      var(--sheet);
  }

  input {
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    appearance: none;
  }

  input::-webkit-slider-thumb {
    width: 3px;
    height: 20px;
    border: 0;
    border-radius: 1px;
    background: var(--vermilion);
    box-shadow: none;
    appearance: none;
  }
</style>
