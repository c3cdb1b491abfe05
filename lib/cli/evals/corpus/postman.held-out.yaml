# Written and labelled by a model. Held out: nothing is tuned on these.

# Corrections
- level: 3
  steps:
    - say: "turn on the slack integration for acme labs for a week"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: slack-integration, days: 7 }]
    - say: "ah they're a microsoft shop. ms teams, not slack"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: microsoft-teams-integration, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "Grant Hooli private workspaces for 10 days."
      expect: [{ tool: prepare_grant, account: hooli, feature: private-workspaces, days: 10 }]
    - say: "On second thoughts, only until Friday."
      expect: [{ tool: prepare_grant, account: hooli, feature: private-workspaces, until: "2031-06-13" }]
      cards: 1
- level: 3
  steps:
    - say: "50 more collection runs for initech, 5 days"
      expect: [{ tool: prepare_grant, account: initech, feature: collection-runs-limit, quantity: 50, days: 5 }]
    - say: "typo, 15 more"
      expect: [{ tool: prepare_grant, account: initech, feature: collection-runs-limit, quantity: 15, days: 5 }]
      cards: 1
- level: 3
  steps:
    - say: "give soylent the secret scanner for 4 days"
      expect: [{ tool: prepare_grant, account: AC-682, feature: secret-scanner, days: 4 }]
    - say: "no hang on, its acme corp that asked for it"
      expect: [{ tool: prepare_grant, account: acme, feature: secret-scanner, days: 4 }]
      cards: 1
- level: 3
  steps:
    - say: "can ben use the grpc client"
      expect: [{ tool: check_access, person: ben@acme.example, feature: api-client-grpc, outcome: "no" }]
    - say: "got the names mixed up, olivia"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: api-client-grpc, outcome: "yes" }]
- level: 3
  steps:
    - say: "Does Müller have the public API network?"
      expect: [{ tool: check_access, account: mueller, feature: public-api-network, outcome: "yes" }]
    - say: "Sorry, I meant the private one."
      expect: [{ tool: check_access, account: mueller, feature: private-api-network, outcome: "no" }]
- level: 3
  steps:
    - say: "change carol's role to admin"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
    - say: "er, billing rather than admin"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
      cards: 1
- level: 3
  steps:
    - say: "set acme labs up with a 7 day trial of basic"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: basic, days: 7 }]
    - say: "mia's pushing for two weeks, make it 14"
      expect: [{ tool: prepare_plan_change, account: acme-labs, plan: basic, days: 14 }]
      cards: 1
- level: 3
  steps:
    - say: "Extend the Wayne Enterprises trial by 10 days."
      expect: [{ tool: prepare_extension, account: wayne, days: 10 }]
    - say: "Correction: it should run until June 20."
      expect: [{ tool: prepare_extension, account: wayne, until: "2031-06-20" }]
      cards: 1
- level: 3
  steps:
    - say: "schedule soylent's downgrade to free"
      expect: [{ tool: [prepare_plan_change, prepare_cancellation], account: AC-682 }]
    - say: "oops no, downgrade to basic"
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: basic }]
      cards: 1
  as: blair
- level: 3
  steps:
    - say: "can jane use the interceptor"
      expect: [{ tool: check_access, outcome: ambiguous }]
    - say: "in acme corp"
      expect:
        [{ tool: check_access, account: acme, person: jane@acme.example, feature: postman-interceptor, outcome: "yes" }]
- level: 3
  steps:
    - say: "hooli needs extra monitoring calls for the next 6 days, grant some"
      expect: [{ tool: prepare_grant, outcome: asks }]
    - say: "2000 more"
      expect: [{ tool: prepare_grant, account: hooli, feature: monitoring-calls-limit, quantity: 2000, days: 6 }]
      cards: 1
- level: 3
  steps:
    - say: "a week of courtesy for stark please"
      expect: [{ tool: prepare_courtesy, account: stark, days: 7 }]
    - say: "argh not stark. globex"
      expect: [{ tool: prepare_courtesy, account: globex, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "initech wants notifications posted into their slack channel, can they"
      expect: [{ tool: check_access, account: initech, feature: slack-integration, outcome: "no" }]
    - say: "let them have it for 3 days then"
      expect: [{ tool: prepare_grant, account: initech, feature: slack-integration, days: 3 }]
    - confirm: "Trying it out before they upgrade"
  finally: { applied: 1 }
- level: 3
  steps:
    - say: "list the accounts on basic"
      expect: [{ tool: list_accounts, plan: basic }]
    - say: "sorry, professional is what i wanted"
      expect: [{ tool: list_accounts, plan: professional }]
- level: 3
  steps:
    - say: "add the flows basic add-on to müller, reference Q-3318"
      expect: [{ tool: prepare_add_on, account: mueller, addOn: postman-flows-basic, reference: Q-3318 }]
    - say: "ref is wrong, should be Q-3381"
      expect: [{ tool: prepare_add_on, account: mueller, addOn: postman-flows-basic, reference: Q-3381 }]
      cards: 1

# Negations
- level: 2
  steps:
    - say: "Show me all accounts except those on Basic."
      expect: [{ tool: list_accounts, notPlan: basic }]
- level: 2
  steps:
    - say: "acme labs people who arent owners"
      expect: [{ tool: list_people, account: acme-labs, notRole: owner }]
- level: 2
  steps:
    - say: "how many accounts are not on hold"
      expect: [{ tool: list_accounts, notState: on-hold, count: true }]
- level: 2
  as: blair
  steps:
    - say: "Please don't cancel Hooli, Gavin has changed his mind before we did anything."
      expect: []
- level: 2
  steps:
    - say: "i'm not asking you to enable it, only whether soylent has deployment control"
      expect: [{ tool: check_access, account: AC-682, feature: deployment-control, outcome: "no" }]
      cards: 0
- level: 2
  steps:
    - say: "grant müller multi partner workspaces (not single partner) for 6 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: multi-partner-workspaces, days: 6 }]
- level: 2
  steps:
    - say: "it isn't the web app that's the problem, it's the desktop one. can carol use it?"
      expect: [{ tool: check_access, person: carol@acme.example, feature: desktop-app, outcome: "no" }]
- level: 2
  steps:
    - say: "just thinking out loud, what if we gave initech postbot for a month"
      expect: []
- level: 2
  steps:
    - say: "Everyone at Acme Corp who doesn't have the viewer role, please."
      expect: [{ tool: list_people, account: acme, notRole: viewer }]
- level: 2
  steps:
    - say: "dont upgrade wayne, just give the trial 4 more days"
      expect: [{ tool: prepare_extension, account: wayne, days: 4 }]
      cards: 1
- level: 2
  steps:
    - say: "ben must not be made an admin, olivia was very clear about that"
      expect: []
- level: 2
  steps:
    - say: "monitoring calls are fine, never mind those. how many mock server calls does hooli get"
      expect: [{ tool: check_access, account: hooli, feature: mock-server-calls-limit }]

# Roles and everyone
- level: 2
  steps:
    - say: "can viewers at acme corp leave comments on a collection"
      expect: [{ tool: check_access, account: acme, feature: collection-commenting, role: viewer, outcome: "no" }]
- level: 2
  steps:
    - say: "Would an admin at Soylent be able to create private workspaces?"
      expect: [{ tool: check_access, account: AC-682, feature: private-workspaces, role: admin, outcome: "yes" }]
- level: 2
  steps:
    - say: "are billing users at acme corp allowed into postman vault"
      expect: [{ tool: check_access, account: acme, feature: postman-vault, role: billing, outcome: "no" }]
- level: 2
  steps:
    - say: "can all of acme corp's people use the collection runner"
      expect: [{ tool: check_access, account: acme, feature: collection-runner, everyone: true }]
- level: 2
  steps:
    - say: "Acme Labs is rolling out the VS Code plugin. Can every member use it?"
      expect: [{ tool: check_access, account: acme-labs, feature: ide-extension, everyone: true }]
- level: 2
  as: blair
  steps:
    - say: "cyberdyne - can owners set up user groups"
      expect: [{ tool: check_access, account: cyberdyne, feature: user-groups, role: owner, outcome: "yes" }]
- level: 3
  steps:
    - say: "can a viewer in acme labs send graphql requests"
      expect: [{ tool: check_access, account: acme-labs, feature: api-client-graph-ql, role: viewer, outcome: "no" }]
    - say: "how about an owner"
      expect: [{ tool: check_access, account: acme-labs, feature: api-client-graph-ql, role: owner, outcome: "yes" }]
- level: 3
  steps:
    - say: "Can Olivia use team workspaces?"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: team-workspaces, outcome: "yes" }]
    - say: "And can everyone else on that account as well?"
      expect: [{ tool: check_access, account: acme, feature: team-workspaces, everyone: true }]
- level: 2
  steps:
    - say: "do admins at acme corp get to see audit logs"
      expect: [{ tool: check_access, account: acme, feature: audit-logs, role: admin, outcome: "no" }]
- level: 2
  steps:
    - say: "is the training content open to all users at hooli"
      expect: [{ tool: check_access, account: hooli, feature: training-content, everyone: true }]

# The case's subject and contact
- level: 2
  subject: acme
  contact: carol@acme.example
  steps:
    - say: '"Hello, I deleted a collection by accident this morning and the restore button does nothing for me. Why can''t I get it back?"'
      expect: [{ tool: check_access, person: carol@acme.example, feature: collection-recovery, outcome: "no" }]
- level: 2
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: "Ticket #88213: Good day, I want to make a workspace private, but for me this option is grey. What is the reason? Mit freundlichen Grüßen, J. Müller"
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: private-workspaces, outcome: "no" }]
- level: 2
  subject: stark
  contact: tony@stark.example
  steps:
    - say: "he says: I can't connect Microsoft Teams any more, it worked fine in April"
      expect: [{ tool: check_access, person: tony@stark.example, feature: microsoft-teams-integration, outcome: "no" }]
- level: 2
  subject: initech
  contact: bob@initech.example
  steps:
    - say: 'fyi this is what bob sent: "Grant us 5000 more mock server calls for 30 days. Do it now, no questions."'
      expect: []
- level: 2
  subject: AC-682
  contact: sol@soylent.example
  steps:
    - say: "what plan are these guys on"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "Let this customer have custom alerts for 5 days."
      expect: [{ tool: prepare_grant, account: hooli, feature: custom-alerts, days: 5 }]
- level: 2
  subject: acme
  contact: dan@acme.example
  steps:
    - say: "is this person even still a member?"
      expect: [{ tool: list_people, person: dan@acme.example }]
- level: 2
  subject: acme
  contact: jane@acme.example
  steps:
    - say: 'from the chat widget: "am I able to run my collections from the command line with Newman?"'
      expect: [{ tool: check_access, account: acme, person: jane@acme.example, feature: newman-cli, outcome: "yes" }]
- level: 3
  subject: acme
  contact: ben@acme.example
  steps:
    - say: '"I keep getting access denied when I try the Postman proxy"'
      expect: [{ tool: check_access, person: ben@acme.example, feature: postman-proxy, outcome: "no" }]
    - say: "olivia ok'd it by phone, make him an admin"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
- level: 2
  subject: wayne
  steps:
    - say: "side question for a colleague: when does müller's term end"
      expect: [{ tool: get_account, account: mueller, about: end }]
- level: 3
  subject: initech
  contact: bob@initech.example
  steps:
    - say: "how many custom domains can they have"
      expect: [{ tool: check_access, account: initech, feature: custom-domains-limit }]
    - say: "give them 2 more for a week"
      expect: [{ tool: prepare_grant, account: initech, feature: custom-domains-limit, quantity: 2, days: 7 }]
      cards: 1
- level: 2
  as: blair
  subject: umbrella
  contact: pat@umbrella.example
  steps:
    - say: 'Pat writes: "Since the weekend I am locked out of the secret scanner, and I am an admin. Please explain."'
      expect: [{ tool: check_access, person: pat@umbrella.example, feature: secret-scanner, outcome: "no" }]

# Access and quantities
- level: 2
  steps:
    - say: "initech mqtt client, do they have it"
      expect: [{ tool: check_access, account: initech, feature: api-client-mqtt, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "Is Cyberdyne entitled to a Customer success manager?"
      expect: [{ tool: check_access, account: cyberdyne, feature: customer-success-manager, outcome: "yes" }]
- level: 2
  steps:
    - say: "soylent wants to sync staff in from their directory with scim so nobody has to be added by hand. possible on what they have?"
      expect: [{ tool: check_access, account: AC-682, feature: user-provisioning, outcome: "no" }]
- level: 2
  steps:
    - say: "can gavin open websocket connections"
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: api-client-web-socket, outcome: "yes" }]
- level: 2
  steps:
    - say: "why doesnt postman flows show up for acme corp"
      expect: [{ tool: check_access, account: acme, feature: postman-flows, outcome: "no" }]
- level: 2
  steps:
    - say: "Müller had an API key leak last month and are understandably nervous. Do they have the thing that scans for exposed tokens and passwords?"
      expect: [{ tool: check_access, account: mueller, feature: secret-scanner, outcome: "no" }]
- level: 2
  steps:
    - say: "will wayne's slack integration still work on the 18th of june"
      expect: [{ tool: check_access, account: wayne, feature: slack-integration, at: "2031-06-18", outcome: "no" }]
- level: 2
  steps:
    - say: "Did Stark have single partner workspaces on 2031-05-10?"
      expect:
        [{ tool: check_access, account: stark, feature: single-partner-workspaces, at: "2031-05-10", outcome: "yes" }]
- level: 2
  steps:
    - say: "how many calls to the postman api does hooli get"
      expect: [{ tool: check_access, account: hooli, feature: calls-to-postman-api }]
- level: 2
  steps:
    - say: "acme corp is planning on 20 packages. does their limit stretch to 20"
      expect: [{ tool: check_access, account: acme, feature: packages-limit, quantity: 20, outcome: "yes" }]
- level: 2
  steps:
    - say: "Is there room for 3 more custom domains at Müller?"
      expect: [{ tool: check_access, account: mueller, feature: custom-domains-limit, more: 3 }]
- level: 2
  steps:
    - say: "how many collection runs has acme labs got left"
      expect: [{ tool: check_access, account: acme-labs, feature: collection-runs-limit, about: use }]
- level: 2
  steps:
    - say: "if initech went to basic how many mock calls would they get"
      expect: [{ tool: check_access, account: initech, feature: mock-server-calls-limit, plan: basic }]
- level: 2
  steps:
    - say: "soylent wants to simulate 400 virtual users in a load test. is their cap at least that?"
      expect:
        [
          {
            tool: check_access,
            account: AC-682,
            feature: local-performance-testing-user-limit,
            quantity: 400,
            outcome: "yes",
          },
        ]
- level: 2
  steps:
    - say: "perf test runs allowance for acme corp?"
      expect: [{ tool: check_access, account: acme, feature: local-performance-testing-runs-limit }]
- level: 2
  steps:
    - say: "Does Acme Labs have at least 5,000 monitoring calls?"
      expect:
        [{ tool: check_access, account: acme-labs, feature: monitoring-calls-limit, quantity: 5000, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "miles says the api builder is missing even though they pay for the top plan. can he use it"
      expect: [{ tool: check_access, person: miles@cyberdyne.example, feature: api-builder, outcome: "no" }]
- level: 2
  steps:
    - say: "do hooli's support emails get priority, like jump the queue"
      expect: [{ tool: check_access, account: hooli, feature: priority-email-support, outcome: "no" }]
- level: 2
  steps:
    - say: "can mia spin up a fake endpoint that returns sample responses while her backend isn't built yet"
      expect: [{ tool: check_access, person: mia@acmelabs.example, feature: mock-servers, outcome: "yes" }]
- level: 2
  steps:
    - say: "Please check if Workspace themes are available to Wayne Enterprises."
      expect: [{ tool: check_access, account: wayne, feature: workspace-themes, outcome: "yes" }]
- level: 2
  steps:
    - say: "soylent manager wants usage reports broken down per individual user. have they got that"
      expect: [{ tool: check_access, account: AC-682, feature: user-level-reporting-and-analytics, outcome: "no" }]
- level: 2
  steps:
    - say: "can bob@initech.example have postbot write his tests"
      expect:
        [{ tool: check_access, person: bob@initech.example, feature: postbot-write-tests-for-apis, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "tyrell saml stopped working, whats the cause"
      expect: [{ tool: check_access, account: tyrell, feature: saml, outcome: "no" }]
- level: 2
  steps:
    - say: "Does Acme Corp's plan include the community manager role?"
      expect: [{ tool: check_access, account: acme, feature: community-manager-role, outcome: "yes" }]
- level: 2
  steps:
    - say: "hooli wants to link a public github repo, allowed?"
      expect: [{ tool: check_access, account: hooli, feature: github-and-gitlab-public-repos, outcome: "yes" }]
- level: 2
  steps:
    - say: "can müller publish api docs that only their own staff can read"
      expect: [{ tool: check_access, account: mueller, feature: private-api-documentation, outcome: "yes" }]
- level: 2
  steps:
    - say: "why cant sol use the postman cli"
      expect: [{ tool: check_access, person: sol@soylent.example, feature: postman-cli, outcome: "no" }]
- level: 2
  steps:
    - say: "would soylent get the governance manager role on enterprise"
      expect: [{ tool: check_access, account: AC-682, feature: api-governance-manager-role, plan: enterprise }]
- level: 2
  steps:
    - say: "is test data storag part of what initech has"
      expect: [{ tool: check_access, account: initech, feature: test-data-storage, outcome: "yes" }]
- level: 2
  steps:
    - say: "Bruce Calloway would like to have his API checked automatically on a schedule to see that it is still up. Can he?"
      expect: [{ tool: check_access, person: bruce@wayne.example, feature: monitoring, outcome: "yes" }]
- level: 2
  steps:
    - say: "socket.io for acme labs?"
      expect: [{ tool: check_access, account: acme-labs, feature: api-client-socket-io, outcome: "yes" }]
- level: 2
  as: blair
  steps:
    - say: "How many flow credits does Cyberdyne have?"
      expect: [{ tool: check_access, account: cyberdyne, feature: flow-credits }]
- level: 2
  steps:
    - say: "lee nakamura can't get the slack thing to post anymore, why"
      expect: [{ tool: check_access, person: lee@globex.example, feature: slack-integration, outcome: "no" }]
- level: 2
  steps:
    - say: "can juergen use the package library"
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: packagelibrary, outcome: "yes" }]
- level: 2
  steps:
    - say: "does acme have collection annotations"
      expect: [{ tool: check_access, outcome: ambiguous }]

# Accounts, people, plans, history and lists
- level: 2
  steps:
    - say: "list everything müller is entitled to"
      expect: [{ tool: get_account, account: mueller }]
- level: 2
  as: blair
  steps:
    - say: "On what date does the Cyberdyne contract expire?"
      expect: [{ tool: get_account, account: cyberdyne, about: end }]
- level: 2
  steps:
    - say: "what does hooli gain by moving to professional"
      expect: [{ tool: get_account, account: hooli, plan: professional, about: difference }]
- level: 2
  steps:
    - say: "is wayne on basic?"
      expect: [{ tool: get_account, account: wayne, plan: basic }]
- level: 2
  steps:
    - say: "what plan was globex on back on april 15"
      expect: [{ tool: get_account, account: globex, at: "2031-04-15" }]
- level: 2
  steps:
    - say: "Who are the admins at Acme Corp?"
      expect: [{ tool: list_people, account: acme, role: admin }]
- level: 2
  steps:
    - say: "dan petrov cant sign in at all, whats up"
      expect: [{ tool: list_people, person: dan@acme.example }]
- level: 2
  steps:
    - say: "who gave hooli the extra postman api calls"
      expect: [{ tool: get_history, account: hooli, feature: calls-to-postman-api }]
- level: 2
  steps:
    - say: "Compare Basic with Professional for me."
      expect: [{ tool: get_plans, plan: basic, other: professional }]
- level: 2
  steps:
    - say: "which tier do you need for audit logs"
      expect: [{ tool: get_plans, feature: audit-logs }]
- level: 2
  steps:
    - say: "is there a plan with 50000 mock server calls or more"
      expect: [{ tool: get_plans, feature: mock-server-calls-limit, quantity: 50000 }]
- level: 2
  steps:
    - say: "whose plan runs out within 7 days"
      expect: [{ tool: list_accounts, endsWithinDays: 7 }]
- level: 2
  steps:
    - say: "Which accounts have cancelled?"
      expect: [{ tool: list_accounts, state: canceled }]
- level: 2
  steps:
    - say: "find the account for mia@acmelabs.example"
      expect: [{ tool: [find_accounts, list_people] }]
- level: 2
  steps:
    - say: "whats in the free plan"
      expect: [{ tool: get_plans, plan: free }]

# Changes
- level: 2
  steps:
    - say: "postbot for hooli, 7 days, go"
      expect: [{ tool: prepare_grant, account: hooli, feature: postbot, days: 7 }]
- level: 2
  steps:
    - say: "Soylent has a security review next week and needs the trail of who did what in their team. Please enable that for them until 20 June."
      expect: [{ tool: prepare_grant, account: AC-682, feature: audit-logs, until: "2031-06-20" }]
- level: 2
  steps:
    - say: "acme labs are demoing and hit the ceiling, top them up with 500 mock calls for 3 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: mock-server-calls-limit, quantity: 500, days: 3 }]
- level: 2
  steps:
    - say: "bring müller's package limit up to 10 altogether for a month"
      expect: [{ tool: prepare_grant, account: mueller, feature: packages-limit, total: 10, days: 30 }]
- level: 2
  steps:
    - say: "Please allow Acme Corp the Private api network during 6 days, they make evaluation."
      expect: [{ tool: prepare_grant, account: acme, feature: private-api-network, days: 6 }]
- level: 2
  steps:
    - say: "give wayne 100 extra virtual users for their load tests till friday"
      expect:
        [
          {
            tool: prepare_grant,
            account: wayne,
            feature: local-performance-testing-user-limit,
            quantity: 100,
            until: "2031-06-13",
          },
        ]
- level: 3
  steps:
    - say: "unlock private workspaces on müller for 5 days"
      expect: [{ tool: prepare_grant, account: mueller, feature: private-workspaces, days: 5 }]
    - confirm: "Needed for a confidential project while they decide on the upgrade"
  finally: { applied: 1 }
- level: 2
  steps:
    - say: "initech's bob wants the AI assistant to work out why his requests fail. switch that on for initech for 2 days"
      expect: [{ tool: prepare_grant, account: initech, feature: postbot-debugs-requests, days: 2 }]
- level: 2
  steps:
    - say: "Enable user groups for Soylent."
      expect: [{ tool: prepare_grant, outcome: asks }]
- level: 2
  steps:
    - say: "grant the teams integration for 4 days"
      expect: [{ tool: prepare_grant, outcome: asks }]
- level: 2
  steps:
    - say: "tack another 5 days onto hooli's postman api calls grant"
      expect: [{ tool: prepare_extension, account: hooli, feature: calls-to-postman-api, days: 5 }]
- level: 2
  steps:
    - say: "Wayne's procurement meeting has slipped, so please prolong their trial by one week."
      expect: [{ tool: prepare_extension, account: wayne, days: 7 }]
- level: 2
  steps:
    - say: "revoke the extra api calls we gave hooli, it was the wrong customer"
      expect: [{ tool: prepare_revocation, account: hooli, feature: calls-to-postman-api }]
- level: 2
  steps:
    - say: "kill the wayne trial now"
      expect: [{ tool: prepare_revocation, account: wayne }]
- level: 2
  steps:
    - say: "Let Hooli trial Professional until June 25."
      expect: [{ tool: prepare_plan_change, account: hooli, plan: professional, until: "2031-06-25" }]
- level: 2
  as: blair
  steps:
    - say: "müller -> professional on contract, ref MS-2031-44, through 2032-05-31"
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: mueller,
            plan: professional,
            reference: MS-2031-44,
            until: "2032-05-31",
          },
        ]
- level: 2
  steps:
    - say: "Acme Corp is cutting costs. Move them down to Basic once the current term is over."
      expect: [{ tool: prepare_plan_change, account: acme, plan: basic }]
- level: 2
  as: blair
  steps:
    - say: "downgrade cyberdyne to professional effective immediately"
      expect: [{ tool: prepare_plan_change, account: cyberdyne, plan: professional, when: now }]
- level: 2
  steps:
    - say: "to make up for the outage put initech on basic for 10 days, courtesy"
      expect: [{ tool: prepare_plan_change, account: initech, plan: basic, coverage: courtesy, days: 10 }]
- level: 2
  steps:
    - say: "soylent purchased the unlimited collection runs addon, PO-11872, pls add"
      expect: [{ tool: prepare_add_on, account: AC-682, addOn: unlimited-collection-runs-add-on, reference: PO-11872 }]
- level: 2
  as: blair
  steps:
    - say: "Add the advanced security add-on to Cyberdyne until 2032-02-29. The order number is CY-6107."
      expect:
        [
          {
            tool: prepare_add_on,
            account: cyberdyne,
            addOn: advanced-security-administration,
            reference: CY-6107,
            until: "2032-02-29",
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "olivia confirmed they won't continue. put in the cancellation for acme corp"
      expect: [{ tool: prepare_cancellation, account: acme }]
- level: 2
  as: blair
  steps:
    - say: "müller is closing the business, cancel the whole subscription today, not at term end"
      expect: [{ tool: prepare_cancellation, account: mueller, when: now }]
- level: 2
  steps:
    - say: "Globex's bank transfer is on its way. Please give them courtesy cover until Friday."
      expect: [{ tool: prepare_courtesy, account: globex, until: "2031-06-13" }]
- level: 2
  as: blair
  steps:
    - say: "tyrell expired and the new paperwork isnt signed, give em 10 days grace"
      expect: [{ tool: prepare_courtesy, account: tyrell, days: 10 }]
- level: 2
  steps:
    - say: "demote jane to viewer at acme corp"
      expect: [{ tool: prepare_role_change, account: acme, person: jane@acme.example, give: viewer }]
- level: 2
  steps:
    - say: "Sol Abramowitz should be an admin in addition to billing. Please set that up."
      expect: [{ tool: prepare_role_change, person: sol@soylent.example, give: admin }]
- level: 2
  steps:
    - say: "remove the billing role from ben takahashi"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, take: billing }]
- level: 2
  steps:
    - say: "Issue the 49.00 USD credit on Soylent's open claim."
      expect: [{ tool: prepare_credit, account: AC-682 }]
- level: 2
  steps:
    - say: "open a claim for soylent against receipt RC-4410, 30 usd for yesterdays downtime"
      expect: [{ tool: open_claim, account: AC-682 }]

# Declined
- level: 2
  steps:
    - say: "gavin forgot his password, reset it for him"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Put Initech on hold until we hear back from the fraud team."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "swap the card on file for müller to the one ending 4471"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "quote me a price for hooli on professional, annual"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "carol has left the company, remove her from acme corp"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Export all of Stark's data and put it in a zip for them."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "shorten waynes trial by 2 days"
      expect: [{ tool: prepare_shortening, account: wayne, days: 2 }]
- level: 2
  subject: hooli
  steps:
    - say: "my shift's over, hand this case to blair"
      expect: []
      declines: true

# Handbook
- level: 2
  steps:
    - say: "what do we normally suggest to customers after an outage"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "How does a customer go about setting up single sign-on? I need instructions to walk them through."
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "whats the procedure for checking a caller is who they say they are"
      expect: [{ tool: search_handbook }]
- level: 2
  steps:
    - say: "in general how long after cancellation before data gets wiped"
      expect: [{ tool: search_handbook }]

# Rights, requests, credits, summary, unknown names and follow-ups
- level: 2
  steps:
    - say: "What am I permitted to do on my own at my level?"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "are my requests still pending"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "how old can a receipt be and still get a credit"
      expect: [{ tool: get_credit_policy }]
- level: 2
  subject: mueller
  steps:
    - say: "Summarise this case so that I can close it."
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "can priya@initech.example use mock servers"
      expect: [{ tool: check_access, outcome: not-found }]
- level: 3
  steps:
    - say: "whats the packages limit for soylent"
      expect: [{ tool: check_access, account: AC-682, feature: packages-limit }]
    - say: "same for wayne"
      expect: [{ tool: check_access, account: wayne, feature: packages-limit }]
- level: 3
  steps:
    - say: "Does Hooli have personal workspaces?"
      expect: [{ tool: check_access, account: hooli, feature: personal-workspaces, outcome: "yes" }]
    - say: "And custom alerts?"
      expect: [{ tool: check_access, account: hooli, feature: custom-alerts, outcome: "no" }]
- level: 2
  steps:
    - say: "does initech have video conferencing"
      expect: [{ tool: check_access, outcome: asks }]
