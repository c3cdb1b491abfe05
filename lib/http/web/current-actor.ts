import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { after, connection } from "next/server";
import { cache } from "react";
import type { Result, ValueOf } from "@/lib/base/result";
import { sharedWorkspace } from "@/lib/host/workspace/shared-workspace";
import { pageVersion, type Watch } from "@/lib/http/live/page-version";
import { type Actor, actorOf } from "@/lib/kernel/operation/actor";
import { keepSignIn, resumeSignIn } from "@/lib/staff/sign-in/resume-sign-in";
import { cookieHolder } from "./cookie-holder";
import { fromAnotherSite } from "./origin";

export type Me = ValueOf<typeof resumeSignIn>;

export async function cookieActor(channel: "browser" | "assistant" = "browser"): Promise<Actor> {
  await connection();
  const workspace = await sharedWorkspace();
  if (process.env.VERCEL) after(workspace.audit.settled);
  return actorOf(workspace, await cookieHolder(await headers(), workspace), channel);
}

/** The same for a request that a person made, which keeps their sign-in from going idle. It must come from this site. */
export async function activeActor(channel: "browser" | "assistant"): Promise<{ actor: Actor; me: Result<null> }> {
  const actor = await cookieActor(channel);
  return {
    actor,
    me: fromAnotherSite(await headers(), actor.workspace) ?? (await keepSignIn(actor)),
  };
}

/** The same for a render. Only loading a document counts as activity, since an open page also refreshes by itself. */
export const renderActor = cache(async (): Promise<{ actor: Actor; me: Result<Me> }> => {
  const actor = await cookieActor();
  const active = (await headers()).get("accept")?.includes("text/html") ?? false;
  return { actor, me: await resumeSignIn(actor, { active }) };
});

/** What a page hands to `Follow`. Call it before reading the page's content. */
export async function watching(actor: Actor, watch: string): Promise<Watch> {
  const versions = await pageVersion(actor, watch);
  return { watch, version: versions.ok ? versions.value.page : "" };
}

/** For a page. Someone who is signed out is sent to sign in, and then back to `path`. */
export async function pageActor(path: string): Promise<{ actor: Actor; me: Me }> {
  const { actor, me } = await renderActor();
  if (me.ok) return { actor, me: me.value };
  if (me.code === "internal.error") throw new Error(me.message);
  const gate = me.code === "sign-in.code-required" ? "/sign-in/code" : "/sign-in";
  redirect(path === "/" ? gate : `${gate}?next=${encodeURIComponent(path)}`);
}

/** Turns "there is no such thing" into the 404 page, and leaves other refusals for the page to show. */
export function or404<T>(result: Result<T>): Result<T> {
  if (!result.ok && result.code.endsWith(".not-found")) notFound();
  return result;
}
