import { copyFile, runCopyFile } from "../../lib/programs/copy_file.ts";
import { introduce, invite, replay, section, show } from "../show.ts";

introduce(
  "Lab 7: CopyFile",
  `The handout asks for CopyFile to be handed in, and says no more. Ours copies any
file byte for byte, and replaces an existing file only when given -f.`,
);

const needed = ["read", "write"] as const;
if (needed.some((name) => Deno.permissions.querySync({ name }).state !== "granted")) {
  console.error("\nThis example copies real files: run it with --allow-read --allow-write.");
  Deno.exit(1);
}

const home = Deno.cwd();
const folder = Deno.makeTempDirSync();
Deno.chdir(folder);
try {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  Deno.writeFileSync("original.bin", bytes);

  section("A file that holds every possible byte");
  replay(
    ({ terminal }) => runCopyFile([], false, terminal),
    ["original.bin", "copy.bin"],
  );
  show("the copy is the same", Deno.readFileSync("copy.bin").join() === bytes.join());

  section("What it refuses");
  for (const target of ["copy.bin", "original.bin"]) {
    try {
      copyFile("original.bin", target);
    } catch (error) {
      console.log(`original.bin to ${target}: ${(error as Error).message}.`);
    }
  }
} finally {
  Deno.chdir(home);
  Deno.removeSync(folder, { recursive: true });
}

invite("deno run --allow-read --allow-write cli/copy_file.ts");
