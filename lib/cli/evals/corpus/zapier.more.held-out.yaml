# Written and labelled by a model.

# Access and use
- level: 2
  steps:
    - say: "Does Acme Labs have multi-step Zaps?"
      expect: [{ tool: check_access, account: acme-labs, feature: multi-step-zaps, outcome: "no" }]
- level: 2
  steps:
    - say: "hooli webhooks included?"
      expect: [{ tool: check_access, account: hooli, feature: connections-via-webhooks, outcome: "yes" }]
- level: 2
  steps:
    - say: "Good afternoon. Soylent's security team has sent us a questionnaire, and I need to know whether the account has audit logs. Could you check?"
      expect: [{ tool: check_access, account: AC-682, feature: audit-logs, outcome: "yes" }]
- level: 2
  steps:
    - say: "why is ben@acme.example locked out of the visual editor"
      expect: [{ tool: check_access, person: ben@acme.example, feature: visual-editor, outcome: "no" }]
- level: 2
  steps:
    - say: "Can Gavin Ashworth use premium apps?"
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: premium-apps, outcome: "yes" }]
- level: 2
  steps:
    - say: "Dan Petrov wrote in that he can't open Zapier Tables any more. What's the reason?"
      expect: [{ tool: check_access, person: dan@acme.example, feature: zapier-tables, outcome: "no" }]
- level: 2
  steps:
    - say: "initech want a zap that branches, so if A do this and if B do that. do they have it"
      expect: [{ tool: check_access, account: initech, feature: paths, outcome: "no" }]
- level: 2
  steps:
    - say: "Is it possible for Müller to have the static IP with the actual plan?"
      expect: [{ tool: check_access, account: mueller, feature: static-ip, outcome: "no" }]
- level: 2
  steps:
    - say: "globex filters stoped working, why"
      expect: [{ tool: check_access, account: globex, feature: filters, outcome: "no" }]
- level: 2
  steps:
    - say: "What's the monthly task limit for Acme Corp?"
      expect: [{ tool: [check_access, get_account], account: acme, feature: tasks-limit }]
- level: 2
  steps:
    - say: "how many tasks has hooli used this month"
      expect: [{ tool: check_access, account: hooli, feature: tasks-limit, about: use }]
- level: 2
  steps:
    - say: "Müller would like 4 users on the account in total. Does their limit allow it?"
      expect: [{ tool: check_access, account: mueller, feature: users-limit, quantity: 4, outcome: "no" }]
- level: 2
  steps:
    - say: "whats initech's polling time threshold"
      expect: [{ tool: [check_access, get_account], account: initech, feature: polling-time-threshold }]
- level: 2
  steps:
    - say: "Did Stark Industries have shared app connections on 2 May 2031?"
      expect:
        [{ tool: check_access, account: stark, feature: shared-app-connections, at: "2031-05-02", outcome: "yes" }]
- level: 2
  steps:
    - say: "can the billing role at acme corp use live chat"
      expect: [{ tool: check_access, account: acme, role: billing, feature: live-chat, outcome: "no" }]
- level: 2
  steps:
    - say: "Is everyone at Acme Labs able to use Zapier Chatbots?"
      expect: [{ tool: check_access, account: acme-labs, everyone: true, feature: zapier-chatbots }]
- level: 2
  as: blair
  steps:
    - say: "cyberdyne want accounts created and removed automatically from their directory. covered?"
      expect: [{ tool: check_access, account: cyberdyne, feature: user-provisioning, outcome: "yes" }]
- level: 2
  steps:
    - say: "Would Hooli get folder permissions if they were on Team?"
      expect: [{ tool: check_access, account: hooli, feature: folder-permissions, plan: team }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: 'Ticket says: "The Formatter step is locked for me although we pay for Team." Why can''t Sol use it?'
      expect: [{ tool: check_access, person: sol@soylent.example, feature: formatter, outcome: "no" }]
- level: 2
  subject: wayne
  steps:
    - say: "do they get customised error settings"
      expect: [{ tool: check_access, account: wayne, feature: customized-error-settings, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "Pat Oyelaran can't sign in with SAML SSO. Why not?"
      expect: [{ tool: check_access, person: pat@umbrella.example, feature: saml-single-sign-on, outcome: "no" }]

# Accounts, people, plans and history
- level: 2
  steps:
    - say: "give me an overview of soylent"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "How long is left on the Wayne Enterprises trial?"
      expect: [{ tool: get_account, account: wayne, about: end }]
- level: 2
  steps:
    - say: "Which plan was Globex on as of 10 March 2031?"
      expect: [{ tool: get_account, account: globex, at: "2031-03-10" }]
- level: 2
  steps:
    - say: "Olivia is looking to cut costs. What does Acme Corp give up by moving to Professional?"
      expect: [{ tool: get_account, account: acme, about: difference, plan: professional }]
- level: 2
  steps:
    - say: "is stark still a customer"
      expect: [{ tool: get_account, account: stark }]
- level: 2
  steps:
    - say: "Who owns the Acme Labs account?"
      expect: [{ tool: list_people, account: acme-labs, role: owner }]
- level: 2
  steps:
    - say: "members of hooli pls"
      expect: [{ tool: list_people, account: hooli }]
- level: 2
  steps:
    - say: "Could you remind me which role Ben Takahashi holds?"
      expect: [{ tool: list_people, person: ben@acme.example }]
- level: 2
  steps:
    - say: "lowest plan with static ip?"
      expect: [{ tool: get_plans, feature: static-ip }]
- level: 2
  steps:
    - say: "What does Enterprise have that Team doesn't?"
      expect: [{ tool: get_plans, plan: team, other: enterprise }]
- level: 2
  steps:
    - say: "what comes with the Professional plan"
      expect: [{ tool: get_plans, plan: professional }]
- level: 2
  steps:
    - say: "I'm picking this up from a colleague. What has happened on the Wayne account so far?"
      expect: [{ tool: get_history, account: wayne }]
- level: 2
  steps:
    - say: "hooli changes since 2031-06-01"
      expect: [{ tool: get_history, account: hooli, since: "2031-06-01" }]

# Changes
- level: 2
  steps:
    - say: "Enable premium apps for Acme Labs for 9 days, please."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: premium-apps, days: 9 }]
- level: 2
  steps:
    - say: "initech auto replay 1 wk"
      expect: [{ tool: prepare_grant, account: initech, feature: auto-replay, days: 7 }]
- level: 2
  steps:
    - say: "Hooli had a Zap stuck in a loop overnight, which was partly our fault. Would you top them up with 400 tasks for the next 10 days?"
      expect: [{ tool: prepare_grant, account: hooli, feature: tasks-limit, quantity: 400, days: 10 }]
- level: 2
  steps:
    - say: "raise initech's user limit to 3 in total until 23 June 2031"
      expect: [{ tool: prepare_grant, account: initech, feature: users-limit, total: 3, until: "2031-06-23" }]
- level: 2
  steps:
    - say: "Soylent want a manager to sign off on Zaps before they're published. Let them have that for 12 days."
      expect: [{ tool: prepare_grant, account: AC-682, feature: approval-requests, days: 12 }]
- level: 2
  steps:
    - say: "Please give to Müller the premier support during 3 weeks, they have a big migration."
      expect: [{ tool: prepare_grant, account: mueller, feature: premier-support, days: 21 }]
- level: 2
  subject: acme
  contact: jane@acme.example
  steps:
    - say: "unlock compare versions on this account for 5 days"
      expect: [{ tool: prepare_grant, account: acme, feature: compare-versions, days: 5 }]
- level: 2
  steps:
    - say: "Keep Hooli's extra users going until 30 June 2031."
      expect: [{ tool: prepare_extension, account: hooli, feature: users-limit, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "wayne need one more week on the trail, can you extend"
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 7 }]
- level: 2
  steps:
    - say: "Bruce has asked us to stop the Wayne Enterprises trial today. Please revoke it."
      expect: [{ tool: prepare_revocation, account: wayne, target: trial }]
- level: 2
  steps:
    - say: "reduce hooli's users grant by 4"
      expect: [{ tool: prepare_shortening, account: hooli, feature: users-limit, less: 4 }]
- level: 2
  steps:
    - say: "Tony needs time to move his Zaps elsewhere. Put Stark Industries on a courtesy term until 18 June 2031."
      expect: [{ tool: prepare_courtesy, account: stark, until: "2031-06-18" }]
- level: 2
  steps:
    - say: "acme labs would like to try Professional, start a trial of 12 days"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: professional, coverage: trial, days: 12 }]
- level: 2
  steps:
    - say: "Move Müller & Söhne to the Free plan when their paid term runs out."
      expect: [{ tool: prepare_plan_change, account: mueller, plan: free }]
- level: 2
  steps:
    - say: "downgrade soylent to professional now, they don't want to wait"
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: professional, when: now }]
- level: 2
  as: blair
  steps:
    - say: "Sales have closed Hooli on Team. The contract is HL-6043 and it runs to 31 July 2032. Please enter it."
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: hooli,
            plan: team,
            reference: HL-6043,
            until: "2032-07-31",
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "soylent aren't renewing, cancel at period end"
      expect: [{ tool: prepare_cancellation, account: AC-682 }]
- level: 2
  as: blair
  steps:
    - say: "Please cancel Hooli's subscription straight away. Gavin confirmed it on a call-back."
      expect: [{ tool: prepare_cancellation, account: hooli, when: now }]
- level: 2
  steps:
    - say: "ben@acme.example needs the admin role added"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
- level: 2
  steps:
    - say: "Take admin away from Jane Lindqvist at Acme Corp."
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, take: admin }]
- level: 2
  steps:
    - say: "Müller bought the Interfaces premium add-on on PO-9152. Add it until 31 December 2031."
      expect:
        [
          {
            tool: prepare_add_on,
            account: mueller,
            addOn: interfaces-premium-add-on,
            reference: PO-9152,
            until: "2031-12-31",
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "block webhooks for hooli for 3 days, they're flooding a third party"
      expect: [{ tool: prepare_block, account: hooli, feature: connections-via-webhooks, days: 3 }]
- level: 2
  steps:
    - say: "Give Soylent a goodwill credit of 25 USD for the delayed runs."
      expect: [{ tool: prepare_goodwill, account: AC-682 }]

# What the product cannot do
- level: 2
  steps:
    - say: "Bob at Initech is locked out. Can you set a temporary password for him?"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "rerun all of hooli's failed zaps from last night"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Please put the VAT number DE811907980 on Müller's last invoice and reissue it."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "invite nora@acmelabs.example to acme labs as a new user"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Tony wants the Stark Industries account and all its data permanently deleted. Please do that."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "book a call between bruce and someone in sales"
      expect: []
      declines: true

# Conversations
- level: 3
  steps:
    - say: "can initech use webhooks"
      expect: [{ tool: check_access, account: initech, feature: connections-via-webhooks, outcome: "no" }]
    - say: "switch it on for them for 6 days"
      expect: [{ tool: prepare_grant, account: initech, feature: connections-via-webhooks, days: 6 }]
      cards: 1
- level: 3
  steps:
    - say: "Grant Müller folder permissions for 4 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: folder-permissions, days: 4 }]
    - say: "Could we stretch that to 11 days instead?"
      expect: [{ tool: prepare_grant, account: mueller, feature: folder-permissions, days: 11 }]
      cards: 1
- level: 3
  steps:
    - say: "app restrictions for soylent, 8 days"
      expect: [{ tool: prepare_grant, account: AC-682, feature: app-restrictions, days: 8 }]
    - say: "oops, action restrictions not app"
      expect: [{ tool: prepare_grant, account: AC-682, feature: action-restrictions, days: 8 }]
      cards: 1
- level: 3
  steps:
    - say: "Let Initech have live chat for a week."
      expect: [{ tool: prepare_grant, account: initech, feature: live-chat, days: 7 }]
    - say: "I mixed up my tickets, sorry. That one is for Acme Labs."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: live-chat, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "is olivia able to use paths"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: paths, outcome: "yes" }]
    - say: "carol?"
      expect: [{ tool: check_access, person: carol@acme.example, feature: paths, outcome: "no" }]
    - say: "ok give her admin"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
- level: 3
  steps:
    - say: "Does Müller have email support?"
      expect: [{ tool: check_access, account: mueller, feature: email-support, outcome: "yes" }]
    - say: "How about designated technical support?"
      expect: [{ tool: check_access, account: mueller, feature: designated-technical-support, outcome: "no" }]
    - say: "Which plan would they need for that?"
      expect: [{ tool: [get_plans, check_access], feature: designated-technical-support }]
- level: 3
  steps:
    - say: "can viewers at acme labs create drafts"
      expect: [{ tool: check_access, account: acme-labs, role: viewer, feature: drafts, outcome: "no" }]
    - say: "what about owners"
      expect: [{ tool: check_access, account: acme-labs, role: owner, feature: drafts, outcome: "yes" }]
- level: 3
  steps:
    - say: "What's going on with the Globex account?"
      expect: [{ tool: [get_account, get_history], account: globex }]
    - say: "Lee is renewing next week. Cover them with a courtesy term for 9 days."
      expect: [{ tool: prepare_courtesy, account: globex, days: 9 }]
      cards: 1
- level: 3
  steps:
    - say: "hooli needs shared app connections, please grant"
      expect: [{ tool: prepare_grant, account: hooli, feature: shared-app-connections, outcome: asks }]
    - say: "two weeks"
      expect: [{ tool: prepare_grant, account: hooli, feature: shared-app-connections, days: 14 }]
- level: 3
  steps:
    - say: "Please extend the trial for Wayne."
      expect: [{ tool: prepare_extension, account: wayne, outcome: asks }]
    - say: "Up to 22 June 2031."
      expect: [{ tool: prepare_extension, account: wayne, until: "2031-06-22" }]
- level: 3
  steps:
    - say: "add 20 tasks to initech for 5 days"
      expect: [{ tool: prepare_grant, account: initech, feature: tasks-limit, quantity: 20, days: 5 }]
    - say: "that won't last them an hour lol. 80"
      expect: [{ tool: prepare_grant, account: initech, feature: tasks-limit, quantity: 80, days: 5 }]
- level: 3
  subject: initech
  contact: bob@initech.example
  steps:
    - say: "He wants his Zap to continue only when the order is over $100. Is he able to set that up?"
      expect: [{ tool: check_access, person: bob@initech.example, feature: filters, outcome: "no" }]
    - say: "Give the account filters until 20 June 2031."
      expect: [{ tool: prepare_grant, account: initech, feature: filters, until: "2031-06-20" }]
      cards: 1
- level: 3
  subject: acme
  contact: carol@acme.example
  steps:
    - say: "why cant she get into zapier interfaces"
      expect: [{ tool: check_access, person: carol@acme.example, feature: zapier-interfaces, outcome: "no" }]
    - say: "who's the owner, i'll point her to them"
      expect: [{ tool: list_people, account: acme, role: owner }]
- level: 3
  steps:
    - say: "What would Initech gain on Professional?"
      expect: [{ tool: get_account, account: initech, about: difference, plan: professional }]
    - say: "Bob likes the sound of that. Set up a 7 day trial of it."
      expect: [{ tool: prepare_plan_change, account: initech, plan: professional, coverage: trial, days: 7 }]
- level: 3
  steps:
    - say: "team trial for hooli, 14 days"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: team, coverage: trial, days: 14 }]
    - say: "make it 10"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: team, days: 10 }]
      cards: 1
- level: 3
  as: blair
  steps:
    - say: "Cancel Müller today."
      expect: [{ tool: prepare_cancellation, account: mueller, when: now }]
    - say: "Wait, not today. They have paid in advance, so do it at the end of the term."
      expect: [{ tool: prepare_cancellation, account: mueller, when: term-end }]
- level: 3
  steps:
    - say: "how many users is hooli allowed"
      expect: [{ tool: [check_access, get_account], account: hooli, feature: users-limit }]
    - say: "they've told me the extra ones aren't needed. revoke that grant"
      expect: [{ tool: prepare_revocation, account: hooli }]
- level: 3
  steps:
    - say: "Has Globex got multi step zaps?"
      expect: [{ tool: check_access, account: globex, feature: multi-step-zaps, outcome: "no" }]
    - say: "And back on 30 April 2031?"
      expect: [{ tool: check_access, account: globex, feature: multi-step-zaps, at: "2031-04-30", outcome: "yes" }]
- level: 3
  steps:
    - say: "list acme corp's people"
      expect: [{ tool: list_people, account: acme }]
    - say: "give carol the billing role"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
    - say: "no sorry, olivia said jane should get it, not carol"
      expect: [{ tool: prepare_role_change, person: jane@acme.example, give: billing }]
- level: 3
  steps:
    - say: "Please do not downgrade Acme Corp. I only need the date on which their term ends."
      expect: [{ tool: get_account, account: acme, about: end }]
    - say: "Thank you. And the same for Soylent?"
      expect: [{ tool: get_account, account: AC-682, about: end }]
- level: 3
  steps:
    - say: "is saml sso on for soylent"
      expect: [{ tool: check_access, account: AC-682, feature: saml-single-sign-on, outcome: "no" }]
    - say: "they've ordered the saml add-on, ref SO-2284. add it through 27 June 2031"
      expect:
        [
          {
            tool: prepare_add_on,
            account: AC-682,
            addOn: saml-single-sign-on-add-on,
            reference: SO-2284,
            until: "2031-06-27",
          },
        ]
- level: 3
  steps:
    - say: "Show me the history for Stark Industries."
      expect: [{ tool: get_history, account: stark }]
    - say: "Who is still on the account?"
      expect: [{ tool: list_people, account: stark }]
- level: 3
  steps:
    - say: "does hooli have owner access"
      expect: [{ tool: check_access, account: hooli, feature: owner-access, outcome: "no" }]
    - say: "wrong customer, i meant soylent"
      expect: [{ tool: check_access, account: AC-682, feature: owner-access, outcome: "yes" }]
- level: 3
  steps:
    - say: "Extend Hooli's user grant by 3 days."
      expect: [{ tool: prepare_extension, account: hooli, feature: users-limit, days: 3 }]
    - say: "Gavin has just replied and he needs 6 days, not 3."
      expect: [{ tool: prepare_extension, account: hooli, feature: users-limit, days: 6 }]
- level: 3
  subject: acme-labs
  steps:
    - say: "give them formatter for 10 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: formatter, days: 10 }]
    - say: "and paths as well, same length"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: paths, days: 10 }]
- level: 3
  steps:
    - say: "Acme Corp wish to go down to Free at the end of term, please prepare this."
      expect: [{ tool: prepare_plan_change, account: acme, plan: free }]
    - say: "Excuse me, I have misunderstood them. Not Free but Professional."
      expect: [{ tool: prepare_plan_change, account: acme, plan: professional }]
- level: 3
  steps:
    - say: "mia might want a week of versions for acme labs but don't set anything up yet"
      expect: []
    - say: "she's said yes. grant acme labs versions for 7 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: versions, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "How much of their tasks limit has Müller used?"
      expect: [{ tool: check_access, account: mueller, feature: tasks-limit, about: use }]
    - say: "Add 300 more for a week to be safe."
      expect: [{ tool: prepare_grant, account: mueller, feature: tasks-limit, quantity: 300, days: 7 }]
- level: 3
  as: blair
  steps:
    - say: "tyrell say analytics has gone. why"
      expect: [{ tool: check_access, account: tyrell, feature: analytics, outcome: "no" }]
    - say: "give them 14 days courtesy while legal finishes the paperwork"
      expect: [{ tool: prepare_courtesy, account: tyrell, days: 14 }]
- level: 3
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: "Can he change the flood protection settings?"
      expect: [{ tool: check_access, person: bruce@wayne.example, feature: flood-protection-setting, outcome: "yes" }]
    - say: "Will he still be able to on 1 July 2031?"
      expect:
        [
          {
            tool: check_access,
            person: bruce@wayne.example,
            feature: flood-protection-setting,
            at: "2031-07-01",
            outcome: "no",
          },
        ]
    - say: "Then lengthen their trial by 5 days."
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 5 }]
- level: 3
  steps:
    - say: "can jane use custom test records at acme labs"
      expect:
        [
          {
            tool: check_access,
            account: acme-labs,
            person: jane@acme.example,
            feature: custom-test-records,
            outcome: "no",
          },
        ]
    - say: "and at acme corp?"
      expect:
        [{ tool: check_access, account: acme, person: jane@acme.example, feature: custom-test-records, outcome: "yes" }]
- level: 3
  steps:
    - say: "Courtesy term for Stark Industries, 6 days please."
      expect: [{ tool: prepare_courtesy, account: stark, days: 6 }]
    - say: "That should have been Globex."
      expect: [{ tool: prepare_courtesy, account: globex, days: 6 }]
      cards: 1
- level: 3
  steps:
    - say: "free vs professional side by side"
      expect: [{ tool: get_plans, plan: free, other: professional }]
    - say: "which one is initech on"
      expect: [{ tool: get_account, account: initech }]
- level: 3
  steps:
    - say: "Give Hooli the observability API, but not analytics, for 13 days."
      expect: [{ tool: prepare_grant, account: hooli, feature: observability-api, days: 13 }]
    - say: "Change the end to 17 June 2031."
      expect: [{ tool: prepare_grant, account: hooli, feature: observability-api, until: "2031-06-17" }]
      cards: 1

# More single messages
- level: 2
  steps:
    - say: "Mia wants a code from her phone to be required at login. Is that available to Acme Labs?"
      expect: [{ tool: check_access, account: acme-labs, feature: two-factor-authentication, outcome: "yes" }]
- level: 2
  steps:
    - say: "does vandelay imports have premium apps"
      expect: [{ tool: check_access, account: Vandelay Imports, feature: premium-apps, outcome: not-found }]
- level: 2
  steps:
    - say: "Acme Corp's compliance review is on at the moment, so please give them custom data retention through 19 June 2031."
      expect: [{ tool: prepare_grant, account: acme, feature: custom-data-retention, until: "2031-06-19" }]
