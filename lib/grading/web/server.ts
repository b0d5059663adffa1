/** Serves the marking page, on loopback, to whoever has its address. */

import { createHash, timingSafeEqual } from "node:crypto";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { createElement, Fragment, type VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { evidenceOf } from "../classroom/review_evidence.ts";
import type { ReviewQueue } from "../classroom/review_queue.ts";
import { DOCUMENTS } from "../classroom/store.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { extensionOf } from "../intake/names.ts";
import { BASE_STYLE } from "../reports/html/base_style.ts";
import { el, h } from "../reports/html/page.ts";
import { ACTIONS, Fields, memberAt } from "./actions.ts";
import { cardScreen } from "./card_screen.ts";
import { Conflict, Desk, placeOf } from "./desk.ts";
import { SHOWN_TYPES } from "./parts.ts";
import { Games } from "./play.ts";
import { cardsScreen, frame, progress, sceneView, studentsScreen } from "./screens.ts";
import { studentScreen } from "./student_screen.ts";

const MOST_BODY_BYTES = 200_000;

const html = (nodes: VNode[]): string => renderToString(createElement(Fragment, null, nodes));
const hashOf = (text: string) => createHash("sha256").update(text).digest();
const ours = (name: string): string => Deno.readTextFileSync(new URL(name, import.meta.url));
const fieldsOf = async ({ req }: Context) => Fields.parse(await req.json());

/** Refuses a page of another site, even one whose name has been pointed at this machine. */
function isAllowed({ req }: Context, token: string, port: number): boolean {
  const [host = "", origin] = [req.header("host"), req.header("origin")];
  return ["127.0.0.1", "localhost"].some((name) =>
    host === new URL(`http://${name}:${port}`).host
  ) &&
    (origin === undefined || origin === `http://${host}`) &&
    timingSafeEqual(hashOf(req.query("token") ?? ""), hashOf(token));
}

function pageOf(title: string, token: string): string {
  const head = el(
    "head",
    h("meta", { charset: "utf-8" }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    el("title", `Marking: ${title}`),
    h("link", { rel: "icon", href: "data:," }),
    h("link", { rel: "stylesheet", href: `/page.css?token=${token}` }),
    h("script", { type: "module", src: `/page.js?token=${token}` }),
  );
  return `<!DOCTYPE html>\n${html([h("html", { lang: "en" }, head, el("body", frame(title)))])}`;
}

/** No place, or a card that is no more, leads to the first open card. */
function screenAt(desk: Desk, place: string): [place: string, screen: VNode[]] {
  const [name, at] = place.split("/");
  if (name === "student") return [place, studentScreen(desk, memberAt(desk, at))];
  if (name === "students") return [place, studentsScreen(desk)];
  const card = name === "cards"
    ? undefined
    : desk.cards.find(({ id }) => id === at) ?? desk.nextOpen();
  return [placeOf(card), card ? cardScreen(desk, card) : cardsScreen(desk)];
}

function appOf(desk: Desk, games: Games, token: string, port: () => number): Hono {
  const { manifest, store } = desk.queue;
  const app = new Hono();
  const [none, self] = [["'none'"], ["'self'"]];
  app.use(secureHeaders({
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      ...{ defaultSrc: none, baseUri: none, formAction: none, frameAncestors: self },
      ...{ scriptSrc: self, styleSrc: self, connectSrc: self },
      ...{ imgSrc: ["blob:", "data:"], frameSrc: ["blob:"], objectSrc: ["blob:"] },
    },
  }));
  app.use(async (c, next) => {
    c.header("Cache-Control", "no-store");
    if (isAllowed(c, token, port())) return await next();
    return c.text("Open the whole address that labs review printed.", 403);
  });
  app.use(
    bodyLimit({
      maxSize: MOST_BODY_BYTES,
      onError: (c) => c.json({ message: "Not saved: it is too long." }, 413),
    }),
  );
  app.onError((error, c) =>
    c.json({ message: messageOf(error) }, error instanceof Conflict ? 409 : 400)
  );

  app.get("/", (c) => c.html(pageOf(manifest.assignment.title, token)));
  app.get(
    "/page.css",
    (c) =>
      c.body(BASE_STYLE + ours("page.css"), 200, { "Content-Type": "text/css; charset=utf-8" }),
  );
  app.get(
    "/page.js",
    (c) => c.body(ours("page.js"), 200, { "Content-Type": "text/javascript; charset=utf-8" }),
  );
  app.get("/screen", (c) => {
    const [place, screen] = screenAt(desk, c.req.query("place") ?? "");
    const { version } = desk;
    return c.json({ place, screen: html(screen), progress: html(progress(desk)), version });
  });
  app.get("/news", (c) => {
    desk.refresh();
    return c.json({ version: desk.version, problem: desk.problem });
  });
  app.get("/document", (c) => {
    const path = c.req.query("path") ?? "";
    const isStored = [...Deno.readDirSync(store.path(DOCUMENTS))].some(({ name, isFile }) =>
      isFile && `${DOCUMENTS}/${name}`.normalize() === path.normalize()
    );
    if (!isStored) return c.notFound();
    const type = SHOWN_TYPES[extensionOf(path)] ?? "application/octet-stream";
    return c.body(Deno.readFileSync(store.path(path)), 200, {
      "Content-Type": type,
      "Content-Disposition": "attachment",
    });
  });
  for (const [name, action] of Object.entries(ACTIONS)) {
    app.post(`/${name}`, async (c) => c.json(await action(desk, await fieldsOf(c))));
  }
  app.post("/play", async (c) => {
    const { game, student, check, card, resume, file } = await fieldsOf(c);
    const member = memberAt(desk, student);
    const { checks } = evidenceOf(desk.queue, member, desk.cards.find(({ id }) => id === card));
    const wish = { check: checks.find(({ id }) => id === check), resume: !!resume, file };
    const result = desk.queue.result(member);
    return c.json({
      scene: html(sceneView(await games.start(game, result, wish), Number(student))),
    });
  });
  app.post("/type", async (c) => {
    const { game, student, line = "" } = await fieldsOf(c);
    return c.json({ scene: html(sceneView(await games.type(game, line), Number(student))) });
  });
  app.post("/leave", async (c) => {
    await games.close((await fieldsOf(c)).game);
    return c.json({});
  });
  return app;
}

/** Serves until `stopped` settles. Port 0 picks a free one. Gives what is to be said of files. */
export async function serveMarking(
  queue: ReviewQueue,
  only: string[],
  port: number,
  onReady: (address: string) => void,
  stopped: Promise<void>,
): Promise<string[]> {
  await using desk = new Desk(queue, only);
  await using games = new Games(queue.store);
  const token = crypto.getRandomValues(new Uint8Array(24)).toHex();
  let server: Deno.HttpServer<Deno.NetAddr>;
  const app = appOf(desk, games, token, () => server.addr.port);
  try {
    server = Deno.serve({ hostname: "127.0.0.1", port, onListen() {} }, app.fetch);
  } catch (error) {
    throw new UsageError(
      `Cannot use port ${port}: ${messageOf(error)}. Give another --port, or 0.`,
    );
  }
  await desk.publish();
  onReady(`http://127.0.0.1:${server.addr.port}/?token=${token}`);
  await stopped;
  await server.shutdown();
  return desk.notices;
}
