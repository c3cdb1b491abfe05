# `roles` holds when one of the principal's roles permits the action.

- name: level 1 works cases
  policy: roles
  action: case.work
  principal: { roles: [representative], level: 1 }
  holds: true

- name: level 1 grants
  policy: roles
  action: grant.create
  principal: { roles: [representative], level: 1 }
  context: { days: 1 }
  holds: true

- name: level 1 changes plans
  policy: roles
  action: subscription.change-plan
  principal: { roles: [representative], level: 1 }
  context: { targetRestricted: false }
  holds: true

- name: level 1 cannot move an account onto a restricted plan
  policy: roles
  action: subscription.change-plan
  principal: { roles: [representative], level: 1 }
  context: { targetRestricted: true }
  holds: false

- name: level 2 can
  policy: roles
  action: subscription.change-plan
  principal: { roles: [representative], level: 2 }
  context: { targetRestricted: true }
  holds: true

- name: level 1 cannot cancel
  policy: roles
  action: subscription.cancel
  principal: { roles: [representative], level: 1 }
  holds: false

- name: level 2 cancels
  policy: roles
  action: subscription.cancel
  principal: { roles: [representative], level: 2 }
  holds: true

- name: level 2 decides no approvals
  policy: roles
  action: approval.decide
  principal: { roles: [representative], level: 2 }
  holds: false

- name: level 2 places no holds
  policy: roles
  action: hold.manage
  principal: { roles: [representative], level: 2 }
  holds: false

- name: level 2 reads no colleague's case
  policy: roles
  action: case.oversee
  principal: { roles: [representative], level: 2 }
  holds: false

- name: an approver cancels
  policy: roles
  action: subscription.cancel
  principal: { roles: [approver], level: 0 }
  holds: true

- name: an approver decides
  policy: roles
  action: approval.decide
  principal: { roles: [approver], level: 0 }
  holds: true

- name: an approver manages no users
  policy: roles
  action: workspace.manage
  principal: { roles: [approver], level: 0 }
  holds: false

- name: an admin manages the workspace
  policy: roles
  action: workspace.manage
  principal: { roles: [admin], level: 0 }
  holds: true

- name: an admin works no cases
  policy: roles
  action: case.work
  principal: { roles: [admin], level: 0 }
  holds: false

- name: an admin reads no accounts
  policy: roles
  action: account.read
  principal: { roles: [admin], level: 0 }
  holds: false

- name: an admin approves nothing
  policy: roles
  action: approval.decide
  principal: { roles: [admin], level: 0 }
  holds: false

- name: an auditor reads the audit log
  policy: roles
  action: audit.read
  principal: { roles: [auditor], level: 0 }
  holds: true

- name: an auditor changes nothing
  policy: roles
  action: grant.create
  principal: { roles: [auditor], level: 0 }
  context: { days: 1 }
  holds: false

- name: a representative reads no audit log
  policy: roles
  action: audit.read
  principal: { roles: [representative], level: 2 }
  holds: false

- name: several roles add up
  policy: roles
  action: audit.read
  principal: { roles: [representative, auditor], level: 1 }
  holds: true

- name: no role, no rights
  policy: roles
  action: account.read
  principal: { roles: [], level: 2 }
  holds: false

- name: a worker proposes an extension
  policy: roles
  action: grant.extend
  principal: { roles: [worker], level: 2 }
  holds: true

- name: a worker approves nothing
  policy: roles
  action: approval.decide
  principal: { roles: [worker], level: 2 }
  holds: false

- name: a worker cancels no subscription
  policy: roles
  action: subscription.cancel
  principal: { roles: [worker], level: 2 }
  holds: false

- name: a worker gives no credit
  policy: roles
  action: credit.create
  principal: { roles: [worker], level: 2 }
  holds: false

- name: a worker oversees no cases
  policy: roles
  action: case.oversee
  principal: { roles: [worker], level: 2 }
  holds: false

- name: an approver corrects a count of use
  policy: roles
  action: usage.correct
  principal: { roles: [approver] }
  holds: true

- name: a representative corrects no count of use
  policy: roles
  action: usage.correct
  principal: { roles: [representative], level: 2 }
  holds: false

- name: an approver sets attributes
  policy: roles
  action: attributes.set
  principal: { roles: [approver] }
  holds: true

- name: a representative sets no attribute, since policies read them
  policy: roles
  action: attributes.set
  principal: { roles: [representative], level: 2 }
  holds: false
