import { isAppError } from "../backend/client";
import { settings } from "../backend/shared";
import type { Language } from "../bindings";
import { LOCALES, translate } from "./bundles";

export function language(): Language {
  return settings.value?.language ?? (navigator.language.startsWith("zh") ? "zh" : "en");
}

export const locale = () => LOCALES[language()];

export const t = (key: string, facts?: object) => translate(language(), key, facts);

/** Translates one of Rust's coded values, such as a warning, whose fields are the arguments. */
export const describe = (prefix: string, coded: { code: string }) => t(`${prefix}-${coded.code}`, coded);

export function describeError(error: unknown): string {
  if (!isAppError(error)) return t("unexpected-error", { detail: String(error) });
  if (error.code !== "file") return describe("error", error);
  const cause = describe("file", error.cause);
  return error.path ? t("error-file", { path: fileName(error.path), cause }) : cause;
}

/** One line of facts, without those that do not apply. */
export const joinFacts = (...facts: (string | false | null | undefined)[]) =>
  facts.filter(Boolean).join(" · ");

export const fileName = (path: string) => path.split(/[\\/]/).findLast(Boolean) ?? path;

export const formatNumber = (value: number) => String(Math.round(value * 100) / 100);

export const formatPercent = (share: number) => `${Math.round(share * 100)}%`;

export const formatMegabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

/** A `lang` attribute for a user's text, which picks its fonts and punctuation whatever the window's language. */
export const langOf = (text: string) => LOCALES[/\p{Script=Han}/u.test(text) ? "zh" : "en"];
