- name: on our own initiative
  policy: charge-needs-contact-or-approval
  action: subscription.change-plan
  context: { coverage: paid }
  holds: false

- name: a contact asks
  policy: charge-needs-contact-or-approval
  action: subscription.change-plan
  context: { coverage: paid, hasContact: true }
  holds: true

- name: approved
  policy: charge-needs-contact-or-approval
  action: subscription.change-plan
  context: { coverage: paid, approved: true }
  holds: true

- name: a trial
  policy: charge-needs-contact-or-approval
  action: subscription.change-plan
  context: { coverage: trial }
  holds: true
