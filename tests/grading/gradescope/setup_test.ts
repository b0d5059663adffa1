import { assertMatch } from "@std/assert";
import { testWith } from "../../support/needs.ts";
import { run } from "../../support/process.ts";
import { scratch } from "../../support/scratch.ts";

testWith(["bash"], "setup.sh installs the newest JDK on offer, and puts it first", async () => {
  const stubs = {
    "apt-get": 'echo "apt-get $*"',
    "apt-cache": "printf 'openjdk-%s\\n' 8-jdk-headless 25-jdk-headless 17-jdk-headless 26-doc",
    "javac": "echo javac 17.0.9",
    "dpkg": "echo /jvm/25/bin/javac",
    "deno": "echo deno 2.9.6 stable",
  };
  using dir = scratch({
    "source/setup.sh": Deno.readFileSync(
      new URL("../../../lib/grading/gradescope/setup.sh", import.meta.url),
    ),
    "source/run_autograder": "readlink tools/bin/javac",
    ...Object.fromEntries(
      Object.entries(stubs).map(([name, text]) => [`bin/${name}`, `#!/bin/sh\n${text}\n`]),
    ),
    "bin/npm": "#!/bin/sh\nexit 1\n",
  });
  for (const { name } of Deno.readDirSync(dir.path("bin"))) {
    Deno.chmodSync(dir.path("bin", name), 0o755);
  }
  const env = { PATH: `${dir.path("bin")}:${Deno.env.get("PATH")}` };
  const { out } = await run("bash", ["source/setup.sh"], { cwd: dir.path(), env });
  assertMatch(out, /apt-get install .* openjdk-25-jdk-headless[^]*\/jvm\/25\/bin\/javac/);
});
