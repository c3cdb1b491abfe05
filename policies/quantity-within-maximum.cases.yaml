- name: a hundred extra
  policy: quantity-within-maximum
  action: grant.create
  context: { days: 1, quantity: 100 }
  holds: true

- name: a hundred and one extra
  policy: quantity-within-maximum
  action: grant.create
  context: { days: 1, quantity: 101 }
  holds: false

- name: an approval does not lift the maximum
  policy: quantity-within-maximum
  action: grant.extend
  context: { days: 1, quantity: 101, approved: true }
  holds: false

- name: a flag has no quantity
  policy: quantity-within-maximum
  action: grant.create
  context: { days: 1 }
  holds: true

- name: top-ups of the whole allowance
  policy: quantity-within-maximum
  action: grant.create
  context: { days: 1, quantity: 50000, allowance: 50000, share: 100 }
  holds: true

- name: top-ups of more than the allowance
  policy: quantity-within-maximum
  action: grant.create
  context: { days: 1, quantity: 50001, allowance: 50000, share: 101 }
  holds: false
