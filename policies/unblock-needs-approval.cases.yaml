- name: an owner asks
  policy: unblock-needs-approval
  action: feature.unblock
  context: { hasContact: true, contactIsOwner: true }
  holds: false

- name: approved
  policy: unblock-needs-approval
  action: feature.unblock
  context: { approved: true }
  holds: true
