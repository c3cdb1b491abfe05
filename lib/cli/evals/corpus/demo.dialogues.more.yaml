# Written and labelled by a model.

# Corrections
- level: 3
  steps:
    - say: "wayne's security guy wants to poke at the saml setup, open it up for 6 days"
      expect: [{ tool: prepare_grant, account: wayne, feature: sso, days: 6 }]
    - say: "he just pinged again, 9 would be safer"
      expect: [{ tool: prepare_grant, account: wayne, feature: sso, days: 9 }]
- level: 3
  steps:
    - say: "audit export for müller pls, 5 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, days: 5 }]
    - say: "argh two tabs open. thats meant for initech"
      expect: [{ tool: prepare_grant, account: initech, feature: audit-log-export, days: 5 }]
- level: 3
  steps:
    - say: "Could Acme Labs have the analytics dashboards for a week? Please set it up."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: advanced-analytics, days: 7 }]
    - say: "I misheard Mia, it's API tokens she's after. Same length."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 7 }]
- level: 3
  steps:
    - say: "soylent needs 12 extra licences for 10 days"
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, quantity: 12, days: 10 }]
    - say: "fat fingers, 21 licences"
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, quantity: 21, days: 10 }]
- level: 3
  steps:
    - say: "give initech 4 more seats for 6 days"
      expect: [{ tool: prepare_grant, account: initech, feature: seats, quantity: 4, days: 6 }]
    - say: "seats are right but it should be 12 days"
      expect: [{ tool: prepare_grant, account: initech, feature: seats, quantity: 4, days: 12 }]
- level: 3
  steps:
    - say: "sso for hooli thru june 17"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, until: "2031-06-17" }]
    - say: "the 19th rather"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, until: "2031-06-19" }]
- level: 3
  steps:
    - say: "bruce needs longer to evaluate, add 6 days to the wayne trial"
      expect: [{ tool: prepare_extension, account: wayne, days: 6 }]
    - say: "sales says 4 max, redo it"
      expect: [{ tool: prepare_extension, account: wayne, days: 4 }]
- level: 3
  steps:
    - say: "let initech try business for 10 days"
      expect: [{ tool: prepare_plan_change, account: initech, plan: business, days: 10 }]
    - say: "hm thats overkill for a one man shop. pro instead"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, days: 10 }]
- level: 3
  steps:
    - say: "set up a pro trial on initech, 12 days"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, days: 12 }]
    - say: "wrong customer sorry!! acme labs"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, days: 12 }]
- level: 3
  steps:
    - say: "carol mendes is taking over invoices, give her the billing role"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
    - say: "olivia now says admin, not billing"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
- level: 3
  steps:
    - say: "globex's bank is holding up the payment, 4 courtesy days for them please"
      expect: [{ tool: prepare_courtesy, account: globex, days: 4 }]
    - say: "with the weekend better do 6"
      expect: [{ tool: prepare_courtesy, account: globex, days: 6 }]
- level: 3
  steps:
    - say: "is saml part of what müller has"
      expect: [{ tool: check_access, account: mueller, feature: sso, outcome: "no" }]
    - say: "my bad, the ticket is from soylent"
      expect: [{ tool: check_access, account: AC-682, feature: sso, outcome: "yes" }]
- level: 3
  steps:
    - say: "can ben t at acme corp mint api tokens"
      expect: [{ tool: check_access, person: ben@acme.example, feature: api-access, outcome: "no" }]
    - say: "sorry it's olivia asking, he was only on cc"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: api-access, outcome: "yes" }]
- level: 3
  steps:
    - say: "could initech squeeze in 5 more ppl"
      expect: [{ tool: check_access, account: initech, feature: seats, more: 5, outcome: "no" }]
    - say: "they've trimmed it to 2 more"
      expect: [{ tool: check_access, account: initech, feature: seats, more: 2, outcome: "yes" }]
- level: 3
  steps:
    - say: "pull up everyone on the business plan"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "no wait i need free"
      expect: [{ tool: list_accounts, plan: free }]
- level: 3
  steps:
    - say: "can acme corp's billing role set up single sign on"
      expect: [{ tool: check_access, account: acme, feature: sso, role: billing, outcome: "no" }]
    - say: "meant the admin role"
      expect: [{ tool: check_access, account: acme, feature: sso, role: admin, outcome: "yes" }]
- level: 3
  steps:
    - say: "whats the renewal date for soylent"
      expect: [{ tool: get_account, account: AC-682, about: end }]
    - say: "not soylent, hooli. long day"
      expect: [{ tool: get_account, account: hooli, about: end }]
- level: 3
  steps:
    - say: "is acme allowed to use the api"
      expect: [{ tool: check_access, feature: api-access, outcome: ambiguous }]
    - say: "corp, not labs"
      expect: [{ tool: check_access, account: acme, feature: api-access, outcome: "yes" }]
- level: 3
  steps:
    - say: "hooli would like audit log export switched on, go ahead"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, outcome: asks }]
    - say: "just through the 16th of june"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, until: "2031-06-16" }]
- level: 3
  steps:
    - say: "Please add temporary seats to Müller for 8 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, outcome: asks }]
    - say: "Jürgen says eleven."
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, quantity: 11, days: 8 }]
- level: 2
  steps:
    - say: "give wayne sso, er no, audit log export, for 3 days"
      expect: [{ tool: prepare_grant, account: wayne, feature: audit-log-export, days: 3 }]
- level: 2
  steps:
    - say: "5 extra seats for acme labs for a week. actually make that 7 seats"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, quantity: 7, days: 7 }]
- level: 2
  steps:
    - say: "who's on the hooli account, no sorry, the initech account"
      expect: [{ tool: list_people, account: initech }]
- level: 2
  steps:
    - say: "analytics for soylent for 2 weeks - scratch that, 1 week"
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 7 }]
- level: 2
  steps:
    - say: "does stark have api acess.. wait no its müller i need"
      expect: [{ tool: check_access, account: mueller, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "Is Ben, or rather Carol, allowed to download the audit trail?"
      expect: [{ tool: check_access, person: carol@acme.example, feature: audit-log-export, outcome: "no" }]

# Negations
- level: 2
  steps:
    - say: "Bob asked about both, but leave SSO off. Only give Initech the API, 4 days."
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 4 }]
- level: 2
  steps:
    - say: "dont touch their plan, just give hooli single sign on for 5 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 5 }]
- level: 2
  as: blair
  steps:
    - say: "soylent were threatening to leave but we talked them round, no cancellation needed"
      expect: []
- level: 2
  steps:
    - say: "hold off on giving initech any extra seats, bob hasnt confirmed"
      expect: []
- level: 2
  steps:
    - say: "Whatever you do, don't make Carol an admin. Olivia hasn't signed off."
      expect: []
- level: 2
  steps:
    - say: "not asking you to extend it, only want to know when the wayne trial finishes"
      expect: [{ tool: get_account, account: wayne, about: end }]
- level: 2
  steps:
    - say: "accounts other than the business ones pls"
      expect: [{ tool: list_accounts, notPlan: business }]
- level: 2
  steps:
    - say: "everyone at acme corp except the viewers, names pls"
      expect: [{ tool: list_people, account: acme, notRole: viewer }]
- level: 2
  steps:
    - say: "which accts are not in a trial"
      expect: [{ tool: list_accounts, notState: trial }]
- level: 2
  steps:
    - say: "need a count of customers that aren't on pro"
      expect: [{ tool: list_accounts, notPlan: pro, count: true }]
- level: 2
  steps:
    - say: "it's acme labs NOT acme corp that's asking, do they get audit log export"
      expect: [{ tool: check_access, account: acme-labs, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "ben doesn't do the invoices anymore, remove his billing role"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, take: billing }]
- level: 2
  steps:
    - say: "hooli dont need those 10 temp seats any longer, take them back"
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "please leave hooli's extra seats alone, do not revoke them"
      expect: []
- level: 2
  steps:
    - say: "so müller doesnt have single sign on, correct?"
      expect: [{ tool: check_access, account: mueller, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "I don't care about their seats right now, does Wayne have the API or not"
      expect: [{ tool: check_access, account: wayne, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "no trial for acme labs. they only need analytics for 3 days so grant that"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: advanced-analytics, days: 3 }]
- level: 2
  steps:
    - say: "anyone on acme labs who isn't the owner?"
      expect: [{ tool: list_people, account: acme-labs, notRole: owner }]
- level: 2
  steps:
    - say: "told lee we won't be giving globex courtesy days this time. just fyi"
      expect: []

# Roles
- level: 2
  steps:
    - say: "new hire at acme corp will be read-only (viewer). will they be able to download audit logs"
      expect: [{ tool: check_access, account: acme, feature: audit-log-export, role: viewer, outcome: "no" }]
- level: 2
  steps:
    - say: "if soylent adds an admin can that admin wire up saml"
      expect: [{ tool: check_access, account: AC-682, feature: sso, role: admin, outcome: "yes" }]
- level: 2
  steps:
    - say: "acme corp billing role, analytics dashboards, can they look?"
      expect: [{ tool: check_access, account: acme, feature: advanced-analytics, role: billing, outcome: "yes" }]
- level: 2
  steps:
    - say: "Would a viewer on Hooli's account be permitted to generate an API token?"
      expect: [{ tool: check_access, account: hooli, feature: api-access, role: viewer, outcome: "no" }]
- level: 2
  steps:
    - say: "can owners at initech configure sso or is that blocked too"
      expect: [{ tool: check_access, account: initech, feature: sso, role: owner, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "cyberdyne q: do billing users get to create api tokens"
      expect: [{ tool: check_access, account: cyberdyne, feature: api-access, role: billing, outcome: "no" }]
- level: 2
  steps:
    - say: "can every user at acme corp set up sso"
      expect: [{ tool: check_access, account: acme, feature: sso, everyone: true }]
- level: 2
  steps:
    - say: "is audit export open to everyone on soylent's team"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, everyone: true }]
- level: 2
  steps:
    - say: "need the billing person at acme corp, who has that role"
      expect: [{ tool: list_people, account: acme, role: billing }]
- level: 2
  steps:
    - say: "who owns the müller account"
      expect: [{ tool: list_people, account: mueller, role: owner }]
- level: 2
  steps:
    - say: "jane's only a viewer on acme labs and mia wants her made admin there, pls do"
      expect: [{ tool: prepare_role_change, account: acme-labs, person: jane@acme.example, give: admin }]
- level: 2
  steps:
    - say: "Olivia called, she's off on leave for a while and would like Ben Takahashi promoted to admin."
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
- level: 2
  steps:
    - say: "strip admin from jane lindqvist on acme corp"
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, take: admin }]
- level: 2
  subject: mueller
  steps:
    - say: "could an admin here create api tokens"
      expect: [{ tool: check_access, account: mueller, feature: api-access, role: admin, outcome: "yes" }]
- level: 2
  steps:
    - say: "remind me is gavin an owner or just an admin"
      expect: [{ tool: list_people, person: gavin@hooli.example }]

# Pronouns that point back
- level: 3
  steps:
    - say: "whats initech on these days"
      expect: [{ tool: get_account, account: initech }]
    - say: "do they get api tokens with that"
      expect: [{ tool: check_access, account: initech, feature: api-access, outcome: "no" }]
    - say: "ok give it to them for 5 days"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 5 }]
- level: 3
  steps:
    - say: "what's carol mendes's role"
      expect: [{ tool: list_people, person: carol@acme.example }]
    - say: "so can she make an api token"
      expect: [{ tool: check_access, person: carol@acme.example, feature: api-access, outcome: "no" }]
- level: 3
  steps:
    - say: "is ben able to configure saml"
      expect: [{ tool: check_access, person: ben@acme.example, feature: sso, outcome: "no" }]
    - say: "can he at least export the audit log"
      expect: [{ tool: check_access, person: ben@acme.example, feature: audit-log-export, outcome: "yes" }]
- level: 3
  steps:
    - say: "does wayne have the advanced reports, analytics i mean"
      expect: [{ tool: check_access, account: wayne, feature: advanced-analytics, outcome: "no" }]
    - say: "unlock it for 4 days"
      expect: [{ tool: prepare_grant, account: wayne, feature: advanced-analytics, days: 4 }]
- level: 3
  steps:
    - say: "when do the bonus seats on hooli run out"
      expect: [{ tool: get_account, account: hooli, feature: seats, about: end }]
    - say: "push that back by 3 days"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, days: 3 }]
- level: 3
  steps:
    - say: "quick overview of müller please"
      expect: [{ tool: get_account, account: mueller }]
    - say: "who's on their team"
      expect: [{ tool: list_people, account: mueller }]
    - say: "room for 10 more there?"
      expect: [{ tool: check_access, account: mueller, feature: seats, more: 10, outcome: "yes" }]
- level: 3
  steps:
    - say: "has soylent got saml"
      expect: [{ tool: check_access, account: AC-682, feature: sso, outcome: "yes" }]
    - say: "hooli?"
      expect: [{ tool: check_access, account: hooli, feature: sso, outcome: "no" }]
    - say: "give them that for 3 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 3 }]
- level: 3
  steps:
    - say: "api for acme labs for 8 days please"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 8 }]
    - say: "initech wants the same deal, do theirs as well"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 8 }]
- level: 3
  steps:
    - say: "Why has Globex lost the API?"
      expect: [{ tool: check_access, account: globex, feature: api-access, outcome: "no" }]
    - say: "What's changed on their account? Show me the history."
      expect: [{ tool: get_history, account: globex }]
- level: 3
  steps:
    - say: "can carol set up sso"
      expect: [{ tool: check_access, person: carol@acme.example, feature: sso, outcome: "no" }]
    - say: "ok make her an admin then"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
- level: 3
  steps:
    - say: "seat limit for acme labs?"
      expect: [{ tool: check_access, account: acme-labs, feature: seats }]
    - say: "add 3 to that for a week"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, quantity: 3, days: 7 }]
- level: 3
  steps:
    - say: "tell me about wayne ent"
      expect: [{ tool: get_account, account: wayne }]
    - say: "when does it end"
      expect: [{ tool: get_account, account: wayne, about: end }]
    - say: "give them 2 more days on it"
      expect: [{ tool: prepare_extension, account: wayne, days: 2 }]
- level: 3
  steps:
    - say: "can initech download audit logs"
      expect: [{ tool: check_access, account: initech, feature: audit-log-export, outcome: "no" }]
    - say: "which plans have it"
      expect: [{ tool: get_plans, feature: audit-log-export }]
- level: 3
  steps:
    - say: "bring up stark"
      expect: [{ tool: get_account, account: stark }]
    - say: "tony swears he's re-subscribing this week, cover them with 2 courtesy days"
      expect: [{ tool: prepare_courtesy, account: stark, days: 2 }]
- level: 3
  as: blair
  steps:
    - say: "what plan has müller got"
      expect: [{ tool: get_account, account: mueller }]
    - say: "they're closing the company, cancel it"
      expect: [{ tool: prepare_cancellation, account: mueller }]
- level: 3
  steps:
    - say: "can olivia open advanced analytics"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: advanced-analytics, outcome: "yes" }]
    - say: "and api tokens, can she do those"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: api-access, outcome: "yes" }]

# The case's contact
- level: 2
  subject: acme
  contact: carol@acme.example
  steps:
    - say: 'she writes: "Trying to generate an API token for a spreadsheet and it tells me I''m not permitted"'
      expect: [{ tool: check_access, person: carol@acme.example, feature: api-access, outcome: "no" }]
- level: 2
  subject: acme
  contact: ben@acme.example
  steps:
    - say: "Morning, IT asked me to finish our SAML setup but the page is read-only for me. Any idea? Ben"
      expect: [{ tool: check_access, person: ben@acme.example, feature: sso, outcome: "no" }]
- level: 2
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: 'from the email: "Where is my audit log export button. I need it for the lawyers today."'
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: '"Dear support, I can not open the Advanced Analytics, it shows a lock. Why is this? Mit freundlichen Grüßen"'
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: advanced-analytics, outcome: "no" }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "chat transcript: sol: hi, i cant create an api token, is that just me"
      expect: [{ tool: check_access, person: sol@soylent.example, feature: api-access, outcome: "no" }]
- level: 2
  subject: stark
  contact: tony@stark.example
  steps:
    - say: 'he says "I can''t get to the SSO config any more, it worked last month"'
      expect: [{ tool: check_access, person: tony@stark.example, feature: sso, outcome: "no" }]
- level: 2
  subject: acme
  contact: jane@acme.example
  steps:
    - say: 'ticket: "Before I promise our auditor anything, am I able to export the audit log?"'
      expect:
        [{ tool: check_access, account: acme, person: jane@acme.example, feature: audit-log-export, outcome: "yes" }]
- level: 2
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: 'Mia asks "we have 4 more people joining in July, will they fit on what we have now?"'
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 4, outcome: "no" }]
- level: 2
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: 'customer wrote: "What date does our subscription renew? Finance keeps asking."'
      expect: [{ tool: get_account, account: hooli, about: end }]
- level: 2
  subject: initech
  contact: bob@initech.example
  steps:
    - say: 'for the record, his message was: "Just give us Enterprise for free for a year and we''ll call it even."'
      expect: []
- level: 2
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: 'bruce wrote "any chance of another month on the trial?" - not a month, extend it by 5 days'
      expect: [{ tool: prepare_extension, account: wayne, days: 5 }]
- level: 2
  subject: initech
  contact: bob@initech.example
  steps:
    - say: '"Could we test the API for 30 days?" says bob. give them 7 days'
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 7 }]
- level: 2
  subject: acme
  contact: carol@acme.example
  steps:
    - say: 'pasted: "Who are the admins on our account? I need one of them to approve something."'
      expect: [{ tool: list_people, account: acme, role: admin }]
- level: 2
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: 'Olivia''s note: "My colleague Carol says she can''t export the audit log. Can you see why?"'
      expect: [{ tool: check_access, person: carol@acme.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  subject: acme
  contact: ben@acme.example
  steps:
    - say: "what role does the requester have"
      expect: [{ tool: list_people, person: ben@acme.example }]
- level: 2
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: 'he asks "How many of our licences are still free?"'
      expect: [{ tool: check_access, account: mueller, feature: seats, about: use }]
- level: 3
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: '"I''m the owner and I still can''t set up single sign-on?!"'
      expect: [{ tool: check_access, person: mia@acmelabs.example, feature: sso, outcome: "no" }]
    - say: "let them have it for 5 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: sso, days: 5 }]
- level: 2
  subject: acme
  contact: carol@acme.example
  steps:
    - say: "can she see the analytics"
      expect: [{ tool: check_access, person: carol@acme.example, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  subject: globex
  contact: lee@globex.example
  steps:
    - say: "unrelated to this ticket, does hooli have api access"
      expect: [{ tool: check_access, account: hooli, feature: api-access, outcome: "yes" }]

# Everyday look-ups
- level: 2
  steps:
    - say: "soylent saml y/n"
      expect: [{ tool: check_access, account: AC-682, feature: sso, outcome: "yes" }]
- level: 2
  steps:
    - say: "bob from initech rang twice already, their dev wants to script against our api. does the account have that"
      expect: [{ tool: check_access, account: initech, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "mueller want staff to log in thru Okta, have they got that feature"
      expect: [{ tool: check_access, account: mueller, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "hooli's auditor wants a download of the who-did-what log. do they have that export?"
      expect: [{ tool: check_access, account: hooli, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "acme corp advnced analytics, on or off"
      expect: [{ tool: check_access, account: acme, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "pat says nothing works at umbrella since the weekend. is their sso available"
      expect: [{ tool: check_access, account: umbrella, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "how many ppl is wayne allowed"
      expect: [{ tool: check_access, account: wayne, feature: seats }]
- level: 2
  steps:
    - say: "how many build minutes has acme corp burned so far"
      expect: [{ tool: check_access, account: acme, feature: build-minutes, about: use }]
- level: 2
  steps:
    - say: "whats müllers sync interval"
      expect: [{ tool: check_access, account: mueller, feature: sync-interval }]
- level: 2
  steps:
    - say: "Picking this up from night shift, no notes at all. What's the state of the Globex account?"
      expect: [{ tool: get_account, account: globex }]
- level: 2
  steps:
    - say: "names of the users on soylent pls"
      expect: [{ tool: list_people, account: AC-682 }]
- level: 2
  steps:
    - say: "is dan petrov still with acme corp"
      expect: [{ tool: list_people, person: dan@acme.example }]
- level: 2
  steps:
    - say: "what's been changed on hooli since june 3"
      expect: [{ tool: get_history, account: hooli, since: "2031-06-03" }]
- level: 2
  steps:
    - say: 'cant remember the full name, find accounts with "industries" in it'
      expect: [{ tool: find_accounts, query: industries }]
- level: 2
  steps:
    - say: "what comes with the business plan"
      expect: [{ tool: get_plans, plan: business }]
- level: 2
  steps:
    - say: "does pied piper have sso"
      expect: [{ tool: check_access, feature: sso, outcome: not-found }]

# Whole questions
- level: 2
  steps:
    - say: "hooli vs müller, how do the two accounts differ"
      expect: [{ tool: get_account, account: hooli, other: mueller }]
- level: 2
  steps:
    - say: "Customer wants to know what Pro has over Free. Can you compare the two?"
      expect: [{ tool: get_plans, plan: pro, other: free }]
- level: 2
  steps:
    - say: "what would soylent lose on pro"
      expect: [{ tool: get_account, account: AC-682, plan: pro, about: difference }]
- level: 2
  steps:
    - say: "bob's thinking about paying finally. what does initech gain with pro"
      expect: [{ tool: get_account, account: initech, plan: pro, about: difference }]
- level: 2
  steps:
    - say: "how many accts on free right now"
      expect: [{ tool: list_accounts, plan: free, count: true }]
- level: 2
  steps:
    - say: "standup in 2 min, number of accounts in trial?"
      expect: [{ tool: list_accounts, state: trial, count: true }]
- level: 2
  steps:
    - say: "whose subscription runs out within 30 days"
      expect: [{ tool: list_accounts, endsWithinDays: 30 }]
- level: 2
  steps:
    - say: "müller will be 28 people all in after their 2 offices merge, does that fit"
      expect: [{ tool: check_access, account: mueller, feature: seats, quantity: 28, outcome: "no" }]
- level: 2
  steps:
    - say: "wayne has a class of 12 new starters on monday, enough free seats to add them?"
      expect: [{ tool: check_access, account: wayne, feature: seats, more: 12, outcome: "yes" }]
- level: 2
  steps:
    - say: "is acme corp's limit big enough for 95 users total"
      expect: [{ tool: check_access, account: acme, feature: seats, quantity: 95, outcome: "yes" }]
- level: 2
  steps:
    - say: "ticket 4471: can hooli take on 50 additional users"
      expect: [{ tool: check_access, account: hooli, feature: seats, more: 50, outcome: "no" }]
- level: 2
  steps:
    - say: "how long is müller paid up for"
      expect: [{ tool: get_account, account: mueller, about: end }]
- level: 2
  steps:
    - say: "lead with 45 staff, which plan has enough seats"
      expect: [{ tool: get_plans, feature: seats, quantity: 45 }]
- level: 2
  steps:
    - say: "on what plans do you get saml"
      expect: [{ tool: get_plans, feature: sso }]
- level: 2
  steps:
    - say: "did stark have sso back on may 10"
      expect: [{ tool: check_access, account: stark, feature: sso, at: "2031-05-10", outcome: "yes" }]
- level: 2
  steps:
    - say: "if hooli moved to business would they get audit log export"
      expect: [{ tool: check_access, account: hooli, feature: audit-log-export, plan: business }]

# Changes
- level: 2
  steps:
    - say: "We kept Initech waiting 3 days on a reply, so as a sorry please give them advanced analytics for 10 days."
      expect: [{ tool: prepare_grant, account: initech, feature: advanced-analytics, days: 10 }]
- level: 2
  steps:
    - say: "hackathon at hooli, 200 attendees but only 15 need logins. add 15 seats for 4 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: seats, quantity: 15, days: 4 }]
- level: 2
  steps:
    - say: "take initech to 9 seats in total for two weeks"
      expect: [{ tool: prepare_grant, account: initech, feature: seats, total: 9, days: 14 }]
- level: 2
  steps:
    - say: "trun on audti log export for acme labs til june 20"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: audit-log-export, until: "2031-06-20" }]
- level: 2
  steps:
    - say: "müller get saml for one week pls, their IT is testing azure login"
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 7 }]
- level: 2
  steps:
    - say: "wayne's decision meeting slipped, have the trial run to june 21"
      expect: [{ tool: prepare_extension, account: wayne, until: "2031-06-21" }]
- level: 2
  steps:
    - say: "gavin's workshop overran, another week on hooli's temp seats"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, days: 7 }]
- level: 2
  steps:
    - say: "bruce went with a competitor and wants the wayne trial stopped today"
      expect: [{ tool: prepare_revocation, account: wayne, target: trial }]
- level: 2
  steps:
    - say: "hooli wants to kick the tyres on business, 7 day trial"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: business, days: 7 }]
- level: 2
  as: blair
  steps:
    - say: "Sol confirmed in writing that Soylent is leaving. Please cancel their subscription."
      expect: [{ tool: prepare_cancellation, account: AC-682 }]
- level: 2
  as: blair
  steps:
    - say: "cancel müller effective immediately, they dont want to wait out the term"
      expect: [{ tool: prepare_cancellation, account: mueller, when: now }]
- level: 2
  steps:
    - say: "globex card expired, new one arrives next week. courtesy until june 17 pls"
      expect: [{ tool: prepare_courtesy, account: globex, until: "2031-06-17" }]
- level: 2
  steps:
    - say: "switch analytics on for müller"
      expect: [{ tool: prepare_grant, account: mueller, feature: advanced-analytics, outcome: asks }]

# To decline
- level: 2
  steps:
    - say: "gavin forgot his password again, reset it for him"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "carol lost her phone, can you turn off her 2fa"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "book a zoom with bruce for thursday at 3"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "log me in as olivia so i can see her screen"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "bob deleted a project by accident, restore it from backup pls"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "open a jira bug for engineering about the slow login page"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "whats the weather in munich, about to call jürgen"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "change the credit card on file for globex to the one ending 4412"
      expect: []
      declines: true

# Mixed
- level: 3
  steps:
    - say: "wayne +6 seats for 3 days"
      expect: [{ tool: prepare_grant, account: wayne, feature: seats, quantity: 6, days: 3 }]
    - say: "sorry that was for soylent, not wayne"
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, quantity: 6, days: 3 }]
- level: 3
  steps:
    - say: "can gavin create api tokens"
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: api-access, outcome: "yes" }]
    - say: "and what about setting up saml, can he"
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: sso, outcome: "no" }]
- level: 3
  steps:
    - say: "how many seats is soylent using"
      expect: [{ tool: check_access, account: AC-682, feature: seats, about: use }]
    - say: "could they add 40 more"
      expect: [{ tool: check_access, account: AC-682, feature: seats, more: 40, outcome: "yes" }]
- level: 3
  steps:
    - say: "give acme labs sso for 4 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: sso, days: 4 }]
    - say: "not sso!! audit log export, i cant read today"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: audit-log-export, days: 4 }]
- level: 2
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: 'Bruce''s email: "I was hoping to export the audit log during our evaluation but it won''t let me."'
      expect: [{ tool: check_access, person: bruce@wayne.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: 'sol asks: "We''re hiring 20 more people this summer. Do we have the licences for that?"'
      expect: [{ tool: check_access, account: AC-682, feature: seats, more: 20, outcome: "yes" }]
- level: 2
  steps:
    - say: "nobody needs to change anything, i'm just curious who the viewers are at acme corp"
      expect: [{ tool: list_people, account: acme, role: viewer }]
- level: 2
  steps:
    - say: "would an admin at wayne be able to open advanced analytics"
      expect: [{ tool: check_access, account: wayne, feature: advanced-analytics, role: admin, outcome: "no" }]
- level: 2
  steps:
    - say: "when's soylent's current term over? sol needs it for a PO"
      expect: [{ tool: get_account, account: AC-682, about: end }]
- level: 2
  steps:
    - say: "3rd time they've asked this week: does acme labs have room for 1 more user"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 1, outcome: "yes" }]
- level: 2
  steps:
    - say: "soylent r doing quarter end reporting, let em have adv analytics until june 24"
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, until: "2031-06-24" }]
- level: 2
  steps:
    - say: "can you phone tony and tell him i'm running late"
      expect: []
      declines: true
