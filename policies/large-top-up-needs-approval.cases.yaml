- name: a quarter of the allowance
  policy: large-top-up-needs-approval
  action: grant.create
  context: { days: 1, quantity: 250, allowance: 1000, share: 25 }
  holds: true

- name: more than a quarter
  policy: large-top-up-needs-approval
  action: grant.create
  context: { days: 1, quantity: 251, allowance: 1000, share: 26 }
  holds: false

- name: more than a quarter, approved
  policy: large-top-up-needs-approval
  action: grant.create
  context: { days: 1, quantity: 251, allowance: 1000, share: 26, approved: true }
  holds: true
