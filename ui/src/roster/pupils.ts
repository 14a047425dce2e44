import type { RosterEntry } from "../bindings";

export const nameOf = ({ number, name }: RosterEntry) => `${number ?? ""} ${name}`.trim();

const folded = (text: string) => text.normalize("NFKC").toLowerCase();

export const matches = (pupil: RosterEntry, search: string) =>
  folded(nameOf(pupil)).includes(folded(search).trim());
