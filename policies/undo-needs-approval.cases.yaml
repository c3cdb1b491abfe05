- name: a gift
  policy: undo-needs-approval
  action: change.undo
  context: { onlyGifts: true }
  holds: true

- name: a downgrade
  policy: undo-needs-approval
  action: change.undo
  context: { onlyGifts: false }
  holds: false

- name: approved
  policy: undo-needs-approval
  action: change.undo
  context: { onlyGifts: false, approved: true }
  holds: true
