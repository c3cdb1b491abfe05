- name: on our own initiative
  policy: block-needs-owner-or-approval
  action: feature.block
  context: { feature: sso }
  holds: false

- name: an owner asks
  policy: block-needs-owner-or-approval
  action: feature.block
  context: { hasContact: true, contactIsOwner: true }
  holds: true

- name: approved
  policy: block-needs-owner-or-approval
  action: feature.block
  context: { approved: true }
  holds: true
