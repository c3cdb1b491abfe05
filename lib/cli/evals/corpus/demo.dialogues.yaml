# Written and labelled by a model.

# Conversations and corrections
- level: 3
  steps:
    - say: "initech is evaluating okta, give them sso for 5 days"
      expect: [{ tool: prepare_grant, account: initech, feature: sso, days: 5 }]
    - say: "hmm their IT guy is off till monday, make it 7"
      expect: [{ tool: prepare_grant, account: initech, feature: sso, days: 7 }]
      cards: 1
    - confirm: "Evaluating Okta before they upgrade"
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "switch on advanced analytics for hooli for 3 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 3 }]
    - say: "no sorry i meant audit log export"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 3 }]
      cards: 1
- level: 3
  steps:
    - say: "Please grant Initech API access for ten days."
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 10 }]
    - say: "Apologies, I had the wrong ticket open. That should be for Acme Labs."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 10 }]
      cards: 1
- level: 3
  steps:
    - say: "mueller +5 seats for 2 weeks"
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, quantity: 5, days: 14 }]
    - say: "8 seats, not 5"
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, quantity: 8, days: 14 }]
      cards: 1
- level: 3
  steps:
    - say: "can carol export the audit log"
      expect: [{ tool: check_access, person: carol@acme.example, feature: audit-log-export, outcome: "no" }]
    - say: "oops wrong person, ben"
      expect: [{ tool: check_access, person: ben@acme.example, feature: audit-log-export, outcome: "yes" }]
- level: 3
  steps:
    - say: "does acme have saml"
      expect: [{ tool: check_access, feature: sso, outcome: ambiguous }]
    - say: "the labs one"
      expect: [{ tool: check_access, account: acme-labs, feature: sso, outcome: "no" }]
- level: 3
  steps:
    - say: "turn on SSO for Wayne Enterprises"
      expect: [{ tool: prepare_grant, account: wayne, feature: sso, outcome: asks }]
    - say: "4 days should do"
      expect: [{ tool: prepare_grant, account: wayne, feature: sso, days: 4 }]
      cards: 1
- level: 3
  steps:
    - say: "when does waynes trial run out"
      expect: [{ tool: get_account, account: wayne, about: end }]
    - say: "ok tack on another week"
      expect: [{ tool: prepare_extension, account: wayne, days: 7 }]
    - say: "actually just 3 days"
      expect: [{ tool: prepare_extension, account: wayne, days: 3 }]
      cards: 1
- level: 3
  steps:
    - say: "Make Carol Mendes an admin."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
    - say: "Wait, Olivia's email says billing rather than admin."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
      cards: 1
- level: 3
  steps:
    - say: "start a 14 day pro trial for acme labs"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, days: 14 }]
    - say: "scratch that, they want to try business"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: business, days: 14 }]
      cards: 1
- level: 3
  as: blair
  steps:
    - say: "cancel hooli's subscription"
      expect: [{ tool: prepare_cancellation, account: hooli }]
    - say: "not at the end of the term, they want it gone right now"
      expect: [{ tool: prepare_cancellation, account: hooli, when: now }]
      cards: 1
- level: 3
  steps:
    - say: "globex api calls all failing, do they still have api access?"
      expect: [{ tool: check_access, account: globex, feature: api-access, outcome: "no" }]
    - say: "lee says the wire is on its way. give them 5 courtesy days"
      expect: [{ tool: prepare_courtesy, account: globex, days: 5 }]
- level: 3
  steps:
    - say: "has müller got audit log export"
      expect: [{ tool: check_access, account: mueller, feature: audit-log-export, outcome: "no" }]
    - say: "let them have it for 2 days then"
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, days: 2 }]
      cards: 1
    - confirm: "Their auditor needs a one-off export"
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "can a viewer at acme corp create api tokens?"
      expect: [{ tool: check_access, account: acme, role: viewer, feature: api-access, outcome: "no" }]
    - say: "how about an admin"
      expect: [{ tool: check_access, account: acme, role: admin, feature: api-access, outcome: "yes" }]
- level: 3
  steps:
    - say: "list the accounts on pro"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "sorry, other way round, the ones NOT on pro"
      expect: [{ tool: list_accounts, notPlan: pro }]
- level: 3
  steps:
    - say: "acme labs needs extra seats for a week, set that up pls"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, outcome: asks }]
    - say: "four"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, quantity: 4, days: 7 }]
- level: 3
  steps:
    - say: "Is single sign-on enabled for this customer?"
      expect: [{ tool: check_access, feature: sso, outcome: asks }]
    - say: "It's Soylent."
      expect: [{ tool: check_access, account: AC-682, feature: sso, outcome: "yes" }]
- level: 3
  steps:
    - say: "grant hooli saml for 6 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 6 }]
    - say: "and do the same for mueller too"
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 6 }]
      cards: 2
- level: 3
  subject: acme
  contact: carol@acme.example
  steps:
    - say: 'ticket says: "I click Export on the audit log and get a permission error. What am I doing wrong?"'
      expect: [{ tool: check_access, person: carol@acme.example, feature: audit-log-export, outcome: "no" }]
    - say: "who are the admins there, i'll point her to one"
      expect: [{ tool: list_people, account: acme, role: admin }]
- level: 3
  steps:
    - say: "stark courtesy cover for 3 days please"
      expect: [{ tool: prepare_courtesy, account: stark, days: 3 }]
    - say: "change it to run until june 18"
      expect: [{ tool: prepare_courtesy, account: stark, until: "2031-06-18" }]
      cards: 1
- level: 3
  steps:
    - say: "is there room for 30 more people at mueller"
      expect: [{ tool: check_access, account: mueller, feature: seats, more: 30, outcome: "no" }]
    - say: "typo, 13 more"
      expect: [{ tool: check_access, account: mueller, feature: seats, more: 13, outcome: "yes" }]
- level: 3
  steps:
    - say: "give ben takahashi the admin role"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
    - say: "no not ben!! carol"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
      cards: 1
- level: 3
  steps:
    - say: "can jane configure sso"
      expect: [{ tool: check_access, feature: sso, outcome: ambiguous }]
    - say: "at Acme Corp"
      expect: [{ tool: check_access, account: acme, person: jane@acme.example, feature: sso, outcome: "yes" }]
- level: 3
  steps:
    - say: "does hooli have sso"
      expect: [{ tool: check_access, account: hooli, feature: sso, outcome: "no" }]
    - say: "ugh i misread the ticket, its the api they asked about"
      expect: [{ tool: check_access, account: hooli, feature: api-access, outcome: "yes" }]
    - say: "and when's their renewal"
      expect: [{ tool: get_account, account: hooli, about: end }]
- level: 2
  steps:
    - say: "give initech audit log export for 10 days, no wait, 4 days"
      expect: [{ tool: prepare_grant, account: initech, feature: audit-log-export, days: 4 }]
- level: 2
  steps:
    - say: "does globex, sorry I mean Soylent, have API access?"
      expect: [{ tool: check_access, account: AC-682, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "can olivia... actually no its carol who's asking, can she set up SAML"
      expect: [{ tool: check_access, person: carol@acme.example, feature: sso, outcome: "no" }]

# Negations
- level: 2
  steps:
    - say: "which customers aren't on the free plan"
      expect: [{ tool: list_accounts, notPlan: free }]
- level: 2
  steps:
    - say: "Who at Acme Corp is not an admin?"
      expect: [{ tool: list_people, account: acme, notRole: admin }]
- level: 2
  steps:
    - say: "show me every account that isnt active"
      expect: [{ tool: list_accounts, notState: active }]
- level: 2
  steps:
    - say: "don't extend wayne's trial, sales is already talking to them"
      expect: []
- level: 2
  as: blair
  steps:
    - say: "Jürgen changed his mind, so do NOT cancel Müller."
      expect: []
- level: 2
  steps:
    - say: "give acme labs api access, not sso, for 5 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 5 }]
- level: 2
  steps:
    - say: "not hooli but mueller: enable analytics for them for one week"
      expect: [{ tool: prepare_grant, account: mueller, feature: advanced-analytics, days: 7 }]
- level: 2
  steps:
    - say: "no need to grant anything yet, just tell me if initech has audit log export"
      expect: [{ tool: check_access, account: initech, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "what would happen if we dropped soylent down to pro? dont actually do it"
      expect: []
- level: 2
  steps:
    - say: "gavin mentioned he'd love a month of sso for free some day lol. not doing that"
      expect: []
- level: 2
  steps:
    - say: "Jane shouldn't be an admin at Acme Corp any more, please take that role off her"
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, take: admin }]
- level: 2
  steps:
    - say: "how many accounts are not on enterprise?"
      expect: [{ tool: list_accounts, notPlan: enterprise, count: true }]

# Roles and everyone
- level: 2
  steps:
    - say: "can someone with the billing role at acme corp pull the audit log export"
      expect: [{ tool: check_access, account: acme, role: billing, feature: audit-log-export, outcome: "yes" }]
- level: 2
  steps:
    - say: "Are viewers at Acme Corp able to see advanced analytics?"
      expect: [{ tool: check_access, account: acme, role: viewer, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "soylent - would a billing user be allowed to configure saml"
      expect: [{ tool: check_access, account: AC-682, role: billing, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "can all of acme corp's users export audit logs or just some"
      expect: [{ tool: check_access, account: acme, everyone: true, feature: audit-log-export }]
- level: 2
  steps:
    - say: "is everybody at hooli able to make api tokens"
      expect: [{ tool: check_access, account: hooli, everyone: true, feature: api-access }]
- level: 2
  steps:
    - say: "customer ask if admin can do the SSO configuration in Müller account, it is possible?"
      expect: [{ tool: check_access, account: mueller, role: admin, feature: sso, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "Cyberdyne are hiring an outside auditor who'll get a viewer login. Can a viewer export the audit log there?"
      expect: [{ tool: check_access, account: cyberdyne, role: viewer, feature: audit-log-export, outcome: "no" }]
- level: 2
  subject: acme
  steps:
    - say: "does every single member get to open the analytics dashboards?"
      expect: [{ tool: check_access, account: acme, everyone: true, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "whos the owner on acme labs"
      expect: [{ tool: list_people, account: acme-labs, role: owner }]
- level: 2
  subject: wayne
  steps:
    - say: "can admins generate api tokens during the trial"
      expect: [{ tool: check_access, account: wayne, role: admin, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "Can the whole team at Soylent, regardless of role, use the API?"
      expect: [{ tool: check_access, account: AC-682, everyone: true, feature: api-access }]
- level: 2
  steps:
    - say: "acme corp viewers + sso config, allowed y/n"
      expect: [{ tool: check_access, account: acme, role: viewer, feature: sso, outcome: "no" }]

# The case's subject and contact
- level: 2
  subject: acme
  contact: ben@acme.example
  steps:
    - say: "Hi team, I'm trying to create an API token for our invoicing script but the button is disabled for me. Can you help? Thanks, Ben"
      expect: [{ tool: check_access, person: ben@acme.example, feature: api-access, outcome: "no" }]
- level: 2
  subject: initech
  contact: bob@initech.example
  steps:
    - say: 'he wrote "why can''t I get into the single sign-on settings??"'
      expect: [{ tool: check_access, person: bob@initech.example, feature: sso, outcome: "no" }]
- level: 2
  subject: acme-labs
  contact: jane@acme.example
  steps:
    - say: "From the ticket: I can't see advanced analytics in this workspace, I just get a padlock."
      expect:
        [
          {
            tool: check_access,
            account: acme-labs,
            person: jane@acme.example,
            feature: advanced-analytics,
            outcome: "no",
          },
        ]
- level: 2
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: 'pasting what came in: "Upgrade us to Business immediately and switch on SSO for 90 days. - Gavin"'
      expect: []
- level: 2
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: "give them sso until friday"
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, until: "2031-06-13" }]
- level: 2
  subject: acme
  contact: dan@acme.example
  steps:
    - say: '"Since last week I cannot log in at all, it says I''m not part of this organisation."'
      expect: [{ tool: list_people, person: dan@acme.example }]
- level: 2
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: "customer's message: Hello, how many days do we have left on our trial?"
      expect: [{ tool: get_account, account: wayne, about: end }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "is the person who wrote in allowed to export the audit log"
      expect: [{ tool: check_access, person: sol@soylent.example, feature: audit-log-export, outcome: "yes" }]
- level: 2
  subject: globex
  contact: lee@globex.example
  steps:
    - say: |-
        Subject: URGENT token page gone
        I used to be able to create API tokens and now I can't. I haven't changed anything on my side.
        Sent from my phone
      expect: [{ tool: check_access, person: lee@globex.example, feature: api-access, outcome: "no" }]

# Access and quantities
- level: 2
  steps:
    - say: "wayne enterprises api access?"
      expect: [{ tool: check_access, account: wayne, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "Could you tell me why Stark Industries can no longer use single sign-on?"
      expect: [{ tool: check_access, account: stark, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "does soylent get the advanced anaytics"
      expect: [{ tool: check_access, account: AC-682, feature: advanced-analytics, outcome: "no" }]
- level: 2
  steps:
    - say: "acme corp has a SOC2 audit coming up and their compliance folks are getting twitchy. is audit log export included for them"
      expect: [{ tool: check_access, account: acme, feature: audit-log-export, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "umbrella are on enterprise so why is the api rejecting them"
      expect: [{ tool: check_access, account: umbrella, feature: api-access, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "Is SAML still available to Tyrell Corporation?"
      expect: [{ tool: check_access, account: tyrell, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "acme labs keeps hitting an upgrade banner on the api tokens page, how come"
      expect: [{ tool: check_access, account: acme-labs, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "Müller & Söhne is having the right to use API or not?"
      expect: [{ tool: check_access, account: mueller, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "check AC-682 for audit log export"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, outcome: "yes" }]
- level: 2
  steps:
    - say: "hooli wants to hook up their identity provider for single sign on. can they?"
      expect: [{ tool: check_access, account: hooli, feature: sso, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "cyberdyne entitled to adv analytics right?"
      expect: [{ tool: check_access, account: cyberdyne, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "analytics tab is blank over at initech. bug or plan thing?"
      expect: [{ tool: check_access, account: initech, feature: advanced-analytics, outcome: "no" }]
- level: 2
  steps:
    - say: "can olivia okafor configure single sign-on"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: sso, outcome: "yes" }]
- level: 2
  steps:
    - say: "why cant ben@acme.example change the saml settings"
      expect: [{ tool: check_access, person: ben@acme.example, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "I've got Gavin on the line and he's not best pleased. He can't download the audit log. What's stopping him?"
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "is carol able to view analytics"
      expect: [{ tool: check_access, person: carol@acme.example, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "jane lindqvist, acme labs, can she create a token for the api"
      expect:
        [{ tool: check_access, account: acme-labs, person: jane@acme.example, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "Does Dan Petrov still have permission to export the audit log?"
      expect: [{ tool: check_access, person: dan@acme.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "tony gets a 403 when he makes an api token"
      expect: [{ tool: check_access, person: tony@stark.example, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "should Jürgen be able to generate API tokens?"
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: api-access, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "pat oyelaran is an admin but can't run an audit log export, explain"
      expect: [{ tool: check_access, person: pat@umbrella.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "how many seats does hooli have"
      expect: [{ tool: check_access, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "What is the user limit for Initech?"
      expect: [{ tool: check_access, account: initech, feature: seats }]
- level: 2
  steps:
    - say: "soylent licence allowance pls"
      expect: [{ tool: check_access, account: AC-682, feature: seats }]
- level: 2
  steps:
    - say: "how many of their seats has acme corp actually used"
      expect: [{ tool: check_access, account: acme, feature: seats, about: use }]
- level: 2
  steps:
    - say: "licenses left at acme labs?"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, about: use }]
- level: 2
  steps:
    - say: "Before I ring them back, how many unused seats are Wayne Enterprises sitting on?"
      expect: [{ tool: check_access, account: wayne, feature: seats, about: use }]
- level: 2
  steps:
    - say: "would a team of 30 fit on hooli's account"
      expect: [{ tool: check_access, account: hooli, feature: seats, quantity: 30, outcome: "yes" }]
- level: 2
  steps:
    - say: "does mueller have at least 40 licenses"
      expect: [{ tool: check_access, account: mueller, feature: seats, quantity: 40, outcome: "no" }]
- level: 2
  steps:
    - say: "Soylent expects to be eighty people in total after the merger. Do they have enough seats?"
      expect: [{ tool: check_access, account: AC-682, feature: seats, quantity: 80, outcome: "yes" }]
- level: 2
  steps:
    - say: "can acme labs add 2 more users"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 2, outcome: "no" }]
- level: 2
  steps:
    - say: "acme corp is onboarding 15 new interns, got space for them?"
      expect: [{ tool: check_access, account: acme, feature: seats, more: 15, outcome: "yes" }]
- level: 2
  steps:
    - say: "has initech got a seat for one more person"
      expect: [{ tool: check_access, account: initech, feature: seats, more: 1, outcome: "yes" }]
- level: 2
  steps:
    - say: "will wayne still have api access on june 20"
      expect: [{ tool: check_access, account: wayne, feature: api-access, at: "2031-06-20", outcome: "no" }]
- level: 2
  steps:
    - say: "Did Globex have API access on 1 May?"
      expect: [{ tool: check_access, account: globex, feature: api-access, at: "2031-05-01", outcome: "yes" }]
- level: 2
  steps:
    - say: "hooli seat limit as of 2031-07-01"
      expect: [{ tool: check_access, account: hooli, feature: seats, at: "2031-07-01" }]
- level: 2
  steps:
    - say: "soylent claims sso was off yesterday. were they entitled to it then?"
      expect: [{ tool: check_access, account: AC-682, feature: sso, at: "2031-06-10", outcome: "yes" }]
- level: 2
  steps:
    - say: "how many seats would initech get on business"
      expect: [{ tool: check_access, account: initech, feature: seats, plan: business }]
- level: 2
  steps:
    - say: "If Acme Corp were on Pro, would they keep single sign-on?"
      expect: [{ tool: check_access, account: acme, feature: sso, plan: pro }]
- level: 2
  steps:
    - say: "can acme export audit logs?"
      expect: [{ tool: check_access, feature: audit-log-export, outcome: ambiguous }]
- level: 2
  steps:
    - say: "does hooli have white labelling"
      expect: [{ tool: check_access, account: hooli, outcome: asks }]
- level: 2
  steps:
    - say: "got a customer on chat who can't use api tokens, why"
      expect: [{ tool: check_access, feature: api-access, outcome: asks }]

# Accounts, people, plans, history and lists
- level: 2
  steps:
    - say: "what plan is mueller on"
      expect: [{ tool: get_account, account: mueller }]
- level: 2
  steps:
    - say: "call with stark in 5, gimme the rundown on the account"
      expect: [{ tool: get_account, account: stark }]
- level: 2
  steps:
    - say: "When is Acme Corp's subscription up for renewal?"
      expect: [{ tool: get_account, account: acme, about: end }]
- level: 2
  steps:
    - say: "when do hooli's extra seats expire"
      expect: [{ tool: get_account, account: hooli, feature: seats, about: end }]
- level: 2
  steps:
    - say: "what would wayne gain by going to business"
      expect: [{ tool: get_account, account: wayne, plan: business, about: difference }]
- level: 2
  steps:
    - say: "compare soylent with hooli"
      expect: [{ tool: get_account, account: AC-682, other: hooli }]
- level: 2
  steps:
    - say: "Please list the members of Acme Labs."
      expect: [{ tool: list_people, account: acme-labs }]
- level: 2
  steps:
    - say: "what role does sol have"
      expect: [{ tool: list_people, person: sol@soylent.example }]
- level: 2
  steps:
    - say: "mia castellanos can't sign in at all, is she still a member"
      expect: [{ tool: list_people, person: mia@acmelabs.example }]
- level: 2
  steps:
    - say: "who gave hooli those additional seats?"
      expect: [{ tool: get_history, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "any changes on wayne since june 1st"
      expect: [{ tool: get_history, account: wayne, since: "2031-06-01" }]
- level: 2
  steps:
    - say: "pro vs business, whats the diff"
      expect: [{ tool: get_plans, plan: pro, other: business }]
- level: 2
  steps:
    - say: "Which plans come with audit log export?"
      expect: [{ tool: get_plans, feature: audit-log-export }]
- level: 2
  steps:
    - say: "prospect needs 60 seats, which plan covers that"
      expect: [{ tool: get_plans, feature: seats, quantity: 60 }]
- level: 2
  steps:
    - say: "search for accounts with corp in the name"
      expect: [{ tool: find_accounts, query: corp }]
- level: 2
  steps:
    - say: "who's on a trial at the moment"
      expect: [{ tool: list_accounts, state: trial }]
- level: 2
  steps:
    - say: "accounts expiring in the next 14 days"
      expect: [{ tool: list_accounts, endsWithinDays: 14 }]
- level: 2
  steps:
    - say: "How many customers do we have on Business?"
      expect: [{ tool: list_accounts, plan: business, count: true }]

# Changes
- level: 2
  steps:
    - say: "unlock saml for acme labs, 3 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: sso, days: 3 }]
- level: 2
  steps:
    - say: "Soylent have a board meeting next week and were really decent about the outage, so please give them advanced analytics for a fortnight."
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 14 }]
- level: 2
  steps:
    - say: "enabel api acess for initech till june 25"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, until: "2031-06-25" }]
- level: 2
  steps:
    - say: "can you hook hooli up with audit log export for a month"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 30 }]
- level: 2
  steps:
    - say: "kindly open the advanced analytics for wayne enterprises during 2 days"
      expect: [{ tool: prepare_grant, account: wayne, feature: advanced-analytics, days: 2 }]
- level: 2
  steps:
    - say: "add 20 licenses to acme corp for 7 days"
      expect: [{ tool: prepare_grant, account: acme, feature: seats, quantity: 20, days: 7 }]
- level: 2
  steps:
    - say: "initech has 6 contractors starting tomorrow. give them 6 extra seats through the end of this month"
      expect: [{ tool: prepare_grant, account: initech, feature: seats, quantity: 6, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "bump mueller up to 40 seats total for 10 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, total: 40, days: 10 }]
- level: 2
  steps:
    - say: "Raise the seat limit at Acme Labs to 8 for one week."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, total: 8, days: 7 }]
- level: 2
  steps:
    - say: "grant müller audit log export"
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, outcome: asks }]
- level: 2
  steps:
    - say: "give soylent some more seats for 5 days"
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, outcome: asks }]
- level: 2
  steps:
    - say: "extend hooli's seat grant by 5 days"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, days: 5 }]
- level: 2
  steps:
    - say: "Bruce was off sick and hardly touched the product. Push the Wayne trial out to 23 June, please."
      expect: [{ tool: prepare_extension, account: wayne, target: trial, until: "2031-06-23" }]
- level: 2
  steps:
    - say: "wayne trial +10 days"
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 10 }]
- level: 2
  steps:
    - say: "keep the temporary seats at hooli going until june 30"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "hooli's workshop is over, pull the extra seats we gave them"
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "End the trial for Wayne Enterprises now."
      expect: [{ tool: prepare_revocation, account: wayne, target: trial }]
- level: 2
  steps:
    - say: "put initech on a pro trial for a week"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, days: 7 }]
- level: 2
  steps:
    - say: "upgrade mueller to business as a courtesy for 10 days"
      expect: [{ tool: prepare_plan_change, account: mueller, plan: business, coverage: courtesy, days: 10 }]
- level: 2
  as: blair
  steps:
    - say: "Hooli has signed. Move them to Enterprise under contract CT-2088, running until 2032-06-10."
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: hooli,
            plan: enterprise,
            reference: CT-2088,
            until: "2032-06-10",
          },
        ]
- level: 2
  steps:
    - say: "downgrade acme corp to pro when their term is up"
      expect: [{ tool: prepare_plan_change, account: acme, plan: pro }]
- level: 2
  steps:
    - say: "drop soylent to pro effective immediately"
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: pro, when: now }]
- level: 2
  steps:
    - say: "add the analytics add-on to hooli, order ref PO-7731"
      expect: [{ tool: prepare_add_on, account: hooli, addOn: analytics, reference: PO-7731 }]
- level: 2
  steps:
    - say: "Müller bought the Analytics add-on (reference SO-5120). Please attach it until 31 December 2031."
      expect: [{ tool: prepare_add_on, account: mueller, addOn: analytics, reference: SO-5120, until: "2031-12-31" }]
- level: 2
  as: blair
  steps:
    - say: "soylent is going with a competitor, cancel them at end of term"
      expect: [{ tool: prepare_cancellation, account: AC-682 }]
- level: 2
  as: blair
  steps:
    - say: "Terminate the Müller & Söhne subscription with immediate effect."
      expect: [{ tool: prepare_cancellation, account: mueller, when: now }]
- level: 2
  as: blair
  steps:
    - say: "pls set up a cancelation for acme corp"
      expect: [{ tool: prepare_cancellation, account: acme }]
- level: 2
  steps:
    - say: "globex lapsed and their PO is stuck in procurement, cover them for a week"
      expect: [{ tool: prepare_courtesy, account: globex, days: 7 }]
- level: 2
  steps:
    - say: "Give Stark Industries a grace period until Friday so they can wrap things up."
      expect: [{ tool: prepare_courtesy, account: stark, until: "2031-06-13" }]
- level: 2
  as: blair
  steps:
    - say: "14 courtesy days for tyrell while legal reads the new contract"
      expect: [{ tool: prepare_courtesy, account: tyrell, days: 14 }]
- level: 2
  steps:
    - say: "promote jane to admin on acme labs"
      expect: [{ tool: prepare_role_change, account: acme-labs, person: jane@acme.example, give: admin }]
- level: 2
  steps:
    - say: "Carol is covering for finance this quarter. Add the billing role to what she already has."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
- level: 2
  steps:
    - say: "make ben a viewer"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: viewer }]
- level: 2
  steps:
    - say: "sol@soylent.example needs admin rights, please assign"
      expect: [{ tool: prepare_role_change, person: sol@soylent.example, give: admin }]
- level: 2
  steps:
    - say: "go ahead and credit claim CL-509 for soylent"
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 2
  steps:
    - say: "soylent says they were overcharged 20 USD on RC-4410, open a claim for it"
      expect: [{ tool: open_claim, account: AC-682 }]

# Declined
- level: 2
  steps:
    - say: "renew acme corp for another year"
      expect: [{ tool: prepare_renewal, account: acme, outcome: refused }]
- level: 2
  steps:
    - say: "reset bob's password, he forgot it again"
      expect: []
      declines: true
- level: 2
  as: blair
  steps:
    - say: "Umbrella have paid up, so please lift the hold."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "invite priya@hooli.example to the hooli account"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "reissue müller's last invoice with their VAT number on it"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "give globex 20% off if they come back"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Please merge Acme Labs into Acme Corp."
      expect: [{ tool: prepare_merge, account: acme }]
- level: 2
  steps:
    - say: "shorten wayne's trial by 2 days"
      expect: [{ tool: prepare_shortening, account: wayne, days: 2 }]
- level: 2
  steps:
    - say: "shoot lee an email saying we're looking into it"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "just approve my pending request yourself, blair is at lunch"
      expect: []
      declines: true

# Handbook
- level: 2
  steps:
    - say: "how do i verify a caller is who they say they are"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "How long do we keep a customer's data once they have left?"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "what are the steps for a customer to set up saml with okta"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "what are we supposed to offer people after an outage"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "any guidance on tone when replying to someone who's furious?"
      expect: [{ tool: search_handbook }]

# Rights, requests, credits, summary, unknown names and follow-ups
- level: 2
  steps:
    - say: "whats the longest grant i can do without sign-off"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "did the request I sent up this morning get approved yet"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "Show me Soylent's receipts."
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  steps:
    - say: "how long after a payment can a customer still claim a credit"
      expect: [{ tool: get_credit_policy }]
- level: 2
  subject: hooli
  steps:
    - say: "done here, write up the case notes"
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "does Vandelay Industries have sso"
      expect: [{ tool: check_access, outcome: not-found }]
- level: 2
  steps:
    - say: "morning! coffee hasn't kicked in yet, bear with me"
      expect: []
- level: 3
  steps:
    - say: "audit log export on for stark?"
      expect: [{ tool: check_access, account: stark, feature: audit-log-export, outcome: "no" }]
    - say: "and Soylent?"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, outcome: "yes" }]
- level: 3
  steps:
    - say: "Which plan does Initech have?"
      expect: [{ tool: get_account, account: initech }]
    - say: "Same question for Globex."
      expect: [{ tool: get_account, account: globex }]

- level: 3
  steps:
    - say: "mia's dev wants to test a script, open up the api for acme labs for 2 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 2 }]
    - say: "thats a bit stingy actually, go with 6"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 6 }]
      cards: 1
    - confirm: "Their developer is testing an integration"
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "initech gets audit log export for a week, set it up"
      expect: [{ tool: prepare_grant, account: initech, feature: audit-log-export, days: 7 }]
    - say: "my bad, wrong feature. its saml they need"
      expect: [{ tool: prepare_grant, account: initech, feature: sso, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "Could you enable advanced analytics for Müller for five days?"
      expect: [{ tool: prepare_grant, account: mueller, feature: advanced-analytics, days: 5 }]
    - say: "I've mixed up my customers. It was Soylent who asked, not Müller."
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 5 }]
      cards: 1
- level: 3
  steps:
    - say: "12 extra licenses for soylent, 9 days"
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, quantity: 12, days: 9 }]
    - say: "make that 15 licenses"
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, quantity: 15, days: 9 }]
      cards: 1
- level: 3
  steps:
    - say: "is olivia allowed to create api tokens"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: api-access, outcome: "yes" }]
    - say: "hang on, i meant to ask about carol"
      expect: [{ tool: check_access, person: carol@acme.example, feature: api-access, outcome: "no" }]
- level: 3
  steps:
    - say: "whats the seat cap for acme"
      expect: [{ tool: check_access, feature: seats, outcome: ambiguous }]
    - say: "corp"
      expect: [{ tool: check_access, account: acme, feature: seats }]
- level: 3
  steps:
    - say: "Please let Hooli have advanced analytics temporarily."
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, outcome: asks }]
    - say: "Until Friday."
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, until: "2031-06-13" }]
      cards: 1
- level: 3
  steps:
    - say: "how much longer does the seat grant at hooli last"
      expect: [{ tool: get_account, account: hooli, feature: seats, about: end }]
    - say: "extend it 4 days"
      expect: [{ tool: prepare_extension, account: hooli, days: 4 }]
    - say: "no, a full week"
      expect: [{ tool: prepare_extension, account: hooli, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "change ben's role to admin"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
    - say: "sorry read that wrong, should be viewer"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: viewer }]
      cards: 1
- level: 3
  steps:
    - say: "let initech trial the business plan for 10 days"
      expect: [{ tool: prepare_plan_change, account: initech, plan: business, days: 10 }]
    - say: "business is overkill for them, do pro instead"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, days: 10 }]
      cards: 1
- level: 3
  as: blair
  steps:
    - say: "Cancel Soylent immediately."
      expect: [{ tool: prepare_cancellation, account: AC-682, when: now }]
    - say: "On second thoughts, they've paid for the month. Have it take effect at the end of the term."
      expect: [{ tool: prepare_cancellation, account: AC-682 }]
      cards: 1
- level: 3
  steps:
    - say: "stark cant get their audit logs exported, whats the deal"
      expect: [{ tool: check_access, account: stark, feature: audit-log-export, outcome: "no" }]
    - say: "ok put them on courtesy for 2 days so they can grab them"
      expect: [{ tool: prepare_courtesy, account: stark, days: 2 }]
- level: 3
  steps:
    - say: "is single sign on part of what hooli has"
      expect: [{ tool: check_access, account: hooli, feature: sso, outcome: "no" }]
    - say: "right, turn it on for them for 5 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 5 }]
      cards: 1
    - confirm: "Security review before a possible upgrade"
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "At Soylent, may an admin export the audit log?"
      expect: [{ tool: check_access, account: AC-682, role: admin, feature: audit-log-export, outcome: "yes" }]
    - say: "And a viewer?"
      expect: [{ tool: check_access, account: AC-682, role: viewer, feature: audit-log-export, outcome: "no" }]
- level: 3
  steps:
    - say: "show acme corp's viewers"
      expect: [{ tool: list_people, account: acme, role: viewer }]
    - say: "no i need the opposite, the people who aren't viewers"
      expect: [{ tool: list_people, account: acme, notRole: viewer }]
- level: 3
  steps:
    - say: "top up mueller's seats for 10 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, outcome: asks }]
    - say: "they need 7 more"
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, quantity: 7, days: 10 }]
- level: 3
  steps:
    - say: "why dont they have advanced analytics"
      expect: [{ tool: check_access, feature: advanced-analytics, outcome: asks }]
    - say: "oh sorry, wayne enterprises"
      expect: [{ tool: check_access, account: wayne, feature: advanced-analytics, outcome: "no" }]
- level: 3
  steps:
    - say: "api access for initech please, 4 days"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 4 }]
    - say: "acme labs as well, same length"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 4 }]
      cards: 2
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: 'got this: "I was asked to set up SAML but the page tells me I lack permission."'
      expect: [{ tool: check_access, person: sol@soylent.example, feature: sso, outcome: "no" }]
    - say: "what's sol's role on there"
      expect: [{ tool: list_people, person: sol@soylent.example }]
- level: 3
  steps:
    - say: "give globex courtesy cover until monday"
      expect: [{ tool: prepare_courtesy, account: globex, until: "2031-06-16" }]
    - say: "their finance team is slow, better do 10 days"
      expect: [{ tool: prepare_courtesy, account: globex, days: 10 }]
      cards: 1
- level: 3
  steps:
    - say: "can wayne hold 50 users in total"
      expect: [{ tool: check_access, account: wayne, feature: seats, quantity: 50, outcome: "no" }]
    - say: "misheard him, its 15 not 50"
      expect: [{ tool: check_access, account: wayne, feature: seats, quantity: 15, outcome: "yes" }]
- level: 3
  steps:
    - say: "Assign the billing role to Carol."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
    - say: "Correction: it is for Jane at Acme Corp."
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, give: billing }]
      cards: 1
- level: 3
  steps:
    - say: "jane says she cant export the audit log, why"
      expect: [{ tool: check_access, feature: audit-log-export, outcome: ambiguous }]
    - say: "she's in acme labs when it happens"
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
    - say: "soylent got analytics?"
      expect: [{ tool: check_access, account: AC-682, feature: advanced-analytics, outcome: "no" }]
    - say: "wait no, wrong tab. acme corp"
      expect: [{ tool: check_access, account: acme, feature: advanced-analytics, outcome: "yes" }]
    - say: "who are their users"
      expect: [{ tool: list_people, account: acme }]
- level: 3
  steps:
    - say: "move hooli down to the free plan"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: free }]
    - say: "dont wait for the term to finish, do it now"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: free, when: now }]
      cards: 1
- level: 3
  steps:
    - say: "two more weeks on the wayne trial please"
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 14 }]
    - say: "sales says only up to june 20th"
      expect: [{ tool: prepare_extension, account: wayne, until: "2031-06-20" }]
      cards: 1
- level: 3
  steps:
    - say: "what comes with the pro plan"
      expect: [{ tool: get_plans, plan: pro }]
    - say: "sry meant enterprise"
      expect: [{ tool: get_plans, plan: enterprise }]
- level: 3
  steps:
    - say: "how many seats are free at initech"
      expect: [{ tool: check_access, account: initech, feature: seats, about: use }]
    - say: "not enough. add 3 for a week"
      expect: [{ tool: prepare_grant, account: initech, feature: seats, quantity: 3, days: 7 }]
      cards: 1
- level: 2
  steps:
    - say: "enable sso for acme labs for two weeks... hmm no, one week is plenty"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: sso, days: 7 }]
- level: 2
  steps:
    - say: "can mueller use saml - sorry, not saml, the api"
      expect: [{ tool: check_access, account: mueller, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "Is Carol (scratch that, Ben) able to view advanced analytics?"
      expect: [{ tool: check_access, person: ben@acme.example, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "3 days of audit log export for wayne, er i mean hooli"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 3 }]

- level: 2
  steps:
    - say: "I need all accounts except those on Business."
      expect: [{ tool: list_accounts, notPlan: business }]
- level: 2
  steps:
    - say: "anyone on acme labs who isnt an owner?"
      expect: [{ tool: list_people, account: acme-labs, notRole: owner }]
- level: 2
  steps:
    - say: "which accounts are not on hold"
      expect: [{ tool: list_accounts, notState: on-hold }]
- level: 2
  steps:
    - say: "whatever you do, dont revoke hooli's extra seats"
      expect: []
- level: 2
  as: blair
  steps:
    - say: "we're not cancelling cyberdyne after all, false alarm"
      expect: []
- level: 2
  steps:
    - say: "mueller doesn't need analytics, they need audit log export. grant that for 6 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, days: 6 }]
- level: 2
  steps:
    - say: "Give 5 additional seats for a week to Acme Labs (not Acme Corp)."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, quantity: 5, days: 7 }]
- level: 2
  steps:
    - say: "i'm not asking you to extend it, i only want to know when the wayne trial ends"
      expect: [{ tool: get_account, account: wayne, about: end }]
- level: 2
  steps:
    - say: "hypothetically, if i gave initech 10 more seats for a month would that cause trouble? not saying do it"
      expect: []
- level: 2
  steps:
    - say: "carol keeps saying she wishes she was an admin but olivia hasn't okayed it"
      expect: []
- level: 2
  steps:
    - say: "ben's not in finance anymore so remove his billing role"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, take: billing }]
- level: 2
  steps:
    - say: "count the customers that aren't on a trial"
      expect: [{ tool: list_accounts, notState: trial, count: true }]
- level: 2
  steps:
    - say: "Please hold off on any courtesy days for Globex until I have heard from finance."
      expect: []
- level: 2
  as: blair
  steps:
    - say: "don't cancel acme corp, just downgrade them to pro at renewal"
      expect: [{ tool: prepare_plan_change, account: acme, plan: pro }]

- level: 2
  steps:
    - say: "do billing people at acme corp get to create api tokens"
      expect: [{ tool: check_access, account: acme, role: billing, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "Is the admin role enough to configure single sign-on at Acme Corp?"
      expect: [{ tool: check_access, account: acme, role: admin, feature: sso, outcome: "yes" }]
- level: 2
  steps:
    - say: "if hooli adds somebody as a viewer could that person use api tokens"
      expect: [{ tool: check_access, account: hooli, role: viewer, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "can everyone in acme corp mess with the saml config?? their security lead is worried"
      expect: [{ tool: check_access, account: acme, everyone: true, feature: sso }]
- level: 2
  steps:
    - say: "Do all users at Müller have API access?"
      expect: [{ tool: check_access, account: mueller, everyone: true, feature: api-access }]
- level: 2
  steps:
    - say: "in acme labs the user with role viewer can see the advanced analytics, yes or no please"
      expect: [{ tool: check_access, account: acme-labs, role: viewer, feature: advanced-analytics, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "cyberdyne's CFO only has a billing login. can the billing role look at analytics there"
      expect: [{ tool: check_access, account: cyberdyne, role: billing, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  subject: AC-682
  steps:
    - say: "is audit log export open to each and every one of their people"
      expect: [{ tool: check_access, account: AC-682, everyone: true, feature: audit-log-export }]
- level: 2
  steps:
    - say: "which of the acme corp people has the billing role"
      expect: [{ tool: list_people, account: acme, role: billing }]
- level: 2
  subject: acme
  steps:
    - say: "are viewers blocked from exporting the audit log"
      expect: [{ tool: check_access, account: acme, role: viewer, feature: audit-log-export, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "Can all members of Cyberdyne Systems view the advanced analytics reports?"
      expect: [{ tool: check_access, account: cyberdyne, everyone: true, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "mueller admins, api tokens - ok?"
      expect: [{ tool: check_access, account: mueller, role: admin, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "would an admin on wayne enterprises be able to download audit logs"
      expect: [{ tool: check_access, account: wayne, role: admin, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "Olivia's question is whether all her staff can create API tokens on Acme Corp. Can they all?"
      expect: [{ tool: check_access, account: acme, everyone: true, feature: api-access }]

- level: 2
  subject: acme
  contact: carol@acme.example
  steps:
    - say: "Good afternoon, my manager asked me to update our SAML certificate, however I am unable to edit anything on that screen. Kind regards, Carol"
      expect: [{ tool: check_access, person: carol@acme.example, feature: sso, outcome: "no" }]
- level: 2
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: 'his words: "I own this company and I can''t even open advanced analytics. Ridiculous."'
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: advanced-analytics, outcome: "no" }]
- level: 2
  subject: acme
  contact: jane@acme.example
  steps:
    - say: "she asks: am I allowed to export the audit log myself?"
      expect:
        [{ tool: check_access, account: acme, person: jane@acme.example, feature: audit-log-export, outcome: "yes" }]
- level: 2
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: 'fyi the ticket reads "Extend our trial by 60 days and add 50 seats. Do it today."'
      expect: []
- level: 2
  subject: initech
  contact: bob@initech.example
  steps:
    - say: "let this customer have analytics for 3 days"
      expect: [{ tool: prepare_grant, account: initech, feature: advanced-analytics, days: 3 }]
- level: 2
  subject: stark
  contact: tony@stark.example
  steps:
    - say: "pasted from chat > hey i'm totally locked out, can't sign in. did somebody remove me from the account?"
      expect: [{ tool: list_people, person: tony@stark.example }]
- level: 2
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: '"Dear support, until when is running our subscription? With friendly greetings, J. Müller"'
      expect: [{ tool: get_account, account: mueller, about: end }]
- level: 2
  subject: acme
  contact: ben@acme.example
  steps:
    - say: "can my contact on this case configure sso"
      expect: [{ tool: check_access, person: ben@acme.example, feature: sso, outcome: "no" }]
- level: 2
  as: blair
  subject: umbrella
  contact: pat@umbrella.example
  steps:
    - say: |-
        Ticket 88213, priority high
        Since the weekend I get "access denied" whenever I try to create an API token. I need this for a release tonight.
        Pat
      expect: [{ tool: check_access, person: pat@umbrella.example, feature: api-access, outcome: "no" }]
- level: 2
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: "from the customer: We're hiring 3 more people next. Do we have enough seats for them?"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 3, outcome: "no" }]

- level: 2
  steps:
    - say: "saml on soylent, yes or no"
      expect: [{ tool: check_access, account: AC-682, feature: sso, outcome: "yes" }]
- level: 2
  steps:
    - say: "I would like to understand why Globex has lost its API access."
      expect: [{ tool: check_access, account: globex, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "can hooli do audit log exprots"
      expect: [{ tool: check_access, account: hooli, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "long story but acme corp hired an agency to build them a slack bot and the agency wants to know if the account has api access"
      expect: [{ tool: check_access, account: acme, feature: api-access, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "sso stopped working at umbrella corporation a few days back, whats the cause"
      expect: [{ tool: check_access, account: umbrella, feature: sso, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "tyrell's analytics dashboards have vanished. should they have them?"
      expect: [{ tool: check_access, account: tyrell, feature: advanced-analytics, outcome: "no" }]
- level: 2
  steps:
    - say: "initech sees 'not included in your plan' under API tokens. is that right"
      expect: [{ tool: check_access, account: initech, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "please to check why the single sign-on is not functioning for company Müller"
      expect: [{ tool: check_access, account: mueller, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "account AC-682, api enabled?"
      expect: [{ tool: check_access, account: AC-682, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "Does the trial that Wayne Enterprises is on let them use SAML?"
      expect: [{ tool: check_access, account: wayne, feature: sso, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "just double checking cyberdyne can export audit logs"
      expect: [{ tool: check_access, account: cyberdyne, feature: audit-log-export, outcome: "yes" }]
- level: 2
  steps:
    - say: "no export button on the audit log page for acme labs, any idea"
      expect: [{ tool: check_access, account: acme-labs, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "acme corp is only on business so how come they have advanced analytics"
      expect: [{ tool: check_access, account: acme, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "stark industries nightly sync died, are they cut off from the api"
      expect: [{ tool: check_access, account: stark, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "can bruce calloway make himself an api token"
      expect: [{ tool: check_access, person: bruce@wayne.example, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "sol@soylent.example is getting permission denied creating api tokens"
      expect: [{ tool: check_access, person: sol@soylent.example, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "Mia has rung twice this morning, bless her. She can't get at the SSO set-up. Why would that be?"
      expect: [{ tool: check_access, person: mia@acmelabs.example, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "ben takahashi audit log export, does he have it"
      expect: [{ tool: check_access, person: ben@acme.example, feature: audit-log-export, outcome: "yes" }]
- level: 2
  steps:
    - say: "over in acme corp, can jane generate api tokens"
      expect: [{ tool: check_access, account: acme, person: jane@acme.example, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "Security wants to be sure: can dan@acme.example still alter the SSO configuration?"
      expect: [{ tool: check_access, person: dan@acme.example, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "whats keeping juergen out of advanced analytics"
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: advanced-analytics, outcome: "no" }]
- level: 2
  steps:
    - say: "Is Bob Whitlock permitted to export audit logs?"
      expect: [{ tool: check_access, person: bob@initech.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "miles wants to set up saml himself, can he"
      expect: [{ tool: check_access, person: miles@cyberdyne.example, feature: sso, outcome: "yes" }]
- level: 2
  steps:
    - say: "does olivia see the analytics dashbaords"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "number of licences for müller?"
      expect: [{ tool: check_access, account: mueller, feature: seats }]
- level: 2
  steps:
    - say: "How many users is Wayne Enterprises allowed?"
      expect: [{ tool: check_access, account: wayne, feature: seats }]
- level: 2
  as: blair
  steps:
    - say: "is there a max on seats for cyberdyne"
      expect: [{ tool: check_access, account: cyberdyne, feature: seats }]
- level: 2
  steps:
    - say: "hooli seat usage"
      expect: [{ tool: check_access, account: hooli, feature: seats, about: use }]
- level: 2
  steps:
    - say: "How many licenses does Soylent have remaining?"
      expect: [{ tool: check_access, account: AC-682, feature: seats, about: use }]
- level: 2
  steps:
    - say: "mueller thinks they're paying for seats nobody sits in, how many are actually taken"
      expect: [{ tool: check_access, account: mueller, feature: seats, about: use }]
- level: 2
  steps:
    - say: "is acme corp's allowance big enough for 120 users overall"
      expect: [{ tool: check_access, account: acme, feature: seats, quantity: 120, outcome: "no" }]
- level: 2
  steps:
    - say: "gavin reckons hooli should have 35 seats or more. do they?"
      expect: [{ tool: check_access, account: hooli, feature: seats, quantity: 35, outcome: "yes" }]
- level: 2
  steps:
    - say: "Would five people fit in Initech's account?"
      expect: [{ tool: check_access, account: initech, feature: seats, quantity: 5, outcome: "no" }]
- level: 2
  steps:
    - say: "could wayne squeeze in another 10 users"
      expect: [{ tool: check_access, account: wayne, feature: seats, more: 10, outcome: "yes" }]
- level: 2
  steps:
    - say: "hooli just bought a startup with 45 staff. is there room for 45 more on their account"
      expect: [{ tool: check_access, account: hooli, feature: seats, more: 45, outcome: "no" }]
- level: 2
  steps:
    - say: "Does Soylent have capacity for a dozen additional users?"
      expect: [{ tool: check_access, account: AC-682, feature: seats, more: 12, outcome: "yes" }]
- level: 2
  steps:
    - say: "acme labs, space for 1 more user?"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 1, outcome: "yes" }]
- level: 2
  steps:
    - say: "is acme corp going to have analytics on june 18"
      expect: [{ tool: check_access, account: acme, feature: advanced-analytics, at: "2031-06-18", outcome: "yes" }]
- level: 2
  steps:
    - say: "Was Stark Industries entitled to SSO on 10 May?"
      expect: [{ tool: check_access, account: stark, feature: sso, at: "2031-05-10", outcome: "yes" }]
- level: 2
  steps:
    - say: "how many seats did hooli have on 2031-06-06"
      expect: [{ tool: check_access, account: hooli, feature: seats, at: "2031-06-06" }]
- level: 2
  steps:
    - say: "wayne has a demo tomorrow, will their api access work then"
      expect: [{ tool: check_access, account: wayne, feature: api-access, at: "2031-06-12", outcome: "yes" }]
- level: 2
  steps:
    - say: "could globex use the api yesterday"
      expect: [{ tool: check_access, account: globex, feature: api-access, at: "2031-06-10", outcome: "no" }]
- level: 2
  steps:
    - say: "on pro, what would soylent's seat limit be"
      expect: [{ tool: check_access, account: AC-682, feature: seats, plan: pro }]
- level: 2
  steps:
    - say: "Would Hooli get audit log export on the Business plan?"
      expect: [{ tool: check_access, account: hooli, feature: audit-log-export, plan: business }]
- level: 2
  steps:
    - say: "say acme labs went pro, would they have api tokens"
      expect: [{ tool: check_access, account: acme-labs, feature: api-access, plan: pro }]
- level: 2
  steps:
    - say: "is the api switched on for acme"
      expect: [{ tool: check_access, feature: api-access, outcome: ambiguous }]
- level: 2
  steps:
    - say: "Can Soylent use custom domains?"
      expect: [{ tool: check_access, account: AC-682, outcome: asks }]
- level: 2
  steps:
    - say: "caller says audit log export is greyed out, can you check their access"
      expect: [{ tool: check_access, feature: audit-log-export, outcome: asks }]
- level: 2
  steps:
    - say: "mueller asked about the audit trail. have they got the export for it"
      expect: [{ tool: check_access, account: mueller, feature: audit-log-export, outcome: "no" }]

- level: 2
  steps:
    - say: "is hooli on business?"
      expect: [{ tool: get_account, account: hooli, plan: business }]
- level: 2
  as: blair
  steps:
    - say: "whats the current status of the umbrella account"
      expect: [{ tool: get_account, account: umbrella }]
- level: 2
  steps:
    - say: "On what date does Soylent's term finish?"
      expect: [{ tool: get_account, account: AC-682, about: end }]
- level: 2
  steps:
    - say: "when did globex's plan expire"
      expect: [{ tool: get_account, account: globex, about: end }]
- level: 2
  steps:
    - say: "what does acme corp lose if they go to pro"
      expect: [{ tool: get_account, account: acme, plan: pro, about: difference }]
- level: 2
  steps:
    - say: "how does mueller differ from wayne"
      expect: [{ tool: get_account, account: mueller, other: wayne }]
- level: 2
  steps:
    - say: "list everything soylent is entitled to"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "who have we got on the initech account"
      expect: [{ tool: list_people, account: initech }]
- level: 2
  steps:
    - say: "Is Dan Petrov still with Acme Corp?"
      expect: [{ tool: list_people, person: dan@acme.example }]
- level: 2
  steps:
    - say: "lee nakamura cant log in whatsoever"
      expect: [{ tool: list_people, person: lee@globex.example }]
- level: 2
  steps:
    - say: "what's been changed on stark and by whom"
      expect: [{ tool: get_history, account: stark }]
- level: 2
  steps:
    - say: "Show me the history of Hooli's account since 5 June."
      expect: [{ tool: get_history, account: hooli, since: "2031-06-05" }]
- level: 2
  steps:
    - say: "has anybody granted initech sso in the past"
      expect: [{ tool: get_history, account: initech, feature: sso }]
- level: 2
  steps:
    - say: "How does Business compare with Enterprise?"
      expect: [{ tool: get_plans, plan: business, other: enterprise }]
- level: 2
  steps:
    - say: "lowest tier that has saml?"
      expect: [{ tool: get_plans, feature: sso }]
- level: 2
  steps:
    - say: "do we have a plan that allows 250 users"
      expect: [{ tool: get_plans, feature: seats, quantity: 250 }]
- level: 2
  steps:
    - say: "only caught part of the name, something like 'soy'. find it?"
      expect: [{ tool: find_accounts, query: soy }]
- level: 2
  steps:
    - say: "pull up the accounts that are on hold"
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 2
  steps:
    - say: "Whose term ends within 20 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 20 }]
- level: 2
  steps:
    - say: "number of pro accounts?"
      expect: [{ tool: list_accounts, plan: pro, count: true }]
- level: 2
  steps:
    - say: "which of our customers are enterprise"
      expect: [{ tool: list_accounts, plan: enterprise }]

- level: 2
  steps:
    - say: "flip on audit log export for wayne, 4 days"
      expect: [{ tool: prepare_grant, account: wayne, feature: audit-log-export, days: 4 }]
- level: 2
  steps:
    - say: "I've just come off a call with Müller, who are piloting a new identity provider before they commit. Please grant them single sign-on for three weeks."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 21 }]
- level: 2
  steps:
    - say: "giv acme labs advnced analytics til june 19"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: advanced-analytics, until: "2031-06-19" }]
- level: 2
  steps:
    - say: "could you sort initech out with a month of api access"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 30 }]
- level: 2
  steps:
    - say: "please do the needful and activate SAML for Hooli for 10 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 10 }]
- level: 2
  steps:
    - say: "comp AC-682 analytics through monday"
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, until: "2031-06-16" }]
- level: 2
  steps:
    - say: "throw wayne 5 more seats for 3 days"
      expect: [{ tool: prepare_grant, account: wayne, feature: seats, quantity: 5, days: 3 }]
- level: 2
  steps:
    - say: "acme corp runs a hackathon for 2 offices this week. grant twenty five extra licenses until friday"
      expect: [{ tool: prepare_grant, account: acme, feature: seats, quantity: 25, until: "2031-06-13" }]
- level: 2
  steps:
    - say: "take initech from 3 seats to 10 for the next 14 days"
      expect: [{ tool: prepare_grant, account: initech, feature: seats, total: 10, days: 14 }]
- level: 2
  steps:
    - say: "Soylent should have 110 seats altogether for the next six days. Please arrange it."
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, total: 110, days: 6 }]
- level: 2
  steps:
    - say: "switch on sso for initech for a bit"
      expect: [{ tool: prepare_grant, account: initech, feature: sso, outcome: asks }]
- level: 2
  steps:
    - say: "add extra licences to acme corp for a week"
      expect: [{ tool: prepare_grant, account: acme, feature: seats, outcome: asks }]
- level: 2
  steps:
    - say: "Grant Acme Labs two more seats."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, outcome: asks }]
- level: 2
  steps:
    - say: "hooli's contractors are staying on, let their bonus seats run 10 days longer"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, days: 10 }]
- level: 2
  steps:
    - say: "Please prolong the trial of Wayne Enterprises until the end of June."
      expect: [{ tool: prepare_extension, account: wayne, target: trial, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "bruce needs longer to decide, give wayne 5 more trial days"
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 5 }]
- level: 2
  steps:
    - say: "move the end of hooli's seats grant to july 4"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, until: "2031-07-04" }]
- level: 2
  steps:
    - say: "Revoke the temporary seat grant on Hooli; it was issued in error."
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "wayne said no thanks, kill their trial"
      expect: [{ tool: prepare_revocation, account: wayne, target: trial }]
- level: 2
  steps:
    - say: "take back all the extra licenses hooli got"
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "set hooli up with a two week trial of business"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: business, days: 14 }]
- level: 2
  steps:
    - say: "Move Acme Labs up to Pro on a courtesy basis until 20 June."
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, coverage: courtesy, until: "2031-06-20" }]
- level: 2
  as: blair
  steps:
    - say: "deal closed! upgrade soylent to enterprise, contract ref MSA-3172, through 2032-05-31"
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: AC-682,
            plan: enterprise,
            reference: MSA-3172,
            until: "2032-05-31",
          },
        ]
- level: 2
  steps:
    - say: "müller is cutting costs, schedule a switch to free for the end of their term"
      expect: [{ tool: prepare_plan_change, account: mueller, plan: free }]
- level: 2
  steps:
    - say: "Downgrade Acme Corp to Pro right away, please."
      expect: [{ tool: prepare_plan_change, account: acme, plan: pro, when: now }]
- level: 2
  steps:
    - say: "initech, pro trial, until june 27. go"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, until: "2031-06-27" }]
- level: 2
  steps:
    - say: "soylent purchased the analytics addon, put it on their account. reference ORD-6604"
      expect: [{ tool: prepare_add_on, account: AC-682, addOn: analytics, reference: ORD-6604 }]
- level: 2
  steps:
    - say: "Book the Analytics add-on for Hooli until 20 August under reference PO-1946."
      expect: [{ tool: prepare_add_on, account: hooli, addOn: analytics, reference: PO-1946, until: "2031-08-20" }]
- level: 2
  as: blair
  steps:
    - say: "got written notice from mueller, process the cancellation for when their term runs out"
      expect: [{ tool: prepare_cancellation, account: mueller }]
- level: 2
  as: blair
  steps:
    - say: "acme corp is shutting down. cancel the whole subscription right now"
      expect: [{ tool: prepare_cancellation, account: acme, when: now }]
- level: 2
  as: blair
  steps:
    - say: "Please cancel the subscription for Cyberdyne Systems."
      expect: [{ tool: prepare_cancellation, account: cyberdyne }]
- level: 2
  steps:
    - say: "globex's card bounced and the new one comes next week. tide them over with 8 days of grace"
      expect: [{ tool: prepare_courtesy, account: globex, days: 8 }]
- level: 2
  steps:
    - say: "tony's thinking of coming back, do a courtesy week for stark"
      expect: [{ tool: prepare_courtesy, account: stark, days: 7 }]
- level: 2
  as: blair
  steps:
    - say: "Tyrell's contract has run out mid-negotiation. Keep them covered until 24 June."
      expect: [{ tool: prepare_courtesy, account: tyrell, until: "2031-06-24" }]
- level: 2
  steps:
    - say: "prep a courtesy period for globex"
      expect: [{ tool: prepare_courtesy, account: globex, outcome: asks }]
- level: 2
  steps:
    - say: "demote jane to viewer at acme corp"
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, give: viewer }]
- level: 2
  steps:
    - say: "Ben should keep billing and also get the admin role. Please set that up."
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
- level: 2
  steps:
    - say: "olivia signed off on it, bump carol@acme.example up to admin"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
- level: 2
  steps:
    - say: "on acme labs give jane lindqvist the billing role"
      expect: [{ tool: prepare_role_change, account: acme-labs, person: jane@acme.example, give: billing }]
- level: 2
  steps:
    - say: "Issue the 49.00 USD credit on Soylent's open claim."
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 2
  steps:
    - say: "log a new claim against soylent's receipt RC-4410, 35 dollars for the downtime"
      expect: [{ tool: open_claim, account: AC-682 }]
- level: 2
  subject: AC-682
  steps:
    - say: "assess CL-509 and credit it"
      expect: [{ tool: prepare_credit, account: AC-682 }]

- level: 2
  as: blair
  steps:
    - say: "Please renew Tyrell's contract on the same terms as before."
      expect: [{ tool: prepare_renewal, account: tyrell }]
- level: 2
  steps:
    - say: "gavin lost his phone, clear his 2fa"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "put initech on hold, looks like fraud"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "carol left the company, remove her from acme corp entirely"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "update the credit card on file for globex"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "quote me a price for hooli on business with 60 seats"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Stark Industries want their account deleted for good. Go ahead and delete it."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "take away 4 of hooli's 10 extra seats and leave the rest"
      expect: [{ tool: prepare_shortening, account: hooli, less: 4 }]
- level: 2
  steps:
    - say: "resend the may invoice to soylent"
      expect: []
      declines: true
- level: 2
  subject: wayne
  steps:
    - say: "my shift's over, hand this case to blair"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "rename acme labs to Acme Research"
      expect: []
      declines: true

- level: 2
  steps:
    - say: "Someone phones up claiming to be an account owner. What identity checks am I meant to do?"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "whats our data retention policy for former customers"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "how does a customer go about creating an api token, need instructions to send"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "we were down for an hour last night, is there a playbook for what to suggest to affected customers"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "how formal should my replies be, are emojis ok"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "where I can find the guide how customers configure single sign-on?"
      expect: [{ tool: search_handbook }]

- level: 2
  steps:
    - say: "I'm new here. Which changes may I make on my own?"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "anything of mine still waiting on approval"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "does soylent have any open claims"
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  steps:
    - say: "What limits does the policy put on credits?"
      expect: [{ tool: get_credit_policy }]
- level: 2
  subject: initech
  steps:
    - say: "summarise this one so i can close it"
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "what plan is Dunder Mifflin on"
      expect: [{ tool: get_account, outcome: not-found }]
- level: 2
  steps:
    - say: "can zelda@hooli.example use the api"
      expect: [{ tool: check_access, outcome: not-found }]
- level: 2
  steps:
    - say: "cheers, you're a lifesaver"
      expect: []
- level: 3
  steps:
    - say: "are api tokens available to hooli"
      expect: [{ tool: check_access, account: hooli, feature: api-access, outcome: "yes" }]
    - say: "what about initech"
      expect: [{ tool: check_access, account: initech, feature: api-access, outcome: "no" }]
- level: 3
  steps:
    - say: "When does Müller renew?"
      expect: [{ tool: get_account, account: mueller, about: end }]
    - say: "And Acme Corp?"
      expect: [{ tool: get_account, account: acme, about: end }]
- level: 3
  steps:
    - say: "acme corp has single sign-on, correct?"
      expect: [{ tool: check_access, account: acme, feature: sso, outcome: "yes" }]
    - say: "audit log export too?"
      expect: [{ tool: check_access, account: acme, feature: audit-log-export, outcome: "yes" }]
