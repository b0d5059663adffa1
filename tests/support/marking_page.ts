/** Starts `labs review --web`, as a teacher would. */

import { startLabs } from "./labs.ts";

export interface MarkingServer extends AsyncDisposable {
  address: string;
  /** The address of a path, with the token. */
  at(path: string): URL;
  /** Gives all that it printed after the address. */
  stop(signal: Deno.Signal): Promise<string>;
}

export async function startMarking(out: string): Promise<MarkingServer> {
  const child = startLabs(["review", out, "--web", "--port", "0"]);
  const errors = new Response(child.stderr).text();
  const { promise: firstLine, resolve } = Promise.withResolvers<string>();
  let printed = "";
  const ended = (async () => {
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      if ((printed += text).includes("\n")) resolve(printed.split("\n")[0]);
    }
    await Promise.all([child.status, child.stdin.close()]);
    resolve(await errors);
  })();
  const address = await firstLine;
  if (!URL.canParse(address)) throw new Error(`labs review did not start: ${address}`);
  let isRunning = true;
  const stop = async (signal: Deno.Signal): Promise<string> => {
    if (isRunning) child.kill(signal);
    isRunning = false;
    await ended;
    return printed.slice(address.length);
  };
  return {
    address,
    at: (path) => Object.assign(new URL(address), { pathname: path }),
    stop,
    [Symbol.asyncDispose]: async () => void await stop("SIGINT"),
  };
}
