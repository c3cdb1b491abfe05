- name: the last day of the window
  policy: claim-within-window
  action: credit.create
  context: { claimDays: 90, windowDays: 90 }
  holds: true

- name: a day later
  policy: claim-within-window
  action: credit.create
  context: { claimDays: 91, windowDays: 90 }
  holds: false

- name: an approval does not widen the window
  policy: claim-within-window
  action: credit.create
  context: { claimDays: 91, windowDays: 90, approved: true }
  holds: false
