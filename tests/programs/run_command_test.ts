import { assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import { PROGRAMS } from "../../cli/programs/catalogue.ts";
import { testWithPermissions } from "../support/needs.ts";
import { runDeno, startDeno } from "./start.ts";

for (const { name } of PROGRAMS) {
  testWithPermissions(`cli/${name}.ts has help, and ends in one line when input does`, async () => {
    const help = await runDeno(["run", `cli/${name}.ts`, "--help"]);
    assertEquals([help.code, help.err], [0, ""]);
    assertMatch(help.out, new RegExp(`^Usage: deno run .*cli/${name}.ts`));
    const ended = await runDeno(["run", `cli/${name}.ts`]);
    assertEquals(ended.code, 1);
    assertMatch(ended.err, new RegExp(`^${name}: Input ended .*\n$`));
  });
}

testWithPermissions(
  "a program reads a pipe with a byte-order mark, CRLF and no last newline",
  async () => {
    const { code, out } = await runDeno(["run", "cli/nim.ts"], "\ufeffZoë\r\nBo\r\n+3\r\n 3");
    assertEquals(code, 0);
    assertMatch(out, /\(3 left\) {2}Zoë, you win!\n$/);
  },
);

testWithPermissions("a program refuses an endless line as one answer", async () => {
  const { code, out } = await runDeno(["run", "cli/factors.ts"], `5${" ".repeat(1e6)}x\n6\n0\n`);
  assertEquals(code, 0);
  assertMatch(out, /^.*not a whole number.\n.*of 6 are 2 and 3.\n[^\n]*$/);
});

testWithPermissions("a closed output pipe ends a program quietly", async () => {
  const child = startDeno(["run", "cli/number.ts"]);
  await new Blob(["100000000\n"]).stream().pipeTo(child.stdin);
  for await (const chunk of child.stdout) if (new TextDecoder().decode(chunk).includes("97")) break;
  assertEquals([await new Response(child.stderr).text(), (await child.status).code], ["", 0]);
});

testWithPermissions("--seed repeats a game, and another seed changes it", async () => {
  const deal = async (...args: string[]): Promise<string> =>
    (await runDeno(["run", "cli/pile_nim.ts", ...args])).out;
  const first = await deal("--seed", "-5");
  assertStringIncludes(first, "Pile 4");
  assertEquals(await deal("--seed=-5"), first);
  assertNotEquals(await deal("--seed", "0"), first);
});

testWithPermissions("--computer and --hints reach the game", async () => {
  const args = ["run", "cli/nim2.ts", "--hints", "--computer", "perfect"];
  const { out } = await runDeno(args, "1\nAda\n8\nhint\n1\n2\n");
  assertMatch(out, /no winning move[^]*picks up 3 beans[^]*picks up 2 beans.\nThe computer wins/);
});

testWithPermissions("a wrong command line exits with 2 and names the fault", async () => {
  const cases = [
    ["cli/nim2.ts --seed 1.5", "--seed needs a whole number"],
    ["cli/nim2.ts --seed", "--seed needs a whole number"],
    ["cli/nim2.ts --computer clever", "random or perfect"],
    ["cli/nim2.ts --sed 1", 'no option "--sed"'],
    ["cli/nim.ts --hints", 'no option "--hints"'],
    ["cli/pascal.ts 7", 'Unexpected argument "7"'],
  ];
  for (const [line, fault] of cases) {
    const { code, out, err } = await runDeno(["run", ...line.split(" ")]);
    assertEquals([code, out], [2, ""]);
    assertStringIncludes(err, fault);
  }
});

testWithPermissions("mod.ts runs with no configuration and no permission", async () => {
  const script = `import { runNumber } from "${import.meta.resolve("../../mod.ts")}";
    runNumber({ terminal: { write: console.log, ask: () => "9" } });`;
  const { out, err } = await runDeno(
    ["run", "--no-config", "--no-npm", "--no-remote", "-"],
    script,
  );
  assertEquals(err, "");
  assertStringIncludes(out, "9 is a square.");
});
