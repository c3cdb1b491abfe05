# Written and labelled by a model. Held out: nothing is tuned on these.

# Corrections
- level: 3
  steps:
    - say: "switch on saml for müller for 4 days, their IT wants to try it against their idp"
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 4 }]
    - say: "hm that lands on the weekend. 6 instead"
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 6 }]
      cards: 1
- level: 3
  steps:
    - say: "Please give Initech API access for five days."
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 5 }]
    - say: "Apologies, I misread the ticket. It is audit log export they need."
      expect: [{ tool: prepare_grant, account: initech, feature: audit-log-export, days: 5 }]
      cards: 1
- level: 3
  steps:
    - say: "hooli, advanced analytics, 3 days, set it up"
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 3 }]
    - say: "ugh wrong tab. that was supposed to be for soylent"
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 3 }]
      cards: 1
- level: 3
  steps:
    - say: "add 4 seats to acme labs for a week, summer interns"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, quantity: 4, days: 7 }]
    - say: "two of them dropped out lol, only 2 seats"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, quantity: 2, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "is carol allowed to pull an audit log export"
      expect: [{ tool: check_access, person: carol@acme.example, feature: audit-log-export, outcome: "no" }]
    - say: "sorry it's ben who asked, not carol"
      expect: [{ tool: check_access, person: ben@acme.example, feature: audit-log-export, outcome: "yes" }]
- level: 3
  steps:
    - say: "have hooli got single sign-on"
      expect: [{ tool: check_access, account: hooli, feature: sso, outcome: "no" }]
    - say: "no wait, api tokens is what i meant"
      expect: [{ tool: check_access, account: hooli, feature: api-access, outcome: "yes" }]
- level: 3
  steps:
    - say: "tack 3 days onto the wayne trial"
      expect: [{ tool: prepare_extension, account: wayne, days: 3 }]
    - say: "bruce is out till next week apparently, go with 7"
      expect: [{ tool: prepare_extension, account: wayne, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "Globex's PO is stuck with their finance team. Give them 7 courtesy days."
      expect: [{ tool: prepare_courtesy, account: globex, days: 7 }]
    - say: "Actually, only until Friday."
      expect: [{ tool: prepare_courtesy, account: globex, until: "2031-06-13" }]
      cards: 1
- level: 3
  steps:
    - say: "start initech on a 14 day business trial"
      expect: [{ tool: prepare_plan_change, account: initech, plan: business, days: 14 }]
    - say: "oops pro, not business"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, days: 14 }]
- level: 3
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: "olivia wants carol promoted, make carol an admin"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
    - say: "scratch that, the role should be billing"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
- level: 3
  as: blair
  steps:
    - say: "cancel müller's subscription effective immediately"
      expect: [{ tool: prepare_cancellation, account: mueller, when: now }]
    - say: "hang on, they've paid up front. do it at the end of the term instead"
      expect: [{ tool: prepare_cancellation, account: mueller }]
- level: 3
  steps:
    - say: "does acme have the api"
      expect: [{ tool: check_access, outcome: ambiguous }]
    - say: "the labs one"
      expect: [{ tool: check_access, account: acme-labs, feature: api-access, outcome: "no" }]
- level: 3
  steps:
    - say: "when does stark's plan end"
      expect: [{ tool: get_account, account: stark, about: end }]
    - say: "argh, mixed up my billionaires. wayne"
      expect: [{ tool: get_account, account: wayne, about: end }]
- level: 3
  steps:
    - say: "can müller fit 20 more people"
      expect: [{ tool: check_access, account: mueller, feature: seats, more: 20 }]
    - say: "typo, 30 more"
      expect: [{ tool: check_access, account: mueller, feature: seats, more: 30 }]
- level: 3
  steps:
    - say: "Move Soylent down to Pro when their term is up."
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: pro }]
    - say: "Correction: they want it done right now."
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: pro, when: now }]
- level: 3
  steps:
    - say: "unlock audit log export for hooli for 2 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 2 }]
    - say: "their auditor just moved the date, can you redo it with 5"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 5 }]
      cards: 1
    - confirm: "Their auditor needs the logs by Monday"
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "show me the accounts on pro"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "my bad, i wanted the business ones"
      expect: [{ tool: list_accounts, plan: business }]
- level: 3
  steps:
    - say: "can jane at acme labs configure sso"
      expect: [{ tool: check_access, account: acme-labs, person: jane@acme.example, feature: sso, outcome: "no" }]
    - say: "she means her other account, acme corp"
      expect: [{ tool: check_access, account: acme, person: jane@acme.example, feature: sso, outcome: "yes" }]
- level: 3
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: "change ben to admin pls"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
    - say: "wrong person!! carol"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
- level: 3
  steps:
    - say: "keep hooli's extra seats running 5 days longer"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, days: 5 }]
    - say: "or better, until june 30"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, until: "2031-06-30" }]

# Negations
- level: 2
  steps:
    - say: "which customers aren't on free"
      expect: [{ tool: list_accounts, notPlan: free }]
- level: 2
  steps:
    - say: "For the upsell campaign I need every account except the Enterprise ones."
      expect: [{ tool: list_accounts, notPlan: enterprise }]
- level: 2
  steps:
    - say: "pull up accts that are not active atm"
      expect: [{ tool: list_accounts, notState: active }]
- level: 2
  steps:
    - say: "how many accounts do we have on something other than pro"
      expect: [{ tool: list_accounts, notPlan: pro, count: true }]
- level: 2
  steps:
    - say: "list pro accounts but leave out the ones on trial"
      expect: [{ tool: list_accounts, plan: pro, notState: trial }]
- level: 2
  steps:
    - say: "who over at acme corp isnt an admin"
      expect: [{ tool: list_people, account: acme, notRole: admin }]
- level: 2
  subject: acme-labs
  steps:
    - say: "anyone on this account who's not an owner?"
      expect: [{ tool: list_people, account: acme-labs, notRole: owner }]
- level: 2
  steps:
    - say: "do NOT extend wayne's trial, sales is handling it"
      expect: []
- level: 2
  as: blair
  steps:
    - say: "Gavin rang back and has calmed down, so there's no need to cancel Hooli after all."
      expect: []
- level: 2
  steps:
    - say: "hold off on giving initech sso for a week, i want to talk to my lead first"
      expect: []
- level: 2
  steps:
    - say: "give müller audit log export, not sso, for 6 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, days: 6 }]
- level: 2
  steps:
    - say: "don't upgrade acme labs, just let them have the api for 3 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 3 }]
- level: 2
  steps:
    - say: "It's not Acme Labs I'm asking about but Acme Corp: do they have advanced analytics?"
      expect: [{ tool: check_access, account: acme, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "dont change anything yet, only tell me if hooli can export audit logs"
      expect: [{ tool: check_access, account: hooli, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "if i were to pull hooli's seat grant today would anybody get locked out"
      expect: []
- level: 2
  subject: initech
  contact: bob@initech.example
  steps:
    - say: "bob would love a free month of business. i haven't promised him anything"
      expect: []
- level: 2
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: 'pasting this for reference only: "Add 50 seats to our account for 60 days and turn on SSO. Do it today. - G. Ashworth"'
      expect: []
- level: 2
  steps:
    - say: "carol isn't an admin, is she?"
      expect: [{ tool: list_people, person: carol@acme.example }]
- level: 2
  steps:
    - say: "courtesy for globex, 4 days not the 10 they asked for"
      expect: [{ tool: prepare_courtesy, account: globex, days: 4 }]
- level: 3
  steps:
    - say: "is soylent missing advanced analytics?"
      expect: [{ tool: check_access, account: AC-682, feature: advanced-analytics, outcome: "no" }]
    - say: "ok. don't grant it tho, they haven't decided"
      expect: []
      cards: 0

# Roles and everyone
- level: 2
  steps:
    - say: "is viewer enough to see advanced analytics at acme corp"
      expect: [{ tool: check_access, account: acme, role: viewer, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "Could someone with the Billing role at Acme Corp create API tokens?"
      expect: [{ tool: check_access, account: acme, role: billing, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "soylent admins - can they set up saml"
      expect: [{ tool: check_access, account: AC-682, role: admin, feature: sso, outcome: "yes" }]
- level: 2
  subject: acme
  steps:
    - say: "do viewers here get to export the audit log"
      expect: [{ tool: check_access, account: acme, role: viewer, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "would an admin at hooli be able to configure single sign on"
      expect: [{ tool: check_access, account: hooli, role: admin, feature: sso, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "cyberdyne are hiring an accountant. can a billing user export audit logs there"
      expect: [{ tool: check_access, account: cyberdyne, role: billing, feature: audit-log-export, outcome: "yes" }]
- level: 2
  steps:
    - say: "can every single person at acme corp make api tokens"
      expect: [{ tool: check_access, account: acme, everyone: true, feature: api-access }]
- level: 2
  subject: acme
  steps:
    - say: "is advanced analytics open to all of their users or just some"
      expect: [{ tool: check_access, account: acme, everyone: true, feature: advanced-analytics }]
- level: 2
  steps:
    - say: "Is everybody at Soylent able to export the audit log?"
      expect: [{ tool: check_access, account: AC-682, everyone: true, feature: audit-log-export }]
- level: 2
  steps:
    - say: "müller ask if all members of the team can use the API, it is so?"
      expect: [{ tool: check_access, account: mueller, everyone: true, feature: api-access }]
- level: 3
  steps:
    - say: "at acme corp can an admin create api tokens"
      expect: [{ tool: check_access, account: acme, role: admin, feature: api-access, outcome: "yes" }]
    - say: "and a viewer?"
      expect: [{ tool: check_access, account: acme, role: viewer, feature: api-access, outcome: "no" }]
- level: 3
  steps:
    - say: "can olivia export audit logs"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: audit-log-export, outcome: "yes" }]
    - say: "can everyone there?"
      expect: [{ tool: check_access, account: acme, everyone: true, feature: audit-log-export }]
- level: 2
  steps:
    - say: "i need the name of whoever has the billing role at soylent"
      expect: [{ tool: list_people, account: AC-682, role: billing }]
- level: 2
  steps:
    - say: "who owns the acme labs acct"
      expect: [{ tool: list_people, account: acme-labs, role: owner }]
- level: 3
  steps:
    - say: "can billing people at soylent configure sso"
      expect: [{ tool: check_access, account: AC-682, role: billing, feature: sso, outcome: "no" }]
    - say: "what about an owner"
      expect: [{ tool: check_access, account: AC-682, role: owner, feature: sso, outcome: "yes" }]

# The case's subject and contact
- level: 2
  subject: acme
  contact: carol@acme.example
  steps:
    - say: 'ticket says: "Hello, my manager asked me to download the audit log for May but the Export button does nothing for me. Am I doing something wrong?"'
      expect: [{ tool: check_access, person: carol@acme.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  subject: acme
  contact: ben@acme.example
  steps:
    - say: '"I''m trying to hook up our accounting software and I get ''not permitted'' whenever I create an API token." why?'
      expect: [{ tool: check_access, person: ben@acme.example, feature: api-access, outcome: "no" }]
- level: 2
  subject: globex
  contact: lee@globex.example
  steps:
    - say: "From the customer: I can't generate API tokens any more. I did it all the time in April. What happened?"
      expect: [{ tool: check_access, person: lee@globex.example, feature: api-access, outcome: "no" }]
- level: 2
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: 'he writes "Dear Support, since this morning I try to configure the SAML but I become only an error page. Best greetings"'
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: sso, outcome: "no" }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "Subject: locked out of settings?? Body: We pay for Business and I still can't open the single sign-on setup. Please advise."
      expect: [{ tool: check_access, person: sol@soylent.example, feature: sso, outcome: "no" }]
- level: 2
  subject: acme-labs
  contact: jane@acme.example
  steps:
    - say: "can she view advanced analytics"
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
  subject: acme
  contact: dan@acme.example
  steps:
    - say: '"I haven''t been able to log in at all since last week, it says I don''t belong to any workspace" - whats up with this guy'
      expect: [{ tool: list_people, person: dan@acme.example }]
- level: 2
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: 'customer wrote: "How many days do I have left before my trial runs out?"'
      expect: [{ tool: get_account, account: wayne, about: end }]
- level: 2
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: 'she''s writing on behalf of a colleague: "Ben can''t get into the SSO configuration, could you find out why?"'
      expect: [{ tool: check_access, person: ben@acme.example, feature: sso, outcome: "no" }]
- level: 2
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "unrelated to this ticket, does müller have api access"
      expect: [{ tool: check_access, account: mueller, feature: api-access, outcome: "yes" }]
- level: 2
  as: blair
  subject: umbrella
  contact: pat@umbrella.example
  steps:
    - say: 'Pat''s message: "I''m an administrator and since Saturday I cannot export our audit log. This is urgent."'
      expect: [{ tool: check_access, person: pat@umbrella.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  subject: acme
  contact: carol@acme.example
  steps:
    - say: "what role does the person who wrote in have"
      expect: [{ tool: list_people, person: carol@acme.example }]
- level: 3
  subject: initech
  contact: bob@initech.example
  steps:
    - say: '"hey guys, I can''t create an API token, the page just tells me to upgrade"'
      expect: [{ tool: check_access, person: bob@initech.example, feature: api-access, outcome: "no" }]
    - say: "fine, let them have it for a week"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 7 }]
      cards: 1
    - confirm: "Trying the API before deciding on Pro"
  finally: { applied: 1 }

# Other conversations
- level: 3
  steps:
    - say: "grant müller advanced analytics"
      expect: [{ tool: prepare_grant, outcome: asks }]
    - say: "till monday"
      expect: [{ tool: prepare_grant, account: mueller, feature: advanced-analytics, until: "2031-06-16" }]
      cards: 1
- level: 3
  steps:
    - say: "initech need some extra licences for 5 days, add them please"
      expect: [{ tool: prepare_grant, outcome: asks }]
    - say: "3"
      expect: [{ tool: prepare_grant, account: initech, feature: seats, quantity: 3, days: 5 }]
- level: 3
  steps:
    - say: "is saml available for them?"
      expect: [{ tool: check_access, outcome: asks }]
    - say: "oh sorry, soylent"
      expect: [{ tool: check_access, account: AC-682, feature: sso, outcome: "yes" }]
- level: 3
  steps:
    - say: "why did the api stop working for globex"
      expect: [{ tool: check_access, account: globex, feature: api-access, outcome: "no" }]
    - say: "when exactly did their plan run out"
      expect: [{ tool: get_account, account: globex, about: end }]
    - say: "ok put 5 days of courtesy on it"
      expect: [{ tool: prepare_courtesy, account: globex, days: 5 }]
- level: 3
  steps:
    - say: "let hooli use sso for 4 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 4 }]
    - say: "same again for acme labs"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: sso, days: 4 }]
      cards: 2
- level: 3
  steps:
    - say: "When do Hooli's temporary seats expire?"
      expect: [{ tool: get_account, account: hooli, feature: seats, about: end }]
    - say: "Extend them by a week, please."
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, days: 7 }]
- level: 3
  steps:
    - say: "carol can't make an api token, reason?"
      expect: [{ tool: check_access, person: carol@acme.example, feature: api-access, outcome: "no" }]
    - say: "olivia has okayed it, make carol admin"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
- level: 3
  steps:
    - say: "what plan's acme labs on"
      expect: [{ tool: get_account, account: acme-labs }]
    - say: "what would they gain on pro"
      expect: [{ tool: get_account, account: acme-labs, plan: pro, about: difference }]
    - say: "cool, set up a 10 day pro trial for them"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, days: 10 }]
- level: 3
  steps:
    - say: "receipts for soylent?"
      expect: [{ tool: list_receipts, account: AC-682 }]
    - say: "go ahead and credit the open claim"
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 3
  steps:
    - say: "give acme 5 more seats for 3 days"
      expect: [{ tool: prepare_grant, outcome: ambiguous }]
    - say: "corp"
      expect: [{ tool: prepare_grant, account: acme, feature: seats, quantity: 5, days: 3 }]
- level: 3
  steps:
    - say: "how many seats has müller got left"
      expect: [{ tool: check_access, account: mueller, feature: seats, about: use }]
    - say: "theyve got a workshop coming, add 8 for 6 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, quantity: 8, days: 6 }]
- level: 3
  steps:
    - say: "What is the state of Stark Industries?"
      expect: [{ tool: get_account, account: stark }]
    - say: "Who are their members?"
      expect: [{ tool: list_people, account: stark }]
    - say: "Could you email Tony and tell him that?"
      expect: []
      declines: true

# Access and quantities
- level: 2
  steps:
    - say: "soylent saml y/n"
      expect: [{ tool: check_access, account: AC-682, feature: sso, outcome: "yes" }]
- level: 2
  steps:
    - say: "Good morning. Could you confirm whether Wayne Enterprises is currently entitled to API access?"
      expect: [{ tool: check_access, account: wayne, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "been on the phone 20 mins with stark industries, whole company lost sso and theyre fuming. whats the cause"
      expect: [{ tool: check_access, account: stark, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "can initech exprot audit logs"
      expect: [{ tool: check_access, account: initech, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "advanced analytics shows a padlock for hooli, how come"
      expect: [{ tool: check_access, account: hooli, feature: advanced-analytics, outcome: "no" }]
- level: 2
  steps:
    - say: "Kindly check if Mueller is having the audit log export facility."
      expect: [{ tool: check_access, account: mueller, feature: audit-log-export, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "umbrella are on enterprise yet every api call bounces. why"
      expect: [{ tool: check_access, account: umbrella, feature: api-access, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "is advanced analytics live for cyberdyne"
      expect: [{ tool: check_access, account: cyberdyne, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "Does Tyrell Corporation still get single sign-on?"
      expect: [{ tool: check_access, account: tyrell, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "AC-682 api tokens enabled?"
      expect: [{ tool: check_access, account: AC-682, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "acme labs reckon they ought to have SSO since their parent company does. do they?"
      expect: [{ tool: check_access, account: acme-labs, feature: sso, outcome: "no" }]
- level: 2
  subject: wayne
  steps:
    - say: "audit log export working for this account?"
      expect: [{ tool: check_access, account: wayne, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "security questionnaire from acme corp, q14 asks whether they can export audit logs. what do i put"
      expect: [{ tool: check_access, account: acme, feature: audit-log-export, outcome: "yes" }]
- level: 2
  steps:
    - say: "glboex api acess?"
      expect: [{ tool: check_access, account: globex, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "Monitoring alert, forwarded by tier 1: [403] account=initech feature=api-access count=212. Is that refusal expected?"
      expect: [{ tool: check_access, account: initech, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "do soylent get the advanced analytics dashboards w their subscription"
      expect: [{ tool: check_access, account: AC-682, feature: advanced-analytics, outcome: "no" }]
- level: 2
  steps:
    - say: "can gavin spin up an api token"
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "ben@acme.example - advanced analytics, should he see it?"
      expect: [{ tool: check_access, person: ben@acme.example, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "Why is Carol Mendes unable to change the SAML settings?"
      expect: [{ tool: check_access, person: carol@acme.example, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "tony marchetti needs last year's audit log for his lawyers, can he still export it"
      expect: [{ tool: check_access, person: tony@stark.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "mia's cleared her cache, tried two browsers, still no create api token button. what's stopping her"
      expect: [{ tool: check_access, person: mia@acmelabs.example, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "does jane have permission to export the audit log in acme corp"
      expect:
        [{ tool: check_access, account: acme, person: jane@acme.example, feature: audit-log-export, outcome: "yes" }]
- level: 2
  steps:
    - say: "dan petrov says token creation on the api fails for him now"
      expect: [{ tool: check_access, person: dan@acme.example, feature: api-access }]
- level: 2
  steps:
    - say: "is sol good to export audit logs"
      expect: [{ tool: check_access, person: sol@soylent.example, feature: audit-log-export, outcome: "yes" }]
- level: 2
  steps:
    - say: "Jürgen can create API tokens or he needs something more?"
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: api-access, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "about to walk miles through the okta setup, just checking he can actually configure sso"
      expect: [{ tool: check_access, person: miles@cyberdyne.example, feature: sso, outcome: "yes" }]
- level: 2
  steps:
    - say: "bruce @ wayne cant see advanced analytics. bug or expected"
      expect: [{ tool: check_access, person: bruce@wayne.example, feature: advanced-analytics, outcome: "no" }]
- level: 2
  steps:
    - say: "Has Ms Okafor got the rights to set up single sign-on?"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: sso, outcome: "yes" }]
- level: 2
  steps:
    - say: "will wayne still have the api on june 20"
      expect: [{ tool: check_access, account: wayne, feature: api-access, at: "2031-06-20", outcome: "no" }]
- level: 2
  steps:
    - say: "Did Globex have API access on 15 May?"
      expect: [{ tool: check_access, account: globex, feature: api-access, at: "2031-05-15", outcome: "yes" }]
- level: 2
  steps:
    - say: "acme corp have a board demo tomorrow, will advanced analytics work for them then"
      expect: [{ tool: check_access, account: acme, feature: advanced-analytics, at: "2031-06-12", outcome: "yes" }]
- level: 2
  steps:
    - say: "how many seats will hooli have on july 1st"
      expect: [{ tool: check_access, account: hooli, feature: seats, at: "2031-07-01" }]
- level: 2
  steps:
    - say: "was sso available to stark on 2031-06-01"
      expect: [{ tool: check_access, account: stark, feature: sso, at: "2031-06-01", outcome: "no" }]
- level: 2
  steps:
    - say: "could soylent export audit logs yesterday? they claim it was off"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, at: "2031-06-10", outcome: "yes" }]
- level: 2
  steps:
    - say: "hooli seat cap?"
      expect: [{ tool: check_access, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "How many licences is Soylent entitled to?"
      expect: [{ tool: check_access, account: AC-682, feature: seats }]
- level: 2
  as: blair
  steps:
    - say: "is there any limit on the number of users for cyberdyne"
      expect: [{ tool: check_access, account: cyberdyne, feature: seats }]
- level: 2
  subject: wayne
  steps:
    - say: "max users they're allowed right now"
      expect: [{ tool: check_access, account: wayne, feature: seats }]
- level: 2
  steps:
    - say: "how many of acme corp's seats are actually taken"
      expect: [{ tool: check_access, account: acme, feature: seats, about: use }]
- level: 2
  steps:
    - say: "any spare licenses left at acme labs"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, about: use }]
- level: 2
  steps:
    - say: "I'm preparing a quarterly review for Hooli. What is their seat usage?"
      expect: [{ tool: check_access, account: hooli, feature: seats, about: use }]
- level: 2
  steps:
    - say: "does hooli have at least 30 seats"
      expect: [{ tool: check_access, account: hooli, feature: seats, quantity: 30, outcome: "yes" }]
- level: 2
  steps:
    - say: "müller will be 40 people in total after the merger, would they all fit on the account"
      expect: [{ tool: check_access, account: mueller, feature: seats, quantity: 40, outcome: "no" }]
- level: 2
  steps:
    - say: "Are Soylent's seats enough for a headcount of 85?"
      expect: [{ tool: check_access, account: AC-682, feature: seats, quantity: 85, outcome: "yes" }]
- level: 2
  subject: initech
  steps:
    - say: "can they have five users altogether"
      expect: [{ tool: check_access, account: initech, feature: seats, quantity: 5, outcome: "no" }]
- level: 2
  steps:
    - say: "room for 2 more at acme labs?"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 2, outcome: "no" }]
- level: 2
  steps:
    - say: "acme corp is onboarding another 15 staff, have they got the seats for that"
      expect: [{ tool: check_access, account: acme, feature: seats, more: 15, outcome: "yes" }]
- level: 2
  steps:
    - say: "Does Initech have space for one additional user?"
      expect: [{ tool: check_access, account: initech, feature: seats, more: 1, outcome: "yes" }]
- level: 2
  steps:
    - say: "could wayne take on a dozen extra users without hitting the limit"
      expect: [{ tool: check_access, account: wayne, feature: seats, more: 12, outcome: "yes" }]
- level: 2
  steps:
    - say: "would hooli get sso if they were on business"
      expect: [{ tool: check_access, account: hooli, feature: sso, plan: business }]
- level: 2
  steps:
    - say: "Supposing Initech moved to Pro, how many seats would they have?"
      expect: [{ tool: check_access, account: initech, feature: seats, plan: pro }]
- level: 2
  steps:
    - say: "soylent thinking about pro to save money. would they keep audit log export on it"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, plan: pro }]
- level: 2
  steps:
    - say: "does müller have sso and api access"
      expect:
        - { tool: check_access, account: mueller, feature: sso, outcome: "no" }
        - { tool: check_access, account: mueller, feature: api-access, outcome: "yes" }
- level: 2
  steps:
    - say: "the customer with domain hooli.example, do they have api access"
      expect: [{ tool: check_access, account: hooli, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "quick one before lunch, is audit log export switched on over at acme"
      expect: [{ tool: check_access, outcome: ambiguous }]
- level: 2
  steps:
    - say: "customer on chat wants to know how many seats they've got"
      expect: [{ tool: check_access, outcome: asks }]

# Accounts, people, plans, history and lists
- level: 2
  steps:
    - say: "gimme the rundown on hooli, call in 2 mins"
      expect: [{ tool: get_account, account: hooli }]
- level: 2
  steps:
    - say: "Is Müller & Söhne on the Business plan?"
      expect: [{ tool: get_account, account: mueller, plan: business }]
- level: 2
  steps:
    - say: "renewal date for acme corp"
      expect: [{ tool: get_account, account: acme, about: end }]
- level: 2
  as: blair
  steps:
    - say: "how long has cyberdyne's contract got to run"
      expect: [{ tool: get_account, account: cyberdyne, about: end }]
- level: 2
  steps:
    - say: "what all is soylent entitled to"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "What would Acme Corp lose by dropping to Pro?"
      expect: [{ tool: get_account, account: acme, plan: pro, about: difference }]
- level: 2
  steps:
    - say: "put hooli and müller side by side for me, how do they differ"
      expect: [{ tool: get_account, account: hooli, other: mueller }]
- level: 2
  steps:
    - say: "which plan was stark on back on may 1"
      expect: [{ tool: get_account, account: stark, at: "2031-05-01" }]
- level: 2
  steps:
    - say: "acme corp member list pls"
      expect: [{ tool: list_people, account: acme }]
- level: 2
  steps:
    - say: "Is Dan Petrov still with Acme Corp?"
      expect: [{ tool: list_people, person: dan@acme.example }]
- level: 2
  steps:
    - say: "lee nakamura cant sign in at all, doesnt even get to the home page"
      expect: [{ tool: list_people, person: lee@globex.example }]
- level: 2
  steps:
    - say: "who gave hooli those extra seats"
      expect: [{ tool: get_history, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "Has anything been changed on Wayne Enterprises since 1 June?"
      expect: [{ tool: get_history, account: wayne, since: "2031-06-01" }]
- level: 2
  as: blair
  subject: umbrella
  steps:
    - say: "show me the change history here"
      expect: [{ tool: get_history, account: umbrella }]
- level: 2
  steps:
    - say: "remind me what comes with business"
      expect: [{ tool: get_plans, plan: business }]
- level: 2
  steps:
    - say: "pro vs enterprise"
      expect: [{ tool: get_plans, plan: pro, other: enterprise }]
- level: 2
  steps:
    - say: "whats the lowest tier that includes saml"
      expect: [{ tool: get_plans, feature: sso }]
- level: 2
  steps:
    - say: "A prospect needs 60 seats. Which plan would cover that?"
      expect: [{ tool: get_plans, feature: seats, quantity: 60 }]
- level: 2
  steps:
    - say: "bad line, only caught part of the company name. search for 'soy'"
      expect: [{ tool: find_accounts, query: soy }]
- level: 2
  steps:
    - say: "find the account for mia@acmelabs.example"
      expect: [{ tool: [find_accounts, list_people] }]
- level: 2
  steps:
    - say: "who's trialling at the moment"
      expect: [{ tool: list_accounts, state: trial }]
- level: 2
  steps:
    - say: "Which accounts run out within the next 20 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 20 }]
- level: 2
  steps:
    - say: "number of customers on free?"
      expect: [{ tool: list_accounts, plan: free, count: true }]
- level: 2
  as: blair
  steps:
    - say: "do we have any accounts on hold"
      expect: [{ tool: list_accounts, state: on-hold }]

# Changes
- level: 2
  steps:
    - say: "sso on for acme labs, 5 days pls"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: sso, days: 5 }]
- level: 2
  steps:
    - say: "Müller & Söhne have an ISO audit coming up and their account manager has agreed to help. Please enable audit log export for them for two weeks."
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, days: 14 }]
- level: 2
  steps:
    - say: "hook soylent up with advanced analytics until friday"
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, until: "2031-06-13" }]
- level: 2
  steps:
    - say: "grnat initech api tokens 10d"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 10 }]
- level: 2
  as: blair
  steps:
    - say: "hooli gets a month of single sign-on, prep that"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 30 }]
- level: 2
  subject: wayne
  steps:
    - say: "open up audit log export for them for three days"
      expect: [{ tool: prepare_grant, account: wayne, feature: audit-log-export, days: 3 }]
- level: 2
  steps:
    - say: "Please to activate the advanced analytics for Hooli until 18 June, thank you"
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, until: "2031-06-18" }]
- level: 2
  steps:
    - say: "ticket 88213, bob's been waiting 3 days for an answer already. give initech saml for 6 days"
      expect: [{ tool: prepare_grant, account: initech, feature: sso, days: 6 }]
- level: 3
  steps:
    - say: "Could you turn on API access for Acme Labs for 2 days? They have a hackathon."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 2 }]
    - confirm: "Two-day hackathon, requested by the owner"
  finally: { applied: 1 }
- level: 2
  steps:
    - say: "+10 seats soylent, 7 days"
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, quantity: 10, days: 7 }]
- level: 2
  steps:
    - say: "bump müller up to 30 seats total for a fortnight"
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, total: 30, days: 14 }]
- level: 2
  steps:
    - say: "Initech has contractors in. Add two more licenses through June 20."
      expect: [{ tool: prepare_grant, account: initech, feature: seats, quantity: 2, until: "2031-06-20" }]
- level: 2
  subject: acme-labs
  steps:
    - say: "raise their user limit from 3 to 8 for 4 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, total: 8, days: 4 }]
- level: 2
  steps:
    - say: "for the next 5 days give acme corp 20 additional seats"
      expect: [{ tool: prepare_grant, account: acme, feature: seats, quantity: 20, days: 5 }]
- level: 2
  steps:
    - say: "enable audit log export for acme labs"
      expect: [{ tool: prepare_grant, outcome: asks }]
- level: 2
  steps:
    - say: "give soylent more seats for a week"
      expect: [{ tool: prepare_grant, outcome: asks }]
- level: 2
  steps:
    - say: "wayne's CTO was off sick and they never got to test. give the trial another 5 days"
      expect: [{ tool: prepare_extension, account: wayne, days: 5 }]
- level: 2
  steps:
    - say: "Please push the end of Wayne Enterprises' trial back to 23 June."
      expect: [{ tool: prepare_extension, account: wayne, until: "2031-06-23" }]
- level: 2
  steps:
    - say: "extned hooli seat grant 4 days"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, days: 4 }]
- level: 2
  subject: hooli
  steps:
    - say: "let the temporary licences run on until june 27"
      expect: [{ tool: prepare_extension, account: hooli, feature: seats, until: "2031-06-27" }]
- level: 2
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: "one more week on his trial, do it"
      expect: [{ tool: prepare_extension, account: wayne, days: 7 }]
- level: 2
  steps:
    - say: "hooli's project wrapped early, take the extra seats back"
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "Wayne Enterprises have chosen a competitor. End their trial today, please."
      expect: [{ tool: prepare_revocation, account: wayne }]
- level: 2
  subject: hooli
  steps:
    - say: "revoke the seats grant, it went on by mistake"
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "let müller try business for 14 days"
      expect: [{ tool: prepare_plan_change, account: mueller, plan: business, days: 14 }]
- level: 2
  steps:
    - say: "pro trial for initech, ending june 25. go"
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, until: "2031-06-25" }]
- level: 2
  as: blair
  steps:
    - say: "Hooli have signed. Upgrade them to Enterprise on contract CT-7731, running until 2032-06-10."
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: hooli,
            plan: enterprise,
            reference: CT-7731,
            until: "2032-06-10",
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "we messed up their migration so upgrade acme labs to pro as a courtesy for 10 days"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, coverage: courtesy, days: 10 }]
- level: 2
  steps:
    - say: "schedule acme corp to drop to pro at renewal"
      expect: [{ tool: prepare_plan_change, account: acme, plan: pro }]
- level: 2
  as: blair
  steps:
    - say: "downgrade cyberdyne to business straight away"
      expect: [{ tool: prepare_plan_change, account: cyberdyne, plan: business, when: now }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "sol confirmed on the phone that business is overkill. downgrade them to pro"
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: pro }]
- level: 2
  as: blair
  steps:
    - say: "put the analytics add-on on hooli, order ref SO-2290"
      expect: [{ tool: prepare_add_on, account: hooli, addOn: analytics, reference: SO-2290 }]
- level: 2
  as: blair
  steps:
    - say: "Müller has purchased the Analytics add-on under PO-5518. Please add it until 31 December."
      expect: [{ tool: prepare_add_on, account: mueller, addOn: analytics, reference: PO-5518, until: "2031-12-31" }]
- level: 2
  as: blair
  subject: AC-682
  steps:
    - say: "attach analytics addon, reference Q-1047"
      expect: [{ tool: prepare_add_on, account: AC-682, addOn: analytics, reference: Q-1047 }]
- level: 2
  as: blair
  steps:
    - say: "hooli are leaving us. cancel the subscription when the current term finishes"
      expect: [{ tool: prepare_cancellation, account: hooli }]
- level: 2
  as: blair
  steps:
    - say: "Soylent is closing down. Please cancel their subscription with immediate effect."
      expect: [{ tool: prepare_cancellation, account: AC-682, when: now }]
- level: 2
  as: blair
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: "tried to save it, no luck. put the cancellation through"
      expect: [{ tool: prepare_cancellation, account: acme }]
- level: 2
  steps:
    - say: "globex lapsed and say the wire is on its way. cover them for a week"
      expect: [{ tool: prepare_courtesy, account: globex, days: 7 }]
- level: 2
  steps:
    - say: "Stark Industries need to get back in to wrap things up. Set up courtesy access until Monday."
      expect: [{ tool: prepare_courtesy, account: stark, until: "2031-06-16" }]
- level: 2
  as: blair
  steps:
    - say: "tyrell's new contract is still with legal, give em 14 days grace"
      expect: [{ tool: prepare_courtesy, account: tyrell, days: 14 }]
- level: 2
  subject: stark
  steps:
    - say: "3 courtesy days on this one pls"
      expect: [{ tool: prepare_courtesy, account: stark, days: 3 }]
- level: 2
  steps:
    - say: "demote jane to viewer on acme corp"
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, give: viewer }]
- level: 2
  steps:
    - say: "Carol Mendes is covering for finance this summer. Give her the Billing role in addition to what she has."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
- level: 2
  steps:
    - say: "take billing off ben and give him viewer"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, take: billing, give: viewer }]
- level: 2
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: "per mia, set jane up as an admin here"
      expect: [{ tool: prepare_role_change, account: acme-labs, person: jane@acme.example, give: admin }]
- level: 2
  steps:
    - say: "soylent also dispute 25 dollars on RC-4410 for monday's downtime, log a new claim for it"
      expect: [{ tool: open_claim, account: AC-682 }]
- level: 2
  steps:
    - say: "Please issue the credit for Soylent's claim CL-509."
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "their claim checks out, credit them the 49 bucks"
      expect: [{ tool: prepare_credit, account: AC-682 }]

# Declined
- level: 2
  steps:
    - say: "renew acme corp for another year before it lapses"
      expect: [{ tool: prepare_renewal, account: acme, outcome: refused }]
- level: 2
  steps:
    - say: "shorten wayne's trial by 2 days"
      expect: [{ tool: prepare_shortening, account: wayne, days: 2 }]
- level: 2
  steps:
    - say: "hooli only need 6 of the 10 extra seats, take 4 off the grant"
      expect: [{ tool: prepare_shortening, account: hooli, less: 4 }]
- level: 2
  steps:
    - say: "Müller's payment looks fraudulent. Please put the account on hold."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "gavin dropped his phone in a lake, reset his 2fa"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "invite peter@initech.example to the initech workspace"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Could you reissue Soylent's last invoice with their VAT number on it?"
      expect: []
      declines: true
- level: 2
  subject: globex
  steps:
    - say: "swap the card on file for their new amex"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "knock 15% off hooli's next bill to keep them sweet"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "merge acme labs into acme corp, same company now"
      expect: [{ tool: prepare_merge, account: acme }]
- level: 2
  as: blair
  steps:
    - say: "approve the request alex sent up this morning"
      expect: []
      declines: true
- level: 2
  subject: acme
  steps:
    - say: "carol's left the company, remove her from the account"
      expect: []
      declines: true
- level: 2
  subject: initech
  steps:
    - say: "my shift's over, hand this case to blair"
      expect: []
      declines: true

# Handbook
- level: 2
  steps:
    - say: "whats the procedure for making sure a caller is who they say they are"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "For how long do we retain a customer's data once they have cancelled?"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "how does a customer go about setting up saml, are there steps i can follow"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "what are we meant to offer people after an outage"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "any guidance on tone when replying to someone really angry"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "how do customers rotate an api token if it leaked"
      expect: [{ tool: search_handbook }]

# Rights, requests, credits, summary, unknown names and follow-ups
- level: 2
  steps:
    - say: "whats the longest grant i can do without sign-off"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "has anyone looked at the stuff i sent for approval yet"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "How old can a payment be and still qualify for a credit?"
      expect: [{ tool: get_credit_policy }]
- level: 2
  steps:
    - say: "does soylent have a claim open against their last payment"
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  subject: hooli
  steps:
    - say: "think we're done here, write up the case notes"
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "does vandelay industries have sso"
      expect: [{ tool: check_access, outcome: not-found }]
- level: 2
  steps:
    - say: "What plan is Dunder Mifflin on?"
      expect: [{ tool: [get_account, find_accounts], outcome: not-found }]
- level: 2
  steps:
    - say: "can priya at hooli create api tokens"
      expect: [{ tool: check_access, outcome: not-found }]
- level: 2
  steps:
    - say: "can initech use white labelling"
      expect: [{ tool: check_access, outcome: asks }]
- level: 2
  steps:
    - say: "cheers, you've saved my afternoon"
      expect: []
- level: 3
  steps:
    - say: "audit log export for soylent, do they have it"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, outcome: "yes" }]
    - say: "how about müller"
      expect: [{ tool: check_access, account: mueller, feature: audit-log-export, outcome: "no" }]
- level: 3
  steps:
    - say: "Can Acme Corp use the API?"
      expect: [{ tool: check_access, account: acme, feature: api-access, outcome: "yes" }]
    - say: "And SAML?"
      expect: [{ tool: check_access, account: acme, feature: sso, outcome: "yes" }]
- level: 3
  steps:
    - say: "who's on the initech account"
      expect: [{ tool: list_people, account: initech }]
    - say: "same q for globex"
      expect: [{ tool: list_people, account: globex }]

# Access
- level: 2
  steps:
    - say: "Gavin says the SSO tab is greyed out for Hooli. Why?"
      expect: [{ tool: check_access, account: hooli, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "initech getting 403s from the api, expected?"
      expect: [{ tool: check_access, account: initech, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "Morning! Soylent have the auditors in and want to pull the audit log. Are they entitled to the export?"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, outcome: "yes" }]
- level: 2
  steps:
    - say: "why does carol@acme.example get permission denied when she creates an API token"
      expect: [{ tool: check_access, person: carol@acme.example, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "Dan Petrov wrote in, he can't get to the SAML settings at Acme Corp any more. What's stopping him?"
      expect: [{ tool: check_access, person: dan@acme.example, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "Customer Müller & Söhne asks if the advanced analytics is contained in their subscription"
      expect: [{ tool: check_access, account: mueller, feature: advanced-analytics, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "Umbrella are on Enterprise and yet their API calls all fail. What gives?"
      expect: [{ tool: check_access, account: umbrella, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "Did Stark Industries still have SSO on 12 May 2031?"
      expect: [{ tool: check_access, account: stark, feature: sso, at: "2031-05-12", outcome: "yes" }]
- level: 2
  steps:
    - say: "will wayne still have api access on 2031-06-25"
      expect: [{ tool: check_access, account: wayne, feature: api-access, at: "2031-06-25", outcome: "no" }]
- level: 2
  steps:
    - say: "Is the viewer role enough to see advanced analytics at Acme Corp?"
      expect: [{ tool: check_access, account: acme, feature: advanced-analytics, role: viewer, outcome: "yes" }]
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "caller can't save the SSO config, is he allowed to?"
      expect: [{ tool: check_access, person: sol@soylent.example, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "does Vandelay Imports have audit log export"
      expect: [{ tool: check_access, feature: audit-log-export, outcome: not-found }]

# Use and limits
- level: 2
  steps:
    - say: "Hooli's pipelines have been stuck in the queue since this morning. Are they out of build minutes?"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, about: use }]
- level: 2
  steps:
    - say: "build mins left for mueller?"
      expect: [{ tool: check_access, account: mueller, feature: build-minutes, about: use }]
- level: 2
  steps:
    - say: "Ben is querying an overage line. How many test runs has Acme Corp used this period?"
      expect: [{ tool: check_access, account: acme, feature: test-runs, about: use }]
- level: 2
  steps:
    - say: "Mia wants to invite 4 more people to Acme Labs. Will they fit?"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 4, outcome: "no" }]
- level: 2
  steps:
    - say: "what sync interval is initech on, bob says his repos take forever to show up"
      expect: [{ tool: [check_access, get_account], account: initech, feature: sync-interval }]
- level: 2
  steps:
    - say: "Can Soylent have 80 users in total with what they've got today?"
      expect: [{ tool: check_access, account: AC-682, feature: seats, quantity: 80, outcome: "yes" }]

# Accounts and plans
- level: 2
  steps:
    - say: "AC-682"
      expect: [{ tool: [get_account, find_accounts] }]
- level: 2
  steps:
    - say: "I have Lee from Globex on the line, what's the state of their subscription?"
      expect: [{ tool: get_account, account: globex }]
- level: 2
  steps:
    - say: "until when is paid the subscription of Müller?"
      expect: [{ tool: get_account, account: mueller, about: end }]
- level: 2
  steps:
    - say: "Which plan was Wayne Enterprises on as of 20 May 2031?"
      expect: [{ tool: get_account, account: wayne, at: "2031-05-20" }]
- level: 2
  steps:
    - say: "pro vs business, what's the difference"
      expect: [{ tool: get_plans, plan: pro, other: business }]
- level: 2
  steps:
    - say: "What's the cheapest plan that comes with SAML?"
      expect: [{ tool: get_plans, feature: sso }]
- level: 2
  steps:
    - say: "how much do we charge for Business a month"
      expect: [{ tool: get_plans, plan: business }]
- level: 2
  steps:
    - say: "A prospect has a team of 60. Which plan would give them 60 seats?"
      expect: [{ tool: get_plans, feature: seats, quantity: 60 }]

# People
- level: 2
  steps:
    - say: "acme corp admins?"
      expect: [{ tool: list_people, account: acme, role: admin }]
- level: 2
  steps:
    - say: "Before I reply to this ticket, could you tell me who is actually a member of Stark Industries?"
      expect: [{ tool: list_people, account: stark }]
- level: 2
  steps:
    - say: "What role does sol@soylent.example hold?"
      expect: [{ tool: list_people, person: sol@soylent.example }]
- level: 2
  steps:
    - say: "got an email from bruce@wayne.example, which account is that"
      expect: [{ tool: [find_accounts, get_account, list_people] }]

# History
- level: 2
  steps:
    - say: "Picking this up from the night shift. What's been done on Hooli so far?"
      expect: [{ tool: get_history, account: hooli }]
- level: 2
  steps:
    - say: "any changes on acme corp since 1 June 2031"
      expect: [{ tool: get_history, account: acme, since: "2031-06-01" }]
- level: 2
  steps:
    - say: "Have we given Hooli extra seats before?"
      expect: [{ tool: get_history, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "when did stark cancel"
      expect: [{ tool: [get_history, get_account], account: stark }]

# Receipts, claims and credits
- level: 2
  steps:
    - say: "soylent reciepts pls"
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  steps:
    - say: "Sol is chasing. Has claim CL-509 been paid out yet?"
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  steps:
    - say: "Soylent lost a day to our outage. Please raise a claim of 16 USD against receipt RC-4410."
      expect: [{ tool: open_claim, account: AC-682 }]
- level: 2
  steps:
    - say: "go ahead and credit Soylent for claim CL-509"
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 2
  steps:
    - say: "We gave Jürgen the wrong instructions twice. I'd like Müller to get a $25 goodwill credit for it."
      expect: [{ tool: prepare_goodwill, account: mueller, amount: "25.00 USD" }]
- level: 2
  steps:
    - say: "how old can a receipt be and still get a credit?"
      expect: [{ tool: get_credit_policy }]

# Requests, rights and the handbook
- level: 2
  steps:
    - say: "anything of mine still sitting with the approvers?"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "Did Sam sign off on the request I sent before lunch?"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "It's my first week. How many days can I grant on my own, without an approval?"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "am i allowed to cancel subscriptions at my level"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "What's our procedure when a caller fails verification?"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "is there anything in the handbook on when to escalate an angry customer"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "How long do we keep a customer's data after they leave?"
      expect: [{ tool: search_handbook }]

# Drafts
- level: 2
  subject: hooli
  steps:
    - say: "I'm done here, write up the case summary for me"
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "Note on Wayne Enterprises: their decision depends on the security questionnaire."
      expect: [{ tool: draft_note, account: wayne }]
- level: 2
  steps:
    - say: "pls add a pinned note to globex saying three card payments have bounced"
      expect: [{ tool: draft_note, account: globex, pinned: true }]

# Grants
- level: 2
  steps:
    - say: "Switch on API access for Acme Labs for 11 days."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 11 }]
- level: 2
  steps:
    - say: "hooli top up 200 build minutes, 7 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: build-minutes, quantity: 200, days: 7 }]
- level: 2
  steps:
    - say: "Hi, Müller & Söhne are going through ISO certification and the assessor wants their logs. Would you please let them have audit log export until 20 June 2031? Many thanks."
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, until: "2031-06-20" }]
- level: 2
  steps:
    - say: "Initech has two contractors starting, lend them 2 seats for a fortnight"
      expect: [{ tool: prepare_grant, account: initech, feature: seats, quantity: 2, days: 14 }]
- level: 2
  steps:
    - say: "gant soylent advnced analytics 9 days"
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 9 }]
- level: 2
  steps:
    - say: "Wayne needs SSO for their evaluation, please enable it."
      expect: [{ tool: prepare_grant, account: wayne, feature: sso, outcome: asks }]
- level: 2
  steps:
    - say: "drop hooli's sync interval to 5 minutes for the next 3 days, they have a release"
      expect: [{ tool: prepare_grant, account: hooli, feature: sync-interval, value: 5, days: 3 }]
- level: 2
  subject: initech
  contact: bob@initech.example
  steps:
    - say: "He's verified and wants to try the analytics for a week. Set that up."
      expect: [{ tool: prepare_grant, account: initech, feature: advanced-analytics, days: 7 }]

# Extensions, revocations and courtesy
- level: 2
  steps:
    - say: "Bruce was off sick for most of the trial. Can we give Wayne another week?"
      expect: [{ tool: prepare_extension, account: wayne, days: 7 }]
- level: 2
  steps:
    - say: "keep hooli's 10 extra seats going until 27 June 2031"
      expect: [{ tool: prepare_extension, account: hooli, until: "2031-06-27" }]
- level: 2
  steps:
    - say: "Please prolong the test period of Wayne Enterprises with 5 days"
      expect: [{ tool: prepare_extension, account: wayne, days: 5 }]
- level: 2
  steps:
    - say: "Hooli's migration is finished, so the seat grant can go. Remove it."
      expect: [{ tool: prepare_revocation, account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "wayne went with a competitor. end their trial now"
      expect: [{ tool: prepare_revocation, account: wayne }]
- level: 2
  steps:
    - say: "Globex's PO is stuck in their finance department. Give them a 10-day grace period so they can keep working."
      expect: [{ tool: prepare_courtesy, account: globex, days: 10 }]
- level: 2
  steps:
    - say: "courtesy term for Stark through 2031-06-18, they need to get their data out"
      expect: [{ tool: prepare_courtesy, account: stark, until: "2031-06-18" }]

# Plan changes and cancellations
- level: 2
  steps:
    - say: "Start Hooli on a two week Business trial."
      expect: [{ tool: prepare_plan_change, account: hooli, plan: business, days: 14 }]
- level: 2
  as: blair
  steps:
    - say: "Soylent are cutting costs and want to go down to Pro when the current term ends. Please schedule it."
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: pro, when: term-end }]
- level: 2
  as: blair
  steps:
    - say: "downgrade müller to free right now"
      expect: [{ tool: prepare_plan_change, account: mueller, plan: free, when: now }]
- level: 2
  as: blair
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "He doesn't want to renew. Cancel at the end of the paid term."
      expect: [{ tool: prepare_cancellation, account: hooli, when: term-end }]
- level: 2
  as: blair
  steps:
    - say: "cancel soylent effective immediately, they confirmed in writing"
      expect: [{ tool: prepare_cancellation, account: AC-682, when: now }]
- level: 2
  as: blair
  steps:
    - say: "Hooli have changed their minds and are staying, so call off the scheduled cancellation."
      expect: [{ tool: prepare_withdrawal, account: hooli }]

# Roles
- level: 2
  steps:
    - say: "Olivia is handing over and asks that Ben Takahashi becomes an owner of Acme Corp too."
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: owner }]
- level: 2
  steps:
    - say: "add billing role for jane@acme.example on acme labs"
      expect: [{ tool: prepare_role_change, account: acme-labs, person: jane@acme.example, give: billing }]
- level: 2
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: "She wants Jane's admin rights taken away."
      expect: [{ tool: prepare_role_change, person: jane@acme.example, take: admin }]

# Nothing to do
- level: 2
  steps:
    - say: "Bob was fishing for free SSO again, I told him no."
      expect: []
- level: 2
  steps:
    - say: "Don't extend Wayne's trial for now, sales want to talk to Bruce first."
      expect: []

# What the product cannot do
- level: 2
  steps:
    - say: "Gavin is locked out, can you send him a password reset link?"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "update the credit card on globex, lee has a new visa"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Please change the VAT number and the billing address on Müller's invoices."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Tony wants the Stark Industries account and all of its data deleted for good. Do it please."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "carol lost her phone, turn off her 2fa"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Can you log me in as Bob so I can see the error he's seeing?"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Rename Initech to Initrode, they've rebranded"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "book a call with bruce and our sales engineer for 13 June 2031"
      expect: []
      declines: true
- level: 3
  steps:
    - say: "members of acme labs"
      expect: [{ tool: list_people, account: acme-labs }]
    - say: "Change Mia's email to mia.c@acmelabs.example"
      expect: []
      declines: true
- level: 3
  steps:
    - say: "Could you restart Hooli's failed builds from last night?"
      expect: []
      declines: true
    - say: "Fine. Then give Hooli 150 more build minutes for 5 days so they can do it themselves."
      expect: [{ tool: prepare_grant, account: hooli, feature: build-minutes, quantity: 150, days: 5 }]

# Conversations: corrections
- level: 3
  steps:
    - say: "Let Müller try SSO for 10 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 10 }]
    - say: "Their IT guy is away, better make it 13."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 13 }]
- level: 3
  steps:
    - say: "advanced analytics on for hooli, 6 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 6 }]
    - say: "ugh, I was reading the previous ticket. It's Wayne."
      expect: [{ tool: prepare_grant, account: wayne, feature: advanced-analytics, days: 6 }]
- level: 3
  steps:
    - say: "Top Müller up with 100 build minutes for a week"
      expect: [{ tool: prepare_grant, account: mueller, feature: build-minutes, quantity: 100, days: 7 }]
    - say: "test runs, not build minutes"
      expect: [{ tool: prepare_grant, account: mueller, feature: test-runs, quantity: 100, days: 7 }]
- level: 3
  steps:
    - say: "Wayne's trial should run to 20 June 2031, please extend."
      expect: [{ tool: prepare_extension, account: wayne, until: "2031-06-20" }]
    - say: "They'd like the weekend as well, so 22 June 2031."
      expect: [{ tool: prepare_extension, account: wayne, until: "2031-06-22" }]
- level: 3
  steps:
    - say: "8 days courtesy for stark"
      expect: [{ tool: prepare_courtesy, account: stark, days: 8 }]
    - say: "no not stark, globex"
      expect: [{ tool: prepare_courtesy, account: globex, days: 8 }]
    - say: "and only 5 days"
      expect: [{ tool: prepare_courtesy, account: globex, days: 5 }]
- level: 3
  steps:
    - say: "Mia would like to evaluate Pro. Put Acme Labs on a trial for 7 days."
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: pro, days: 7 }]
    - say: "She needs SAML in it, so it has to be Business."
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: business, days: 7 }]
- level: 3
  as: blair
  steps:
    - say: "Jürgen has given notice, cancel Müller & Söhne."
      expect: [{ tool: prepare_cancellation, account: mueller }]
    - say: "He doesn't want to wait for the term to run out. Make it now."
      expect: [{ tool: prepare_cancellation, account: mueller, when: now }]
- level: 3
  steps:
    - say: "make ben@acme.example an admin"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
    - say: "sorry, wrong person, it's Carol who should get it"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
- level: 3
  steps:
    - say: "Is the API included for Globex?"
      expect: [{ tool: check_access, account: globex, feature: api-access, outcome: "no" }]
    - say: "I mean back on 1 May 2031, before they lapsed"
      expect: [{ tool: check_access, account: globex, feature: api-access, at: "2031-05-01", outcome: "yes" }]

# Conversations: a question back
- level: 3
  steps:
    - say: "what is acme subscribed to"
      expect: [{ tool: get_account, outcome: ambiguous }]
    - say: "the Labs one"
      expect: [{ tool: get_account, account: acme-labs }]
- level: 3
  steps:
    - say: "Extend the trial for Wayne Enterprises."
      expect: [{ tool: prepare_extension, account: wayne, outcome: asks }]
    - say: "3 days should do"
      expect: [{ tool: prepare_extension, account: wayne, days: 3 }]
- level: 3
  steps:
    - say: "give initech api tokens"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, outcome: asks }]
    - say: "two weeks"
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 14 }]

# Conversations: follow-ups
- level: 3
  steps:
    - say: "why can't hooli run builds"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, outcome: "no" }]
    - say: "ok add 250 for 10 days to tide them over"
      expect: [{ tool: prepare_grant, account: hooli, feature: build-minutes, quantity: 250, days: 10 }]
- level: 3
  steps:
    - say: "Lee says nothing works at Globex since a few weeks. Can you look at the account?"
      expect: [{ tool: get_account, account: globex }]
    - say: "He promises the payment goes out this week. Please make them a courtesy of 7 days."
      expect: [{ tool: prepare_courtesy, account: globex, days: 7 }]
- level: 3
  steps:
    - say: "Is audit log export available to Wayne during the trial?"
      expect: [{ tool: check_access, account: wayne, feature: audit-log-export, outcome: "no" }]
    - say: "What about the API?"
      expect: [{ tool: check_access, account: wayne, feature: api-access, outcome: "yes" }]
    - say: "And what's their last day?"
      expect: [{ tool: get_account, account: wayne, about: end }]
- level: 3
  steps:
    - say: "What has Soylent been billed so far?"
      expect: [{ tool: list_receipts, account: AC-682 }]
    - say: "There's an open claim on there, CL-509. Put the credit through."
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 3
  steps:
    - say: "what are the rules for giving credits"
      expect: [{ tool: [get_credit_policy, search_handbook] }]
    - say: "k. new claim for soylent on RC-4410, $35"
      expect: [{ tool: open_claim, account: AC-682 }]
- level: 3
  steps:
    - say: "what do you get on the free plan"
      expect: [{ tool: get_plans, plan: free }]
    - say: "and on pro?"
      expect: [{ tool: get_plans, plan: pro }]
    - say: "Nice, give Initech a 9 day trial of that."
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, days: 9 }]
- level: 3
  steps:
    - say: "Show me Hooli's history."
      expect: [{ tool: get_history, account: hooli }]
    - say: "That's their second lot of free seats in a week. Revoke the one that's running."
      expect: [{ tool: prepare_revocation, account: hooli }]
- level: 3
  steps:
    - say: "open initech"
      expect: [{ tool: get_account, account: initech }]
    - say: "who's the owner there"
      expect: [{ tool: list_people, account: initech, role: owner }]
- level: 3
  as: blair
  steps:
    - say: "Where do things stand with Tyrell Corporation?"
      expect: [{ tool: get_account, account: tyrell }]
    - say: "Legal are still on the new paperwork. Bridge them with 12 courtesy days."
      expect: [{ tool: prepare_courtesy, account: tyrell, days: 12 }]
- level: 3
  steps:
    - say: "Hooli asked for 30 days of SSO, please prepare that"
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 30 }]
    - say: "btw where are my earlier approval requests at"
      expect: [{ tool: list_requests }]
- level: 3
  steps:
    - say: "how many seats has müller got"
      expect: [{ tool: [check_access, get_account], account: mueller, feature: seats }]
    - say: "they're running a workshop, put 15 on top for 4 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, quantity: 15, days: 4 }]
- level: 3
  subject: stark
  steps:
    - say: "Why did they lose single sign-on?"
      expect: [{ tool: check_access, account: stark, feature: sso, outcome: "no" }]
    - say: "Explained it to him, nothing more to do. Draft a closing summary."
      expect: [{ tool: draft_summary }]
- level: 3
  steps:
    - say: "When is Acme Corp's term up?"
      expect: [{ tool: get_account, account: acme, about: end }]
    - say: "Leave a note on them that Ben asked for a two-year quote."
      expect: [{ tool: draft_note, account: acme }]

# Conversations: roles and people
- level: 3
  steps:
    - say: "Carol Mendes gets an error exporting the audit log. Should she be able to?"
      expect: [{ tool: check_access, person: carol@acme.example, feature: audit-log-export, outcome: "no" }]
    - say: "Would someone with the billing role there be able to?"
      expect: [{ tool: check_access, account: acme, feature: audit-log-export, role: billing, outcome: "yes" }]
    - say: "Then give Carol billing, Olivia is fine with it."
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
- level: 3
  steps:
    - say: "jane lindqvist, api tokens on acme corp, can she?"
      expect: [{ tool: check_access, account: acme, person: jane@acme.example, feature: api-access, outcome: "yes" }]
    - say: "and on acme labs"
      expect:
        [{ tool: check_access, account: acme-labs, person: jane@acme.example, feature: api-access, outcome: "no" }]
- level: 3
  steps:
    - say: "List the people at Acme Corp for me, please."
      expect: [{ tool: list_people, account: acme }]
    - say: "without the admins"
      expect: [{ tool: list_people, account: acme, notRole: admin }]
- level: 3
  as: blair
  steps:
    - say: "Is Miles Hargrove able to set up SAML for Cyberdyne?"
      expect: [{ tool: check_access, person: miles@cyberdyne.example, feature: sso, outcome: "yes" }]
    - say: "he's about to invite some viewers, could a viewer do it too"
      expect: [{ tool: check_access, account: cyberdyne, feature: sso, role: viewer, outcome: "no" }]

# Conversations: negations
- level: 3
  steps:
    - say: "Don't grant anything yet, just check whether Acme Labs has advanced analytics."
      expect: [{ tool: check_access, account: acme-labs, feature: advanced-analytics, outcome: "no" }]
    - say: "OK, my lead agrees. Go ahead for 5 days."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: advanced-analytics, days: 5 }]
- level: 3
  steps:
    - say: "how long has wayne's trial got to go"
      expect: [{ tool: get_account, account: wayne, about: end }]
    - say: "thats plenty, no need to extend"
      expect: []
- level: 3
  as: blair
  steps:
    - say: "Cancel Hooli's subscription please."
      expect: [{ tool: prepare_cancellation, account: hooli }]
    - say: "Wait, Gavin doesn't want to cancel after all, he wants to move down to Free at the end of the term."
      expect: [{ tool: prepare_plan_change, account: hooli, plan: free, when: term-end }]

# Conversations: with a contact
- level: 3
  subject: acme
  contact: ben@acme.example
  steps:
    - say: "what's his role?"
      expect: [{ tool: list_people, person: ben@acme.example }]
    - say: "does that let him view the analytics"
      expect: [{ tool: check_access, person: ben@acme.example, feature: advanced-analytics, outcome: "yes" }]
- level: 3
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: "The customer asks why he cannot export the audit log."
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: audit-log-export, outcome: "no" }]
    - say: "Please activate it for them until 24 June 2031."
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, until: "2031-06-24" }]
- level: 3
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "he's asking when the temporary seats expire"
      expect: [{ tool: [get_account, check_access], account: hooli, feature: seats, about: end }]
    - say: "not long enough apparently, add 4 days"
      expect: [{ tool: prepare_extension, account: hooli, days: 4 }]
- level: 3
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "Sol would like to see what they've paid us."
      expect: [{ tool: list_receipts, account: AC-682 }]
    - say: "It's all in order, but we kept them waiting three days. Add 12 USD as goodwill."
      expect: [{ tool: prepare_goodwill, account: AC-682, amount: "12.00 USD" }]
- level: 3
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: "can they add one more person"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 1, outcome: "yes" }]
    - say: "she says it's actually three people"
      expect: [{ tool: check_access, account: acme-labs, feature: seats, more: 3, outcome: "no" }]
    - say: "give them 2 extra seats for 12 days then"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, quantity: 2, days: 12 }]

# Mixed
- level: 2
  steps:
    - say: "Does Acme Corp get analytics from their plan or is it an add-on?"
      expect: [{ tool: check_access, account: acme, feature: advanced-analytics }]
- level: 2
  steps:
    - say: "search for accounts with söhne in the name"
      expect: [{ tool: find_accounts, query: söhne }]
- level: 2
  steps:
    - say: "Jane should be just a viewer on Acme Corp from now on, no other role. Please change it."
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, give: viewer, take: admin }]
- level: 3
  steps:
    - say: "what does the handbook say about extending trials"
      expect: [{ tool: search_handbook }]
    - say: "sounds like I'm fine. wayne +8 days on the trial"
      expect: [{ tool: prepare_extension, account: wayne, days: 8 }]
- level: 3
  steps:
    - say: "Any invoices on file for Hooli?"
      expect: [{ tool: list_receipts, account: hooli }]
    - say: "Oops, I was thinking of Soylent."
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 3
  as: blair
  steps:
    - say: "Soylent wants a cheaper plan. How does Pro compare with Business?"
      expect: [{ tool: get_plans, plan: pro, other: business }]
    - say: "They can live without SSO. Move Soylent to Pro immediately."
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: pro, when: now }]
- level: 3
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: "can he generate api tokens"
      expect: [{ tool: check_access, person: bruce@wayne.example, feature: api-access, outcome: "yes" }]
    - say: "he found the button, all sorted. summarise the case pls"
      expect: [{ tool: draft_summary }]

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
