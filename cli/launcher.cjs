#!/usr/bin/env node
// The `labs` that npm installs: runs cli/labs.ts with the Deno that npm put beside it.
//
// package.json names Deno's binaries themselves, as optional dependencies. npm takes the one for
// this system and runs no install script, and Deno, in a checkout, takes no notice of them.

const { dirname, join } = require("node:path");

const isWindows = process.platform === "win32";
const system = `${process.platform}-${process.arch}${process.platform === "linux" ? "-glibc" : ""}`;

function fail(problem) {
  console.error(`labs cannot start: ${problem}
Install labs again with npm, without --omit=optional. Deno is built for Windows, macOS and Linux
with glibc, on x64 and arm64.`);
  process.exit(2);
}

function findDeno() {
  try {
    return require.resolve(`@deno/${system}/${isWindows ? "deno.exe" : "deno"}`);
  } catch {
    return fail(`Deno's binary, from the npm package @deno/${system}, is missing.`);
  }
}

const deno = findDeno();
// With --config, Deno looks for no deno.json or package.json in the user's folder.
const config = join(dirname(__dirname), "deno.json");
const args = [
  "run",
  "-A",
  "--config",
  config,
  join(__dirname, "labs.ts"),
  ...process.argv.slice(2),
];
const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1" };

// On Windows the console sends Ctrl-C to Deno too, and `kill` would end it before it can clean up.
const signals = isWindows ? ["SIGINT", "SIGBREAK"] : ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];
for (const signal of signals) process.on(signal, () => isWindows || child.kill(signal));

const child = require("node:child_process").spawn(deno, args, { stdio: "inherit", env });
child.on("error", (error) => fail(`${deno} would not run (${error.code}).`));
child.on("exit", (code, signal) => {
  if (signal === null) process.exit(code);
  // End as Deno did, so that a shell's loop stops on Ctrl-C. Node ignores some signals, though.
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
  process.exit(128 + require("node:os").constants.signals[signal]);
});
