- name: a currency with limits
  policy: credit-currency-is-listed
  action: credit.create
  context: { currency: USD, creditThreshold: 10000, creditMaximum: 100000, creditTotal: 1 }
  holds: true

- name: one with none
  policy: credit-currency-is-listed
  action: credit.create
  context: { currency: CHF, creditTotal: 1 }
  holds: false

- name: an approval does not stand in for limits
  policy: credit-currency-is-listed
  action: credit.create
  context: { currency: CHF, creditTotal: 1, approved: true }
  holds: false
