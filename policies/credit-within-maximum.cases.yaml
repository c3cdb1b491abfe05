- name: exactly the maximum
  policy: credit-within-maximum
  action: credit.create
  context: { currency: USD, creditThreshold: 10000, creditMaximum: 100000, creditTotal: 100000 }
  holds: true

- name: a cent more
  policy: credit-within-maximum
  action: credit.create
  context: { currency: USD, creditThreshold: 10000, creditMaximum: 100000, creditTotal: 100001 }
  holds: false

- name: an approval does not lift the maximum
  policy: credit-within-maximum
  action: credit.create
  context: { currency: USD, creditThreshold: 10000, creditMaximum: 100000, creditTotal: 100001, approved: true }
  holds: false
