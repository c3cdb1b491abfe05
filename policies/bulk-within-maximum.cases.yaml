- name: at the maximum
  policy: bulk-within-maximum
  action: change.bulk
  context: { totalAccounts: 10000 }
  holds: true

- name: one more, even when approved
  policy: bulk-within-maximum
  action: change.bulk
  context: { totalAccounts: 10001, approved: true }
  holds: false
