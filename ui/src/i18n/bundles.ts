import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Language } from "../bindings";

export const LOCALES: Record<Language, string> = { zh: "zh-CN", en: "en" };

const FILES = import.meta.glob<string>("../../../assets/i18n/*/*.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function resources(language: Language): FluentResource[] {
  return Object.entries(FILES)
    .filter(([path]) => path.includes(`/${LOCALES[language]}/`))
    .map(([, source]) => new FluentResource(source));
}

function load(language: Language): FluentBundle {
  const bundle = new FluentBundle(LOCALES[language], { useIsolating: false });
  for (const resource of resources(language)) bundle.addResource(resource);
  return bundle;
}

const loaded: Partial<Record<Language, FluentBundle>> = {};

/** The text and number fields of `facts` are the message's arguments. */
export function translate(language: Language, key: string, facts: object = {}): string {
  const bundle = (loaded[language] ??= load(language));
  const pattern = bundle.getMessage(key)?.value;
  const plain = Object.entries(facts).filter(([, value]) => ["string", "number"].includes(typeof value));
  return pattern ? bundle.formatPattern(pattern, Object.fromEntries(plain), []) : key;
}
