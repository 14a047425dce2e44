import type { RosterEntry } from "../bindings";
import { holdsWords } from "../controls/lists";

export const nameOf = ({ number, name }: RosterEntry) => `${number ?? ""} ${name}`.trim();

export const matches = (pupil: RosterEntry, search: string) => holdsWords(nameOf(pupil), search);
