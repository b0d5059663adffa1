/** `deno task use-jsr`: points the import map at the real `@std` in place of our stand-ins. */

const SPECIFIERS = {
  "@std/assert": "jsr:@std/assert@1",
  "@std/cli/parse-args": "jsr:@std/cli@1/parse-args",
  "@std/fmt/colors": "jsr:@std/fmt@1/colors",
};

/** The text of a `deno.json` with the three imports on JSR, and nothing else changed. */
export function withJsr(config: string): string {
  for (const [name, specifier] of Object.entries(SPECIFIERS)) {
    const entry = new RegExp(`("${name}"\\s*:\\s*)"[^"]*"`);
    if (!entry.test(config)) throw new Error(`deno.json has no import called ${name}`);
    config = config.replace(entry, `$1"${specifier}"`);
  }
  return config;
}

if (import.meta.main) {
  const path = new URL("../../deno.json", import.meta.url);
  Deno.writeTextFileSync(path, withJsr(Deno.readTextFileSync(path)));
  console.log(`deno.json now takes ${Object.keys(SPECIFIERS).join(", ")} from JSR.`);
}
