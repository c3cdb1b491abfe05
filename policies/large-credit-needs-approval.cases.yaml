- name: exactly the threshold
  policy: large-credit-needs-approval
  action: credit.create
  context: { currency: USD, creditThreshold: 10000, creditMaximum: 100000, creditTotal: 10000 }
  holds: true

- name: a cent more
  policy: large-credit-needs-approval
  action: credit.create
  context: { currency: USD, creditThreshold: 10000, creditMaximum: 100000, creditTotal: 10001 }
  holds: false

- name: a cent more, approved
  policy: large-credit-needs-approval
  action: credit.create
  context: { currency: USD, creditThreshold: 10000, creditMaximum: 100000, creditTotal: 10001, approved: true }
  holds: true
