/**
 * The process that runs a student's TypeScript. It has no permission: its first line of input is
 * the whole submission, and the rest are requests.
 */

import type { Bundle } from "../bundle.ts";
import { receive, send } from "./channel.ts";
import { ROOT, setDataFiles } from "./files.ts";
import { sealRealm } from "./seal.ts";
import { Server } from "./server.ts";

// Under `LABS_RUN_AS`, only root can read these modules. Now that they are loaded, the host gives
// up root, and the permission that this takes, before it reads any of the submission.
if (Deno.args.length > 0) {
  process.setuid!(Number(Deno.args[0]));
  Deno.permissions.revokeSync({ name: "sys" });
}

const bundle = receive<Bundle>();
setDataFiles(bundle.data);
const server = new Server(bundle);

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  server.crash(event.reason);
});
addEventListener("error", (event) => {
  event.preventDefault();
  server.crash(event.error);
});

sealRealm(ROOT);
send("ready");
await server.serve();
