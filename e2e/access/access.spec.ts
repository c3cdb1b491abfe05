import { TOTP } from "otpauth";
import { FULL } from "@/lib/testing/full";
import { expect, test } from "../support/fixtures";
import { callAction, cookieFor } from "../support/http";
import { entryPoints } from "./entry-points";
import { ACCESS, CALLERS, ID } from "./table";
import { toolRunner } from "./tool-runner";

const REFUSED = /"code":"(sign-in\.(required|code-required)|policy\.(roles|scope))"|Your role does not allow this/;
const BROKEN = /"code":"(internal\.error|request\.invalid|tool\.invalid-input)"|^status |^unreadable$/;

const verdictOn = (answer) => (BROKEN.test(answer) ? answer : REFUSED.test(answer) ? "refused" : "allowed");

/** The deactivated user and the one who owes a code hold every role, so that nothing but that keeps them out. */
async function credentialsAt(product) {
  await product.query("update users set deactivated_at = null");
  await product.query(`
    insert into user_roles (user_id, role) select id, unnest(array['representative', 'approver', 'admin', 'auditor']) from users
    where name in ('Casey', 'Morgan') on conflict do nothing`);
  const names = {
    "level 1": "alex",
    "level 2": "blair",
    approver: "sam",
    admin: "robin",
    auditor: "drew",
    deactivated: "casey",
    "owes a code": "morgan",
  };
  const credentials = { nobody: {} };
  for (const [caller, name] of Object.entries(names)) credentials[caller] = await cookieFor(product, name);
  await product.query("update users set deactivated_at = now() where name = 'Casey'");
  const elsewhere = await cookieFor(product, "morgan");
  const { secret } = JSON.parse(await callAction(product, "beginEnrollingAction", [], elsewhere)).value;
  await callAction(product, "finishEnrollingAction", [{ code: new TOTP({ secret }).generate() }], elsewhere);

  const [reads, writes] = [{ "entitlements:read": "on" }, { "customers:write": "on" }];
  for (const [name, scopes] of Object.entries({
    "read key": reads,
    "write key": writes,
    "revoked key": { ...reads, ...writes },
  })) {
    const { value } = JSON.parse(
      await callAction(product, "createKeyAction", [{ name, ...scopes }], credentials.admin),
    );
    credentials[name] = { authorization: `Bearer ${value}` };
  }
  await callAction(product, "revokeKeyAction", [{ key: "revoked key" }], credentials.admin);
  return credentials;
}

const addressOf = ({ url }, path) =>
  url +
  path
    .replace("[...nextauth]", "csrf")
    .replace("[slug]", "customer-roles")
    .replace(/\[\w+\]|\{\w+\}/g, ID);

async function tryRoute(product, route, [body], headers) {
  const [method, path] = route.split(" ");
  const address = addressOf(product, path).replace(/csrf$/, method === "GET" ? "csrf" : "signout");
  const response = await fetch(method === "GET" ? `${address}?${new URLSearchParams(body)}` : address, {
    method,
    redirect: "manual",
    headers: { "content-type": "application/json", ...headers },
    body: method === "GET" ? undefined : JSON.stringify(body),
  });
  const text = await response.text();
  if ([401, 403].includes(response.status)) return "refused";
  return [200, 302, 307, 404].includes(response.status) ? "allowed" : `${response.status} ${text}`;
}

async function tryPage(product, path, _, headers) {
  const response = await fetch(addressOf(product, path), { redirect: "manual", headers });
  const text = await response.text();
  if (response.status === 307 || text.includes("This page is for another role")) return "refused";
  return [200, 404].includes(response.status) && !text.includes("could not be shown")
    ? "allowed"
    : `status ${response.status}`;
}

test("the table has a row for every page, action, route and tool, and for nothing else", () => {
  expect(Object.keys(ACCESS).sort()).toEqual(entryPoints().sort());
});

test("every entry point lets through those whom its row names, and refuses everyone else", async ({ demo }) => {
  test.setTimeout(600_000);
  const product = await demo();
  const [credentials, tools] = await Promise.all([credentialsAt(product), toolRunner()]);
  const [{ id: acme }] = await product.query("select id from accounts where external_id = 'acme'");
  const tries = {
    page: tryPage,
    route: tryRoute,
    action: async (...call) => verdictOn(await callAction(...call)),
    tool: async (_product, tool, [input], _headers, caller) => verdictOn(await tools.run({ tool, input }, caller)),
  };

  const wrong = [];
  for (const [row, [entry, [allowed, ...given]]] of Object.entries(ACCESS).entries()) {
    const [, kind, name] = entry.match(/^(\w+) (.*)/);
    const input = JSON.parse(JSON.stringify(given).replace("{acme}", acme));
    // Every refusal is tried. Those who are let through cost far more, so they take turns.
    const callers = CALLERS.filter((one) => FULL || !allowed.includes(one) || one === allowed[row % allowed.length]);
    const verdicts = await Promise.all(
      callers.map((caller) => tries[kind](product, name, input, credentials[caller], caller)),
    );
    for (const [index, caller] of callers.entries())
      if (verdicts[index] !== (allowed.includes(caller) ? "allowed" : "refused"))
        wrong.push(`${entry}, as ${caller}: ${verdicts[index]}`);
  }
  await tools.close();
  expect(wrong).toEqual([]);
});

test("every write that a cookie authenticates is refused from another site", async ({ demo }) => {
  const product = await demo();
  await product.query(
    "insert into user_roles (user_id, role) select id, unnest(array['approver', 'auditor']) from users where name = 'Robin'",
  );
  const robin = await cookieFor(product, "robin");
  const passed = [];
  for (const [entry, [, ...input]] of Object.entries(ACCESS)) {
    const [kind, name, path] = entry.split(" ");
    if (kind === "action") {
      // Next itself compares an Origin with the host, so this is the case that it lets through.
      const answer = await callAction(product, name, input, { ...robin, "sec-fetch-site": "cross-site" });
      if (!answer.includes("from another site") && name !== "signOutAction") passed.push(entry);
    } else if (name === "POST" && !/^\/(ofrep|api\/(stripe|v1))/.test(path))
      for (const from of [
        { origin: "https://elsewhere.example" },
        { origin: "null" },
        { "sec-fetch-site": "same-site" },
      ]) {
        const response = await fetch(addressOf(product, path), {
          method: "POST",
          headers: { ...robin, ...from },
          body: "{}",
        });
        if (!(await response.text()).includes("request.cross-site")) passed.push(`${entry} ${Object.values(from)}`);
      }
  }
  expect(passed).toEqual([]);
  expect(await callAction(product, "verifyAction", [], { ...robin, origin: "https://elsewhere.example" })).toMatch(
    /^status [45]/,
  );
  expect(await callAction(product, "verifyAction", [], { ...robin, origin: product.url })).toContain(
    "(Robin) differs from its record",
  );
});
