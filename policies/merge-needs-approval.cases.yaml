- name: an owner asks
  policy: merge-needs-approval
  action: account.merge
  context: { hasContact: true, contactIsOwner: true }
  holds: false

- name: approved
  policy: merge-needs-approval
  action: account.merge
  context: { approved: true }
  holds: true
