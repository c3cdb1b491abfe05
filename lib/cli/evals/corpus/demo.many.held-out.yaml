# Written and labelled by a model.

# Lists: plans, states and endings
- level: 2
  steps:
    - say: "Which customers are on the Business plan?"
      expect: [{ tool: list_accounts, plan: business }]
- level: 2
  steps:
    - say: "list trials"
      expect: [{ tool: list_accounts, state: trial }]
- level: 2
  steps:
    - say: "Good morning. Marketing is planning a win-back mailing for next month, so could you please pull together every account that has cancelled?"
      expect: [{ tool: list_accounts, state: canceled }]
- level: 2
  as: blair
  steps:
    - say: "any accounts suspended at the moment?"
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 2
  steps:
    - say: "Please show to me the Pro customers whose subscription is already expired"
      expect: [{ tool: list_accounts, plan: pro, state: ended }]
- level: 2
  steps:
    - say: "all accounts except pro"
      expect: [{ tool: list_accounts, notPlan: pro }]
- level: 2
  steps:
    - say: "I need the Business accounts, but leave out any that cancelled."
      expect: [{ tool: list_accounts, plan: business, notState: canceled }]
- level: 2
  steps:
    - say: "whos on coutesy right now"
      expect: [{ tool: list_accounts, state: courtesy }]
- level: 2
  steps:
    - say: "Which accounts run out in the next 12 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 12 }]
- level: 2
  steps:
    - say: "Sales wants to call everyone whose trial ends within a week. Who's that?"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 7 }]
- level: 2
  steps:
    - say: "pro accts ending in the next 80 days"
      expect: [{ tool: list_accounts, plan: pro, endsWithinDays: 80 }]
- level: 2
  steps:
    - say: "Is anybody trying out Pro on a trial?"
      expect: [{ tool: list_accounts, plan: pro, state: trial }]

# Lists: features, use and versions
- level: 2
  steps:
    - say: "Which accounts can use the API?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
- level: 2
  steps:
    - say: "We're changing the export format on Friday and I have to warn the people affected. Could I get all active customers that have audit log export?"
      expect: [{ tool: list_accounts, state: active, ofFeature: audit-log-export, having: has }]
- level: 2
  steps:
    - say: "customers with no saml"
      expect: [{ tool: list_accounts, ofFeature: sso, having: lacks }]
- level: 2
  steps:
    - say: "Who has API access that they don't pay for?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: gifted }]
- level: 2
  steps:
    - say: "show accounts with a temporary seat grant"
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted }]
- level: 2
  steps:
    - say: "Have we blocked build minutes for any customers?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: blocked }]
- level: 2
  steps:
    - say: "Which Pro accounts are nearly out of seats?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: near-limit }]
- level: 2
  steps:
    - say: "who has no build minutes left this month"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
- level: 2
  steps:
    - say: "Which clients have reached already some limit? Any feature, is not important which"
      expect: [{ tool: list_accounts, having: used-up }]
- level: 2
  steps:
    - say: "Accounts with an allowance of more than 30 seats, please."
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 30 }]
- level: 2
  steps:
    - say: "who gets less than 750 build minutes a month"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: less-than, threshold: 750 }]
- level: 2
  steps:
    - say: "The test cluster has been slow all week. Which Business customers have used more than 2,500 test runs?"
      expect: [{ tool: list_accounts, plan: business, ofFeature: test-runs, having: uses-more-than, threshold: 2500 }]
- level: 2
  steps:
    - say: "pro accounts that used under 450 build mins"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: uses-less-than, threshold: 450 }]
- level: 2
  steps:
    - say: "Is anyone still on an older version of Pro?"
      expect: [{ tool: list_accounts, plan: pro, having: earlier-version }]
- level: 2
  steps:
    - say: "Which Pro customers have some kind of grant running?"
      expect: [{ tool: list_accounts, plan: pro, having: granted }]
- level: 2
  steps:
    - say: "accounts with sso that expire within 20 days"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, endsWithinDays: 20 }]

# Lists: past days
- level: 2
  steps:
    - say: "Who was on Pro on 12 March 2031?"
      expect: [{ tool: list_accounts, plan: pro, at: "2031-03-12" }]
- level: 2
  steps:
    - say: "For the incident report I need every account that had API access on 2031-05-18."
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, at: "2031-05-18" }]
- level: 2
  steps:
    - say: "how many active accounts did we have on 1 jan 2031"
      expect: [{ tool: list_accounts, state: active, count: true, at: "2031-01-01" }]

# Counts and totals
- level: 2
  steps:
    - say: "How many customers are on Business?"
      expect: [{ tool: list_accounts, plan: business, count: true }]
- level: 2
  steps:
    - say: "# of lapsed accounts"
      expect: [{ tool: list_accounts, state: ended, count: true }]
- level: 2
  steps:
    - say: "Sorry, quick one for my slides: how many accounts don't have advanced analytics? I don't need the names."
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: lacks, count: true }]
- level: 2
  steps:
    - say: "how many are close to running out of build minutes"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: near-limit, count: true }]
- level: 2
  steps:
    - say: "How many trials finish in the next 6 days?"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 6, count: true }]
- level: 2
  steps:
    - say: "Can you say me the number of customers which have a blocked feature?"
      expect: [{ tool: list_accounts, having: blocked, count: true }]
- level: 2
  steps:
    - say: "count accounts with over 60 seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 60, count: true }]
- level: 2
  steps:
    - say: "how mnay customers do we have in all"
      expect: [{ tool: list_accounts, count: true }]
- level: 2
  steps:
    - say: "How many seats do the Free accounts have between them?"
      expect: [{ tool: list_accounts, plan: free, ofFeature: seats, having: total }]
- level: 2
  steps:
    - say: "total build minute allowance across pro accounts"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: total }]

# Groups
- level: 2
  steps:
    - say: "Show me how our accounts are spread across the plans."
      expect: [{ tool: list_accounts, groupBy: plan }]
- level: 2
  steps:
    - say: "business accounts by state"
      expect: [{ tool: list_accounts, plan: business, groupBy: state }]
- level: 2
  steps:
    - say: "My manager is wondering which plans we lose people from. Could you break the cancelled accounts down by plan?"
      expect: [{ tool: list_accounts, state: canceled, groupBy: plan }]
- level: 2
  steps:
    - say: "Accounts with API access, grouped by plan"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, groupBy: plan }]
- level: 2
  steps:
    - say: "i want see the accounts per status like it was on 30 April 2031"
      expect: [{ tool: list_accounts, groupBy: state, at: "2031-04-30" }]

# Bulk: grants and top-ups
- level: 2
  steps:
    - say: "Give all Business accounts advanced analytics for 10 days."
      expect: [{ tool: prepare_bulk, plan: business, change: grant, feature: advanced-analytics, days: 10 }]
- level: 2
  steps:
    - say: "every free account +50 build minutes, 7 days"
      expect: [{ tool: prepare_bulk, plan: free, change: grant, feature: build-minutes, quantity: 50, days: 7 }]
- level: 2
  steps:
    - say: "Hi! It's security awareness month and we'd like all of our Pro customers to have single sign-on until 11 July 2031. Would you prepare that for approval?"
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: sso, until: "2031-07-11" }]
- level: 2
  steps:
    - say: "A runner bug ate people's minutes (INC-5127). Top up every account that's out of build minutes by 200 for two weeks."
      expect:
        [
          {
            tool: prepare_bulk,
            ofFeature: build-minutes,
            having: used-up,
            change: grant,
            feature: build-minutes,
            quantity: 200,
            days: 14,
          },
        ]
- level: 2
  steps:
    - say: "Please activate the audit log export to all clients in trial, for 5 days"
      expect: [{ tool: prepare_bulk, state: trial, change: grant, feature: audit-log-export, days: 5 }]
- level: 2
  steps:
    - say: "grant api access to initech and acme labs for 12 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: api-access, days: 12 }]
- level: 2
  steps:
    - say: "Anyone who's almost out of seats gets 3 more for 30 days. Can you set that up?"
      expect:
        [
          {
            tool: prepare_bulk,
            ofFeature: seats,
            having: near-limit,
            change: grant,
            feature: seats,
            quantity: 3,
            days: 30,
          },
        ]
- level: 2
  steps:
    - say: "advnaced analytics for all active accounts thru 2031-06-25"
      expect: [{ tool: prepare_bulk, state: active, change: grant, feature: advanced-analytics, until: "2031-06-25" }]
- level: 2
  steps:
    - say: "Grant 400 extra test runs for 8 days to every account that isn't on Free."
      expect: [{ tool: prepare_bulk, notPlan: free, change: grant, feature: test-runs, quantity: 400, days: 8 }]
- level: 2
  steps:
    - say: "Hooli, Müller and Wayne are in the pilot group. Turn on audit log export for all three for three weeks."
      expect: [{ tool: prepare_bulk, change: grant, feature: audit-log-export, days: 21 }]

# Bulk: extensions and revocations
- level: 2
  steps:
    - say: "Add 6 days to every running trial."
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 6 }]
- level: 2
  steps:
    - say: "extend everyones seat grants by 10 days"
      expect: [{ tool: prepare_bulk, change: extend, target: grant, feature: seats, days: 10 }]
- level: 2
  steps:
    - say: "Our payment page was broken over the weekend, so nobody on a courtesy term could renew. Please extend the courtesy term for all of those accounts by 5 days."
      expect: [{ tool: prepare_bulk, state: courtesy, change: extend, target: courtesy, days: 5 }]
- level: 2
  steps:
    - say: "All Pro trials should run until 30 June 2031, please extend them."
      expect: [{ tool: prepare_bulk, plan: pro, change: extend, target: trial, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "The promo has finished. Revoke all the audit log export grants."
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: audit-log-export }]
- level: 2
  steps:
    - say: "remove the granted seats from all pro accounts"
      expect: [{ tool: prepare_bulk, plan: pro, change: revoke, target: grant, feature: seats }]
- level: 2
  as: blair
  steps:
    - say: "We have wave of fake signups. Please end now all the trials"
      expect: [{ tool: prepare_bulk, change: revoke, target: trial }]

# Bulk: blocks, credits and plans
- level: 2
  steps:
    - say: "Block API access on every lapsed account."
      expect: [{ tool: prepare_bulk, state: ended, change: block, feature: api-access }]
- level: 2
  steps:
    - say: "dashboards are showing wrong numbers, turn off advanced analytics for all customers for 1 day"
      expect: [{ tool: prepare_bulk, change: block, feature: advanced-analytics, days: 1 }]
- level: 2
  steps:
    - say: "Infra needs the capacity back. Could you block test runs for all trial accounts until 13 June 2031?"
      expect: [{ tool: prepare_bulk, state: trial, change: block, feature: test-runs, until: "2031-06-13" }]
- level: 2
  steps:
    - say: "block builds on initech and wayne for 4 days"
      expect: [{ tool: prepare_bulk, change: block, feature: build-minutes, days: 4 }]
- level: 2
  steps:
    - say: "Give every Pro customer an $18 goodwill credit for Monday's downtime."
      expect: [{ tool: prepare_bulk, plan: pro, change: goodwill, amount: "$18" }]
- level: 2
  steps:
    - say: "The API was returning errors for most of last night, and leadership has agreed to compensate. Please credit 22 USD to each account that has API access."
      expect: [{ tool: prepare_bulk, ofFeature: api-access, having: has, change: goodwill, amount: "22 USD" }]
- level: 2
  steps:
    - say: "$45 goodwill each for acme corp, hooli and müller"
      expect: [{ tool: prepare_bulk, change: goodwill, amount: "$45" }]
- level: 2
  steps:
    - say: "Move every cancelled account to the Free plan."
      expect: [{ tool: prepare_bulk, state: canceled, change: plan, toPlan: free }]
- level: 2
  steps:
    - say: "put all pro customers on a 7 day business trial"
      expect: [{ tool: prepare_bulk, plan: pro, change: plan, toPlan: business, days: 7 }]
- level: 2
  steps:
    - say: "Please move everyone who's on an earlier plan version to the current version of their plan."
      expect: [{ tool: prepare_bulk, having: earlier-version, change: plan }]
- level: 2
  steps:
    - say: "For the Free accounts that finished their build minutes, please start a trial of Pro during 10 days"
      expect:
        [
          {
            tool: prepare_bulk,
            plan: free,
            ofFeature: build-minutes,
            having: used-up,
            change: plan,
            toPlan: pro,
            days: 10,
          },
        ]

# Near misses: one account, or nothing to do
- level: 2
  steps:
    - say: "list everyone at Acme Corp"
      expect: [{ tool: list_people, account: acme }]
- level: 2
  steps:
    - say: "Which plans come with SSO?"
      expect: [{ tool: get_plans, feature: sso }]
- level: 2
  steps:
    - say: "All the developers at Initech are waiting on this, so please give the account API access for 9 days."
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 9 }]
- level: 2
  steps:
    - say: "How many seats does Hooli have in total?"
      expect: [{ tool: [check_access, get_account], account: hooli, feature: seats }]
- level: 2
  steps:
    - say: "Somebody in the retro suggested giving all Free accounts SSO for a month. We decided against it."
      expect: []
- level: 2
  steps:
    - say: "Please don't send any credits to the Business customers yet, the postmortem isn't finished."
      expect: []

# Conversations: narrowing and changing a list
- level: 3
  steps:
    - say: "Who has API access?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
    - say: "Just the Pro ones."
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, plan: pro }]
- level: 3
  steps:
    - say: "show business accounts"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "which of those end in the next 15 days"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 15 }]
- level: 3
  steps:
    - say: "Could you list our active customers, please?"
      expect: [{ tool: list_accounts, state: active }]
    - say: "Thank you. Would you remove the ones on the Free plan?"
      expect: [{ tool: list_accounts, state: active, notPlan: free }]
    - say: "And of the rest, who doesn't have audit log export?"
      expect: [{ tool: list_accounts, state: active, notPlan: free, ofFeature: audit-log-export, having: lacks }]
- level: 3
  steps:
    - say: "everyone on pro"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "not the lapsed ones"
      expect: [{ tool: list_accounts, plan: pro, notState: ended }]
- level: 3
  steps:
    - say: "I'm looking for upsell leads. Which accounts are close to a limit?"
      expect: [{ tool: list_accounts, having: near-limit }]
    - say: "Only where it's test runs."
      expect: [{ tool: list_accounts, having: near-limit, ofFeature: test-runs }]
- level: 3
  steps:
    - say: "Give me please list of the Pro clients"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "from them, who has consumed more than 300 test runs?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: test-runs, having: uses-more-than, threshold: 300 }]
- level: 3
  steps:
    - say: "accounts without advanced analytics"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: lacks }]
    - say: "any of them on trial?"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: lacks, state: trial }]
- level: 3
  steps:
    - say: "Which Business accounts are active?"
      expect: [{ tool: list_accounts, plan: business, state: active }]
    - say: "Now show me that for Pro."
      expect: [{ tool: list_accounts, plan: pro, state: active }]
- level: 3
  steps:
    - say: "who expires in the next 5 days"
      expect: [{ tool: list_accounts, endsWithinDays: 5 }]
    - say: "make it 25 days"
      expect: [{ tool: list_accounts, endsWithinDays: 25 }]
    - say: "business only"
      expect: [{ tool: list_accounts, endsWithinDays: 25, plan: business }]
- level: 3
  steps:
    - say: "Show accounts with more than 900 build minutes."
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: more-than, threshold: 900 }]
    - say: "Sorry, I meant that have used more than 900, not their allowance."
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: uses-more-than, threshold: 900 }]
- level: 3
  steps:
    - say: "cancelled accounts on business"
      expect: [{ tool: list_accounts, plan: business, state: canceled }]
    - say: "drop the plan filter"
      expect: [{ tool: list_accounts, state: canceled }]
- level: 3
  steps:
    - say: "Which customers have single sign-on today?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
    - say: "And who had it on 3 February 2031?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, at: "2031-02-03" }]
- level: 3
  steps:
    - say: "who's got audit log export"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: has }]
    - say: "and who hasn't"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: lacks }]
- level: 3
  as: blair
  steps:
    - say: "List the Enterprise accounts."
      expect: [{ tool: list_accounts, plan: enterprise }]
    - say: "Skip any that are on hold."
      expect: [{ tool: list_accounts, plan: enterprise, notState: on-hold }]
    - say: "New question: which accounts are on Free?"
      expect: [{ tool: list_accounts, plan: free }]

# Conversations: counting and grouping
- level: 3
  steps:
    - say: "Which accounts are getting seats for free?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: gifted }]
    - say: "How many is that?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: gifted, count: true }]
- level: 3
  steps:
    - say: "how many accounts have used up their test runs"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: used-up, count: true }]
    - say: "which ones"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: used-up }]
- level: 3
  steps:
    - say: "I'd like to see all the active accounts."
      expect: [{ tool: list_accounts, state: active }]
    - say: "Can you group them by plan?"
      expect: [{ tool: list_accounts, state: active, groupBy: plan }]
- level: 3
  steps:
    - say: "How many accounts have SSO?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, count: true }]
    - say: "Same for API access"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, count: true }]
    - say: "How many of those are on trial?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, state: trial, count: true }]
- level: 3
  steps:
    - say: "pro customers pls"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "add up their seats"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: total }]
- level: 3
  steps:
    - say: "Break down all accounts by state."
      expect: [{ tool: list_accounts, groupBy: state }]
    - say: "Now the same breakdown for Pro only."
      expect: [{ tool: list_accounts, plan: pro, groupBy: state }]

# Conversations: acting on a list
- level: 3
  steps:
    - say: "Who's on the Free plan at the moment?"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "Let them all have API access for 6 days."
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: api-access, days: 6 }]
- level: 3
  steps:
    - say: "accounts out of build minutes"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
    - say: "give each of them 150 more until 30 june 2031"
      expect:
        [{ tool: prepare_bulk, those: true, change: grant, feature: build-minutes, quantity: 150, until: "2031-06-30" }]
- level: 3
  steps:
    - say: "Which trials end within 9 days?"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 9 }]
    - say: "Extend all of those trials by 3 days, please."
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: trial, days: 3 }]
    - say: "Better make that 8."
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: trial, days: 8 }]
- level: 3
  steps:
    - say: "The SAML login was down for three hours this morning. Can you show me the customers who have SSO?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
    - say: "I'd like each of them to get a 35 USD goodwill credit."
      expect: [{ tool: prepare_bulk, those: true, change: goodwill, amount: "35 USD" }]
- level: 3
  steps:
    - say: "who has a grant for seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted }]
    - say: "revoke it for all of them"
      expect: [{ tool: prepare_bulk, those: true, change: revoke, target: grant, feature: seats }]
- level: 3
  steps:
    - say: "Which accounts have used over 6000 build minutes?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: uses-more-than, threshold: 6000 }]
    - say: "Block builds for everyone on that list for 2 days while we investigate."
      expect: [{ tool: prepare_bulk, those: true, change: block, feature: build-minutes, days: 2 }]
- level: 3
  steps:
    - say: "show me pro accounts"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "only active"
      expect: [{ tool: list_accounts, plan: pro, state: active }]
    - say: "trial them all on business for 12 days"
      expect: [{ tool: prepare_bulk, those: true, change: plan, toPlan: business, days: 12 }]
- level: 3
  steps:
    - say: "Which customers are still on an old version of their plan?"
      expect: [{ tool: list_accounts, having: earlier-version }]
    - say: "Move them all to the current version."
      expect: [{ tool: prepare_bulk, those: true, change: plan }]
- level: 3
  steps:
    - say: "Which Business client is not having advanced analytics?"
      expect: [{ tool: list_accounts, plan: business, ofFeature: advanced-analytics, having: lacks }]
    - say: "Please give it to all these for two weeks"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: advanced-analytics, days: 14 }]
- level: 3
  steps:
    - say: "list accounts whose term has ended"
      expect: [{ tool: list_accounts, state: ended }]
    - say: "we'll probably have to move them to free at some point, but not until I've heard from billing"
      expect: []
    - say: "billing says go. move all of them to free"
      expect: [{ tool: prepare_bulk, those: true, change: plan, toPlan: free }]

# Conversations: correcting a bulk change
- level: 3
  steps:
    - say: "Give all Pro accounts audit log export for 20 days."
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: audit-log-export, days: 20 }]
    - say: "Sorry, that should be 12 days."
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: audit-log-export, days: 12 }]
- level: 3
  steps:
    - say: "2 extra seats for every pro account for 14 days"
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: seats, quantity: 2, days: 14 }]
    - say: "free accounts, not pro"
      expect: [{ tool: prepare_bulk, plan: free, change: grant, feature: seats, quantity: 2, days: 14 }]
- level: 3
  steps:
    - say: "Please prepare a goodwill credit of $8 for all Pro customers."
      expect: [{ tool: prepare_bulk, plan: pro, change: goodwill, amount: "$8" }]
    - say: "Exclude the ones on trial, they haven't paid us anything."
      expect: [{ tool: prepare_bulk, plan: pro, notState: trial, change: goodwill, amount: "$8" }]
- level: 3
  steps:
    - say: "block sso for all business accounts"
      expect: [{ tool: prepare_bulk, plan: business, change: block, feature: sso }]
    - say: "only for 1 day"
      expect: [{ tool: prepare_bulk, plan: business, change: block, feature: sso, days: 1 }]
- level: 3
  steps:
    - say: "Everyone on trial should get SSO for 4 days."
      expect: [{ tool: prepare_bulk, state: trial, change: grant, feature: sso, days: 4 }]
    - say: "I misread the request. It's advanced analytics they should get."
      expect: [{ tool: prepare_bulk, state: trial, change: grant, feature: advanced-analytics, days: 4 }]
    - say: "And let it run through 16 June 2031."
      expect: [{ tool: prepare_bulk, state: trial, change: grant, feature: advanced-analytics, until: "2031-06-16" }]
- level: 3
  steps:
    - say: "top up all business accounts with 1500 build minutes for 10 days"
      expect: [{ tool: prepare_bulk, plan: business, change: grant, feature: build-minutes, quantity: 1500, days: 10 }]
    - say: "2500 minutes, not 1500"
      expect: [{ tool: prepare_bulk, plan: business, change: grant, feature: build-minutes, quantity: 2500, days: 10 }]

# Conversations: between many accounts and one
- level: 3
  subject: hooli
  contact: gavin@hooli.example
  steps:
    - say: "Gavin says their builds have stopped. Why?"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, outcome: "no" }]
    - say: "Have any other customers run out of build minutes?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
- level: 3
  steps:
    - say: "who's trialing"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "extend just wayne's trial by 4 days"
      expect: [{ tool: prepare_extension, account: wayne, days: 4 }]
- level: 3
  steps:
    - say: "Which accounts have cancelled?"
      expect: [{ tool: list_accounts, state: canceled }]
    - say: "Who are the people at Stark?"
      expect: [{ tool: list_people, account: stark }]
- level: 3
  steps:
    - say: "Give Initech advanced analytics for 6 days."
      expect: [{ tool: prepare_grant, account: initech, feature: advanced-analytics, days: 6 }]
    - say: "Actually, all Free accounts should get the same."
      expect: [{ tool: prepare_bulk, plan: free, change: grant, feature: advanced-analytics, days: 6 }]
- level: 3
  steps:
    - say: "grant sso to every pro customer for 9 days"
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: sso, days: 9 }]
    - say: "no, not everyone. only müller"
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 9 }]
- level: 3
  steps:
    - say: "Show me the accounts that end within 11 days."
      expect: [{ tool: list_accounts, endsWithinDays: 11 }]
    - say: "Thanks. Don't extend anybody, I only needed it for the handover."
      expect: []

# More of each
- level: 2
  steps:
    - say: "which free accounts have filled all their seats"
      expect: [{ tool: list_accounts, plan: free, ofFeature: seats, having: used-up }]
- level: 2
  steps:
    - say: "Before the audit I'd like to know who, apart from Business customers, has audit log export. Could you check?"
      expect: [{ tool: list_accounts, notPlan: business, ofFeature: audit-log-export, having: has }]
- level: 2
  steps:
    - say: "How many Pro accounts are not active?"
      expect: [{ tool: list_accounts, plan: pro, notState: active, count: true }]
- level: 2
  steps:
    - say: "accounts missing sso, count per plan"
      expect: [{ tool: list_accounts, ofFeature: sso, having: lacks, groupBy: plan }]
- level: 2
  steps:
    - say: "All API access grants need to last until 15 July 2031. Please extend them in one go."
      expect: [{ tool: prepare_bulk, change: extend, target: grant, feature: api-access, until: "2031-07-15" }]
- level: 2
  steps:
    - say: "pls give 10 usd credit to evry account that is active"
      expect: [{ tool: prepare_bulk, state: active, change: goodwill, amount: "10 USD" }]
- level: 3
  subject: acme
  contact: jane@acme.example
  steps:
    - say: "Does she have access to advanced analytics?"
      expect:
        [{ tool: check_access, account: acme, feature: advanced-analytics, person: jane@acme.example, outcome: "yes" }]
    - say: "Out of interest, how many Business accounts have that?"
      expect: [{ tool: list_accounts, plan: business, ofFeature: advanced-analytics, having: has, count: true }]
- level: 3
  steps:
    - say: "how many accounts are on free"
      expect: [{ tool: list_accounts, plan: free, count: true }]
    - say: "ok thats not many. give them all 25 extra build minutes for 5 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: build-minutes, quantity: 25, days: 5 }]
