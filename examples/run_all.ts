/** `deno task examples`: runs every example in the handouts' order, and fails if one does. */

import { fileURLToPath } from "node:url";

const FOLDERS = ["lab07", "coinstrip", "ex5_9"];

/** The arguments to `deno` that run each example, from the project's root. */
export function exampleCommands(): string[][] {
  return FOLDERS.flatMap((folder) =>
    [...Deno.readDirSync(new URL(folder, import.meta.url))]
      .map(({ name }) => name)
      .filter((name) => name.endsWith(".ts"))
      .sort()
      .map((name) => {
        const flags = name.includes("copy_file") ? ["--allow-read", "--allow-write"] : [];
        return ["run", ...flags, `examples/${folder}/${name}`];
      })
  );
}

if (import.meta.main) {
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  const commands = exampleCommands();
  const failed: string[] = [];
  for (const args of commands) {
    console.log(`$ deno ${args.join(" ")}\n`);
    const example = new Deno.Command(Deno.execPath(), { args, cwd, stdin: "null" }).spawn();
    if (!(await example.status).success) failed.push(args.at(-1)!);
    console.log();
  }
  console.log(`${commands.length - failed.length} of ${commands.length} examples ran.`);
  if (failed.length > 0) {
    console.error(`Failed: ${failed.join(", ")}`);
    Deno.exit(1);
  }
}
