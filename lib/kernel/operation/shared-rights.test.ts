import { expect, test } from "vitest";
import { ok } from "@/lib/base/result";
import { demoWorld, START, updateUser } from "@/lib/testing/world";
import { operation } from "./operation";
import { forgetRights, sharingRights } from "./shared-rights";

const isAllowed = async (kind, actor) =>
  (await operation({ name: "test", needs: "case.work", kind, audit: "optional" }, async () => ok(null))(actor)).ok;

test.each([
  ["a write", async (actor) => isAllowed("write", actor)],
  ["a copy of the actor", async (actor) => isAllowed("read", { ...actor })],
  ["a read once they are forgotten", async (actor) => forgetRights(actor) ?? isAllowed("read", actor)],
])("reads share one reading of the rights, but not %s", async (_, act) => {
  const world = await demoWorld();
  const actor = sharingRights(world.as("alex"));
  expect(await isAllowed("read", actor)).toBe(true);
  await updateUser(world, "alex", { deactivatedAt: START });
  expect([await isAllowed("read", actor), await act(actor)]).toEqual([true, false]);
});
