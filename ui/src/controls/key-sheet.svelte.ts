import { SvelteSet } from "svelte/reactivity";

/** Each group is named by the message `keys-<group>`, and maps key caps to messages `key-<name>`. */
export type KeyGroups = Record<string, Record<string, string>>;

/** The one sheet of shortcuts: those of what is in view, and those that work everywhere. */
class KeySheet {
  open = $state(false);
  readonly listed = new SvelteSet<KeyGroups>();
  readonly show = () => (this.open = true);
}

export const keySheet = new KeySheet();

/** Puts keys on the sheet for as long as the calling component lives. */
export function listKeys(groups: KeyGroups) {
  $effect.pre(() => {
    keySheet.listed.add(groups);
    return () => keySheet.listed.delete(groups);
  });
}
