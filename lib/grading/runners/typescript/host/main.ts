/**
 * The process that runs a student's TypeScript. It has no permission: its first line of input is
 * the whole submission, and the rest are requests.
 */

import type { Bundle } from "../bundle.ts";
import { receive, send } from "./channel.ts";
import { ROOT, setDataFiles } from "./files.ts";
import { sealRealm } from "./seal.ts";
import { Server } from "./server.ts";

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
