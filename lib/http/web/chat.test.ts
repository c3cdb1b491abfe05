import { expect, test } from "vitest";
import { MINUTE } from "@/lib/base/time/span";
import { signedIn } from "@/lib/testing/signing-in";
import { demoWorld } from "@/lib/testing/world";
import { openChat } from "./chat";

test("a message that is refused still keeps its sender signed in", async () => {
  const world = await demoWorld();
  const actor = await signedIn(world);
  const codeAfter = async (minutes, body) => {
    world.advance(minutes * MINUTE);
    const headers = new Headers({ "content-type": "application/json" });
    return (await openChat(actor, { method: "POST", url: "/api/chat", headers, body: [Buffer.from(body)] })).code;
  };
  const tooLong = JSON.stringify({ text: "word ".repeat(3000) });
  expect([await codeAfter(55, tooLong), await codeAfter(55, tooLong)]).toEqual([
    "message.too-long",
    "message.too-long",
  ]);
  expect(await codeAfter(61, "{")).toBe("sign-in.required");
});
