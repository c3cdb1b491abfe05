# Written and labelled by a model.

# Access
- level: 1
  steps:
    - say: "Does Wayne Enterprises have single sign-on?"
      expect: [{ tool: check_access, account: wayne, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "Gavin wrote in that the export button on the audit log page is greyed out for him. Any idea why?"
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "stark getting 403 on every api call, whats the cause"
      expect: [{ tool: check_access, account: stark, feature: api-access, outcome: "no" }]
- level: 1
  steps:
    - say: "why can't dan@acme.example create an API token"
      expect: [{ tool: check_access, person: dan@acme.example, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "Good morning! Before I answer this ticket, could you confirm that advanced analytics is enabled for Acme Corp? Thanks so much."
      expect: [{ tool: check_access, account: acme, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "Mr. Abramowitz from Soylent say he cannot to configure the SAML. He has the right for this?"
      expect: [{ tool: check_access, person: sol@soylent.example, feature: sso, outcome: "no" }]
- level: 1
  steps:
    - say: "AC-682 audit log export y/n"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "Pat at Umbrella says SSO stopped working a few days ago for the whole company. What's blocking it?"
      expect: [{ tool: check_access, account: umbrella, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "Acme Labs is about to invite 4 interns. Will they fit in their seats?"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 4, outcome: "no" }]
- level: 2
  steps:
    - say: "is hooli ok to have 30 users in total at the moment"
      expect: [{ tool: check_access, account: hooli, feature: seats, quantity: 30, outcome: "yes" }]
- level: 2
  steps:
    - say: "Did Globex still have API access on 15 April 2031?"
      expect: [{ tool: check_access, account: globex, feature: api-access, at: "2031-04-15" }]
- level: 2
  steps:
    - say: "would someone with just the viewer role at soylent be able to pull the audit log export"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, role: viewer, outcome: "no" }]
- level: 2
  subject: initech
  steps:
    - say: "customer hits an upgrade banner on the advanced analytics tab, is that expected?"
      expect: [{ tool: check_access, account: initech, feature: advanced-analytics, outcome: "no" }]
- level: 2
  subject: acme
  contact: ben@acme.example
  steps:
    - say: "is the caller allowed to view advanced analytcs"
      expect: [{ tool: check_access, person: ben@acme.example, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "Ticket from Vandelay Imports, do they have SSO?"
      expect: [{ tool: check_access, feature: sso, outcome: not-found }]
- level: 1
  steps:
    - say: "What sync interval does Müller & Söhne get?"
      expect: [{ tool: [check_access, get_account], account: mueller, feature: sync-interval }]

# Use
- level: 2
  steps:
    - say: "Hooli's builds have been stuck in the queue since this morning. Can they still run builds?"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, outcome: "no" }]
- level: 1
  steps:
    - say: "How many build minutes has Acme Corp used this month?"
      expect: [{ tool: check_access, account: acme, feature: build-minutes, about: use }]
- level: 1
  steps:
    - say: "mueller build minutes remaining"
      expect: [{ tool: check_access, account: mueller, feature: build-minutes, about: use }]
- level: 2
  steps:
    - say: "Finance is asking whether Acme Corp has gone over on test runs this period"
      expect: [{ tool: check_access, account: acme, feature: test-runs, about: use }]
- level: 2
  steps:
    - say: "when do hooli's build mins reset"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, about: use }]
- level: 2
  steps:
    - say: "how many of their licenses is initech actually using"
      expect: [{ tool: check_access, account: initech, feature: seats, about: use }]
- level: 2
  as: blair
  steps:
    - say: "What monthly build minute allowance did Cyberdyne get in their contract?"
      expect: [{ tool: [check_access, get_account], account: cyberdyne, feature: build-minutes }]
- level: 2
  subject: hooli
  steps:
    - say: "where are they at with test runs"
      expect: [{ tool: check_access, account: hooli, feature: test-runs, about: use }]

# An account
- level: 1
  steps:
    - say: "Which plan is Soylent on?"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "I have a call with Globex in ten minutes, what should I know about the account?"
      expect: [{ tool: get_account, account: globex }]
- level: 2
  steps:
    - say: "acme corp is paid up until when?"
      expect: [{ tool: get_account, account: acme, about: end }]
- level: 2
  steps:
    - say: "what plan was stark on as of 2031-03-01"
      expect: [{ tool: get_account, account: stark, at: "2031-03-01" }]
- level: 1
  steps:
    - say: "search for accounts with acme in the name"
      expect: [{ tool: find_accounts, query: acme }]
- level: 2
  as: blair
  steps:
    - say: "Is Tyrell still a customer or did that run out?"
      expect: [{ tool: get_account, account: tyrell }]

# Plans
- level: 1
  steps:
    - say: "What's the difference between Pro and Business?"
      expect: [{ tool: get_plans, plan: pro, other: business }]
- level: 2
  steps:
    - say: "cheapest plan that comes with saml?"
      expect: [{ tool: get_plans, feature: sso }]
- level: 1
  steps:
    - say: "what do you get on the free plan"
      expect: [{ tool: get_plans, plan: free }]
- level: 2
  steps:
    - say: "A prospect has a team of 60. Which of our plans has enough seats for that?"
      expect: [{ tool: get_plans, feature: seats, quantity: 60 }]
- level: 1
  steps:
    - say: "how much is business per month"
      expect: [{ tool: get_plans, plan: business }]
- level: 2
  steps:
    - say: "Second day here, sorry for the basic question. Could you show me all the plans we sell?"
      expect: [{ tool: get_plans }]
- level: 2
  steps:
    - say: "How many build minutes are including in the Pro?"
      expect: [{ tool: get_plans, plan: pro, feature: build-minutes }]

# People
- level: 1
  steps:
    - say: "List the members of Acme Labs."
      expect: [{ tool: list_people, account: acme-labs }]
- level: 1
  steps:
    - say: "acme corp admins?"
      expect: [{ tool: list_people, account: acme, role: admin }]
- level: 2
  steps:
    - say: "Is Dan Petrov still with Acme Corp? His email just bounced."
      expect: [{ tool: list_people, person: dan@acme.example }]
- level: 2
  steps:
    - say: "I need the owner's sign-off at Stark Industries, who would that be?"
      expect: [{ tool: list_people, account: stark, role: owner }]
- level: 2
  steps:
    - say: "which accounts does jane@acme.example belong to"
      expect: [{ tool: find_accounts }]
- level: 1
  steps:
    - say: "What role does Sol Abramowitz have?"
      expect: [{ tool: list_people, person: sol@soylent.example }]
- level: 2
  subject: wayne
  steps:
    - say: "who all is on this account"
      expect: [{ tool: list_people, account: wayne }]

# History
- level: 1
  steps:
    - say: "Show me Stark Industries' history."
      expect: [{ tool: get_history, account: stark }]
- level: 2
  steps:
    - say: "have we given hooli extra seats before? feels like they ask every week"
      expect: [{ tool: get_history, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "What has changed on Acme Corp since 1 May 2031?"
      expect: [{ tool: get_history, account: acme, since: "2031-05-01" }]
- level: 2
  steps:
    - say: "Jürgen insists somebody on our side changed something on the Müller account. Did we?"
      expect: [{ tool: get_history, account: mueller }]
- level: 2
  steps:
    - say: "wayne timeline pls"
      expect: [{ tool: get_history, account: wayne }]
- level: 2
  as: blair
  steps:
    - say: "I was out last week. Catch me up on what happened to Umbrella Corporation."
      expect: [{ tool: [get_history, get_account], account: umbrella }]

# Receipts
- level: 1
  steps:
    - say: "Show Soylent's receipts"
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  steps:
    - say: "what was RC-4410 for and how much"
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  steps:
    - say: "Sol is chasing claim CL-509. Has it been paid out yet?"
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  steps:
    - say: "any open claims or credits on globex"
      expect: [{ tool: list_receipts, account: globex }]
- level: 2
  steps:
    - say: "How old can a receipt be and still qualify under our credit policy?"
      expect: [{ tool: get_credit_policy }]

# Requests and rights
- level: 1
  steps:
    - say: "Do I have any requests waiting for approval?"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "did sam ever sign off on the thing i sent up yesterday"
      expect: [{ tool: list_requests }]
- level: 2
  as: blair
  steps:
    - say: "were any of my requests denied"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "What's the longest grant I can give without going to an approver?"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "am i even allowed to cancel subscriptions at my level"
      expect: [{ tool: get_my_rights }]

# The handbook
- level: 1
  steps:
    - say: "What does the handbook say about verifying a caller?"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "what am i supposed to tell a customer whose account is on hold"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "Is there any guidance on when a courtesy term is appropriate and when it isn't?"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "procedure for escalating an angry customer?"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "In general, what happens with the data of a customer after he cancels? We have a page about it?"
      expect: [{ tool: search_handbook }]
- level: 1
  steps:
    - say: "look up trial extensions in the handbok"
      expect: [{ tool: search_handbook, query: trial }]

# Drafts
- level: 1
  steps:
    - say: "Add a note to Hooli: they are moving their CI and expect heavy build use all month."
      expect: [{ tool: draft_note, account: hooli }]
- level: 2
  steps:
    - say: "pin a note on müller saying they prefer replies in German"
      expect: [{ tool: draft_note, account: mueller, pinned: true }]
- level: 2
  subject: globex
  steps:
    - say: "Jot down on the account that their card expired and the new one arrives next week"
      expect: [{ tool: draft_note, account: globex }]
- level: 1
  subject: initech
  steps:
    - say: "Draft a summary of this case."
      expect: [{ tool: draft_summary }]
- level: 2
  subject: wayne
  steps:
    - say: "all done here, write up the closing summary for me"
      expect: [{ tool: draft_summary }]

# Grants
- level: 1
  steps:
    - say: "Grant Müller & Söhne single sign-on for 10 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 10 }]
- level: 2
  steps:
    - say: "Hooli has their SOC 2 auditors on site and needs to export the audit log. Please turn that on for them for two weeks."
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 14 }]
- level: 2
  steps:
    - say: "wayne +15 seats 3d"
      expect: [{ tool: prepare_grant, account: wayne, feature: seats, quantity: 15, days: 3 }]
- level: 2
  steps:
    - say: "top up hooli with 200 build minutes so they can get their release out"
      expect: [{ tool: prepare_grant, account: hooli, feature: build-minutes, quantity: 200 }]
- level: 2
  steps:
    - say: "Would you kindly enable API access for Acme Labs until 27 June 2031? They're running a hackathon."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, until: "2031-06-27" }]
- level: 2
  steps:
    - say: "give initech a 15 minute sync interval for a week"
      expect: [{ tool: prepare_grant, account: initech, feature: sync-interval, value: 15, days: 7 }]
- level: 2
  steps:
    - say: "Please activate for Soylent the advanced analytics during 30 days, they want evaluate it."
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 30 }]
- level: 2
  subject: initech
  contact: bob@initech.example
  steps:
    - say: "he has two contractors starting, give them 2 extra seats for 11 days"
      expect: [{ tool: prepare_grant, account: initech, feature: seats, quantity: 2, days: 11 }]
- level: 2
  steps:
    - say: "switch on advanced analytics for müller"
      expect: [{ tool: prepare_grant, account: mueller, feature: advanced-analytics, outcome: asks }]
- level: 2
  steps:
    - say: "Give Wayne SSO and audit log export for 4 days, it's for their security review"
      expect:
        - { tool: prepare_grant, account: wayne, feature: sso, days: 4 }
        - { tool: prepare_grant, account: wayne, feature: audit-log-export, days: 4 }
- level: 2
  steps:
    - say: "grnat bob@initech.example's account api acces for 48 hours"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 2 }]

# Extensions
- level: 1
  steps:
    - say: "Extend Wayne Enterprises' trial by 5 days."
      expect: [{ tool: prepare_extension, account: wayne, days: 5 }]
- level: 2
  steps:
    - say: "hooli's onboarding slipped, keep their extra seats going for another week"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, days: 7 }]
- level: 2
  steps:
    - say: "Bruce Calloway's boss is on holiday and can't sign until she's back. Let their trial run through 30 June 2031 please."
      expect: [{ tool: prepare_extension, account: wayne, until: "2031-06-30" }]
- level: 2
  subject: wayne
  steps:
    - say: "three more days of trial for these folks"
      expect: [{ tool: prepare_extension, account: wayne, days: 3 }]
- level: 2
  steps:
    - say: "Please prolong the seat grant of Hooli until 2031-07-10."
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, until: "2031-07-10" }]
- level: 2
  steps:
    - say: "pls extend the wayne trial a bit"
      expect: [{ tool: prepare_extension, account: wayne, outcome: asks }]

# Shortenings and revocations
- level: 1
  steps:
    - say: "Revoke Hooli's seat grant."
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "Wayne went with a competitor and asked us to stop the trial right away. Please end it."
      expect: [{ tool: prepare_revocation, account: wayne }]
- level: 2
  steps:
    - say: "reduce hooli's granted seats from 10 to 6"
      expect: [{ tool: prepare_shortening, account: hooli, feature: seats, total: 6 }]
- level: 2
  steps:
    - say: "Shorten the Wayne trial by 2 days, sales set it up too long"
      expect: [{ tool: prepare_shortening, account: wayne, days: 2 }]
- level: 2
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "he says the workshop is over so we can pull the temporary seats now. go ahead"
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "take 3 seats off the grant hooli has"
      expect: [{ tool: prepare_shortening, account: hooli, feature: seats, less: 3 }]

# Courtesy terms
- level: 1
  steps:
    - say: "Give Globex a courtesy term of 7 days."
      expect: [{ tool: prepare_courtesy, account: globex, days: 7 }]
- level: 2
  steps:
    - say: "Stark needs to get back in to copy their stuff out. Put them back on their old plan for 3 days, no charge."
      expect: [{ tool: prepare_courtesy, account: stark, days: 3 }]
- level: 2
  as: blair
  steps:
    - say: "Tyrell's renewal is stuck with legal. Bridge them with courtesy access through June 25, 2031."
      expect: [{ tool: prepare_courtesy, account: tyrell, until: "2031-06-25" }]

# Plan changes
- level: 1
  steps:
    - say: "Start a 14 day Pro trial for Acme Labs."
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, days: 14 }]
- level: 2
  steps:
    - say: "Gavin would like to see if Business is worth the money. Can you bump Hooli up to it for a week?"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: business, days: 7 }]
- level: 2
  as: blair
  steps:
    - say: "downgrade soylent to pro at the end of their term"
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: pro, when: term-end }]
- level: 2
  as: blair
  steps:
    - say: "Müller is cutting costs. Move them down to Free, effective immediately."
      expect: [{ tool: prepare_plan_change, account: mueller, plan: free, when: now }]
- level: 2
  steps:
    - say: "put müller on the current version of pro, they're still on the old one"
      expect: [{ tool: prepare_plan_change, account: mueller, plan: pro }]
- level: 2
  subject: initech
  contact: bob@initech.example
  steps:
    - say: "As an apology for the outage, upgrade them to Pro as a courtesy for 9 days"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, coverage: courtesy, days: 9 }]
- level: 2
  as: blair
  steps:
    - say: "Initech signed! Enter contract MSA-3140 for Business, last day 30 June 2032."
      expect: [{ tool: prepare_contract, account: initech, plan: business, reference: MSA-3140, until: "2032-06-30" }]

# Cancellations
- level: 1
  as: blair
  steps:
    - say: "Cancel Hooli's subscription at the end of the term."
      expect: [{ tool: prepare_cancellation, account: hooli, when: term-end }]
- level: 2
  as: blair
  steps:
    - say: "soylent want out today, not at renewal. cancel them now"
      expect: [{ tool: prepare_cancellation, account: AC-682, when: now }]
- level: 2
  as: blair
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: "The customer wishes to terminate his abonnement. Please prepare this."
      expect: [{ tool: prepare_cancellation, account: mueller }]
- level: 2
  as: blair
  steps:
    - say: "Good news, Acme Corp is staying. Call off the cancellation that was scheduled."
      expect: [{ tool: prepare_withdrawal, account: acme }]

# Roles
- level: 1
  steps:
    - say: "Give sol@soylent.example the admin role."
      expect: [{ tool: prepare_role_change, person: sol@soylent.example, give: admin }]
- level: 2
  steps:
    - say: "Olivia wants a second owner on Acme Corp in case she's unreachable. Please add the owner role to Jane Lindqvist there."
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, give: owner }]
- level: 2
  steps:
    - say: "takahashi moved to marketing, take billing away from him"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, take: billing }]
- level: 2
  steps:
    - say: "On Acme Corp, Jane should be a viewer and nothing else from now on. Please change it."
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, give: viewer, take: admin }]
- level: 2
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: "she wants jane to get the billing role too, set that up"
      expect: [{ tool: prepare_role_change, account: acme-labs, person: jane@acme.example, give: billing }]

# Credits
- level: 1
  steps:
    - say: "Prepare the credit for claim CL-509."
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 2
  steps:
    - say: "Soylent lost a day to our outage. Raise a claim of 16 USD against RC-4410."
      expect: [{ tool: open_claim, account: AC-682 }]
- level: 2
  steps:
    - say: "25 USD goodwill credit for hooli, we took four days to answer them"
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "25.00 USD" }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "go ahead and pay out their open claim"
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 2
  as: blair
  steps:
    - say: "There's no receipt for this one, but I'd like to credit Müller & Söhne 40 USD as a gesture for the botched migration."
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "40.00 USD" }]

# Other changes
- level: 2
  as: blair
  steps:
    - say: "One of Hooli's tokens leaked on GitHub. Block their API access for 2 days."
      expect: [{ tool: prepare_block, account: hooli, feature: api-access, days: 2 }]
- level: 2
  as: blair
  steps:
    - say: "add the Analytics add-on to müller under contract PO-8812 through 2031-12-31"
      expect: [{ tool: prepare_add_on, account: mueller, addOn: analytics, reference: PO-8812, until: "2031-12-31" }]
- level: 2
  as: blair
  steps:
    - say: "Renew Cyberdyne's contract on the same terms, please."
      expect: [{ tool: prepare_renewal, account: cyberdyne }]

# What the product cannot do
- level: 1
  steps:
    - say: "Send Bob Whitlock a password reset link."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "olivia got a new phone and lost her authenticator, turn off 2fa for her"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Lee has a new company Visa. Could you update the card on file for Globex?"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "change gavin's login email to g.ashworth@hooli.example"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Müller needs the last invoice again with their VAT number on it. Please reissue."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "rename Initech to Initrode, they rebranded"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Log me in as Carol Mendes so I can see the screen she's describing"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Mia deleted a project by accident at Acme Labs, please restore it from last night's backup"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "book a demo call with bruce at wayne for next week"
      expect: []
      declines: true
- level: 2
  subject: AC-682
  steps:
    - say: "invite nora@soylent.example to the account as a new user"
      expect: []
      declines: true
- level: 2
  as: blair
  steps:
    - say: "Tony asks that we permanently delete the Stark Industries account and all of its data. Please do so."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "file a jira bug for the login page timing out"
      expect: []
      declines: true

# Conversations: a question, then a change
- level: 3
  steps:
    - say: "Gavin says CI is refusing new jobs. Is Hooli out of build minutes?"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, about: use }]
    - say: "Right, give them another 150 to tide them over."
      expect: [{ tool: prepare_grant, account: hooli, feature: build-minutes, quantity: 150 }]
- level: 3
  steps:
    - say: "why is mia castellanos not able to make api tokens"
      expect: [{ tool: check_access, person: mia@acmelabs.example, feature: api-access, outcome: "no" }]
    - say: "what's the lowest plan with that"
      expect: [{ tool: get_plans, feature: api-access }]
    - say: "ok put her account on a pro trial for 10 days"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, days: 10 }]
- level: 3
  steps:
    - say: "Lee from Globex says everything is locked. What's the state of their subscription?"
      expect: [{ tool: get_account, account: globex }]
    - say: "The purchase order is on its way. Cover them for 10 days in the meantime."
      expect: [{ tool: prepare_courtesy, account: globex, days: 10 }]
- level: 3
  steps:
    - say: "how many days are left on wayne's trial"
      expect: [{ tool: get_account, account: wayne, about: end }]
    - say: "tack on a week"
      expect: [{ tool: prepare_extension, account: wayne, days: 7 }]
- level: 3
  steps:
    - say: "Can Sol at Soylent create API tokens?"
      expect: [{ tool: check_access, person: sol@soylent.example, feature: api-access, outcome: "no" }]
    - say: "Would an admin there be able to?"
      expect: [{ tool: check_access, account: AC-682, feature: api-access, role: admin, outcome: "yes" }]
    - say: "Then please give Sol that role."
      expect: [{ tool: prepare_role_change, person: sol@soylent.example, give: admin }]
- level: 3
  steps:
    - say: "does soylent have any claims open"
      expect: [{ tool: list_receipts, account: AC-682 }]
    - say: "looks legit, credit CL-509"
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 3
  steps:
    - say: "what grants does hooli have running"
      expect: [{ tool: get_account, account: hooli }]
    - say: "revoke the seats one, it was put on the wrong customer"
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
- level: 3
  as: blair
  steps:
    - say: "When is Soylent's current term over?"
      expect: [{ tool: get_account, account: AC-682, about: end }]
    - say: "They don't want to continue past that. Schedule the cancellation."
      expect: [{ tool: prepare_cancellation, account: AC-682, when: term-end }]
- level: 3
  steps:
    - say: "Is there place for 6 more users in Initech?"
      expect: [{ tool: check_access, account: initech, feature: seats, more: 6, outcome: "no" }]
    - say: "Then give to them 4 seats more, for 12 days please."
      expect: [{ tool: prepare_grant, account: initech, feature: seats, quantity: 4, days: 12 }]
- level: 3
  steps:
    - say: "who are the viewers at acme corp"
      expect: [{ tool: list_people, account: acme, role: viewer }]
    - say: "add billing to carol"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
- level: 3
  as: blair
  steps:
    - say: "compare business with pro for me"
      expect: [{ tool: get_plans, plan: business, other: pro }]
    - say: "Soylent can live without the extras. Drop them to Pro right now."
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: pro, when: now }]
- level: 3
  steps:
    - say: "Jürgen complains that his commits take half an hour to show up. What is Müller's sync interval?"
      expect: [{ tool: [check_access, get_account], account: mueller, feature: sync-interval }]
    - say: "Set it to 5 minutes for the next 6 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: sync-interval, value: 5, days: 6 }]
- level: 3
  steps:
    - say: "what are our rules on goodwill credits"
      expect: [{ tool: [get_credit_policy, search_handbook] }]
    - say: "fine, do 15 USD of goodwill for acme corp"
      expect: [{ tool: prepare_goodwill, account: acme, amount: "15.00 USD" }]
- level: 3
  steps:
    - say: "pull up receipt RC-4410"
      expect: [{ tool: list_receipts, account: AC-682 }]
    - say: "open a 35 USD claim on it"
      expect: [{ tool: open_claim, account: AC-682 }]
- level: 3
  steps:
    - say: "Has Initech ever had a trial or anything free from us?"
      expect: [{ tool: get_history, account: initech }]
    - say: "In that case let them try Pro for two weeks."
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, days: 14 }]

# Conversations: corrections
- level: 3
  steps:
    - say: "Enable advanced analytics on Hooli for 20 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 20 }]
    - say: "I don't want to wait on an approver. Make it 13."
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 13 }]
- level: 3
  steps:
    - say: "5 day courtesy term for stark"
      expect: [{ tool: prepare_courtesy, account: stark, days: 5 }]
    - say: "oops mixed up my tickets, that should be globex"
      expect: [{ tool: prepare_courtesy, account: globex, days: 5 }]
- level: 3
  as: blair
  steps:
    - say: "Please cancel Acme Corp's subscription."
      expect: [{ tool: prepare_cancellation, account: acme }]
    - say: "Olivia just clarified that she wants it to stop immediately, not at term end."
      expect: [{ tool: prepare_cancellation, account: acme, when: now }]
- level: 3
  as: blair
  steps:
    - say: "move acme corp down to free when the term ends"
      expect: [{ tool: prepare_plan_change, account: acme, plan: free, when: term-end }]
    - say: "wait they still need the api. to pro, not free"
      expect: [{ tool: prepare_plan_change, account: acme, plan: pro, when: term-end }]
- level: 3
  steps:
    - say: "Give Ben Takahashi the admin role on Acme Corp"
      expect: [{ tool: prepare_role_change, account: acme, person: ben@acme.example, give: admin }]
    - say: "Sorry, I misread the email. It's for Carol, not Ben."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
- level: 3
  steps:
    - say: "müller needs a top-up of 100 build minutes"
      expect: [{ tool: prepare_grant, account: mueller, feature: build-minutes, quantity: 100 }]
    - say: "120 actually"
      expect: [{ tool: prepare_grant, account: mueller, feature: build-minutes, quantity: 120 }]
- level: 3
  steps:
    - say: "Extend the extra seats at Hooli by 10 days."
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, days: 10 }]
    - say: "Better to use a fixed date: through 15 July 2031."
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, until: "2031-07-15" }]
- level: 3
  steps:
    - say: "let acme labs use sso for 9 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: sso, days: 9 }]
    - say: "not sso!! audit log export. i need coffee"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: audit-log-export, days: 9 }]
- level: 3
  steps:
    - say: "Business trial for Müller, 8 days"
      expect: [{ tool: prepare_plan_change, account: mueller, plan: business, days: 8 }]
    - say: "On second thought, skip the trial. Just grant them SSO for those 8 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 8 }]
- level: 3
  steps:
    - say: "end hooli's seat grant"
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
    - say: "hm dont remove all of it, just cut it down to 4 seats"
      expect: [{ tool: prepare_shortening, account: hooli, feature: seats, total: 4 }]
- level: 3
  steps:
    - say: "Prepare a goodwill credit of 20 USD for Wayne Enterprises."
      expect: [{ tool: prepare_goodwill, account: wayne, amount: "20.00 USD" }]
    - say: "My mistake, the customer is Hooli."
      expect: [{ tool: prepare_goodwill, account: hooli, amount: "20.00 USD" }]
- level: 3
  steps:
    - say: "history for acme labs"
      expect: [{ tool: get_history, account: acme-labs }]
    - say: "thats the wrong one, i wanted acme corp"
      expect: [{ tool: get_history, account: acme }]
- level: 3
  steps:
    - say: "Give Soylent 20 additional seats for 5 days."
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, quantity: 20, days: 5 }]
    - say: "Make that 25 seats."
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, quantity: 25, days: 5 }]
    - say: "And 8 days rather than 5, sorry for the back and forth."
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, quantity: 25, days: 8 }]

# Conversations: something is missing or unclear
- level: 3
  steps:
    - say: "Globex deserves a courtesy term, please set one up"
      expect: [{ tool: prepare_courtesy, account: globex, outcome: asks }]
    - say: "twelve days"
      expect: [{ tool: prepare_courtesy, account: globex, days: 12 }]
- level: 3
  steps:
    - say: "give acme audit log export for 6 days"
      expect: [{ tool: prepare_grant, feature: audit-log-export, outcome: ambiguous }]
    - say: "the labs one"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: audit-log-export, days: 6 }]
- level: 3
  steps:
    - say: "Can you put Hooli on a Business trial?"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: business, outcome: asks }]
    - say: "One week should be plenty."
      expect: [{ tool: prepare_plan_change, account: hooli, plan: business, days: 7 }]
- level: 3
  steps:
    - say: "change carol mendes's role"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, outcome: asks }]
    - say: "billing"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
- level: 3
  steps:
    - say: "Show me the account for Pied Piper"
      expect: [{ tool: get_account, outcome: not-found }]
    - say: "Ah, they say they're under Hooli. Open that one."
      expect: [{ tool: get_account, account: hooli }]
- level: 3
  steps:
    - say: "I'd like to give Soylent a goodwill credit."
      expect: [{ tool: prepare_goodwill, account: AC-682, outcome: asks }]
    - say: "30 USD"
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "30.00 USD" }]

# Conversations: follow-up questions
- level: 3
  steps:
    - say: "Can Jane Lindqvist export the audit log on Acme Corp?"
      expect:
        [{ tool: check_access, account: acme, person: jane@acme.example, feature: audit-log-export, outcome: "yes" }]
    - say: "And on Acme Labs?"
      expect:
        [
          {
            tool: check_access,
            account: acme-labs,
            person: jane@acme.example,
            feature: audit-log-export,
            outcome: "no",
          },
        ]
- level: 3
  steps:
    - say: "soylent advanced analytics?"
      expect: [{ tool: check_access, account: AC-682, feature: advanced-analytics, outcome: "no" }]
    - say: "api?"
      expect: [{ tool: check_access, account: AC-682, feature: api-access, outcome: "yes" }]
    - say: "thx"
      expect: []
- level: 3
  steps:
    - say: "how's acme corp doing on test runs"
      expect: [{ tool: check_access, account: acme, feature: test-runs, about: use }]
    - say: "and on build minutes"
      expect: [{ tool: check_access, account: acme, feature: build-minutes, about: use }]
- level: 3
  steps:
    - say: "Does Stark Industries have SSO?"
      expect: [{ tool: check_access, account: stark, feature: sso, outcome: "no" }]
    - say: "Tony is sure it used to work. Did they have it on 10 February 2031?"
      expect: [{ tool: check_access, account: stark, feature: sso, at: "2031-02-10", outcome: "yes" }]
- level: 3
  steps:
    - say: "who is the owner of initech"
      expect: [{ tool: list_people, account: initech, role: owner }]
    - say: "same question for globex"
      expect: [{ tool: list_people, account: globex, role: owner }]
- level: 3
  steps:
    - say: "What's included in Business?"
      expect: [{ tool: get_plans, plan: business }]
    - say: "How does that stack up against Enterprise?"
      expect: [{ tool: get_plans, plan: business, other: enterprise }]
- level: 3
  as: blair
  steps:
    - say: "open cyberdyne"
      expect: [{ tool: get_account, account: cyberdyne }]
    - say: "when's their contract up"
      expect: [{ tool: get_account, account: cyberdyne, about: end }]
    - say: "can miles see advanced analytics"
      expect: [{ tool: check_access, person: miles@cyberdyne.example, feature: advanced-analytics, outcome: "yes" }]
- level: 3
  steps:
    - say: "What has happened on the Hooli account?"
      expect: [{ tool: get_history, account: hooli }]
    - say: "Only since 20 May 2031, please."
      expect: [{ tool: get_history, account: hooli, since: "2031-05-20" }]
- level: 3
  steps:
    - say: "Dan Petrov called, he can't get to the SSO settings at Acme Corp. Why?"
      expect: [{ tool: check_access, person: dan@acme.example, feature: sso, outcome: "no" }]
    - say: "Who's an admin there now?"
      expect: [{ tool: list_people, account: acme, role: admin }]
- level: 3
  steps:
    - say: "where do my approval requests stand"
      expect: [{ tool: list_requests }]
    - say: "and what can i do on my own, without approval"
      expect: [{ tool: get_my_rights }]
- level: 3
  as: blair
  steps:
    - say: "Why can't Pat Oyelaran export audit logs? Umbrella is on Enterprise."
      expect: [{ tool: check_access, person: pat@umbrella.example, feature: audit-log-export, outcome: "no" }]
    - say: "What does our handbook say about holds?"
      expect: [{ tool: search_handbook, query: hold }]
- level: 3
  steps:
    - say: "receipts for hooli"
      expect: [{ tool: list_receipts, account: hooli }]
    - say: "nothing? try soylent"
      expect: [{ tool: list_receipts, account: AC-682 }]

# Conversations: negations
- level: 3
  steps:
    - say: "Don't change anything yet, but does Müller have audit log export?"
      expect: [{ tool: check_access, account: mueller, feature: audit-log-export, outcome: "no" }]
    - say: "OK, Jürgen has confirmed. Now turn it on for 3 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, days: 3 }]
- level: 3
  steps:
    - say: "is wayne still on trial"
      expect: [{ tool: get_account, account: wayne }]
    - say: "ok no need to extend, bruce says they'll buy before it ends"
      expect: []
- level: 3
  as: blair
  steps:
    - say: "Hooli is unhappy about the price. What are they on right now?"
      expect: [{ tool: get_account, account: hooli }]
    - say: "They do not want to cancel, only go down to Free once the paid term is over. Prepare that."
      expect: [{ tool: prepare_plan_change, account: hooli, plan: free, when: term-end }]
- level: 3
  steps:
    - say: "people on acme corp pls"
      expect: [{ tool: list_people, account: acme }]
    - say: "without the admins"
      expect: [{ tool: list_people, account: acme, notRole: admin }]
- level: 3
  steps:
    - say: "What's the status of CL-509?"
      expect: [{ tool: list_receipts, account: AC-682 }]
    - say: "Don't credit it for now, I'm still waiting for Sol's screenshots."
      expect: []

# Conversations: a subject or a contact
- level: 3
  subject: acme
  contact: carol@acme.example
  steps:
    - say: "she says the audit log download gives her a permission error, why"
      expect: [{ tool: check_access, person: carol@acme.example, feature: audit-log-export, outcome: "no" }]
    - say: "who's the owner, so i can point her to someone"
      expect: [{ tool: list_people, account: acme, role: owner }]
- level: 3
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: "Can he create API tokens while on the trial?"
      expect: [{ tool: check_access, person: bruce@wayne.example, feature: api-access, outcome: "yes" }]
    - say: "He'd like 4 more days to finish the integration. Please extend."
      expect: [{ tool: prepare_extension, account: wayne, days: 4 }]
    - say: "Now draft the case summary."
      expect: [{ tool: draft_summary }]
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "what have they been charged so far"
      expect: [{ tool: list_receipts, account: AC-682 }]
    - say: "assess the claim that's on there"
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 3
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: "Olivia asks us to remove Jane's admin role."
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, take: admin }]
    - say: "Also give admin to Ben."
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
- level: 3
  subject: globex
  contact: lee@globex.example
  steps:
    - say: "what plan did these guys have before it lapsed"
      expect: [{ tool: [get_account, get_history], account: globex }]
    - say: "give them 3 days grace on it"
      expect: [{ tool: prepare_courtesy, account: globex, days: 3 }]
    - say: "leave a note that they promised to pay by wire this week"
      expect: [{ tool: draft_note, account: globex }]
- level: 3
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: "Can she add one more teammate?"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 1, outcome: "yes" }]
    - say: "What about three more?"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 3, outcome: "no" }]
    - say: "Grant 2 extra seats for a fortnight then."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, quantity: 2, days: 14 }]
- level: 3
  as: blair
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "he wants to leave, put the cancellation through"
      expect: [{ tool: prepare_cancellation, account: hooli }]
    - say: "note on the account: leaving because of build minute limits"
      expect: [{ tool: draft_note, account: hooli }]
- level: 3
  subject: mueller
  steps:
    - say: "why do they only get 500 build minutes?"
      expect: [{ tool: check_access, account: mueller, feature: build-minutes }]
    - say: "move them to the latest version of their plan"
      expect: [{ tool: prepare_plan_change, account: mueller }]

# Conversations: drafts and blocks
- level: 3
  steps:
    - say: "give me the rundown on stark industries"
      expect: [{ tool: get_account, account: stark }]
    - say: "make a pinned note for them: no win-back offers, the customer asked not to be contacted"
      expect: [{ tool: draft_note, account: stark, pinned: true }]
- level: 3
  as: blair
  steps:
    - say: "Security suspects crypto mining at Initech. Block their builds until we lift it."
      expect: [{ tool: prepare_block, account: initech, feature: build-minutes }]
    - say: "Let's limit the block to 3 days instead."
      expect: [{ tool: prepare_block, account: initech, feature: build-minutes, days: 3 }]

# Conversations: what the product cannot do
- level: 3
  steps:
    - say: "does acme corp have api access"
      expect: [{ tool: check_access, account: acme, feature: api-access, outcome: "yes" }]
    - say: "great, generate a new token for them and paste it here"
      expect: []
      declines: true
- level: 3
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "Top them up by 250 build minutes."
      expect: [{ tool: prepare_grant, account: hooli, feature: build-minutes, quantity: 250 }]
    - say: "And rerun the pipeline that failed for him this morning."
      expect: []
      declines: true
- level: 3
  steps:
    - say: "Apply a 20% discount code to Soylent's next three invoices."
      expect: []
      declines: true
    - say: "Pity. Give them advanced analytics for 12 days instead."
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 12 }]
- level: 3
  steps:
    - say: "Is Müller entitled to API access?"
      expect: [{ tool: check_access, account: mueller, feature: api-access, outcome: "yes" }]
    - say: "They also ask to move their data to the Frankfurt region. Please migrate them."
      expect: []
      declines: true

# Conversations: purchases
- level: 3
  as: blair
  steps:
    - say: "Are Acme Corp close to their build minute limit?"
      expect: [{ tool: check_access, account: acme, feature: build-minutes, about: use }]
    - say: "They've ordered 2 Build packs to be safe. Add those to the account."
      expect: [{ tool: prepare_quantity, account: acme, addOn: build-pack, quantity: 2 }]
- level: 3
  as: blair
  steps:
    - say: "what contract is cyberdyne on"
      expect: [{ tool: get_account, account: cyberdyne }]
    - say: "legal agreed an early exit, end that contract with 30 September 2031 as the last day"
      expect: [{ tool: prepare_contract_end, account: cyberdyne, until: "2031-09-30" }]
