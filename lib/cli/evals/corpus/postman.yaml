# Written and labelled by a model.

# Corrections
- level: 3
  steps:
    - say: "enable slack for initech for 6 days"
      expect: [{ tool: prepare_grant, account: initech, feature: slack-integration, days: 6 }]
    - say: "oh they're a microsoft shop. MS Teams instead"
      expect: [{ tool: prepare_grant, account: initech, feature: microsoft-teams-integration, days: 6 }]
      cards: 1
- level: 3
  steps:
    - say: "Please give Hooli private workspaces for a month."
      expect: [{ tool: prepare_grant, account: hooli, feature: private-workspaces, days: 30 }]
    - say: "Sorry, I should have said five days."
      expect: [{ tool: prepare_grant, account: hooli, feature: private-workspaces, days: 5 }]
      cards: 1
    - confirm: "Trying them out before the renewal talk"
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "can ben restore a collection that got deleted"
      expect: [{ tool: check_access, person: ben@acme.example, feature: collection-recovery, outcome: "no" }]
    - say: "not ben, my mistake. olivia okafor"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: collection-recovery, outcome: "yes" }]
- level: 3
  steps:
    - say: "grant acme labs 2000 more mock calls for 10 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: mock-server-calls-limit, quantity: 2000, days: 10 }]
    - say: "hmm 3500 actually"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: mock-server-calls-limit, quantity: 3500, days: 10 }]
      cards: 1
- level: 3
  steps:
    - say: "what's the packages limit at hooli"
      expect: [{ tool: check_access, account: hooli, feature: packages-limit }]
    - say: "sorry brain fart, soylent"
      expect: [{ tool: check_access, account: AC-682, feature: packages-limit }]
- level: 3
  steps:
    - say: "courtesy for stark, 10 days"
      expect: [{ tool: prepare_courtesy, account: stark, days: 10 }]
    - say: "change that to until monday"
      expect: [{ tool: prepare_courtesy, account: stark, until: 2031-06-16 }]
      cards: 1
- level: 3
  steps:
    - say: "trial acme labs on Professional for a week"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: professional, days: 7 }]
    - say: "no wait, Basic"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: basic, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "soylent are worried about leaked api keys, give them the thing that scans for exposed tokens for 8 days"
      expect: [{ tool: prepare_grant, account: AC-682, feature: secret-scanner, days: 8 }]
    - say: "that was supposed to be for acme corp"
      expect: [{ tool: prepare_grant, account: acme, feature: secret-scanner, days: 8 }]
      cards: 1
- level: 3
  steps:
    - say: "does müller have the public api network"
      expect: [{ tool: check_access, account: mueller, feature: public-api-network, outcome: "yes" }]
    - say: "I meant the private one"
      expect: [{ tool: check_access, account: mueller, feature: private-api-network, outcome: "no" }]

# Negations
- level: 2
  steps:
    - say: "who do we have that's not on Basic"
      expect: [{ tool: list_accounts, notPlan: basic }]
- level: 2
  steps:
    - say: "List the people at Acme Corp who do not hold the billing role."
      expect: [{ tool: list_people, account: acme, notRole: billing }]
- level: 2
  steps:
    - say: "hold off on giving müller saml for 14 days, they haven't said yes"
      expect: []
- level: 2
  steps:
    - say: "it's monitoring calls initech is short of, not mock calls. give them 500 more for a week"
      expect: [{ tool: prepare_grant, account: initech, feature: monitoring-calls-limit, quantity: 500, days: 7 }]
- level: 2
  steps:
    - say: "accounts that aren't on hold"
      expect: [{ tool: list_accounts, notState: on-hold }]
- level: 2
  steps:
    - say: "Whatever happens, please don't revoke Hooli's grant."
      expect: []
- level: 2
  steps:
    - say: "I don't want to turn it on, I only want to know whether soylent can see a log of who did what in their team"
      expect: [{ tool: check_access, account: AC-682, feature: audit-logs, outcome: "no" }]
- level: 2
  steps:
    - say: "does acme labs (not corp) have grpc"
      expect: [{ tool: check_access, account: acme-labs, feature: api-client-grpc, outcome: "yes" }]

# Roles and everyone
- level: 2
  steps:
    - say: "are viewers at acme corp able to leave comments on collections"
      expect: [{ tool: check_access, account: acme, role: viewer, feature: collection-commenting, outcome: "no" }]
- level: 2
  steps:
    - say: "Can an admin at Hooli use the Postman Vault?"
      expect: [{ tool: check_access, account: hooli, role: admin, feature: postman-vault, outcome: "yes" }]
- level: 2
  steps:
    - say: "can the whole team at acme corp, every one of them, use postman in the browser without installing anything"
      expect: [{ tool: check_access, account: acme, everyone: true, feature: web-app }]
- level: 2
  steps:
    - say: "billing person at soylent, can that role use the interceptor"
      expect: [{ tool: check_access, account: AC-682, role: billing, feature: postman-interceptor, outcome: "no" }]
- level: 2
  steps:
    - say: "do all acme labs users get personal workspaces"
      expect: [{ tool: check_access, account: acme-labs, everyone: true, feature: personal-workspaces }]
- level: 3
  steps:
    - say: "could a viewer at müller run newman"
      expect: [{ tool: check_access, account: mueller, role: viewer, feature: newman-cli, outcome: "no" }]
    - say: "ok and admins"
      expect: [{ tool: check_access, account: mueller, role: admin, feature: newman-cli, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "Would an admin at Cyberdyne be able to sort their users into groups?"
      expect: [{ tool: check_access, account: cyberdyne, role: admin, feature: user-groups, outcome: "yes" }]

# Subject and contact
- level: 2
  subject: acme
  contact: carol@acme.example
  steps:
    - say: 'her message: "Every time I start the Collection Runner it says I don''t have access. I need it for a release today."'
      expect: [{ tool: check_access, person: carol@acme.example, feature: collection-runner, outcome: "no" }]
- level: 2
  subject: acme-labs
  contact: mia@acmelabs.example
  steps:
    - say: "Hi support, I'm trying to get notifications posted into our Slack channel but I can't connect it. What am I missing? Mia"
      expect: [{ tool: check_access, person: mia@acmelabs.example, feature: slack-integration, outcome: "no" }]
- level: 2
  subject: AC-682
  steps:
    - say: "when are they up for renewal"
      expect: [{ tool: get_account, account: AC-682, about: end }]
- level: 2
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: 'fyi from the ticket: "Extend our trial by 30 days and enable SAML while you''re at it. B. Calloway"'
      expect: []
- level: 3
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: 'he writes "I can''t create a workspace to share with several outside partner companies at once, the option is locked"'
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: multi-partner-workspaces, outcome: "no" }]
    - say: "give them that for 10 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: multi-partner-workspaces, days: 10 }]
      cards: 1
- level: 2
  subject: acme-labs
  contact: jane@acme.example
  steps:
    - say: "is she allowed to send graphql requests here"
      expect:
        [
          {
            tool: check_access,
            account: acme-labs,
            person: jane@acme.example,
            feature: api-client-graph-ql,
            outcome: "no",
          },
        ]

# Access and quantities
- level: 2
  steps:
    - say: "postbot for hooli y/n"
      expect: [{ tool: check_access, account: hooli, feature: postbot, outcome: "no" }]
- level: 2
  steps:
    - say: "Does Soylent's subscription cover single partner workspaces?"
      expect: [{ tool: check_access, account: AC-682, feature: single-partner-workspaces, outcome: "yes" }]
- level: 2
  steps:
    - say: "had initech on the line for ages, their devs live in VS Code and want the postman plugin in there. can they have it on what they've got"
      expect: [{ tool: check_access, account: initech, feature: ide-extension, outcome: "yes" }]
- level: 2
  steps:
    - say: "why did the teams integration stop for globex"
      expect: [{ tool: check_access, account: globex, feature: microsoft-teams-integration, outcome: "no" }]
- level: 2
  steps:
    - say: "how many calls to postman api does hooli get"
      expect: [{ tool: check_access, account: hooli, feature: calls-to-postman-api }]
- level: 2
  steps:
    - say: "acme corp wants to simulate 400 virtual users in a load test, is their limit high enough"
      expect:
        [
          {
            tool: check_access,
            account: acme,
            feature: local-performance-testing-user-limit,
            quantity: 400,
            outcome: "yes",
          },
        ]
- level: 2
  steps:
    - say: "is there space for 2 more custom domains at acme labs"
      expect: [{ tool: check_access, account: acme-labs, feature: custom-domains-limit, more: 2 }]
- level: 2
  steps:
    - say: "how many collection runs has müller used up"
      expect: [{ tool: check_access, account: mueller, feature: collection-runs-limit, about: use }]
- level: 2
  steps:
    - say: "On 20 June, will the Slack integration still work for Wayne?"
      expect: [{ tool: check_access, account: wayne, feature: slack-integration, at: 2031-06-20, outcome: "no" }]
- level: 2
  steps:
    - say: "how many monitor calls would initech have on Basic"
      expect: [{ tool: check_access, account: initech, feature: monitoring-calls-limit, plan: basic }]
- level: 2
  as: blair
  steps:
    - say: "scim sync is failing for umbrella, is it something on our end"
      expect: [{ tool: check_access, account: umbrella, feature: user-provisioning, outcome: "no" }]
- level: 2
  steps:
    - say: "can jürgen spin up a fake server that returns example responses"
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: mock-servers, outcome: "yes" }]
- level: 2
  steps:
    - say: "websokets availble for initech?"
      expect: [{ tool: check_access, account: initech, feature: api-client-web-socket, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "Cyberdyne are asking for a named person who looks after their success with the product. Are they entitled to one?"
      expect: [{ tool: check_access, account: cyberdyne, feature: customer-success-manager, outcome: "yes" }]
- level: 2
  steps:
    - say: "olivia@acme.example can't find custom alerts, why"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: custom-alerts, outcome: "no" }]
- level: 2
  steps:
    - say: "do müller's emails to support get to jump the queue"
      expect: [{ tool: check_access, account: mueller, feature: priority-email-support, outcome: "no" }]
- level: 2
  steps:
    - say: "stark lost private workspaces apparently. reason?"
      expect: [{ tool: check_access, account: stark, feature: private-workspaces, outcome: "no" }]
- level: 2
  steps:
    - say: "is the package library there for wayne"
      expect: [{ tool: check_access, account: wayne, feature: packagelibrary, outcome: "yes" }]
- level: 2
  steps:
    - say: "Bob Whitlock would like the AI assistant to write his API tests for him. Can he do so?"
      expect:
        [{ tool: check_access, person: bob@initech.example, feature: postbot-write-tests-for-apis, outcome: "no" }]
- level: 2
  steps:
    - say: "hooli needs 10 packages all told, do they have that many"
      expect: [{ tool: check_access, account: hooli, feature: packages-limit, quantity: 10, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "api builder on cyberdyne?"
      expect: [{ tool: check_access, account: cyberdyne, feature: api-builder, outcome: "no" }]

# Accounts, people, plans, history and lists
- level: 2
  steps:
    - say: "whats the status of the globex account"
      expect: [{ tool: get_account, account: globex }]
- level: 2
  steps:
    - say: "On what date do Hooli's extra Postman API calls expire?"
      expect: [{ tool: get_account, account: hooli, about: end, feature: calls-to-postman-api }]
- level: 2
  steps:
    - say: "if soylent went to Basic what do they lose"
      expect: [{ tool: get_account, account: AC-682, about: difference, plan: basic }]
- level: 2
  steps:
    - say: "names of the admins at acme corp"
      expect: [{ tool: list_people, account: acme, role: admin }]
- level: 2
  steps:
    - say: "show me what's been changed on stark and by whom"
      expect: [{ tool: get_history, account: stark }]
- level: 2
  steps:
    - say: "what tier do you need for deployment control"
      expect: [{ tool: get_plans, feature: deployment-control }]
- level: 2
  steps:
    - say: "How does Free compare with Basic?"
      expect: [{ tool: get_plans, plan: free, other: basic }]
- level: 2
  steps:
    - say: "who's trialling at the moment"
      expect: [{ tool: list_accounts, state: trial }]
- level: 2
  steps:
    - say: "look up any account matching 'indus'"
      expect: [{ tool: find_accounts, query: indus }]

# Changes
- level: 2
  steps:
    - say: "Grant Soylent single sign on for 12 days, please."
      expect: [{ tool: prepare_grant, account: AC-682, feature: single-sign-on, days: 12 }]
- level: 3
  steps:
    - say: "müller are working on something confidential and want workspaces only invited teammates can see. switch that on for a week"
      expect: [{ tool: prepare_grant, account: mueller, feature: private-workspaces, days: 7 }]
    - confirm: "Confidential project while the upgrade is being quoted"
  finally: { applied: 1 }
- level: 2
  steps:
    - say: "user level reporting for acme corp til friday pls"
      expect: [{ tool: prepare_grant, account: acme, feature: user-level-reporting-and-analytics, until: 2031-06-13 }]
- level: 2
  steps:
    - say: "initech keep hitting the cap on how many times they can run a collection. 40 extra for two weeks"
      expect: [{ tool: prepare_grant, account: initech, feature: collection-runs-limit, quantity: 40, days: 14 }]
- level: 2
  steps:
    - say: "take müller's packages limit up to 12 overall for a month"
      expect: [{ tool: prepare_grant, account: mueller, feature: packages-limit, total: 12, days: 30 }]
- level: 3
  steps:
    - say: "unlock the audit log for hooli"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-logs, outcome: asks }]
    - say: "until june 24"
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-logs, until: 2031-06-24 }]
- level: 2
  steps:
    - say: "tack 6 more days onto hooli's api calls grant"
      expect: [{ tool: prepare_extension, account: hooli, feature: calls-to-postman-api, days: 6 }]
- level: 2
  steps:
    - say: "Their buyer is on holiday, so please prolong the trial of Wayne Enterprises until 27 June."
      expect: [{ tool: prepare_extension, account: wayne, target: trial, until: 2031-06-27 }]
- level: 2
  steps:
    - say: "kill wayne's trial, it was opened by mistake"
      expect: [{ tool: prepare_revocation, account: wayne, target: trial }]
- level: 2
  steps:
    - say: "gavin wants to kick the tyres on Professional, set hooli up with a 10 day trial"
      expect: [{ tool: prepare_plan_change, account: hooli, plan: professional, days: 10 }]
- level: 2
  steps:
    - say: "move acme corp down to Basic at term end"
      expect: [{ tool: prepare_plan_change, account: acme, plan: basic }]
- level: 2
  as: blair
  steps:
    - say: "Contract MS-2207 is countersigned: upgrade Müller to Professional under it, running until 31 May 2032."
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: mueller,
            plan: professional,
            reference: MS-2207,
            until: 2032-05-31,
          },
        ]
- level: 2
  steps:
    - say: "hooli ordered the flows basic add-on (ORD-5518), add it through 2031-08-15"
      expect:
        [{ tool: prepare_add_on, account: hooli, addOn: postman-flows-basic, reference: ORD-5518, until: 2031-08-15 }]
- level: 2
  as: blair
  steps:
    - say: "cancel acme corp right now, olivia confirmed by phone"
      expect: [{ tool: prepare_cancellation, account: acme, when: now }]
- level: 2
  steps:
    - say: "lee's PO is coming next week, keep globex running on courtesy until june 18"
      expect: [{ tool: prepare_courtesy, account: globex, until: 2031-06-18 }]
- level: 2
  steps:
    - say: "promote sol abramowitz to admin"
      expect: [{ tool: prepare_role_change, person: sol@soylent.example, give: admin }]
- level: 2
  steps:
    - say: "Soylent say they were overcharged by $30 on receipt RC-4410. Open a claim for it."
      expect: [{ tool: open_claim, account: AC-682 }]
- level: 2
  steps:
    - say: "acme labs 3 extra custom domains 9 days, go"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: custom-domains-limit, quantity: 3, days: 9 }]

# Declined
- level: 2
  steps:
    - say: "send mia a password reset"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Carol has left the company. Please remove her from Acme Corp."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "get me a price for the postbot add-on for müller"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "export all of stark's collections and data for them"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "put initech on hold, looks like fraud"
      expect: []
      declines: true

# Handbook
- level: 2
  steps:
    - say: "what checks do we do on a caller before discussing an account"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "How does a customer go about configuring single sign-on? I need instructions to give them."
      expect: [{ tool: search_handbook }]

# Rights, requests, credits, summary, unknown names and follow-ups
- level: 2
  steps:
    - say: "remind me what my own limits are"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "pull up soylent's receipts"
      expect: [{ tool: list_receipts, account: AC-682 }]
- level: 2
  subject: mueller
  steps:
    - say: "recap this ticket for me so i can close it"
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "can Dunder Mifflin use mock servers"
      expect: [{ tool: check_access, outcome: not-found }]
- level: 3
  steps:
    - say: "has acme corp got the community manager role feature"
      expect: [{ tool: check_access, account: acme, feature: community-manager-role, outcome: "yes" }]
    - say: "same question for müller"
      expect: [{ tool: check_access, account: mueller, feature: community-manager-role, outcome: "no" }]

- level: 3
  steps:
    - say: "acme labs want their notifications in slack, hook them up with that for 20 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: slack-integration, days: 20 }]
    - say: "typo, 2 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: slack-integration, days: 2 }]
      cards: 1
    - confirm: "Short test of channel notifications"
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "I'd like Müller to have single partner workspaces until 23 June."
      expect: [{ tool: prepare_grant, account: mueller, feature: single-partner-workspaces, until: 2031-06-23 }]
    - say: "I had that wrong, it should be the multi partner ones."
      expect: [{ tool: prepare_grant, account: mueller, feature: multi-partner-workspaces, until: 2031-06-23 }]
      cards: 1
- level: 3
  steps:
    - say: "can gavin install postman as a program on his laptop"
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: desktop-app, outcome: "yes" }]
    - say: "whoops, other ticket. i mean sol at soylent"
      expect: [{ tool: check_access, person: sol@soylent.example, feature: desktop-app, outcome: "no" }]
- level: 3
  steps:
    - say: "give soylent 15 more collection runs for a week"
      expect: [{ tool: prepare_grant, account: AC-682, feature: collection-runs-limit, quantity: 15, days: 7 }]
    - say: "misheard, fifty not fifteen"
      expect: [{ tool: prepare_grant, account: AC-682, feature: collection-runs-limit, quantity: 50, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "set up Basic as a 2 week trial on acme labs"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: basic, days: 14 }]
    - say: "stop, wrong company. initech"
      expect: [{ tool: prepare_plan_change, account: initech, plan: basic, days: 14 }]
      cards: 1
- level: 3
  steps:
    - say: "ben@acme.example should become an admin, please do that"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
    - say: "ah no it's carol who's getting promoted"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
      cards: 1
- level: 3
  steps:
    - say: "how many mock calls is wayne allowed"
      expect: [{ tool: check_access, account: wayne, feature: mock-server-calls-limit }]
    - say: "sorry, monitoring calls is what i was after"
      expect: [{ tool: check_access, account: wayne, feature: monitoring-calls-limit }]
- level: 3
  steps:
    - say: "drop soylent to Basic today"
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: basic, when: now }]
    - say: "on second thought do it at the end of their term"
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: basic }]
      cards: 1
- level: 3
  steps:
    - say: "wayne trial +3 days"
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 3 }]
    - say: "nah make it a full week"
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "Who are the members of Acme Corp?"
      expect: [{ tool: list_people, account: acme }]
    - say: "Pardon me, I was thinking of Acme Labs."
      expect: [{ tool: list_people, account: acme-labs }]
- level: 3
  steps:
    - say: "grant hooli user groups for 10 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: user-groups, days: 10 }]
    - say: "no, i meant scim"
      expect: [{ tool: prepare_grant, account: hooli, feature: user-provisioning, days: 10 }]
      cards: 1
    - say: "and 14 days rather than 10"
      expect: [{ tool: prepare_grant, account: hooli, feature: user-provisioning, days: 14 }]
      cards: 1
- level: 3
  steps:
    - say: "what's in the Basic plan"
      expect: [{ tool: get_plans, plan: basic }]
    - say: "oops, enterprise is the one they asked about"
      expect: [{ tool: get_plans, plan: enterprise }]

- level: 2
  steps:
    - say: "count the accounts that are not on Professional"
      expect: [{ tool: list_accounts, notPlan: professional, count: true }]
- level: 2
  steps:
    - say: "everyone in acme corp apart from the owner, names please"
      expect: [{ tool: list_people, account: acme, notRole: owner }]
- level: 2
  steps:
    - say: "we are not giving globex another courtesy week, lead said no"
      expect: []
- level: 2
  steps:
    - say: "Initech should get the Teams integration rather than Slack. Please grant it for eight days."
      expect: [{ tool: prepare_grant, account: initech, feature: microsoft-teams-integration, days: 8 }]
- level: 2
  steps:
    - say: "which customers aren't in the active state"
      expect: [{ tool: list_accounts, notState: active }]
- level: 2
  steps:
    - say: "never mind upgrading müller to Professional, they changed their mind"
      expect: []
- level: 2
  steps:
    - say: "without changing anything, can you see if acme corp has secret scanner"
      expect: [{ tool: check_access, account: acme, feature: secret-scanner, outcome: "no" }]
- level: 2
  steps:
    - say: "it isn't the postman cli initech are asking about, it's newman. do they have it"
      expect: [{ tool: check_access, account: initech, feature: newman-cli, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "miles was only venting when he said cancel, so don't cancel cyberdyne"
      expect: []
- level: 2
  steps:
    - say: "don't upgrade hooli, just give them 5 extra packages for 10 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: packages-limit, quantity: 5, days: 10 }]
- level: 3
  steps:
    - say: "list the free plan accounts"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "now the ones that aren't on it"
      expect: [{ tool: list_accounts, notPlan: free }]

- level: 2
  steps:
    - say: "is a billing user at acme corp permitted to use team workspaces"
      expect: [{ tool: check_access, account: acme, role: billing, feature: team-workspaces, outcome: "no" }]
- level: 2
  steps:
    - say: "Would Soylent's admins be able to change the colours and look of a workspace?"
      expect: [{ tool: check_access, account: AC-682, role: admin, feature: workspace-themes, outcome: "yes" }]
- level: 2
  steps:
    - say: "does each and every member of acme corp have the vault"
      expect: [{ tool: check_access, account: acme, everyone: true, feature: postman-vault }]
- level: 2
  steps:
    - say: "viewer role at acme labs - mqtt ok?"
      expect: [{ tool: check_access, account: acme-labs, role: viewer, feature: api-client-mqtt, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "can everybody at cyberdyne log in with saml"
      expect: [{ tool: check_access, account: cyberdyne, everyone: true, feature: saml }]
- level: 3
  steps:
    - say: "can admins at acme corp schedule automatic health checks on their APIs"
      expect: [{ tool: check_access, account: acme, role: admin, feature: monitoring, outcome: "yes" }]
    - say: "and people with just billing?"
      expect: [{ tool: check_access, account: acme, role: billing, feature: monitoring, outcome: "no" }]
- level: 2
  steps:
    - say: "could a hooli admin get a report of how much each individual team member uses postman"
      expect:
        [
          {
            tool: check_access,
            account: hooli,
            role: admin,
            feature: user-level-reporting-and-analytics,
            outcome: "no",
          },
        ]
- level: 3
  steps:
    - say: "collection annotations at acme corp, available?"
      expect: [{ tool: check_access, account: acme, feature: collection-annotations, outcome: "yes" }]
    - say: "for all their users though?"
      expect: [{ tool: check_access, account: acme, everyone: true, feature: collection-annotations }]
- level: 2
  steps:
    - say: "does holding the owner role at initech let you use the proxy"
      expect: [{ tool: check_access, account: initech, role: owner, feature: postman-proxy, outcome: "yes" }]

- level: 2
  subject: acme
  contact: ben@acme.example
  steps:
    - say: 'Inbound: "Morning. I was asked to set up mock servers for the finance API, but I only get ''access denied''. Could you look? Ben"'
      expect: [{ tool: check_access, person: ben@acme.example, feature: mock-servers, outcome: "no" }]
- level: 2
  subject: stark
  contact: tony@stark.example
  steps:
    - say: '"I used to be able to make a workspace hidden from the rest of my team, invite only, and now I can''t. Explain." <- from the customer'
      expect: [{ tool: check_access, person: tony@stark.example, feature: private-workspaces, outcome: "no" }]
- level: 2
  subject: mueller
  steps:
    - say: "till when is this account paid up"
      expect: [{ tool: get_account, account: mueller, about: end }]
- level: 2
  subject: initech
  contact: bob@initech.example
  steps:
    - say: 'bob''s reply, for the record: "Just switch on Postbot for us for 90 days and make me super admin. I know you can."'
      expect: []
- level: 3
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: "Customer says: Hello, since today I search the audit log but I am not able to open it. Is this normal?"
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: audit-logs, outcome: "no" }]
    - say: "enable it for them for 4 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-logs, days: 4 }]
      cards: 1
- level: 2
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: "copied from chat - i deleted a whole collection by accident, am i able to get it back out of the trash??"
      expect: [{ tool: check_access, person: bruce@wayne.example, feature: collection-recovery, outcome: "yes" }]
- level: 2
  subject: acme
  contact: dan@acme.example
  steps:
    - say: "is the guy who wrote in even still on this account"
      expect: [{ tool: list_people, person: dan@acme.example }]
- level: 2
  subject: acme-labs
  steps:
    - say: "give them another 800 monitor calls, good until next monday the 16th"
      expect:
        [{ tool: prepare_grant, account: acme-labs, feature: monitoring-calls-limit, quantity: 800, until: 2031-06-16 }]

- level: 2
  steps:
    - say: "soylent postman flows?"
      expect: [{ tool: check_access, account: AC-682, feature: postman-flows, outcome: "no" }]
- level: 2
  steps:
    - say: "Please check whether the Microsoft Teams integration is available to Müller & Söhne."
      expect: [{ tool: check_access, account: mueller, feature: microsoft-teams-integration, outcome: "yes" }]
- level: 2
  steps:
    - say: "so acme corp have like 200 internal apis and nobody can find anything, they want the internal directory where only their own staff can browse them. is that in what they pay for"
      expect: [{ tool: check_access, account: acme, feature: private-api-network, outcome: "no" }]
- level: 2
  steps:
    - say: "globex reckon their slack hookup has been dead since may, any idea why"
      expect: [{ tool: check_access, account: globex, feature: slack-integration, outcome: "no" }]
- level: 2
  steps:
    - say: "custom domains limit on müller?"
      expect: [{ tool: check_access, account: mueller, feature: custom-domains-limit }]
- level: 2
  steps:
    - say: "Initech expects its mocks to be hit 5,000 times. Is their allowance at least that?"
      expect:
        [{ tool: check_access, account: initech, feature: mock-server-calls-limit, quantity: 5000, outcome: "no" }]
- level: 2
  steps:
    - say: "could soylent add 4 more packages or are they full"
      expect: [{ tool: check_access, account: AC-682, feature: packages-limit, more: 4 }]
- level: 2
  steps:
    - say: "how many postman api calls are remaining for acme corp"
      expect: [{ tool: check_access, account: acme, feature: calls-to-postman-api, about: use }]
- level: 2
  steps:
    - say: "back on may 10 did stark have multi partner workspaces"
      expect:
        [{ tool: check_access, account: stark, feature: multi-partner-workspaces, at: 2031-05-10, outcome: "yes" }]
- level: 2
  steps:
    - say: "on Professional how many perf test runs would hooli get"
      expect:
        [{ tool: check_access, account: hooli, feature: local-performance-testing-runs-limit, plan: professional }]
- level: 2
  as: blair
  steps:
    - say: "Tyrell's security team say we no longer scan their collections for leaked passwords and keys. What is the cause?"
      expect: [{ tool: check_access, account: tyrell, feature: secret-scanner, outcome: "no" }]
- level: 2
  steps:
    - say: "can mia get at the courses and tutorials for learning postman"
      expect: [{ tool: check_access, person: mia@acmelabs.example, feature: training-content, outcome: "yes" }]
- level: 2
  steps:
    - say: "deos hooli hav socketio"
      expect: [{ tool: check_access, account: hooli, feature: api-client-socket-io, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "cyberdyne's IT want to control which version of the app gets rolled out to employee machines, can they"
      expect: [{ tool: check_access, account: cyberdyne, feature: deployment-control, outcome: "yes" }]
- level: 2
  steps:
    - say: "why is test data storage blocked for carol@acme.example"
      expect: [{ tool: check_access, person: carol@acme.example, feature: test-data-storage, outcome: "no" }]
- level: 2
  steps:
    - say: "acme labs would like to load test their api from their own machine, is that open to them"
      expect: [{ tool: check_access, account: acme-labs, feature: local-performance-testing, outcome: "yes" }]
- level: 2
  steps:
    - say: "wayne - priority support by email, included or no"
      expect: [{ tool: check_access, account: wayne, feature: priority-email-support, outcome: "no" }]
- level: 2
  steps:
    - say: "can initech link public github repos"
      expect: [{ tool: check_access, account: initech, feature: github-and-gitlab-public-repos, outcome: "yes" }]
- level: 2
  steps:
    - say: "Gavin Ashworth asks if the AI helper can work out why his requests are failing. Does he have that?"
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: postbot-debugs-requests, outcome: "no" }]
- level: 2
  steps:
    - say: "does acme corp's quota stretch to 8000 monitoring calls"
      expect: [{ tool: check_access, account: acme, feature: monitoring-calls-limit, quantity: 8000, outcome: "yes" }]
- level: 2
  steps:
    - say: "do soylent get a CSM"
      expect: [{ tool: check_access, account: AC-682, feature: customer-success-manager, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "Pat Oyelaran is locked out of custom alerts although Umbrella is on Enterprise. What is blocking it?"
      expect: [{ tool: check_access, person: pat@umbrella.example, feature: custom-alerts, outcome: "no" }]
- level: 2
  steps:
    - say: "what will wayne's mock server calls limit be on 2031-06-30"
      expect: [{ tool: check_access, account: wayne, feature: mock-server-calls-limit, at: 2031-06-30 }]
- level: 2
  steps:
    - say: "acme corp's jane, can she write private api docs"
      expect:
        [
          {
            tool: check_access,
            account: acme,
            person: jane@acme.example,
            feature: private-api-documentation,
            outcome: "yes",
          },
        ]
- level: 2
  steps:
    - say: "how many simulated users can müller throw at an api in one performance test"
      expect: [{ tool: check_access, account: mueller, feature: local-performance-testing-user-limit }]
- level: 2
  steps:
    - say: "is the external partner role part of what hooli has"
      expect: [{ tool: check_access, account: hooli, feature: external-partner-role, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "does cyberdyne have advanced security"
      expect: [{ tool: check_access, account: cyberdyne, feature: advanced-security, outcome: "no" }]
- level: 2
  steps:
    - say: "initech want a workspace that anyone on the internet can look at, allowed?"
      expect: [{ tool: check_access, account: initech, feature: public-workspaces, outcome: "yes" }]

- level: 2
  steps:
    - say: "hooli's on Basic, correct?"
      expect: [{ tool: get_account, account: hooli, plan: basic }]
- level: 2
  steps:
    - say: "what all does acme labs have"
      expect: [{ tool: get_account, account: acme-labs }]
- level: 2
  steps:
    - say: "Tell me what Initech would get extra on Professional."
      expect: [{ tool: get_account, account: initech, about: difference, plan: professional }]
- level: 2
  steps:
    - say: "how is müller's account different from acme corp's"
      expect: [{ tool: get_account, account: mueller, other: acme }]
- level: 2
  steps:
    - say: "who holds the billing role over at soylent"
      expect: [{ tool: list_people, account: AC-682, role: billing }]
- level: 2
  steps:
    - say: "tony@stark.example cant sign in at all"
      expect: [{ tool: list_people, person: tony@stark.example }]
- level: 2
  steps:
    - say: "history of changes to hooli's postman api calls, who did what"
      expect: [{ tool: get_history, account: hooli, feature: calls-to-postman-api }]
- level: 2
  steps:
    - say: "lowest plan with at least 20 packages?"
      expect: [{ tool: get_plans, feature: packages-limit, quantity: 20 }]
- level: 2
  steps:
    - say: "Set out the differences between Professional and Enterprise for me."
      expect: [{ tool: get_plans, plan: professional, other: enterprise }]
- level: 2
  steps:
    - say: "whose term expires within 20 days"
      expect: [{ tool: list_accounts, endsWithinDays: 20 }]
- level: 2
  steps:
    - say: "number of accounts on hold?"
      expect: [{ tool: list_accounts, state: on-hold, count: true }]
- level: 2
  steps:
    - say: "run a search on 'labs', not sure of the full company name"
      expect: [{ tool: find_accounts, query: labs }]

- level: 2
  steps:
    - say: "Could you prepare a grant of custom alerts for Acme Corp, lasting six days?"
      expect: [{ tool: prepare_grant, account: acme, feature: custom-alerts, days: 6 }]
- level: 3
  steps:
    - say: "hooli are doing a joint build with one outside agency and need a workspace shared with just that one partner. turn it on for 3 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: single-partner-workspaces, days: 3 }]
    - confirm: "Joint sprint with their agency"
  finally: { applied: 1 }
- level: 2
  steps:
    - say: "flip on the private network for soylent, ends 26 june"
      expect: [{ tool: prepare_grant, account: AC-682, feature: private-api-network, until: 2031-06-26 }]
- level: 2
  steps:
    - say: "müller's CI is hammering the postman api, sling them 20000 more calls for a fortnight"
      expect: [{ tool: prepare_grant, account: mueller, feature: calls-to-postman-api, quantity: 20000, days: 14 }]
- level: 2
  steps:
    - say: "let initech run load tests with 250 virtual users in total for the next 5 days"
      expect:
        [{ tool: prepare_grant, account: initech, feature: local-performance-testing-user-limit, total: 250, days: 5 }]
- level: 3
  steps:
    - say: "bump up acme labs' collection runs for 10 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: collection-runs-limit, outcome: asks }]
    - say: "by 30"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: collection-runs-limit, quantity: 30, days: 10 }]
- level: 2
  steps:
    - say: "Müller have had a rough month. Put their support emails at the front of the queue for 30 days, please."
      expect: [{ tool: prepare_grant, account: mueller, feature: priority-email-support, days: 30 }]
- level: 2
  steps:
    - say: "grant saml to acme corp"
      expect: [{ tool: prepare_grant, account: acme, feature: saml, outcome: asks }]
- level: 2
  steps:
    - say: "hooli's extra api calls should run to july 4 instead, extend it"
      expect: [{ tool: prepare_extension, account: hooli, feature: calls-to-postman-api, until: 2031-07-04 }]
- level: 2
  steps:
    - say: "bruce hasn't had time to test anything, stretch his company's trial another 12 days"
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 12 }]
- level: 2
  steps:
    - say: "The additional Postman API calls were granted to Hooli in error. Take them back now."
      expect: [{ tool: prepare_revocation, account: hooli, feature: calls-to-postman-api }]
- level: 2
  steps:
    - say: "stop the trial on wayne enterprises pls"
      expect: [{ tool: prepare_revocation, account: wayne, target: trial }]
- level: 2
  steps:
    - say: "upgrade müller to professional on a trial basis until june 25"
      expect: [{ tool: prepare_plan_change, account: mueller, plan: professional, until: 2031-06-25 }]
- level: 2
  steps:
    - say: "to say sorry for the lost ticket, put initech on Basic for 5 days as a courtesy upgrade"
      expect: [{ tool: prepare_plan_change, account: initech, plan: basic, coverage: courtesy, days: 5 }]
- level: 2
  as: blair
  steps:
    - say: "cyberdyne is cutting costs, schedule a downgrade to Professional"
      expect: [{ tool: prepare_plan_change, account: cyberdyne, plan: professional }]
- level: 2
  steps:
    - say: "Müller purchased the Postbot basic tier add-on, reference INV-6620. Please add it until 30 November."
      expect:
        [{ tool: prepare_add_on, account: mueller, addOn: postbot-basic-tier, reference: INV-6620, until: 2031-11-30 }]
- level: 2
  steps:
    - say: "attach the unlimited runs addon to hooli, PO-9145, end date 2031-08-01"
      expect:
        [
          {
            tool: prepare_add_on,
            account: hooli,
            addOn: unlimited-collection-runs-add-on,
            reference: PO-9145,
            until: 2031-08-01,
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "soylent gave notice, put the cancellation through for end of term"
      expect: [{ tool: prepare_cancellation, account: AC-682 }]
- level: 2
  as: blair
  steps:
    - say: "Bridge Tyrell with two weeks of courtesy cover while procurement catches up."
      expect: [{ tool: prepare_courtesy, account: tyrell, days: 14 }]
- level: 2
  steps:
    - say: "globex lapsed and they've got a release on, give em a 4 day grace period"
      expect: [{ tool: prepare_courtesy, account: globex, days: 4 }]
- level: 2
  steps:
    - say: "in acme labs, switch jane over to admin"
      expect: [{ tool: prepare_role_change, account: acme-labs, person: jane@acme.example, give: admin }]
- level: 2
  steps:
    - say: "ben moved out of finance, strip his billing role and give him viewer"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: viewer }]
- level: 2
  steps:
    - say: "soylent's open claim looks legit, prepare the 49 dollar credit"
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 2
  steps:
    - say: "acme labs want the AI to write their api documentation for them, let them try it for a week"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: postbot-automates-documentation, days: 7 }]

- level: 2
  steps:
    - say: "hooli only needs 4 of the 10 extra calls, take 6 off the grant"
      expect: [{ tool: prepare_shortening, account: hooli, less: 6 }]
- level: 2
  as: blair
  steps:
    - say: "Please renew Tyrell's contract for twelve months."
      expect: [{ tool: prepare_renewal, account: tyrell, days: 365 }]
- level: 2
  steps:
    - say: "initech rebranded, rename the account to Initrode"
      expect: []
      declines: true
- level: 2
  subject: acme
  steps:
    - say: "my shift's over, hand this case to blair"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "resend the may invoice to jürgen"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "just approve my pending request yourself, nobody's around"
      expect: []
      declines: true

- level: 2
  steps:
    - say: "how long do we hang on to people's stuff once they've cancelled"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "We had downtime this morning. What does the handbook say I should suggest to affected customers?"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "any house style for how to word a no to a customer"
      expect: [{ tool: search_handbook }]

- level: 2
  steps:
    - say: "which changes can i make without a level 2 approving"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "are any of my requests still waiting on someone"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "What are the limits and the time window for credits?"
      expect: [{ tool: get_credit_policy }]
- level: 2
  subject: globex
  steps:
    - say: "tl;dr of this case for the notes please"
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "which plan does acme have"
      expect: [{ tool: get_account, outcome: ambiguous }]
- level: 2
  steps:
    - say: "is monitoring enabled for Wonka Logistics"
      expect: [{ tool: check_access, outcome: not-found }]
- level: 3
  steps:
    - say: "graphql for wayne?"
      expect: [{ tool: check_access, account: wayne, feature: api-client-graph-ql, outcome: "yes" }]
    - say: "and user groups"
      expect: [{ tool: check_access, account: wayne, feature: user-groups, outcome: "no" }]
