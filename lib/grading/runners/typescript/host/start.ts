/** Starts a host: its first line of input is the whole submission, and the rest are requests. */

import type { Bundle } from "../bundle.ts";
import { receive, send } from "./channel.ts";
import { setDataFiles } from "./files.ts";
import type { Runtime } from "./runtime.ts";
import { Server } from "./server.ts";

/** `seal` takes away what the host no longer needs, once it is ready. */
export function startHost(runtime: Runtime, seal: () => void): Promise<never> {
  // Under `LABS_RUN_AS`, only root can read these modules. Now that they are loaded, the host gives
  // up root, and the permission that this takes, before it reads any of the submission.
  if (Deno.args.length > 0) {
    process.setuid!(Number(Deno.args[0]));
    Deno.permissions.revokeSync({ name: "sys" });
  }
  const bundle = receive<Bundle>();
  setDataFiles(bundle.data);
  const server = new Server(bundle, runtime);
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    server.crash(event.reason);
  });
  addEventListener("error", (event) => {
    event.preventDefault();
    server.crash(event.error);
  });
  seal();
  send("ready");
  return server.serve();
}
