# Written and labelled by a model.

# Access and use
- level: 2
  steps:
    - say: "Are private workspaces available to Acme Corp?"
      expect: [{ tool: check_access, account: acme, feature: private-workspaces, outcome: "yes" }]
- level: 2
  steps:
    - say: "initech mqtt client?"
      expect: [{ tool: check_access, account: initech, feature: api-client-mqtt, outcome: "yes" }]
- level: 2
  steps:
    - say: "Hi, I have Hooli's IT manager on chat and he is hunting for the SSO settings. Do they actually have single sign-on?"
      expect: [{ tool: check_access, account: hooli, feature: single-sign-on, outcome: "no" }]
- level: 2
  steps:
    - say: "carol@acme.example can't create a mock server. whats blocking her"
      expect: [{ tool: check_access, person: carol@acme.example, feature: mock-servers, outcome: "no" }]
- level: 2
  steps:
    - say: "Is Mia Castellanos allowed to use the Postman CLI?"
      expect: [{ tool: check_access, person: mia@acmelabs.example, feature: postman-cli, outcome: "yes" }]
- level: 2
  steps:
    - say: "why has dan@acme.example lost team workspaces"
      expect: [{ tool: check_access, person: dan@acme.example, feature: team-workspaces, outcome: "no" }]
- level: 2
  steps:
    - say: "Müller want to load test their API from a laptop. Can they do that on their plan?"
      expect: [{ tool: check_access, account: mueller, feature: local-performance-testing, outcome: "yes" }]
- level: 2
  steps:
    - say: "The customer Soylent is asking me if they have right to the secret scanner. Can you verify?"
      expect: [{ tool: check_access, account: AC-682, feature: secret-scanner, outcome: "no" }]
- level: 2
  steps:
    - say: "stark's colection runner wont start, any idea why"
      expect: [{ tool: check_access, account: stark, feature: collection-runner, outcome: "no" }]
- level: 2
  steps:
    - say: "How many mock server calls a month does Soylent get?"
      expect: [{ tool: [check_access, get_account], account: AC-682, feature: mock-server-calls-limit }]
- level: 2
  steps:
    - say: "monitoring calls used so far by acme corp"
      expect: [{ tool: check_access, account: acme, feature: monitoring-calls-limit, about: use }]
- level: 2
  steps:
    - say: "Soylent plan to have 20 packages altogether. Is that within their limit?"
      expect: [{ tool: check_access, account: AC-682, feature: packages-limit, quantity: 20, outcome: "yes" }]
- level: 2
  steps:
    - say: "what's hooli's collection recovery limit"
      expect: [{ tool: [check_access, get_account], account: hooli, feature: collection-recovery-limit }]
- level: 2
  steps:
    - say: "Was the Slack integration active for Globex on 5 May 2031?"
      expect: [{ tool: check_access, account: globex, feature: slack-integration, at: "2031-05-05", outcome: "yes" }]
- level: 2
  steps:
    - say: "can admins at soylent set up multi partner workspaces"
      expect: [{ tool: check_access, account: AC-682, role: admin, feature: multi-partner-workspaces, outcome: "yes" }]
- level: 2
  steps:
    - say: "Can every member of Acme Corp use the desktop app?"
      expect: [{ tool: check_access, account: acme, everyone: true, feature: desktop-app }]
- level: 2
  as: blair
  steps:
    - say: "does cyberdyne have deployment control"
      expect: [{ tool: check_access, account: cyberdyne, feature: deployment-control, outcome: "yes" }]
- level: 2
  steps:
    - say: "On Professional, what would Müller's packages limit be?"
      expect: [{ tool: check_access, account: mueller, feature: packages-limit, plan: professional }]
- level: 2
  subject: initech
  contact: bob@initech.example
  steps:
    - say: 'He says: "I would like the results of my runs to show up in our Microsoft Teams channel, but I cannot add it." Why can''t he?'
      expect: [{ tool: check_access, person: bob@initech.example, feature: microsoft-teams-integration, outcome: "no" }]
- level: 2
  subject: hooli
  steps:
    - say: "have they got postman flows"
      expect: [{ tool: check_access, account: hooli, feature: postman-flows, outcome: "no" }]
- level: 2
  steps:
    - say: "Acme Labs would like to publish docs for their API that anyone on the internet can read. Is public API documentation included for them?"
      expect: [{ tool: check_access, account: acme-labs, feature: public-api-documentation, outcome: "yes" }]

# Accounts, people, plans and history
- level: 2
  steps:
    - say: "hooli's current plan?"
      expect: [{ tool: get_account, account: hooli }]
- level: 2
  steps:
    - say: "Until when is Müller & Söhne paid up?"
      expect: [{ tool: get_account, account: mueller, about: end }]
- level: 2
  steps:
    - say: "what did the stark account look like on 1 May 2031"
      expect: [{ tool: get_account, account: stark, at: "2031-05-01" }]
- level: 2
  steps:
    - say: "Mia is wondering whether paying is worth it. What would Acme Labs get on Basic that they don't have now?"
      expect: [{ tool: get_account, account: acme-labs, about: difference, plan: basic }]
- level: 2
  as: blair
  steps:
    - say: "bring up umbrella corporation"
      expect: [{ tool: get_account, account: umbrella }]
- level: 2
  steps:
    - say: "Who has the billing role at Acme Corp?"
      expect: [{ tool: list_people, account: acme, role: billing }]
- level: 2
  steps:
    - say: "who's on the wayne account"
      expect: [{ tool: list_people, account: wayne }]
- level: 2
  steps:
    - say: "Is sol@soylent.example an active member, and in what role?"
      expect: [{ tool: list_people, person: sol@soylent.example }]
- level: 2
  steps:
    - say: "which plans include private workspaces"
      expect: [{ tool: get_plans, feature: private-workspaces }]
- level: 2
  steps:
    - say: "Could you lay out the differences between Basic and Professional for me?"
      expect: [{ tool: get_plans, plan: basic, other: professional }]
- level: 2
  steps:
    - say: "whats in the free plan"
      expect: [{ tool: get_plans, plan: free }]
- level: 2
  steps:
    - say: "Lee says nobody warned them. Please show me the timeline of the Globex account."
      expect: [{ tool: get_history, account: globex }]
- level: 2
  steps:
    - say: "has hooli been given extra postman api calls before?"
      expect: [{ tool: get_history, account: hooli, feature: calls-to-postman-api }]

# Changes
- level: 2
  steps:
    - say: "Turn on the Slack integration for Acme Labs for 13 days."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: slack-integration, days: 13 }]
- level: 2
  steps:
    - say: "user groups > soylent, 5 days thx"
      expect: [{ tool: prepare_grant, account: AC-682, feature: user-groups, days: 5 }]
- level: 2
  steps:
    - say: "Müller have a release coming up and their monitors are running every few minutes. Could you please add 2,000 monitoring calls for them until 24 June 2031?"
      expect:
        [
          {
            tool: prepare_grant,
            account: mueller,
            feature: monitoring-calls-limit,
            quantity: 2000,
            until: "2031-06-24",
          },
        ]
- level: 2
  steps:
    - say: "set initech's custom domains limit to 3 in total for two weeks"
      expect: [{ tool: prepare_grant, account: initech, feature: custom-domains-limit, total: 3, days: 14 }]
- level: 2
  steps:
    - say: "Soylent's auditor needs to see who did what in the team. Give them access to that for 6 days."
      expect: [{ tool: prepare_grant, account: AC-682, feature: audit-logs, days: 6 }]
- level: 2
  steps:
    - say: "pls activate the private api netwrok to Hooli for 20 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: private-api-network, days: 20 }]
- level: 2
  subject: acme
  contact: olivia@acme.example
  steps:
    - say: "Let's give them priority email support for a week."
      expect: [{ tool: prepare_grant, account: acme, feature: priority-email-support, days: 7 }]
- level: 2
  steps:
    - say: "Please extend Hooli's grant of Postman API calls to 28 June 2031."
      expect: [{ tool: prepare_extension, account: hooli, feature: calls-to-postman-api, until: "2031-06-28" }]
- level: 2
  steps:
    - say: "another 3 days on wayne's trial"
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 3 }]
- level: 2
  steps:
    - say: "The extra API calls on Hooli were added in error. Withdraw that grant, please."
      expect: [{ tool: prepare_revocation, account: hooli, feature: calls-to-postman-api }]
- level: 2
  steps:
    - say: "cut wayne's trial short, last day 13 June 2031"
      expect: [{ tool: prepare_shortening, account: wayne, target: trial, until: "2031-06-13" }]
- level: 2
  steps:
    - say: "Globex's invoice went to someone who has left. Can you give them 11 days of courtesy access while it's sorted out?"
      expect: [{ tool: prepare_courtesy, account: globex, days: 11 }]
- level: 2
  steps:
    - say: "start initech on a basic trial until 21 June 2031"
      expect: [{ tool: prepare_plan_change, account: initech, plan: basic, coverage: trial, until: "2031-06-21" }]
- level: 2
  steps:
    - say: "Hooli want to go back to Free once this term is up. Please schedule it."
      expect: [{ tool: prepare_plan_change, account: hooli, plan: free }]
- level: 2
  steps:
    - say: "switch acme corp to basic effective immediately"
      expect: [{ tool: prepare_plan_change, account: acme, plan: basic, when: now }]
- level: 2
  as: blair
  steps:
    - say: "Put Soylent on Enterprise under contract SY-4418, ending 30 June 2032."
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: AC-682,
            plan: enterprise,
            reference: SY-4418,
            until: "2032-06-30",
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "Hooli are moving to another tool. Please cancel their subscription, but let it run to the end of the term."
      expect: [{ tool: prepare_cancellation, account: hooli }]
- level: 2
  as: blair
  steps:
    - say: "terminate müller's subscription now"
      expect: [{ tool: prepare_cancellation, account: mueller, when: now }]
- level: 2
  steps:
    - say: "Mia would like Jane Lindqvist to be an admin on Acme Labs. Please give her that role."
      expect: [{ tool: prepare_role_change, account: acme-labs, person: jane@acme.example, give: admin }]
- level: 2
  steps:
    - say: "ben takahashi has left finance, take his billing role off"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, take: billing }]
- level: 2
  steps:
    - say: "Add the unlimited collection runs add-on for Müller, order MU-7730, until 30 November 2031."
      expect:
        [
          {
            tool: prepare_add_on,
            account: mueller,
            addOn: unlimited-collection-runs-add-on,
            reference: MU-7730,
            until: "2031-11-30",
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "Initech keep leaking keys. Block public workspaces for them until 25 June 2031."
      expect: [{ tool: prepare_block, account: initech, feature: public-workspaces, until: "2031-06-25" }]
- level: 2
  as: blair
  steps:
    - say: "renew the cyberdyne contract through 31 March 2033"
      expect: [{ tool: prepare_renewal, account: cyberdyne, until: "2033-03-31" }]

# What the product cannot do
- level: 2
  steps:
    - say: "rotate gavin's api key, he pasted it in a public repo"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Would you email Jürgen a copy of all Müller's invoices for last year?"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Olivia has a new phone and her authenticator codes are gone. Reset her MFA please."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "move soylent's data to the EU region"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "File a bug with engineering about the crash that Initech reported."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "charge globex's card again, lee says it'll go through this time"
      expect: []
      declines: true

# Conversations
- level: 3
  steps:
    - say: "Can Müller use single partner workspaces?"
      expect: [{ tool: check_access, account: mueller, feature: single-partner-workspaces, outcome: "no" }]
    - say: "Please enable that for them for 8 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: single-partner-workspaces, days: 8 }]
      cards: 1
- level: 3
  steps:
    - say: "grant hooli custom alerts for 14 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: custom-alerts, days: 14 }]
    - say: "too long, 4 days"
      expect: [{ tool: prepare_grant, account: hooli, feature: custom-alerts, days: 4 }]
      cards: 1
- level: 3
  steps:
    - say: "Give Soylent SAML for 10 days."
      expect: [{ tool: prepare_grant, account: AC-682, feature: saml, days: 10 }]
    - say: "My mistake, they asked for user provisioning rather than SAML."
      expect: [{ tool: prepare_grant, account: AC-682, feature: user-provisioning, days: 10 }]
      cards: 1
- level: 3
  steps:
    - say: "private workspaces for acme labs for 9 days"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: private-workspaces, days: 9 }]
    - say: "not them sorry, initech"
      expect: [{ tool: prepare_grant, account: initech, feature: private-workspaces, days: 9 }]
      cards: 1
- level: 3
  steps:
    - say: "Why can't Ben Takahashi use the Postman proxy?"
      expect: [{ tool: check_access, person: ben@acme.example, feature: postman-proxy, outcome: "no" }]
    - say: "Can Olivia?"
      expect: [{ tool: check_access, person: olivia@acme.example, feature: postman-proxy, outcome: "yes" }]
- level: 3
  steps:
    - say: "does wayne have workspace themes"
      expect: [{ tool: check_access, account: wayne, feature: workspace-themes, outcome: "yes" }]
    - say: "secret scanner?"
      expect: [{ tool: check_access, account: wayne, feature: secret-scanner, outcome: "no" }]
    - say: "what plans is that in"
      expect: [{ tool: get_plans, feature: secret-scanner }]
- level: 3
  steps:
    - say: "At Acme Corp, can an admin use test data storage?"
      expect: [{ tool: check_access, account: acme, role: admin, feature: test-data-storage, outcome: "yes" }]
    - say: "Is it the same for a viewer?"
      expect: [{ tool: check_access, account: acme, role: viewer, feature: test-data-storage, outcome: "no" }]
- level: 3
  steps:
    - say: "stark industries status"
      expect: [{ tool: get_account, account: stark }]
    - say: "they need to export their collections, do a 2 day courtesy"
      expect: [{ tool: prepare_courtesy, account: stark, days: 2 }]
- level: 3
  steps:
    - say: "Could you grant Müller deployment control?"
      expect: [{ tool: prepare_grant, account: mueller, feature: deployment-control, outcome: asks }]
    - say: "Ten days should be enough."
      expect: [{ tool: prepare_grant, account: mueller, feature: deployment-control, days: 10 }]
- level: 3
  steps:
    - say: "put globex on a courtesy term"
      expect: [{ tool: prepare_courtesy, account: globex, outcome: asks }]
    - say: "till 19 June 2031"
      expect: [{ tool: prepare_courtesy, account: globex, until: "2031-06-19" }]
- level: 3
  steps:
    - say: "Give Hooli 2 extra packages for 12 days."
      expect: [{ tool: prepare_grant, account: hooli, feature: packages-limit, quantity: 2, days: 12 }]
    - say: "They've recounted and need 5 extra."
      expect: [{ tool: prepare_grant, account: hooli, feature: packages-limit, quantity: 5, days: 12 }]
      cards: 1
- level: 3
  subject: mueller
  contact: juergen@mueller.example
  steps:
    - say: "He would like a workspace that is hidden from the rest of his team. Has he access to this?"
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: private-workspaces, outcome: "no" }]
    - say: "Then please make for them a trial of Professional, 14 days."
      expect: [{ tool: prepare_plan_change, account: mueller, plan: professional, coverage: trial, days: 14 }]
- level: 3
  subject: acme
  contact: ben@acme.example
  steps:
    - say: "can he use the vault"
      expect: [{ tool: check_access, person: ben@acme.example, feature: postman-vault, outcome: "no" }]
    - say: "what role does he have"
      expect: [{ tool: list_people, person: ben@acme.example }]
    - say: "add admin for him"
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin }]
- level: 3
  steps:
    - say: "If Müller went down to Free, what would they lose?"
      expect: [{ tool: get_account, account: mueller, about: difference, plan: free }]
    - say: "They can live with that. Downgrade them at the end of the term."
      expect: [{ tool: prepare_plan_change, account: mueller, plan: free }]
- level: 3
  steps:
    - say: "10 day trial of basic for initech"
      expect: [{ tool: prepare_plan_change, account: initech, plan: basic, coverage: trial, days: 10 }]
    - say: "bob needs partner workspaces so make it professional instead"
      expect: [{ tool: prepare_plan_change, account: initech, plan: professional, days: 10 }]
- level: 3
  as: blair
  steps:
    - say: "When does Soylent's current term finish?"
      expect: [{ tool: get_account, account: AC-682, about: end }]
    - say: "Cancel them at the end of it, please. Sol has sent notice."
      expect: [{ tool: prepare_cancellation, account: AC-682 }]
- level: 3
  steps:
    - say: "hooli history"
      expect: [{ tool: get_history, account: hooli }]
    - say: "extend the running grant by 5 days"
      expect: [{ tool: prepare_extension, account: hooli, days: 5 }]
- level: 3
  steps:
    - say: "Does Wayne Enterprises have the Microsoft Teams integration?"
      expect: [{ tool: check_access, account: wayne, feature: microsoft-teams-integration, outcome: "yes" }]
    - say: "Did they have it on 20 May 2031?"
      expect:
        [{ tool: check_access, account: wayne, feature: microsoft-teams-integration, at: "2031-05-20", outcome: "no" }]
- level: 3
  steps:
    - say: "give carol@acme.example the admin role"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: admin }]
    - say: "hang on, billing, not admin"
      expect: [{ tool: prepare_role_change, person: carol@acme.example, give: billing }]
- level: 3
  steps:
    - say: "No need to grant anything. I'd just like to know how many collection runs Initech gets."
      expect: [{ tool: [check_access, get_account], account: initech, feature: collection-runs-limit }]
    - say: "And how many have they used?"
      expect: [{ tool: check_access, account: initech, feature: collection-runs-limit, about: use }]
- level: 3
  steps:
    - say: "is postbot on for müller"
      expect: [{ tool: check_access, account: mueller, feature: postbot, outcome: "no" }]
    - say: "they signed for the postbot basic tier add-on, ref PB-3061, until 31 October 2031. please add it"
      expect:
        [{ tool: prepare_add_on, account: mueller, addOn: postbot-basic-tier, reference: PB-3061, until: "2031-10-31" }]
- level: 3
  steps:
    - say: "Who belongs to Acme Labs?"
      expect: [{ tool: list_people, account: acme-labs }]
    - say: "Sorry, I wanted Acme Corp."
      expect: [{ tool: list_people, account: acme }]
    - say: "Just the ones who aren't viewers."
      expect: [{ tool: list_people, account: acme, notRole: viewer }]
- level: 3
  steps:
    - say: "slack integration for initech, is it there"
      expect: [{ tool: check_access, account: initech, feature: slack-integration, outcome: "no" }]
    - say: "and for hooli"
      expect: [{ tool: check_access, account: hooli, feature: slack-integration, outcome: "yes" }]
- level: 3
  steps:
    - say: "Extend the Wayne Enterprises trial to 19 June 2031."
      expect: [{ tool: prepare_extension, account: wayne, target: trial, until: "2031-06-19" }]
    - say: "Their review meeting has moved, so 23 June 2031 instead, please."
      expect: [{ tool: prepare_extension, account: wayne, target: trial, until: "2031-06-23" }]
- level: 3
  subject: AC-682
  steps:
    - say: "enable user level reporting for 7 days"
      expect: [{ tool: prepare_grant, account: AC-682, feature: user-level-reporting-and-analytics, days: 7 }]
    - say: "also audit logs for the same period"
      expect: [{ tool: prepare_grant, account: AC-682, feature: audit-logs, days: 7 }]
- level: 3
  steps:
    - say: "Downgrade Soylent to Basic at term end."
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: basic }]
    - say: "Sol would rather it happened right now."
      expect: [{ tool: prepare_plan_change, account: AC-682, plan: basic, when: now }]
- level: 3
  steps:
    - say: "don't end wayne's trial yet, i'm still waiting on bruce"
      expect: []
    - say: "ok he's answered, they're not buying. end wayne's trial"
      expect: [{ tool: prepare_revocation, account: wayne, target: trial }]
- level: 3
  steps:
    - say: "What is the mock server calls limit for Acme Labs?"
      expect: [{ tool: [check_access, get_account], account: acme-labs, feature: mock-server-calls-limit }]
    - say: "Top it up by 250 for 6 days."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: mock-server-calls-limit, quantity: 250, days: 6 }]
- level: 3
  as: blair
  steps:
    - say: "pat@umbrella.example can't open the audit logs, why"
      expect: [{ tool: check_access, person: pat@umbrella.example, feature: audit-logs, outcome: "no" }]
    - say: "what's been happening on that account"
      expect: [{ tool: get_history, account: umbrella }]
- level: 3
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "They want to run a performance test with 150 virtual users. Is their limit enough for that?"
      expect:
        [
          {
            tool: check_access,
            account: hooli,
            feature: local-performance-testing-user-limit,
            quantity: 150,
            outcome: "no",
          },
        ]
    - say: "Give them 50 more virtual users for 3 days."
      expect:
        [{ tool: prepare_grant, account: hooli, feature: local-performance-testing-user-limit, quantity: 50, days: 3 }]
- level: 3
  steps:
    - say: "can jane@acme.example use the ide extension on acme corp"
      expect: [{ tool: check_access, account: acme, person: jane@acme.example, feature: ide-extension, outcome: "yes" }]
    - say: "she says it fails in acme labs though, check there"
      expect:
        [{ tool: check_access, account: acme-labs, person: jane@acme.example, feature: ide-extension, outcome: "no" }]
- level: 3
  steps:
    - say: "Lee Nakamura reports that the web app is refusing him. Can he use it?"
      expect: [{ tool: check_access, person: lee@globex.example, feature: web-app, outcome: "no" }]
    - say: "Give Globex four days as a courtesy."
      expect: [{ tool: prepare_courtesy, account: globex, days: 4 }]
    - say: "Let's say a week, as there's a weekend in between."
      expect: [{ tool: prepare_courtesy, account: globex, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "tell me about the professional plan"
      expect: [{ tool: get_plans, plan: professional }]
    - say: "how does it compare to enterprise"
      expect: [{ tool: get_plans, plan: professional, other: enterprise }]
- level: 3
  steps:
    - say: "Hooli already have Slack, so leave that alone. Grant them single sign on until 18 June 2031."
      expect: [{ tool: prepare_grant, account: hooli, feature: single-sign-on, until: "2031-06-18" }]
    - say: "Just do 12 days instead."
      expect: [{ tool: prepare_grant, account: hooli, feature: single-sign-on, days: 12 }]
      cards: 1

# More single messages
- level: 2
  steps:
    - say: "initech would like their requests run on a schedule, with a warning when the API goes down. have they got that"
      expect: [{ tool: check_access, account: initech, feature: monitoring, outcome: "yes" }]
- level: 2
  steps:
    - say: "What plan is Pendleton Robotics on?"
      expect: [{ tool: get_account, account: Pendleton Robotics, outcome: not-found }]
- level: 2
  steps:
    - say: "acme labs ran out of collection runs mid sprint, 5 more for 4 days please"
      expect: [{ tool: prepare_grant, account: acme-labs, feature: collection-runs-limit, quantity: 5, days: 4 }]
