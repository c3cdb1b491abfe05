# Written and labelled by a model. Held out: nothing is tuned on these.

# Corrections
- level: 3
  steps:
    - say: "open up webhooks for initech, 5 days"
      expect: [{ tool: prepare_grant, account: initech, feature: connections-via-webhooks, days: 5 }]
    - say: "hm he's away till monday, better make that 7"
      expect: [{ tool: prepare_grant, account: initech, feature: connections-via-webhooks, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "Please grant Acme Labs Filters for one week."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: filters, days: 7 }]
    - say: "Apologies, I misread the ticket. It is Paths they need."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: paths, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "give hooli static ip for 3 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: static-ip, days: 3 }]
    - say: "ugh wrong tab, that was meant for müller"
      expect: [{ tool: prepare_grant, account: mueller, feature: static-ip, days: 3 }]
      cards: 1
- level: 3
  steps:
    - say: "wayne needs 500 more tasks for 4 days, set it up"
      expect: [{ tool: prepare_grant, account: wayne, feature: tasks-limit, quantity: 500, days: 4 }]
    - say: "800, not 500"
      expect: [{ tool: prepare_grant, account: wayne, feature: tasks-limit, quantity: 800, days: 4 }]
      cards: 1
- level: 3
  steps:
    - say: "can olivia open the audit logs"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: audit-logs, outcome: "yes" }]
    - say: "sorry it was carol asking"
      expect: [{ tool: check_access, person: carol@acme.example, feature: audit-logs, outcome: "no" }]
- level: 3
  steps:
    - say: "does hooli have versions"
      expect: [{ tool: check_access, account: hooli, feature: versions, outcome: "yes" }]
    - say: "no i mean the thing where you compare two versions side by side"
      expect: [{ tool: check_access, account: hooli, feature: compare-versions, outcome: "no" }]
- level: 3
  steps:
    - say: "make ben takahashi an admin"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
    - say: "wait no, carol, not ben"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
      cards: 1
- level: 3
  steps:
    - say: "Start a 14 day trial of Professional for Initech"
      expect: [{ tool: prepare_plan_change, account: initech, plan: professional, days: 14 }]
    - say: "actually they want to try Team instead, same length"
      expect: [{ tool: prepare_plan_change, account: initech, plan: team, days: 14 }]
      cards: 1
- level: 3
  steps:
    - say: "add 3 days to waynes trial"
      expect: [{ tool: prepare_extension, account: wayne, days: 3 }]
    - say: "scratch that, a full week"
      expect: [{ tool: prepare_extension, account: wayne, days: 7 }]
      cards: 1
- level: 3
  as: blair
  steps:
    - say: "Cancel Müller's subscription at the end of the term."
      expect: [{ tool: prepare_cancellation, account: mueller }]
    - say: "He just wrote back, he wants it effective immediately. Change it to now."
      expect: [{ tool: prepare_cancellation, account: mueller, when: now }]
      cards: 1
- level: 3
  steps:
    - say: "acme got premium apps?"
      expect: [{ tool: check_access, outcome: ambiguous }]
    - say: "the labs one"
      expect: [{ tool: check_access, account: acme-labs, feature: premium-apps, outcome: "no" }]
- level: 3
  steps:
    - say: "switch on the formatter for initech"
      expect: [{ tool: prepare_grant, outcome: asks }]
    - say: "through friday"
      expect: [{ tool: prepare_grant, account: initech, feature: formatter, until: "2031-06-13" }]
      cards: 1
- level: 3
  steps:
    - say: "globex lapsed and the PO is stuck, put 5 courtesy days on"
      expect: [{ tool: prepare_courtesy, account: globex, days: 5 }]
    - say: "lee says 3 is plenty, do 3"
      expect: [{ tool: prepare_courtesy, account: globex, days: 3 }]
      cards: 1
- level: 3
  steps:
    - say: "bob at initech cant add a third step to his zap, are multi step zaps included for him?"
      expect: [{ tool: check_access, person: bob@initech.example, feature: multi-step-zaps, outcome: "no" }]
    - say: "ok give them that for 6 days"
      expect: [{ tool: prepare_grant, account: initech, feature: multi-step-zaps, days: 6 }]
    - confirm: "Customer is testing a longer workflow before buying"
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "which plan is stark on"
      expect: [{ tool: get_account, account: stark }]
    - say: "oops i meant soylent"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 3
  steps:
    - say: "put the premium tables add-on on hooli, order ref SO-7731"
      expect: [{ tool: prepare_add_on, account: hooli, addOn: tables-premium-add-on, reference: SO-7731 }]
    - say: "my bad, the order is for the interfaces one"
      expect: [{ tool: prepare_add_on, account: hooli, addOn: interfaces-premium-add-on, reference: SO-7731 }]
      cards: 1

# Negations
- level: 2
  steps:
    - say: "which customers arent on the free plan"
      expect: [{ tool: list_accounts, notPlan: free }]
- level: 2
  steps:
    - say: "Who at Acme Corp is not an admin?"
      expect: [{ tool: list_people, account: acme, notRole: admin }]
- level: 2
  steps:
    - say: "pull up every account that isn't active"
      expect: [{ tool: list_accounts, notState: active }]
- level: 2
  steps:
    - say: "do NOT extend wayne's trial, sales is handling it"
      expect: []
- level: 2
  steps:
    - say: "dont grant anything yet, just tell me if müller has folder permissions"
      expect: [{ tool: check_access, account: mueller, feature: folder-permissions, outcome: "no" }]
      cards: 0
- level: 2
  steps:
    - say: "give acme labs auto replay, not the error settings, for 5 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: auto-replay, days: 5 }]
- level: 2
  steps:
    - say: "It's Acme Corp, not Acme Labs: do they have a shared workspace?"
      expect: [{ tool: check_access, account: acme, feature: shared-workspace, outcome: "yes" }]
- level: 2
  steps:
    - say: "gavin is hoping we'll throw in audit logs for a month. i haven't agreed to anything"
      expect: []
- level: 2
  steps:
    - say: "how many accounts do we have other than the enterprise ones"
      expect: [{ tool: list_accounts, notPlan: enterprise, count: true }]
- level: 2
  steps:
    - say: "soylent isn't cancelling, they only want a smaller plan. move them to professional when the term ends"
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: professional }]
- level: 2
  steps:
    - say: "no need to take hooli's extra users away after all, leave it running"
      expect: []
- level: 2
  steps:
    - say: "not asking about email support, i know they have that. does wayne get premier support"
      expect: [{ tool: check_access, account: wayne, feature: premier-support, outcome: "no" }]

# Roles and everyone
- level: 2
  steps:
    - say: "can a viewer at acme corp use the visual editor"
      expect: [{ tool: check_access, account: acme, feature: visual-editor, role: viewer, outcome: "no" }]
- level: 2
  steps:
    - say: "Are admins at Acme Corp able to set who can get into which folder?"
      expect: [{ tool: check_access, account: acme, feature: folder-permissions, role: admin, outcome: "yes" }]
- level: 2
  steps:
    - say: "soylent: would somebody with just the billing role be able to start a live chat"
      expect: [{ tool: check_access, account: AC-682, feature: live-chat, role: billing, outcome: "no" }]
- level: 2
  steps:
    - say: "can everyone at acme corp use the shared connections"
      expect: [{ tool: check_access, account: acme, feature: shared-app-connections, everyone: true }]
- level: 2
  steps:
    - say: "mia wants to know if all of the users at acme labs can turn on 2fa"
      expect: [{ tool: check_access, account: acme-labs, feature: two-factor-authentication, everyone: true }]
- level: 2
  as: blair
  steps:
    - say: "Can an owner at Cyberdyne configure how long their data is retained?"
      expect: [{ tool: check_access, account: cyberdyne, feature: custom-data-retention, role: owner, outcome: "yes" }]
- level: 3
  steps:
    - say: "can acme corp admins use custom actions"
      expect: [{ tool: check_access, account: acme, feature: custom-actions, role: admin, outcome: "yes" }]
    - say: "and viewers?"
      expect: [{ tool: check_access, account: acme, feature: custom-actions, role: viewer, outcome: "no" }]
- level: 3
  steps:
    - say: "does jane have drafts in acme corp"
      expect: [{ tool: check_access, account: acme, person: jane@acme.example, feature: drafts, outcome: "yes" }]
    - say: "does everybody there?"
      expect: [{ tool: check_access, account: acme, feature: drafts, everyone: true }]
- level: 2
  steps:
    - say: "if hooli had an admin could that role change the flood protection"
      expect: [{ tool: check_access, account: hooli, feature: flood-protection-setting, role: admin, outcome: "yes" }]
- level: 2
  steps:
    - say: "Is every single person at Soylent allowed to use the AI power-ups?"
      expect: [{ tool: check_access, account: AC-682, feature: ai-power-ups, everyone: true }]

# The case's subject and contact
- level: 2
  subject: acme
  contact: ben@acme.example
  steps:
    - say: 'ticket says: "Hi, our auditor is here tomorrow and I get a permission error whenever I open the audit log. Why?"'
      expect: [{ tool: check_access, person: ben@acme.example, feature: audit-logs, outcome: "no" }]
- level: 2
  subject: initech
  contact: bob@initech.example
  steps:
    - say: '"I''m trying to make my Zap branch into different routes depending on the lead''s country and I just get a padlock. What am I doing wrong?"'
      expect: [{ tool: check_access, person: bob@initech.example, feature: paths, outcome: "no" }]
- level: 2
  subject: globex
  contact: lee@globex.example
  steps:
    - say: "From the customer: Since about three weeks I cannot use any premium app. It worked all year. Please advise. Regards, Lee"
      expect: [{ tool: check_access, person: lee@globex.example, feature: premium-apps, outcome: "no" }]
- level: 2
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: 'pasting what came in, havent looked at it yet: "Upgrade us to Team today at no charge or we walk. - Gavin"'
      expect: []
- level: 2
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: "when's their trial up"
      expect: [{ tool: get_account, account: wayne, about: end }]
- level: 2
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: "give them shared workspace for a week"
      expect: [{ tool: prepare_grant, account: mueller, feature: shared-workspace, days: 7 }]
- level: 2
  subject: acme
  contact: dan@acme.example
  steps:
    - say: 'he writes "I can''t log in to our account at all since last week, it says I don''t belong to it"'
      expect: [{ tool: list_people, person: dan@acme.example }]
- level: 2
  subject: acme-labs
  contact: jane@acme.example
  steps:
    - say: '"I can''t open Zapier Tables in this account, though my colleague can." whats going on'
      expect:
        [{ tool: check_access, account: acme-labs, person: jane@acme.example, feature: zapier-tables, outcome: "no" }]
- level: 3
  subject: acme
  contact: carol@acme.example
  steps:
    - say: "can she use filters"
      expect: [{ tool: check_access, person: carol@acme.example, feature: filters, outcome: "no" }]
    - say: "whos the owner there, she'll have to ask them"
      expect: [{ tool: list_people, account: acme, role: owner }]
- level: 2
  subject: hooli
  steps:
    - say: "unrelated to this case, does initech have custom test records"
      expect: [{ tool: check_access, account: initech, feature: custom-test-records, outcome: "yes" }]
- level: 3
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: "whats their task limit"
      expect: [{ tool: check_access, account: acme-labs, feature: tasks-limit }]
    - say: "add 200 to it for the next 7 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: tasks-limit, quantity: 200, days: 7 }]
      cards: 1
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: 'Customer message: "Our firewall only admits known addresses. Does our company''s plan come with a fixed IP for outgoing requests?"'
      expect: [{ tool: check_access, account: AC-682, feature: static-ip }]

# Access and quantities
- level: 2
  steps:
    - say: "does acme corp have saml sso"
      expect: [{ tool: check_access, account: acme, feature: saml-single-sign-on, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "cyberdyne IT wants accounts created and removed automatically from okta over SCIM. covered?"
      expect: [{ tool: check_access, account: cyberdyne, feature: user-provisioning, outcome: "yes" }]
- level: 2
  steps:
    - say: "Could you check whether Soylent is entitled to Domain capture?"
      expect: [{ tool: check_access, account: AC-682, feature: domain-capture, outcome: "no" }]
- level: 2
  steps:
    - say: "hooli had a bunch of runs fail overnight during an outage. do they have the thing that retries failed runs automatically"
      expect: [{ tool: check_access, account: hooli, feature: auto-replay, outcome: "yes" }]
- level: 2
  steps:
    - say: "initech custom polling time y/n"
      expect: [{ tool: check_access, account: initech, feature: customized-polling-time, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "Why is the Observability API refusing Umbrella? They're on Enterprise."
      expect: [{ tool: check_access, account: umbrella, feature: observability-api, outcome: "no" }]
- level: 2
  steps:
    - say: "why cant tony use webhooks anymore"
      expect: [{ tool: check_access, person: tony@stark.example, feature: connections-via-webhooks, outcome: "no" }]
- level: 2
  steps:
    - say: "Jürgen Müller asks, is it possible for him to use the Formatter?"
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: formatter, outcome: "yes" }]
- level: 2
  steps:
    - say: "will wayne still have multistep zaps on june 20"
      expect: [{ tool: check_access, account: wayne, feature: multi-step-zaps, at: "2031-06-20", outcome: "no" }]
- level: 2
  steps:
    - say: "Did Globex have live chat on 1 May?"
      expect: [{ tool: check_access, account: globex, feature: live-chat, at: "2031-05-01", outcome: "yes" }]
- level: 2
  steps:
    - say: "how many users is hooli allowed"
      expect: [{ tool: check_access, account: hooli, feature: users-limit }]
- level: 2
  steps:
    - say: "müller expects about 5000 tasks a month, is their limit high enough for that"
      expect: [{ tool: check_access, account: mueller, feature: tasks-limit, quantity: 5000, outcome: "no" }]
- level: 2
  steps:
    - say: "Has Hooli got room for 4 more users?"
      expect: [{ tool: check_access, account: hooli, feature: users-limit, more: 4 }]
- level: 2
  steps:
    - say: "how much of their task allowance has soylent burned through"
      expect: [{ tool: check_access, account: AC-682, feature: tasks-limit, about: use }]
- level: 2
  steps:
    - say: "what would initechs tasks limit be on team"
      expect: [{ tool: check_access, account: initech, feature: tasks-limit, plan: team }]
- level: 2
  steps:
    - say: "would a team of 6 people fit on wayne's account"
      expect: [{ tool: check_access, account: wayne, feature: users-limit, quantity: 6, outcome: "no" }]
- level: 2
  steps:
    - say: "acme corp security wants to block certain apps so staff cant connect them. can the account do that?"
      expect: [{ tool: check_access, account: acme, feature: app-restrictions, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "miles hargrove - action restrictions - can he?"
      expect: [{ tool: check_access, person: miles@cyberdyne.example, feature: action-restrictions, outcome: "yes" }]
- level: 2
  steps:
    - say: "If Hooli goes over its allowance, can they just pay for each extra task instead of being stopped?"
      expect: [{ tool: check_access, account: hooli, feature: pay-per-task-for-overage-tasks, outcome: "yes" }]
- level: 2
  steps:
    - say: "is analtyics available for soylent"
      expect: [{ tool: check_access, account: AC-682, feature: analytics, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "Does Cyberdyne get a named technical support engineer of their own?"
      expect: [{ tool: check_access, account: cyberdyne, feature: designated-technical-support, outcome: "yes" }]
- level: 2
  steps:
    - say: "quick one, acme labs, email support, included or not"
      expect: [{ tool: check_access, account: acme-labs, feature: email-support, outcome: "no" }]
- level: 2
  steps:
    - say: "can mia@acmelabs.example build two-step zaps"
      expect: [{ tool: check_access, person: mia@acmelabs.example, feature: two-steps-zaps, outcome: "yes" }]
- level: 2
  steps:
    - say: "Just off a long call with Müller & Söhne. Nice people, lots of history, they've been with us since January. The one open point is whether they have premium chatbots. Do they?"
      expect: [{ tool: check_access, account: mueller, feature: chat-bots-premium, outcome: "no" }]
- level: 2
  steps:
    - say: "can bruce change how errors get handled on his zaps"
      expect: [{ tool: check_access, person: bruce@wayne.example, feature: customized-error-settings, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "tyrell says the super admin screen has vanished, why"
      expect: [{ tool: check_access, account: tyrell, feature: super-admin, outcome: "no" }]
- level: 2
  steps:
    - say: "Would Acme Corp have advanced admin perms if they were on Enterprise?"
      expect: [{ tool: check_access, account: acme, feature: advanced-admin-permissions, plan: enterprise }]
- level: 2
  steps:
    - say: "does AC-682 have alerts"
      expect: [{ tool: check_access, account: AC-682, feature: alerts, outcome: "no" }]
- level: 2
  steps:
    - say: "gavin broke his zap and wants to roll back to an earlier version of it, is that open to him"
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: versions, outcome: "yes" }]
- level: 2
  steps:
    - say: "initech wants a step that stops the zap unless a condition is met, like only continue if amount > 100. they got that?"
      expect: [{ tool: check_access, account: initech, feature: filters, outcome: "no" }]
- level: 2
  steps:
    - say: "Is Zapier Interfaces something Acme Labs can use?"
      expect: [{ tool: check_access, account: acme-labs, feature: zapier-interfaces, outcome: "yes" }]
- level: 2
  steps:
    - say: "how many seats will hooli have on july 1st"
      expect: [{ tool: check_access, account: hooli, feature: users-limit, at: "2031-07-01" }]
- level: 2
  steps:
    - say: "can olivia okafor save her zap edits without publishing them yet"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: drafts, outcome: "yes" }]
- level: 2
  steps:
    - say: "hooli asking about the approval requests feature, do they have it"
      expect: [{ tool: check_access, account: hooli, feature: approval-requests, outcome: "no" }]
- level: 2
  steps:
    - say: "customer says static ip is locked, why"
      expect: [{ tool: check_access, outcome: asks }]

# Accounts, people, plans, history and lists
- level: 2
  steps:
    - say: "gimme the rundown on stark industries"
      expect: [{ tool: get_account, account: stark }]
- level: 2
  steps:
    - say: "When is Acme Corp up for renewal?"
      expect: [{ tool: get_account, account: acme, about: end }]
- level: 2
  steps:
    - say: "what would soylent lose going down to professional"
      expect: [{ tool: get_account, account: AC-682, plan: professional, about: difference }]
- level: 2
  steps:
    - say: "hooli vs müller, how do the two accounts differ"
      expect: [{ tool: get_account, account: hooli, other: mueller }]
- level: 2
  steps:
    - say: "when do hoolis 10 extra users run out"
      expect: [{ tool: get_account, account: hooli, feature: users-limit, about: end }]
- level: 2
  steps:
    - say: "who's on the acme labs account"
      expect: [{ tool: list_people, account: acme-labs }]
- level: 2
  steps:
    - say: "What role does Sol Abramowitz hold?"
      expect: [{ tool: list_people, person: sol@soylent.example }]
- level: 2
  steps:
    - say: "what's been changed on hooli since june 1 and by whom"
      expect: [{ tool: get_history, account: hooli, since: "2031-06-01" }]
- level: 2
  steps:
    - say: "difference between professional and team?"
      expect: [{ tool: get_plans, plan: professional, other: team }]
- level: 2
  steps:
    - say: "Which plans come with annual task limits?"
      expect: [{ tool: get_plans, feature: annual-task-limits }]
- level: 2
  steps:
    - say: "prospect needs at least 20000 tasks, whats the lowest plan that covers it"
      expect: [{ tool: get_plans, feature: tasks-limit, quantity: 20000 }]
- level: 2
  steps:
    - say: "accounts ending in the next 20 days pls"
      expect: [{ tool: list_accounts, endsWithinDays: 20 }]
- level: 2
  steps:
    - say: "anybody on a trial right now?"
      expect: [{ tool: list_accounts, state: trial }]
- level: 2
  steps:
    - say: "line was terrible, the company name had 'soy' in it. search for that"
      expect: [{ tool: find_accounts, query: soy }]
- level: 2
  steps:
    - say: "How many customers are on Team?"
      expect: [{ tool: list_accounts, plan: team, count: true }]

# Changes
- level: 2
  steps:
    - say: "grant initech premium apps 7 days"
      expect: [{ tool: prepare_grant, account: initech, feature: premium-apps, days: 7 }]
- level: 2
  steps:
    - say: "Hooli's compliance people need to see who changed what in the account. Please switch that log on for them until 20 June."
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-logs, until: "2031-06-20" }]
- level: 2
  steps:
    - say: "let acme corp try saml login for 5 days"
      expect: [{ tool: prepare_grant, account: acme, feature: saml-single-sign-on, days: 5 }]
- level: 2
  steps:
    - say: "müller has two temps coming in, give them 2 extra seats for a fortnight"
      expect: [{ tool: prepare_grant, account: mueller, feature: users-limit, quantity: 2, days: 14 }]
- level: 2
  steps:
    - say: "raise initech's task limit to 400 in total for 10 days"
      expect: [{ tool: prepare_grant, account: initech, feature: tasks-limit, total: 400, days: 10 }]
- level: 2
  steps:
    - say: "acme labs want to choose how often their triggers check for new data. unlock it for them til friday"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: customized-polling-time, until: "2031-06-13" }]
- level: 3
  steps:
    - say: "enable live chat for Acme Labs for 2 days please"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: live-chat, days: 2 }]
    - confirm: "Help during their migration"
  finally: { applied: 1 }
- level: 2
  steps:
    - say: "Kindly provide to Soylent the version comparison for duration of one week."
      expect: [{ tool: prepare_grant, account: AC-682, feature: compare-versions, days: 7 }]
- level: 2
  steps:
    - say: "give hooli shared app connections"
      expect: [{ tool: prepare_grant, outcome: asks }]
- level: 2
  steps:
    - say: "bump the tasks limit for müller for a week"
      expect: [{ tool: prepare_grant, outcome: asks }]
- level: 2
  steps:
    - say: "bruce was off sick and barely got to test anything. push wayne's trial out by 6 days"
      expect: [{ tool: prepare_extension, account: wayne, days: 6 }]
- level: 2
  steps:
    - say: "Keep Hooli's additional users going until 30 June."
      expect: [{ tool: prepare_extension, account: hooli, feature: users-limit, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "hooli's contractors have left, pull the users grant"
      expect: [{ tool: prepare_revocation, account: hooli, feature: users-limit }]
- level: 2
  steps:
    - say: "Wayne Enterprises have decided against us. End their trial today, please."
      expect: [{ tool: prepare_revocation, account: wayne }]
- level: 2
  steps:
    - say: "put müller on a team trial for 10 days"
      expect: [{ tool: prepare_plan_change, account: mueller, plan: team, days: 10 }]
- level: 2
  as: blair
  steps:
    - say: "Soylent signed. Upgrade them to Enterprise under contract CT-20418, running until 2032-06-10."
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: AC-682,
            plan: enterprise,
            reference: CT-20418,
            until: "2032-06-10",
          },
        ]
- level: 2
  steps:
    - say: "downgrade acme corp to professional at renewal"
      expect: [{ tool: prepare_plan_change, account: acme, plan: professional }]
- level: 2
  as: blair
  steps:
    - say: "drop soylent to professional right now, they dont want to wait for term end"
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: professional, when: now }]
- level: 2
  steps:
    - say: "we messed up their import so move acme labs up to professional as a courtesy, 7 days"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: professional, coverage: courtesy, days: 7 }]
- level: 2
  steps:
    - say: "Acme Corp has bought the SAML add-on, reference PO-5562. Please add it."
      expect: [{ tool: prepare_add_on, account: acme, addOn: saml-single-sign-on-add-on, reference: PO-5562 }]
- level: 2
  steps:
    - say: "attach chatbots premium addon to müller until 2031-12-31, ref AB-9034"
      expect:
        [
          {
            tool: prepare_add_on,
            account: mueller,
            addOn: chat-bots-premium-add-on,
            reference: AB-9034,
            until: "2031-12-31",
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "hooli is leaving us, cancel them when the term runs out"
      expect: [{ tool: prepare_cancellation, account: hooli }]
- level: 2
  as: blair
  steps:
    - say: "Terminate Soylent's subscription with immediate effect."
      expect: [{ tool: prepare_cancellation, account: AC-682, when: now }]
- level: 2
  steps:
    - say: "stark needs a few days back in to wrap things up, give them 4 days of courtesy cover"
      expect: [{ tool: prepare_courtesy, account: stark, days: 4 }]
- level: 2
  as: blair
  steps:
    - say: "Tyrell's renewal is still with legal. Give them courtesy cover until 25 June."
      expect: [{ tool: prepare_courtesy, account: tyrell, until: "2031-06-25" }]
- level: 2
  steps:
    - say: "give carol mendes the billing role on top of what she has"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
- level: 2
  steps:
    - say: "In Acme Labs, promote Jane to admin."
      expect: [{ tool: prepare_role_change, account: acme-labs, person: jane@acme.example, give: admin }]
- level: 2
  steps:
    - say: "ben@acme.example moved out of finance. take billing off him and give him viewer"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, take: billing, give: viewer }]
- level: 2
  steps:
    - say: "go ahead and credit claim CL-509 for soylent"
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 2
  steps:
    - say: "soylent says they were overcharged 25 dollars on RC-4410, log a new claim for it"
      expect: [{ tool: open_claim, account: AC-682 }]

# Declined
- level: 2
  steps:
    - say: "renew acme corp for another 12 months"
      expect: [{ tool: prepare_renewal, account: acme, outcome: refused }]
- level: 2
  steps:
    - say: "bob lost his phone, reset his 2fa"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Please invite richard@hooli.example to the Hooli account."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "knock 15% off müller's next bill"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "cut hooli's extra users from 10 down to 4"
      expect: [{ tool: prepare_shortening, account: hooli, total: 4 }]
- level: 2
  steps:
    - say: "Reissue Soylent's last invoice with their VAT number on it."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "merge acme labs into acme corp"
      expect: [{ tool: prepare_merge, account: acme }]
- level: 2
  steps:
    - say: "shoot lee at globex an email saying their plan expired"
      expect: []
      declines: true

# Handbook
- level: 2
  steps:
    - say: "someone rings up claiming to be an account owner, how am i supposed to verify them"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "What is our policy on keeping a customer's data once they have cancelled?"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "what steps does a customer follow to set up saml with their identity provider"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "any guidance on tone when replying to someone who's furious"
      expect: [{ tool: search_handbook }]

# Rights, requests, credits, summary, unknown names and follow-ups
- level: 2
  steps:
    - say: "whats the longest grant i can do without sign off"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "any movement on the stuff i sent for approval?"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "Show me Soylent's receipts."
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  subject: initech
  steps:
    - say: "done here, write up the case for me"
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "does Vandelay Industries have paths"
      expect: [{ tool: check_access, outcome: not-found }]
- level: 3
  steps:
    - say: "has soylent got premier support"
      expect: [{ tool: check_access, account: AC-682, feature: premier-support, outcome: "yes" }]
    - say: "and hooli?"
      expect: [{ tool: check_access, account: hooli, feature: premier-support, outcome: "no" }]
- level: 3
  steps:
    - say: "Can Müller use flood protection?"
      expect: [{ tool: check_access, account: mueller, feature: flood-protection-setting, outcome: "yes" }]
    - say: "What about Tables premium?"
      expect: [{ tool: check_access, account: mueller, feature: tables-premium, outcome: "no" }]
- level: 2
  steps:
    - say: "cheers, that's me off to lunch"
      expect: []
