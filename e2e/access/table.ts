export const CALLERS = [
  "nobody",
  "level 1",
  "level 2",
  "approver",
  "admin",
  "auditor",
  "deactivated",
  "owes a code",
  "read key",
  "write key",
  "revoked key",
] as const;

export type Caller = (typeof CALLERS)[number];

const ANYONE = [...CALLERS];
const NO_ONE: Caller[] = [];
const APPROVER: Caller[] = ["approver"];
const ADMIN: Caller[] = ["admin"];
const AUDITOR: Caller[] = ["auditor"];
const SUPPORT: Caller[] = ["level 1", "level 2", ...APPROVER];
const USERS = [...SUPPORT, ...ADMIN, ...AUDITOR];
const SIGNING_IN: Caller[] = [...USERS, "owes a code"];
const READ_KEY: Caller[] = ["read key"];
const WRITE_KEY: Caller[] = ["write key"];

/** Of nothing, so that whoever gets through the gate changes nothing behind it. */
export const ID = "00000000-0000-4000-8000-000000000000";

const [inCase, onChange, onAccount, onUser] = [{ caseId: ID }, { changeId: ID }, { accountId: ID }, { user: ID }];
const onPerson = { email: "nobody@nowhere.example" };
const [noLink, noCatalog] = [
  { token: "", password: "" },
  { text: "features: []\nplans: []", byName: false },
];
const initech = { account: "Initech" };
const context = { context: { targetingKey: "acme" } };

/** Who gets through each entry point, and what to send it. Everyone else must be refused. */
// biome-ignore format: a line for each reads as the table that it is
export const ACCESS: Record<`${"page" | "route" | "action" | "tool"} ${string}`, [allowed: Caller[], ...input: unknown[]]> = {
  "page /sign-in": [ANYONE],
  "page /sign-in/code": [["owes a code"]],
  "page /setup": [ANYONE],
  "page /": [SUPPORT],
  "page /accounts": [SUPPORT],
  "page /accounts/[accountId]": [SUPPORT],
  "page /accounts/[accountId]/history": [SUPPORT],
  "page /cases": [SUPPORT],
  "page /cases/[caseId]": [SUPPORT],
  "page /inbox": [APPROVER],
  "page /inbox/[changeId]": [APPROVER],
  "page /notices": [USERS],
  "page /profile": [USERS],
  "page /policies": [USERS],
  "page /audit": [AUDITOR],
  "page /audit/report": [AUDITOR],
  "page /admin": [ADMIN],
  "page /admin/catalog": [ADMIN],
  "page /admin/import": [ADMIN],
  "page /admin/keys": [ADMIN],
  "page /admin/limits": [ADMIN],
  "page /admin/personal-data": [ADMIN],
  "page /admin/security": [ADMIN],
  "page /admin/stripe": [ADMIN],
  "page /admin/usage": [ADMIN],
  "page /admin/users": [ADMIN],
  "page /admin/users/[userId]": [ADMIN],
  "page /admin/webhooks": [ADMIN],

  "route GET /api/health": [ANYONE],
  "route GET /api/auth/[...nextauth]": [ANYONE],
  "route POST /api/auth/[...nextauth]": [ANYONE, {}],
  "route GET /sign-in/provider": [ANYONE],
  "route GET /api/audit/checkpoint": [ANYONE],
  "route GET /api/audit/consistency": [ANYONE, { from: 1 }],
  "route GET /api/audit/verifier-key": [ANYONE],
  "route GET /api/audit/proof": [AUDITOR, { entry: 0 }],
  "route GET /api/audit/csv": [AUDITOR],
  "route GET /api/version": [USERS],
  "route POST /api/activity": [USERS, {}],
  "route GET /api/accounts": [SUPPORT],
  "route POST /api/chat": [SUPPORT, { ...inCase, text: "/help" }],
  "route POST /api/chat/stop": [SUPPORT, inCase],
  "route POST /api/imports": [ADMIN, {}],
  // These take a secret of their own, and neither a sign-in nor a key will do.
  "route GET /api/cron": [NO_ONE],
  "route POST /api/stripe": [NO_ONE, {}],
  "route POST /ofrep/v1/evaluate/flags": [READ_KEY, context],
  "route POST /ofrep/v1/evaluate/flags/[key]": [READ_KEY, context],
  "route GET /api/v1/openapi.json": [ANYONE],
  "route GET /api/v1/accounts": [READ_KEY],
  "route GET /api/v1/accounts/{externalId}": [READ_KEY],
  "route GET /api/v1/accounts/{externalId}/entitlements": [READ_KEY],
  "route PUT /api/v1/accounts/{externalId}/subscriptions/{subscriptionId}": [WRITE_KEY, { plan: "pro", status: "active" }],
  "route PUT /api/v1/accounts/{externalId}/memberships": [WRITE_KEY, { ...onPerson, roles: [] }],
  "route PUT /api/v1/accounts/{externalId}/seats": [WRITE_KEY, { inUse: 1 }],
  "route PUT /api/v1/accounts/{externalId}": [WRITE_KEY, { name: "Newcomer" }],
  "route PUT /api/v1/people": [WRITE_KEY, { email: "kim@newcomer.example", name: "Kim" }],

  "tool find_accounts": [SUPPORT, { query: "Initech" }],
  "tool get_account": [SUPPORT, initech],
  "tool check_access": [SUPPORT, { ...initech, feature: "sso" }],
  "tool get_history": [SUPPORT, initech],
  "tool list_accounts": [SUPPORT, {}],
  "tool list_people": [SUPPORT, initech],
  "tool get_plans": [SUPPORT, {}],
  "tool list_requests": [SUPPORT, {}],
  "tool get_my_rights": [SUPPORT, {}],
  "tool draft_summary": [SUPPORT, {}],
  "tool prepare_grant": [SUPPORT, { ...initech, feature: "sso", days: 1 }],
  "tool prepare_extension": [SUPPORT, initech],
  "tool prepare_revocation": [SUPPORT, initech],
  "tool prepare_plan_change": [SUPPORT, { ...initech, plan: "pro" }],
  "tool prepare_add_on": [SUPPORT, { ...initech, addOn: "analytics" }],
  "tool prepare_cancellation": [["level 2", ...APPROVER], initech],
  "tool prepare_withdrawal": [SUPPORT, initech],
  "tool prepare_courtesy": [SUPPORT, initech],
  "tool prepare_role_change": [SUPPORT, { ...initech, person: "Bob", give: "admin" }],

  "action signInAction": [ANYONE, null, []],
  "action createFirstAdminAction": [ANYONE, noLink],
  "action choosePasswordAction": [ANYONE, noLink],
  "action passCodeAction": [SIGNING_IN, { code: "" }],
  "action beginEnrollingAction": [SIGNING_IN],
  "action finishEnrollingAction": [SIGNING_IN, { code: "" }],
  "action setTimeZoneAction": [USERS, { timeZone: "Mars" }],
  "action changePasswordAction": [USERS, { current: "", password: "" }],
  "action renewRecoveryCodesAction": [USERS, { code: "" }],
  "action removeSecondFactorAction": [USERS, { code: "" }],
  "action endSignInAction": [USERS, { signInId: ID }],
  "action markReadAction": [USERS, { noticeIds: [] }],
  "action prepareAction": [SUPPORT, { ...onAccount, request: { kind: "grant" }, reason: "" }],
  "action confirmAction": [SUPPORT, { ...onChange, reason: "" }],
  "action cancelAction": [SUPPORT, onChange],
  "action prepareAgainAction": [SUPPORT, onChange],
  "action setSubjectAction": [SUPPORT, { ...inCase, ...onAccount }],
  "action acceptProposalAction": [SUPPORT, { ...inCase, ...onAccount, withContact: false }],
  "action proposeAliasAction": [SUPPORT, { ...inCase, turnId: ID }],
  "action setContactAction": [SUPPORT, { ...inCase, person: "" }],
  "action verifyContactAction": [SUPPORT, { ...inCase, personId: ID, method: "code", passed: true }],
  "action reassignAction": [SUPPORT, { ...inCase, assigneeId: ID }],
  "action closeAction": [SUPPORT, { ...inCase, outcome: "answered", summary: "", cancels: [] }],
  "action placeHoldAction": [APPROVER, { accountId: "{acme}", reason: "" }],
  "action releaseHoldAction": [APPROVER, { accountId: "{acme}" }],
  "action approveAction": [APPROVER, { changeIds: [ID] }],
  "action denyAction": [APPROVER, { ...onChange, reason: "" }],
  "action verifyAction": [AUDITOR],
  "action retryJobAction": [ADMIN, { jobId: ID }],
  "action previewCatalogAction": [ADMIN, noCatalog],
  "action applyCatalogAction": [ADMIN, { ...noCatalog, basedOn: 0 }],
  "action decideAliasAction": [ADMIN, { id: ID, accept: false }],
  "action createKeyAction": [ADMIN, { name: "" }],
  "action revokeKeyAction": [ADMIN, { key: ID }],
  "action addEndpointAction": [ADMIN, { url: "" }],
  "action removeEndpointAction": [ADMIN, { endpointId: ID }],
  "action replayAction": [ADMIN, { deliveryId: ID }],
  "action syncStripeAction": [ADMIN],
  "action mapPriceAction": [ADMIN, { priceId: "", mapping: { quantityIsSeats: false } }],
  "action linkCustomerAction": [ADMIN, { customerId: "", externalId: "" }],
  "action createAccountsAction": [ADMIN, { customerId: ID }],
  "action inviteAction": [ADMIN, { name: "", email: "", role: "" }],
  "action setRolesAction": [ADMIN, onUser],
  "action deactivateAction": [ADMIN, onUser],
  "action reactivateAction": [ADMIN, onUser],
  "action resetPasswordAction": [ADMIN, onUser],
  "action resetSecondFactorAction": [ADMIN, onUser],
  "action signUserOutAction": [ADMIN, onUser],
  "action setSignInRulesAction": [ADMIN, {}],
  "action setLimitsAction": [ADMIN, { colour: "" }],
  "action lookUpPersonAction": [ADMIN, onPerson],
  "action exportPersonAction": [ADMIN, onPerson],
  "action erasePersonAction": [ADMIN, onPerson],
  "action allowPersonAction": [ADMIN, onPerson],
  // These two change who the callers are, so they come last.
  "action becomeRepresentativeAction": [ADMIN],
  "action signOutAction": [ANYONE],
};
