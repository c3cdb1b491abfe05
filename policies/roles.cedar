// Roles permit. Every other file only restricts.

@id("representative")
@rule("A representative works cases, reads accounts and makes changes. Cancelling a subscription, taking away what was paid for, or moving an account onto a restricted plan, takes level 2.")
permit (
  principal,
  action in
    [Action::"case.work",
     Action::"account.search",
     Action::"account.read",
     Action::"change"],
  resource
)
when { principal.roles.contains("representative") }
unless
{
  principal.level < 2 &&
  (action == Action::"subscription.cancel" ||
   (context has targetRestricted && context.targetRestricted))
};

@id("approver")
@rule("An approver does all that a representative does, decides requests, oversees every case, places and releases holds, sets attributes, corrects counts of use, and settles uncertain credits.")
permit (
  principal,
  action in
    [Action::"case.work",
     Action::"case.oversee",
     Action::"account.search",
     Action::"account.read",
     Action::"change",
     Action::"approval.decide",
     Action::"hold.manage",
     Action::"attributes.set",
     Action::"usage.correct",
     Action::"credit.settle"],
  resource
)
when { principal.roles.contains("approver") };

@id("admin")
@rule("An admin manages the workspace, and by this role reads no account and approves nothing.")
permit (principal, action == Action::"workspace.manage", resource)
when { principal.roles.contains("admin") };

@id("auditor")
@rule("An auditor reads, exports and verifies the audit log, and changes nothing.")
permit (principal, action == Action::"audit.read", resource)
when { principal.roles.contains("auditor") };

@id("worker")
@rule("An AI worker reads accounts, and proposes grants, extensions, revocations and courtesy terms. It approves nothing.")
permit (
  principal,
  action in
    [Action::"case.work",
     Action::"account.search",
     Action::"account.read",
     Action::"grant.create",
     Action::"grant.extend",
     Action::"grant.revoke",
     Action::"term.extend",
     Action::"term.revoke",
     Action::"subscription.add-courtesy"],
  resource
)
when { principal.roles.contains("worker") };
