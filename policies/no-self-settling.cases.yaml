- name: a colleague's credit
  policy: no-self-settling
  action: credit.settle
  principal: { id: u1, roles: [approver], level: 0 }
  context: { requester: u2, confirmer: u2 }
  holds: true

- name: one that they prepared
  policy: no-self-settling
  action: credit.settle
  principal: { id: u1, roles: [approver], level: 0 }
  context: { requester: u1, confirmer: u2 }
  holds: false

- name: one that they confirmed
  policy: no-self-settling
  action: credit.settle
  principal: { id: u1, roles: [approver], level: 0 }
  context: { requester: u2, confirmer: u1 }
  holds: false
