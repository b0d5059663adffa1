import { assert, assertEquals, assertMatch, assertRejects } from "@std/assert";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { UsageError } from "../../../../lib/grading/core/errors.ts";
import { findJdk, toolOf } from "../../../../lib/grading/runners/java/jdk.ts";
import { findProgram } from "../../../support/needs.ts";
import { inFolder, Opened, testJava, withEnv } from "./support.ts";

const attempt = (action: string): string =>
  `try { ${action}; System.out.print("done"); } catch (IOException e) { System.out.print("refused"); }`;

/** Programs that try to read one file in a folder, and to write another. */
function trespassers(folder: string): Record<string, string> {
  Deno.writeTextFileSync(join(folder, "secret.txt"), "secret");
  return {
    Reads: attempt(`new FileReader(${JSON.stringify(join(folder, "secret.txt"))}).read()`),
    Writes: attempt(`new FileWriter(${JSON.stringify(join(folder, "new.txt"))}).close()`),
  };
}

async function outcomes(mains: Record<string, string>, unsandboxed: boolean): Promise<string[]> {
  await using java = await Opened.ofPrograms(mains, { unsandboxed });
  const outputs: string[] = [];
  for (const name of Object.keys(mains)) outputs.push(await java.output(`${name}.java`));
  return outputs;
}

testJava(
  "the sandbox keeps a submission from files and servers that it could otherwise reach",
  () =>
    inFolder(async (folder) => {
      using server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
      const mains = {
        ...trespassers(folder),
        Connects: attempt(`new java.net.Socket("127.0.0.1", ${server.addr.port}).close()`),
        Scratch: attempt('new FileWriter("scores.txt").close()'),
      };
      assertEquals(await outcomes(mains, false), ["refused", "refused", "refused", "done"]);
      assertEquals([...Deno.readDirSync(folder)].map(({ name }) => name), ["secret.txt"]);
      assertEquals(await outcomes(mains, true), ["done", "done", "done", "done"]);
    }),
);

/** Does with bubblewrap what a profile that denies by default asks of macOS. */
const SANDBOX_EXEC = `#!/bin/bash
while [ "$1" = -D ]; do
  path=\${2#*=}
  case $2 in
    JAVA=*) noExec=(--ro-bind /dev/null "\${path%/bin/java}/lib/jspawnhelper") ;;
    READ*) binds+=(--ro-bind-try "$path" "$path") ;;
    SCRATCH=*) binds+=(--bind "$path" "$path") ;;
  esac
  shift 2
done
[[ $2 == *"(deny default)"* ]] || exit 65
exec BWRAP --unshare-net --die-with-parent --ro-bind / / --dev /dev --tmpfs TEMP \\
  "\${binds[@]}" "\${noExec[@]}" -- "\${@:3}"
`;

testJava(
  "a sandbox-exec that passes the probe confines a submission",
  () =>
    inFolder(async (folder) => {
      const script = SANDBOX_EXEC.replace("BWRAP", findProgram("bwrap")!).replace("TEMP", tmpdir());
      await Deno.writeTextFile(join(folder, "sandbox-exec"), script, { mode: 0o755 });
      const mains = {
        ...trespassers(folder),
        Scratch: attempt('new FileWriter("scores.txt").close()'),
      };
      const PATH = `${folder}:${dirname(toolOf(findJdk().home, "javac"))}`;
      const said = await withEnv({ PATH }, () => outcomes(mains, false));
      assertEquals(said, ["refused", "refused", "done"]);
    }),
);

testJava(
  "the sandbox shows none of the grader's environment, and has only its scratch to write",
  () =>
    withEnv({ LABS_TEST_MARK: "set" }, async () => {
      const mains = {
        Environment: 'System.out.print(System.getenv("LABS_TEST_MARK"));',
        Writable:
          'for (String path : new String[] {"/", "/tmp", "/dev", System.getProperty("java.home"), ' +
          'System.getProperty("java.class.path"), "."}) System.out.print(new File(path).canWrite() ? 1 : 0);',
      };
      assertEquals(await outcomes(mains, false), ["null", "000001"]);
    }),
);

testJava(
  "LABS_RUN_AS runs a submission as a user who cannot reach the grader's files",
  () =>
    inFolder(async (folder) => {
      const mains = {
        ...trespassers(folder),
        Scratch: attempt('new FileWriter("scores.txt").close()'),
      };
      const run = (user: string): Promise<string[]> =>
        withEnv({ LABS_RUN_AS: user }, () => outcomes(mains, true));
      await assertRejects(() => run("nobody"), UsageError, "<uid>:<gid>");
      if (Deno.uid() === 0) assertEquals(await run("65534:65534"), ["refused", "refused", "done"]);
      else await assertRejects(() => run("65534:65534"), UsageError, "root");
    }),
);

testJava(
  "openJavaRunner says what to install, or names --unsandboxed",
  (t) =>
    inFolder(async (folder) => {
      const mains = { Hello: 'System.out.print("hello");' };
      const jdkOnly = dirname(toolOf(findJdk().home, "javac"));
      const refusal = async (PATH: string): Promise<string> => {
        const error = await withEnv({
          PATH,
          JAVA_HOME: "",
          CONDA_PREFIX: "",
          HOMEBREW_PREFIX: folder,
        }, () => outcomes(mains, false)).catch((
          e,
        ) => e);
        assert(error instanceof UsageError, String(error));
        return error.message;
      };

      await t.step(
        "no JDK",
        async () => assertMatch(await refusal(folder), /JDK, 17 or later.*apt install/),
      );

      await t.step("no bubblewrap", async () => {
        assertMatch(await refusal(jdkOnly), /apt install bubblewrap.*--unsandboxed/);
        assertEquals(await withEnv({ PATH: jdkOnly }, () => outcomes(mains, true)), ["hello"]);
      });

      await t.step("a sandbox-exec that confines nothing, or starts nothing", async () => {
        const scripts = [
          [
            'while [ "$1" != -p ]; do shift; done; shift 2; exec "$@"',
            "still read, write, connect, start",
          ],
          ["exit 65", "could not run"],
        ];
        for (const [script, cause] of scripts) {
          const bin = await Deno.makeTempDir({ dir: folder });
          await Deno.writeTextFile(join(bin, "sandbox-exec"), `#!/bin/sh\n${script}\n`, {
            mode: 0o755,
          });
          assertMatch(await refusal(`${bin}:${jdkOnly}`), new RegExp(`${cause}.*--unsandboxed`));
        }
      });

      await t.step("a JDK that only conda or Homebrew has", async () => {
        const { home } = findJdk();
        for (
          const [name, place] of [["CONDA_PREFIX", "lib/jvm"], [
            "HOMEBREW_PREFIX",
            "opt/openjdk@21/libexec",
          ]]
        ) {
          const prefix = await Deno.makeTempDir({ dir: folder });
          await Deno.mkdir(dirname(join(prefix, place)), { recursive: true });
          await Deno.symlink(home, join(prefix, place));
          const env = { PATH: "", JAVA_HOME: "", [name]: prefix };
          assertEquals(await withEnv(env, () => Promise.resolve(findJdk().home)), home);
        }
      });

      await t.step("a bubblewrap that does not work", async () => {
        const script =
          "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n";
        await Deno.writeTextFile(join(folder, "bwrap"), script, { mode: 0o755 });
        assertMatch(await refusal(`${folder}:${jdkOnly}`), /No permissions.*--unsandboxed/);
      });
    }),
);
