# Written and labelled by a model.

# Access
- level: 1
  steps:
    - say: "Does Acme Labs have single sign-on?"
      expect: [{ tool: check_access, account: acme-labs, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "bob@initech.example says the create token button is greyed out for him. why"
      expect: [{ tool: check_access, person: bob@initech.example, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "Morning! Soylent's auditors are on site and want the audit log as a file. Before I promise anything, is the export part of what they have?"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, outcome: "yes" }]
- level: 2
  steps:
    - say: "hooli's builds are all being rejected since this morning, whats blocking them"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, outcome: "no" }]
- level: 2
  steps:
    - say: "Dan Petrov gets permission denied on the SAML settings page, any idea why?"
      expect: [{ tool: check_access, person: dan@acme.example, feature: sso, outcome: "no" }]
- level: 1
  steps:
    - say: "can carol@acme.example view advanced analytics"
      expect: [{ tool: check_access, person: carol@acme.example, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "Was Stark Industries still entitled to SSO on 20 May 2031?"
      expect: [{ tool: check_access, account: stark, feature: sso, at: "2031-05-20", outcome: "yes" }]
- level: 2
  steps:
    - say: "bruce has a demo planned for 20 june 2031. will wayne still have api access that day"
      expect: [{ tool: check_access, account: wayne, feature: api-access, at: "2031-06-20", outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "Umbrella pay for Enterprise and yet their SSO stopped working. What's the reason?"
      expect: [{ tool: check_access, account: umbrella, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "Acme Labs is hiring four interns. Do 4 more users fit?"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 4, outcome: "no" }]
- level: 2
  steps:
    - say: "how often do müller's repos get polled"
      expect: [{ tool: [check_access, get_account], account: mueller, feature: sync-interval }]
- level: 2
  steps:
    - say: "Customer Globex is write that API give error 403 all the time. Please can you see why is this?"
      expect: [{ tool: check_access, account: globex, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "does soylent have at least 80 licenses"
      expect: [{ tool: check_access, account: AC-682, feature: seats, quantity: 80, outcome: "yes" }]
- level: 2
  steps:
    - say: "Is the billing role at Soylent enough to export audit logs?"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, role: billing, outcome: "yes" }]
- level: 2
  steps:
    - say: "Olivia wants to know whether all members of Acme Corp can see the analytics dashboards"
      expect: [{ tool: check_access, account: acme, feature: advanced-analytics, everyone: true, outcome: "yes" }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "why cant the contact configure saml"
      expect: [{ tool: check_access, account: AC-682, person: sol@soylent.example, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "ticket from Vandelay Industries, do they have api acces?"
      expect: [{ tool: check_access, outcome: not-found }]

# Use
- level: 1
  steps:
    - say: "How many build minutes has Acme Corp used this month?"
      expect: [{ tool: check_access, account: acme, feature: build-minutes, about: use }]
- level: 2
  steps:
    - say: "mueller build mins remaining?"
      expect: [{ tool: check_access, account: mueller, feature: build-minutes, about: use }]
- level: 2
  steps:
    - say: "Gavin is planning a big regression pass and asked how many test runs Hooli has left. Could you look?"
      expect: [{ tool: check_access, account: hooli, feature: test-runs, about: use }]
- level: 2
  steps:
    - say: "how many of soylent's seats are actually taken"
      expect: [{ tool: check_access, account: AC-682, feature: seats, about: use }]
- level: 2
  steps:
    - say: "ben is worried about an overage charge. how far over are acme corp on test runs"
      expect: [{ tool: check_access, account: acme, feature: test-runs, about: use }]
- level: 2
  steps:
    - say: "Müller's release tonight will take another 200 build minutes. Do they have room for that?"
      expect: [{ tool: check_access, account: mueller, feature: build-minutes, more: 200, outcome: "no" }]
- level: 2
  subject: initech
  steps:
    - say: "build minute usage so far pls"
      expect: [{ tool: check_access, account: initech, feature: build-minutes, about: use }]
- level: 2
  as: blair
  steps:
    - say: "What is Cyberdyne's monthly allowance of build minutes?"
      expect: [{ tool: [check_access, get_account], account: cyberdyne, feature: build-minutes }]

# The account
- level: 1
  steps:
    - say: "Which plan is Soylent on?"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "got a call with hooli in five, give me the rundown"
      expect: [{ tool: get_account, account: hooli }]
- level: 2
  steps:
    - say: "Until when is Müller & Söhne paid up?"
      expect: [{ tool: get_account, account: mueller, about: end }]
- level: 2
  steps:
    - say: "What would Acme Corp lose by going down to Pro? Just asking, they haven't decided."
      expect: [{ tool: get_account, account: acme, about: difference, plan: pro }]
- level: 2
  steps:
    - say: "put hooli and müller side by side for me"
      expect: [{ tool: get_account, account: hooli, other: mueller }]
- level: 2
  steps:
    - say: "what plan did globex have on 2031-04-15"
      expect: [{ tool: get_account, account: globex, at: "2031-04-15" }]
- level: 2
  steps:
    - say: "have we blocked any features on initech"
      expect: [{ tool: get_account, account: initech, about: blocks }]
- level: 2
  steps:
    - say: "When does Acme Corp's advanced analytics expire?"
      expect: [{ tool: get_account, account: acme, feature: advanced-analytics, about: end }]
- level: 2
  steps:
    - say: "which customer is AC-682"
      expect: [{ tool: [get_account, find_accounts] }]

# Plans
- level: 1
  steps:
    - say: "What does the Business plan include?"
      expect: [{ tool: get_plans, plan: business }]
- level: 2
  steps:
    - say: "free vs pro, whats the diffrence"
      expect: [{ tool: get_plans, plan: free, other: pro }]
- level: 2
  steps:
    - say: "A prospect on chat needs SAML. What's the cheapest tier that comes with it?"
      expect: [{ tool: get_plans, feature: sso }]
- level: 2
  steps:
    - say: "which plan would a team need for 60 seats"
      expect: [{ tool: get_plans, feature: seats, quantity: 60 }]
- level: 2
  steps:
    - say: "how much do we charge for pro"
      expect: [{ tool: get_plans, plan: pro }]
- level: 2
  steps:
    - say: "Sorry, second day here. How many build minutes come with Free?"
      expect: [{ tool: get_plans, plan: free, feature: build-minutes }]

# People
- level: 1
  steps:
    - say: "List the members of Acme Labs."
      expect: [{ tool: list_people, account: acme-labs }]
- level: 2
  steps:
    - say: "I need an owner's ok from Wayne Enterprises, who would that be?"
      expect: [{ tool: list_people, account: wayne, role: owner }]
- level: 2
  steps:
    - say: "is dan@acme.example still a member or did he leave"
      expect: [{ tool: list_people, person: dan@acme.example }]
- level: 2
  steps:
    - say: "acme corp admins?"
      expect: [{ tool: list_people, account: acme, role: admin }]
- level: 2
  steps:
    - say: "Sol Abramowitz is on the phone. What role does Sol hold?"
      expect: [{ tool: list_people, person: sol@soylent.example }]
- level: 2
  steps:
    - say: "who at acme corp doesn't have the billing role"
      expect: [{ tool: list_people, account: acme, notRole: billing }]

# History
- level: 1
  steps:
    - say: "Show the history of Stark Industries."
      expect: [{ tool: get_history, account: stark }]
- level: 2
  steps:
    - say: "who gave hooli those extra seats"
      expect: [{ tool: get_history, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "I'm just back from holiday. What has happened on Acme Corp since 28 May 2031?"
      expect: [{ tool: get_history, account: acme, since: "2031-05-28" }]
- level: 2
  steps:
    - say: "jürgen insists somebody on our side changed something on the müller account. did anyone?"
      expect: [{ tool: get_history, account: mueller }]
- level: 2
  steps:
    - say: "Have we ever granted Initech API access before?"
      expect: [{ tool: get_history, account: initech, feature: api-access }]

# Receipts and the credit policy
- level: 1
  steps:
    - say: "Show Soylent's receipts."
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  steps:
    - say: "sol is chasing CL-509, has it been paid out yet"
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  steps:
    - say: "what was RC-4410 for and how much"
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  steps:
    - say: "Any open claims from Hooli?"
      expect: [{ tool: list_receipts, account: hooli }]
- level: 2
  steps:
    - say: "How many days after a payment can a claim still be opened?"
      expect: [{ tool: [get_credit_policy, search_handbook] }]

# Requests and rights
- level: 2
  steps:
    - say: "anything of mine still stuck with the approvers"
      expect: [{ tool: list_requests }]
- level: 2
  as: blair
  steps:
    - say: "I sent a change off for approval before lunch. Has Sam decided on it?"
      expect: [{ tool: list_requests }]
- level: 1
  steps:
    - say: "What is the status of my requests?"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "whats the longest grant i can give without sign-off"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "Am I allowed to cancel subscriptions at my level?"
      expect: [{ tool: get_my_rights }]

# The handbook
- level: 2
  steps:
    - say: "What's our procedure for verifying someone who phones in?"
      expect: [{ tool: search_handbook }]
- level: 1
  steps:
    - say: "What does the handbook say about extending trials?"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "when should a ticket be escalated and to who"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "Is there any guidance on what we may tell a customer whose account is on hold?"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "Hello, I am new in team. How we handle normally when the owner of account has left the company?"
      expect: [{ tool: search_handbook }]

# Drafts
- level: 1
  steps:
    - say: "Add a note to Globex: Lee expects the new purchase order next week."
      expect: [{ tool: draft_note, account: globex }]
- level: 2
  steps:
    - say: "pin a note on müller saying they prefer to be answered in German"
      expect: [{ tool: draft_note, account: mueller, pinned: true }]
- level: 2
  steps:
    - say: "jot down on the hooli account that they asked about sso and may upgrade in the autumn"
      expect: [{ tool: draft_note, account: hooli }]
- level: 2
  subject: wayne
  steps:
    - say: "all sorted here, write up the closing summary"
      expect: [{ tool: draft_summary }]
- level: 2
  subject: AC-682
  steps:
    - say: "Could you draft a recap of this case so that I can close it before my shift ends?"
      expect: [{ tool: draft_summary }]

# Grants
- level: 1
  steps:
    - say: "Grant Müller & Söhne single sign-on for 10 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 10 }]
- level: 2
  steps:
    - say: "initech, api, 2 weeks pls"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 14 }]
- level: 2
  steps:
    - say: "Hooli are in the middle of a SOC 2 audit and the assessor wants their logs. Would you please switch on audit log export for them until 24 June 2031? Many thanks."
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, until: "2031-06-24" }]
- level: 2
  steps:
    - say: "wayne has contractors coming in, lend them 8 extra seats for 4 days"
      expect: [{ tool: prepare_grant, account: wayne, feature: seats, quantity: 8, days: 4 }]
- level: 2
  steps:
    - say: "top up hooli with 250 build minutes so they can ship"
      expect: [{ tool: prepare_grant, account: hooli, feature: build-minutes, quantity: 250 }]
- level: 2
  steps:
    - say: "Please to activate advanced analytics for client Soylent during 30 days, they want make evaluation."
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 30 }]
- level: 2
  steps:
    - say: "set acme labs' sync interval to 15 minutes for the next 7 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: sync-interval, value: 15, days: 7 }]
- level: 2
  steps:
    - say: "Bump Initech up to 10 seats in total for a week, they're running a workshop"
      expect: [{ tool: prepare_grant, account: initech, feature: seats, total: 10, days: 7 }]
- level: 2
  steps:
    - say: "give hooli saml for 5 days starting 18 june 2031"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 5, from: "2031-06-18" }]
- level: 2
  steps:
    - say: "turn on analytics for müller as a favour"
      expect: [{ tool: prepare_grant, account: mueller, feature: advanced-analytics, outcome: asks }]
- level: 2
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: "She'd like to try the audit log export. Enable it for three days."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: audit-log-export, days: 3 }]

# Extensions, shortenings and revocations
- level: 1
  steps:
    - say: "Extend Wayne Enterprises' trial by 7 days."
      expect: [{ tool: prepare_extension, account: wayne, days: 7 }]
- level: 2
  steps:
    - say: "hooli's onboarding slipped, keep their temp seats going until 30 june 2031"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "Bruce's CTO was off sick for most of the evaluation, so let the Wayne trial run through 25 June 2031 please."
      expect: [{ tool: prepare_extension, account: wayne, until: "2031-06-25" }]
- level: 2
  subject: hooli
  steps:
    - say: "another week on the seat grant"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, days: 7 }]
- level: 2
  steps:
    - say: "cut hooli's extra seats from 10 down to 6"
      expect: [{ tool: prepare_shortening, account: hooli, feature: seats, total: 6 }]
- level: 2
  steps:
    - say: "Sales wants a decision from Wayne sooner. Bring the end of their trial forward to 13 June 2031."
      expect: [{ tool: prepare_shortening, account: wayne, until: "2031-06-13" }]
- level: 1
  steps:
    - say: "Revoke Hooli's seat grant."
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "wayne went with a competitor, kill the trial now"
      expect: [{ tool: prepare_revocation, account: wayne }]

# Courtesy terms
- level: 1
  steps:
    - say: "Give Globex a courtesy term of 7 days."
      expect: [{ tool: prepare_courtesy, account: globex, days: 7 }]
- level: 2
  steps:
    - say: "Stark never pulled their data before the subscription ended. Can you let them back in for 3 days so they can get it out?"
      expect: [{ tool: prepare_courtesy, account: stark, days: 3 }]
- level: 2
  as: blair
  steps:
    - say: "tyrell's new contract is stuck in legal, bridge them with courtesy cover until 2031-06-22"
      expect: [{ tool: prepare_courtesy, account: tyrell, until: "2031-06-22" }]

# Plan changes and cancellations
- level: 1
  steps:
    - say: "Start a 14-day Pro trial for Acme Labs."
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, coverage: trial, days: 14 }]
- level: 2
  steps:
    - say: "gavin wants to kick the tyres on business, put hooli on it for 9 days as a trial"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: business, coverage: trial, days: 9 }]
- level: 2
  as: blair
  steps:
    - say: "Soylent find Business too pricey. Please move them down to Pro when the current term ends."
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: pro, when: term-end }]
- level: 2
  as: blair
  steps:
    - say: "downgarde müller to free right now"
      expect: [{ tool: prepare_plan_change, account: mueller, plan: free, when: now }]
- level: 2
  steps:
    - say: "As an apology for the outage, upgrade Müller to Business for 12 days as a courtesy."
      expect: [{ tool: prepare_plan_change, account: mueller, plan: business, coverage: courtesy, days: 12 }]
- level: 1
  as: blair
  steps:
    - say: "Cancel Hooli's subscription."
      expect: [{ tool: prepare_cancellation, account: hooli }]
- level: 2
  as: blair
  steps:
    - say: "soylent has been acquired and wants out today. terminate the subscription immediately"
      expect: [{ tool: prepare_cancellation, account: AC-682, when: now }]
- level: 2
  as: blair
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: "He has given notice in writing. Please cancel at the end of the paid period."
      expect: [{ tool: prepare_cancellation, account: mueller, when: term-end }]
- level: 2
  as: blair
  steps:
    - say: "Good news, Hooli are staying. Call off their scheduled cancellation."
      expect: [{ tool: prepare_withdrawal, account: hooli, outcome: refused }]

# Roles
- level: 1
  steps:
    - say: "Give ben@acme.example the admin role."
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
- level: 2
  steps:
    - say: "Olivia wants a second owner on Acme Corp in case she's away, make Jane Lindqvist one"
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, give: owner }]
- level: 2
  steps:
    - say: "ben takahashi moved out of finance, take billing off him"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, take: billing }]
- level: 2
  steps:
    - say: "demote jane to viewer at acme corp"
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, give: viewer, take: admin }]
- level: 2
  subject: AC-682
  steps:
    - say: "Nobody there can manage SSO, so please add the admin role for Sol."
      expect: [{ tool: prepare_role_change, account: AC-682, person: sol@soylent.example, give: admin }]

# Claims and credits
- level: 1
  steps:
    - say: "Open a claim for 75 USD on receipt RC-4410."
      expect: [{ tool: open_claim, account: AC-682, amount: "75 USD" }]
- level: 2
  steps:
    - say: "go ahead with the credit for soylent's claim CL-509"
      expect: [{ tool: prepare_credit, account: AC-682, claim: CL-509 }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "I've been through it and the complaint is fair. Please pay out their open claim."
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 2
  steps:
    - say: "we left müller waiting four days for an answer, give them 20 USD goodwill"
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "20 USD" }]
- level: 2
  steps:
    - say: "Credit Hooli 35 USD as a gesture for the failed builds. There's no receipt for it."
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "35 USD" }]

# Other changes
- level: 2
  as: blair
  steps:
    - say: "a hooli token leaked on github. block their api access for 2 days"
      expect: [{ tool: prepare_block, account: hooli, feature: api-access, days: 2 }]
- level: 2
  as: blair
  steps:
    - say: "Security has cleared Müller, please lift the block on their API."
      expect: [{ tool: prepare_unblock, account: mueller, outcome: refused }]
- level: 2
  steps:
    - say: "oops, undo the last change on initech"
      expect: [{ tool: prepare_undo, account: initech, outcome: refused }]
- level: 2
  as: blair
  steps:
    - say: "Soylent have bought 20 additional seats, please add them permanently."
      expect: [{ tool: prepare_quantity, account: AC-682, quantity: 20 }]
- level: 2
  as: blair
  steps:
    - say: "renew cyberdyne's contract on the same terms through 31 March 2033"
      expect: [{ tool: prepare_renewal, account: cyberdyne, until: "2033-03-31" }]

# Two things at once, and nothing to do
- level: 2
  steps:
    - say: "Does Wayne have SSO, and who's on the account?"
      expect:
        - { tool: check_access, account: wayne, feature: sso, outcome: "no" }
        - { tool: list_people, account: wayne }
- level: 2
  steps:
    - say: "Please don't extend the Wayne trial yet, sales is still talking to them."
      expect: []

# What the product cannot do
- level: 2
  steps:
    - say: "gavin forgot his password, send him a reset link"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Carol Mendes got married. Could you change her email address to carol.silva@acme.example?"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "update the credit card on file for globex"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Bob at Initech lost his phone and can't get past two-factor. Please turn off his 2FA."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "invite priya@hooli.example to the hooli account as a new user"
      expect: []
      declines: true
- level: 2
  as: blair
  steps:
    - say: "Stark Industries has asked us to delete all of their data for good. Please wipe it."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Müller need that their VAT number is printed on the invoice. Can you correct the invoice and send again?"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "rename acme labs to Acme Research"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "log me in as olivia so i can see what she sees"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Can you restart the build that's been hanging for Soylent since last night?"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "book a call with bruce from wayne for 16 june 2031 at 3pm"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "file a jira bug for engineering, acme corp's dashboard loads blank in safari"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Please change Hooli's billing address to 400 Bayfront Road, Palo Alto."
      expect: []
      declines: true

# Conversations: a question, then a change
- level: 3
  steps:
    - say: "Mia Castellanos can't make an API token, why not?"
      expect: [{ tool: check_access, person: mia@acmelabs.example, feature: api-access, outcome: "no" }]
    - say: "Right. Let her company have it for 12 days."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 12 }]
- level: 3
  steps:
    - say: "how many build minutes have hooli burned through"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, about: use }]
    - say: "ouch. throw in 150 more"
      expect: [{ tool: prepare_grant, account: hooli, feature: build-minutes, quantity: 150 }]
- level: 3
  steps:
    - say: "Lee says nothing works any more. What's the state of the Globex account?"
      expect: [{ tool: get_account, account: globex }]
    - say: "The wire transfer is on its way. Keep them running for 10 days in the meantime."
      expect: [{ tool: prepare_courtesy, account: globex, days: 10 }]
- level: 3
  steps:
    - say: "days left on wayne's trial?"
      expect: [{ tool: get_account, account: wayne, about: end }]
    - say: "tack on five"
      expect: [{ tool: prepare_extension, account: wayne, days: 5 }]
- level: 3
  steps:
    - say: "any claims on soylent's last payment?"
      expect: [{ tool: list_receipts, account: AC-682 }]
    - say: "ok, credit that one"
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 3
  steps:
    - say: "Why is Carol Mendes unable to export the audit log?"
      expect: [{ tool: check_access, person: carol@acme.example, feature: audit-log-export, outcome: "no" }]
    - say: "Would the billing role be able to there?"
      expect: [{ tool: check_access, account: acme, feature: audit-log-export, role: billing, outcome: "yes" }]
    - say: "Then please give Carol that role."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
- level: 3
  steps:
    - say: "what would initech gain on pro"
      expect: [{ tool: get_account, account: initech, about: difference, plan: pro }]
    - say: "nice, let them trial it for a week"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, coverage: trial, days: 7 }]
- level: 3
  as: blair
  steps:
    - say: "When does Soylent's subscription run out?"
      expect: [{ tool: get_account, account: AC-682, about: end }]
    - say: "They don't want to continue past that. Put the cancellation in."
      expect: [{ tool: prepare_cancellation, account: AC-682, when: term-end }]
- level: 3
  steps:
    - say: "how many seats is hooli using"
      expect: [{ tool: check_access, account: hooli, feature: seats, about: use }]
    - say: "so the extra ones are just sitting there. revoke them"
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
- level: 3
  steps:
    - say: "can acme labs add 6 more people"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 6, outcome: "no" }]
    - say: "its only for a hackathon, give them 5 extra seats for 3 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, quantity: 5, days: 3 }]
- level: 3
  steps:
    - say: "How big a credit can go through without an approver?"
      expect: [{ tool: [get_credit_policy, get_my_rights] }]
    - say: "Fine. A goodwill credit of 15 USD for Acme Corp then, please."
      expect: [{ tool: prepare_goodwill, account: acme, amount: "15 USD" }]
- level: 3
  steps:
    - say: "can i hand out courtesy terms on my own"
      expect: [{ tool: get_my_rights }]
    - say: "cool, 5 days of that for stark"
      expect: [{ tool: prepare_courtesy, account: stark, days: 5 }]
- level: 3
  steps:
    - say: "Which plans come with advanced analytics?"
      expect: [{ tool: get_plans, feature: advanced-analytics }]
    - say: "Does Hooli have it?"
      expect: [{ tool: check_access, account: hooli, feature: advanced-analytics, outcome: "no" }]
    - say: "Open it up for them until 21 June 2031."
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, until: "2031-06-21" }]
- level: 3
  steps:
    - say: "look up receipt RC-4410"
      expect: [{ tool: list_receipts, account: AC-682 }]
    - say: "they were also down for two days, raise a new claim on it for 32 USD"
      expect: [{ tool: open_claim, account: AC-682, amount: "32 USD" }]
- level: 3
  as: blair
  steps:
    - say: "does soylent have the api at the moment"
      expect: [{ tool: check_access, account: AC-682, feature: api-access, outcome: "yes" }]
    - say: "ops says they're hammering it with a runaway script. block it until 14 june 2031"
      expect: [{ tool: prepare_block, account: AC-682, feature: api-access, until: "2031-06-14" }]
- level: 3
  steps:
    - say: "who's in acme labs"
      expect: [{ tool: list_people, account: acme-labs }]
    - say: "jane should get billing on that account too"
      expect: [{ tool: prepare_role_change, account: acme-labs, person: jane@acme.example, give: billing }]

# Conversations: corrections
- level: 3
  steps:
    - say: "Set up SSO for Initech for 13 days."
      expect: [{ tool: prepare_grant, account: initech, feature: sso, days: 13 }]
    - say: "Apologies, I read the wrong ticket. The customer is Acme Labs."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: sso, days: 13 }]
- level: 3
  steps:
    - say: "100 extra build minutes for müller, good for 10 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: build-minutes, quantity: 100, days: 10 }]
    - say: "that wont get them through the release, go with 120"
      expect: [{ tool: prepare_grant, account: mueller, feature: build-minutes, quantity: 120, days: 10 }]
- level: 3
  steps:
    - say: "let wayne use advanced analytics for 5 days"
      expect: [{ tool: prepare_grant, account: wayne, feature: advanced-analytics, days: 5 }]
    - say: "not analytics sorry, saml"
      expect: [{ tool: prepare_grant, account: wayne, feature: sso, days: 5 }]
    - say: "and only 2 days"
      expect: [{ tool: prepare_grant, account: wayne, feature: sso, days: 2 }]
- level: 3
  as: blair
  steps:
    - say: "Please cancel the Müller subscription effective immediately."
      expect: [{ tool: prepare_cancellation, account: mueller, when: now }]
    - say: "Hold on, they want to use what they paid for. Make it the end of the term."
      expect: [{ tool: prepare_cancellation, account: mueller, when: term-end }]
- level: 3
  as: blair
  steps:
    - say: "cancel soylent"
      expect: [{ tool: prepare_cancellation, account: AC-682 }]
    - say: "wait dont cancel, they'd rather drop to pro"
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: pro }]
- level: 3
  steps:
    - say: "goodwill of 40 USD to soylent for the mixup"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "40 USD" }]
    - say: "my lead says 25 USD is plenty"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "25 USD" }]
- level: 3
  steps:
    - say: "Make Ben Takahashi an owner, please."
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: owner }]
    - say: "I mixed up the names. It should be Carol, not Ben."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: owner }]
- level: 3
  steps:
    - say: "8 days courtesy for stark"
      expect: [{ tool: prepare_courtesy, account: stark, days: 8 }]
    - say: "*globex"
      expect: [{ tool: prepare_courtesy, account: globex, days: 8 }]
- level: 3
  steps:
    - say: "Prolong please the extra seats of Hooli by 10 days."
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, days: 10 }]
    - say: "Sorry, is better until 27 June 2031."
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, until: "2031-06-27" }]
- level: 3
  steps:
    - say: "pro trial for acme labs, 11 days"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, coverage: trial, days: 11 }]
    - say: "they need sso so it has to be business"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: business, coverage: trial, days: 11 }]
- level: 3
  steps:
    - say: "how many test runs has acme corp used"
      expect: [{ tool: check_access, account: acme, feature: test-runs, about: use }]
    - say: "oh I meant build minutes"
      expect: [{ tool: check_access, account: acme, feature: build-minutes, about: use }]
- level: 3
  steps:
    - say: "Did Globex have API access on 25 May 2031?"
      expect: [{ tool: check_access, account: globex, feature: api-access, at: "2031-05-25", outcome: "no" }]
    - say: "Typo, I need 15 May 2031."
      expect: [{ tool: check_access, account: globex, feature: api-access, at: "2031-05-15", outcome: "yes" }]
- level: 3
  steps:
    - say: "take away hooli's temporary seats"
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
    - say: "actually not right away, have them end on 15 june 2031 instead"
      expect: [{ tool: prepare_shortening, account: hooli, feature: seats, until: "2031-06-15" }]

# Conversations: answering a question back
- level: 3
  steps:
    - say: "Could you extend the Wayne trial a little?"
      expect: [{ tool: prepare_extension, account: wayne, outcome: asks }]
    - say: "Three days should do."
      expect: [{ tool: prepare_extension, account: wayne, days: 3 }]
- level: 3
  steps:
    - say: "globex needs a courtesy term"
      expect: [{ tool: prepare_courtesy, account: globex, outcome: asks }]
    - say: "2 wks"
      expect: [{ tool: prepare_courtesy, account: globex, days: 14 }]
- level: 3
  steps:
    - say: "who are the people at acme"
      expect: [{ tool: list_people, outcome: ambiguous }]
    - say: "the labs one"
      expect: [{ tool: list_people, account: acme-labs }]
- level: 3
  steps:
    - say: "Can jane@acme.example create API tokens?"
      expect: [{ tool: check_access, feature: api-access, outcome: ambiguous }]
    - say: "At Acme Corp."
      expect: [{ tool: check_access, account: acme, person: jane@acme.example, feature: api-access, outcome: "yes" }]
- level: 3
  steps:
    - say: "I'd like to give Hooli a goodwill credit."
      expect: [{ tool: prepare_goodwill, account: hooli, outcome: asks }]
    - say: "30 USD"
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "30 USD" }]
- level: 3
  steps:
    - say: "start a claim on soylent's receipt"
      expect: [{ tool: open_claim, account: AC-682, outcome: asks }]
    - say: "its for 60 USD"
      expect: [{ tool: open_claim, account: AC-682, amount: "60 USD" }]
- level: 3
  steps:
    - say: "what plan is Pied Piper on"
      expect: [{ tool: get_account, outcome: not-found }]
    - say: "ah they're billed under Hooli, try that"
      expect: [{ tool: get_account, account: hooli }]

# Conversations: follow-up questions
- level: 3
  steps:
    - say: "how much of their build minutes has müller got left"
      expect: [{ tool: check_access, account: mueller, feature: build-minutes, about: use }]
    - say: "and acme corp?"
      expect: [{ tool: check_access, account: acme, feature: build-minutes, about: use }]
- level: 3
  steps:
    - say: "Is Olivia Okafor able to configure single sign-on?"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: sso, outcome: "yes" }]
    - say: "What about Ben?"
      expect: [{ tool: check_access, person: ben@acme.example, feature: sso, outcome: "no" }]
    - say: "Which role does he have?"
      expect: [{ tool: list_people, person: ben@acme.example }]
- level: 3
  steps:
    - say: "whats in pro"
      expect: [{ tool: get_plans, plan: pro }]
    - say: "how does that compare to business"
      expect: [{ tool: get_plans, plan: pro, other: business }]
- level: 3
  steps:
    - say: "timeline for hooli pls"
      expect: [{ tool: get_history, account: hooli }]
    - say: "only since 8 june 2031"
      expect: [{ tool: get_history, account: hooli, since: "2031-06-08" }]
- level: 3
  as: blair
  steps:
    - say: "Open Cyberdyne Systems for me."
      expect: [{ tool: get_account, account: cyberdyne }]
    - say: "When is their contract up?"
      expect: [{ tool: get_account, account: cyberdyne, about: end }]
    - say: "And who is the owner?"
      expect: [{ tool: list_people, account: cyberdyne, role: owner }]
- level: 3
  steps:
    - say: "tony marchetti can't export audit logs anymore, how come"
      expect: [{ tool: check_access, person: tony@stark.example, feature: audit-log-export, outcome: "no" }]
    - say: "he says they never cancelled. what does the account history show"
      expect: [{ tool: get_history, account: stark }]
- level: 3
  steps:
    - say: "Does Müller have audit log export?"
      expect: [{ tool: check_access, account: mueller, feature: audit-log-export, outcome: "no" }]
    - say: "Would they have it if they were on Business?"
      expect: [{ tool: [check_access, get_plans], feature: audit-log-export, plan: business }]
- level: 3
  steps:
    - say: "sync interval for soylent"
      expect: [{ tool: [check_access, get_account], account: AC-682, feature: sync-interval }]
    - say: "same q for initech"
      expect: [{ tool: [check_access, get_account], account: initech, feature: sync-interval }]
- level: 3
  steps:
    - say: "Who are the viewers at Acme Corp?"
      expect: [{ tool: list_people, account: acme, role: viewer }]
    - say: "Can someone with that role create API tokens?"
      expect: [{ tool: check_access, account: acme, feature: api-access, role: viewer, outcome: "no" }]
- level: 3
  steps:
    - say: "did my approvals come back"
      expect: [{ tool: list_requests }]
    - say: "ok. what's the process if an approver doesn't respond, is it in the handbook"
      expect: [{ tool: search_handbook }]
- level: 3
  steps:
    - say: "hooli plan?"
      expect: [{ tool: get_account, account: hooli }]
    - say: "do we have any receipts for them"
      expect: [{ tool: list_receipts, account: hooli }]

# Conversations: negations
- level: 3
  steps:
    - say: "is müller able to use saml"
      expect: [{ tool: check_access, account: mueller, feature: sso, outcome: "no" }]
    - say: "ok don't grant it, they were only curious"
      expect: []
- level: 3
  steps:
    - say: "Tell me about Initech."
      expect: [{ tool: get_account, account: initech }]
    - say: "No upgrade for now. They just need 2 more seats for 14 days, so do that."
      expect: [{ tool: prepare_grant, account: initech, feature: seats, quantity: 2, days: 14 }]
- level: 3
  steps:
    - say: "where does claim CL-509 stand"
      expect: [{ tool: list_receipts, account: AC-682 }]
    - say: "dont credit it yet, just leave a note on the account that we're waiting for their screenshots"
      expect: [{ tool: draft_note, account: AC-682 }]
- level: 3
  as: blair
  steps:
    - say: "Gavin is muttering about cancelling. I'm not asking you to do it, but how long is Hooli paid for?"
      expect: [{ tool: get_account, account: hooli, about: end }]
    - say: "Thanks, that's all I needed."
      expect: []

# Conversations: the case's subject and contact
- level: 3
  subject: acme
  contact: ben@acme.example
  steps:
    - say: "is he allowed to pull the audit log export"
      expect:
        [{ tool: check_access, account: acme, person: ben@acme.example, feature: audit-log-export, outcome: "yes" }]
    - say: "he also asks how many build minutes they have left"
      expect: [{ tool: check_access, account: acme, feature: build-minutes, about: use }]
- level: 3
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: "The customer is asking when the trial expires."
      expect: [{ tool: get_account, account: wayne, about: end }]
    - say: "He'd like it to last until 22 June 2031. Please arrange that."
      expect: [{ tool: prepare_extension, account: wayne, until: "2031-06-22" }]
- level: 3
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: "she wants to know who has admin"
      expect: [{ tool: list_people, account: acme, role: admin }]
    - say: "she's asking us to remove it from jane, go ahead"
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, take: admin }]
- level: 3
  subject: initech
  contact: bob@initech.example
  steps:
    - say: "why can't he see advanced analytics"
      expect:
        [
          {
            tool: check_access,
            account: initech,
            person: bob@initech.example,
            feature: advanced-analytics,
            outcome: "no",
          },
        ]
    - say: "switch it on for 6 days"
      expect: [{ tool: prepare_grant, account: initech, feature: advanced-analytics, days: 6 }]
- level: 3
  subject: globex
  contact: lee@globex.example
  steps:
    - say: "What role does the caller have?"
      expect: [{ tool: list_people, person: lee@globex.example }]
    - say: "Good. Please cover them as a courtesy through 19 June 2031 while finance sorts out the renewal."
      expect: [{ tool: prepare_courtesy, account: globex, until: "2031-06-19" }]
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "what did they last pay us"
      expect: [{ tool: list_receipts, account: AC-682 }]
    - say: "assess CL-509"
      expect: [{ tool: prepare_credit, account: AC-682, claim: CL-509 }]
- level: 3
  as: blair
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "what do they lose if they go to free"
      expect: [{ tool: get_account, account: hooli, about: difference, plan: free }]
    - say: "he's fine with that. downgrade them at term end"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: free, when: term-end }]
- level: 3
  subject: mueller
  steps:
    - say: "how many seats does this customer get"
      expect: [{ tool: [check_access, get_account], account: mueller, feature: seats }]
    - say: "that answers it. draft the case summary"
      expect: [{ tool: draft_summary }]

# Conversations: notes, the handbook, and the same again
- level: 3
  steps:
    - say: "What happened with Globex in the last while?"
      expect: [{ tool: get_history, account: globex }]
    - say: "Please pin a note there: do not offer discounts, finance is handling the renewal."
      expect: [{ tool: draft_note, account: globex, pinned: true }]
- level: 3
  steps:
    - say: "whats our policy on giving features away for free"
      expect: [{ tool: [search_handbook, get_my_rights] }]
    - say: "k. audit log export for wayne, 4 days, for their security review"
      expect: [{ tool: prepare_grant, account: wayne, feature: audit-log-export, days: 4 }]
- level: 3
  steps:
    - say: "Give Hooli SSO for 8 days for their Okta pilot."
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 8 }]
    - say: "They'll need audit log export too, for just as long."
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 8 }]
- level: 3
  steps:
    - say: "business trial for müller until 23 june 2031"
      expect: [{ tool: prepare_plan_change, account: mueller, plan: business, coverage: trial, until: "2031-06-23" }]
    - say: "while thats pending, who is their owner"
      expect: [{ tool: list_people, account: mueller, role: owner }]

# Conversations: what the product cannot do
- level: 3
  steps:
    - say: "Is Jürgen Müller still an active member?"
      expect: [{ tool: list_people, person: juergen@mueller.example }]
    - say: "He's locked out after too many wrong passwords. Set a new password for him, please."
      expect: []
      declines: true
- level: 3
  steps:
    - say: "generate a new api token for bruce at wayne and paste it here"
      expect: []
      declines: true
    - say: "ok can he create one himself then"
      expect: [{ tool: check_access, person: bruce@wayne.example, feature: api-access, outcome: "yes" }]
- level: 3
  steps:
    - say: "show me the payments for soylent"
      expect: [{ tool: list_receipts, account: AC-682 }]
    - say: "email that receipt to their accountant as a pdf"
      expect: []
      declines: true

# Purchases
- level: 3
  as: blair
  steps:
    - say: "which plans give 5000 build minutes or more"
      expect: [{ tool: get_plans, feature: build-minutes, quantity: 5000 }]
    - say: "too steep for hooli. they've bought a build pack instead, add it to their account"
      expect: [{ tool: [prepare_quantity, prepare_add_on], account: hooli, addOn: build-pack }]
- level: 2
  as: blair
  steps:
    - say: "Müller signed order form OF-318 for the Analytics add-on, running to 31 December 2031. Please put it on their account."
      expect:
        [
          {
            tool: [prepare_add_on, prepare_quantity],
            account: mueller,
            addOn: analytics,
            reference: OF-318,
            until: "2031-12-31",
          },
        ]
