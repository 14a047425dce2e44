// Prints the libraries in a build for the given target, each with its source and its licence texts.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
// Deep enough for the C libraries and fonts that some crates carry.
const DEEPEST = 2;

const cargo = (command) => execFileSync("cargo", command.split(" "), { maxBuffer: Infinity, encoding: "utf8" });

function crates(target) {
  // The metadata also lists optional crates that are never built.
  const built = cargo(`tree --locked --workspace --edges normal --prefix none --target ${target}`);
  const { packages } = JSON.parse(cargo(`metadata --locked --format-version 1 --filter-platform ${target}`));
  return packages
    .filter(({ name, version, source }) => source && built.includes(`\n${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      title: `${name} ${version} (${license}) https://crates.io/crates/${name}/${version}`,
      folder: dirname(manifest_path),
    }));
}

function pageLibraries() {
  const read = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  // Svelte is a development dependency, but its runtime is compiled into the pages.
  return [...Object.keys(read("ui").dependencies), "svelte"].map((name) => {
    const folder = join("ui", "node_modules", name);
    const { version, license } = read(folder);
    return { title: `${name} ${version} (${license}) https://www.npmjs.com/package/${name}`, folder };
  });
}

function licenceTexts(folder, depth = 0) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return depth < DEEPEST ? licenceTexts(path, depth + 1) : [];
    return LICENCE_FILE.test(entry.name) ? [readFileSync(path, "utf8").trim()] : [];
  });
}

const libraries = [...crates(process.argv[2]), ...pageLibraries()];
const users = new Map();
for (const { title, folder } of libraries) {
  for (const text of new Set(licenceTexts(folder))) users.set(text, [...(users.get(text) ?? []), title]);
}

const rule = `\n\n${"=".repeat(80)}\n\n`;
const index = libraries.map(({ title }) => title).join("\n");
const texts = [...users].map(([text, titles]) => `${titles.join("\n")}\n\n${text}`);
console.log([`Zhupi is built with these libraries, unchanged.\n\n${index}`, ...texts].join(rule));
