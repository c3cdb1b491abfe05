# Written and labelled by a model.

# Lists: plans, states and endings
- level: 2
  steps:
    - say: "Which accounts are on the Business plan?"
      expect: [{ tool: list_accounts, plan: business }]
- level: 2
  steps:
    - say: "list suspended accounts"
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 2
  steps:
    - say: "Morning! Marketing is planning a come-back campaign and asked me for the customers who have cancelled. Could you pull them up?"
      expect: [{ tool: list_accounts, state: canceled }]
- level: 2
  steps:
    - say: "who's trialing pro"
      expect: [{ tool: list_accounts, plan: pro, state: trial }]
- level: 2
  steps:
    - say: "Please show me the customers of which the subscription is expired"
      expect: [{ tool: list_accounts, state: ended }]
- level: 2
  steps:
    - say: "Show all accounts except the ones on Pro."
      expect: [{ tool: list_accounts, notPlan: pro }]
- level: 2
  steps:
    - say: "business acounts that havent cancelled"
      expect: [{ tool: list_accounts, plan: business, notState: canceled }]
- level: 2
  steps:
    - say: "Is anyone on a courtesy term at the moment?"
      expect: [{ tool: list_accounts, state: courtesy }]
- level: 2
  steps:
    - say: "I need a list of our paying customers."
      expect: [{ tool: list_accounts, paying: true }]
- level: 2
  as: blair
  steps:
    - say: "active enterprise accounts pls"
      expect: [{ tool: list_accounts, plan: enterprise, state: active }]
- level: 2
  steps:
    - say: "Which accounts have something ending in the next 12 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 12 }]
- level: 2
  steps:
    - say: "I'm doing conversion calls this afternoon. Who is on a trial that ends within 6 days?"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 6 }]
- level: 2
  as: blair
  steps:
    - say: "whose contract ends in the next 180 days"
      expect: [{ tool: list_accounts, ending: contract, endsWithinDays: 180 }]
- level: 2
  steps:
    - say: "Business customers expiring within four weeks"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 28 }]
- level: 2
  steps:
    - say: "Which paid subscriptions run out in the next 20 days? I'm not interested in trials or grants."
      expect: [{ tool: list_accounts, ending: paid, endsWithinDays: 20 }]

# Lists: features, use and amounts
- level: 2
  steps:
    - say: "who has api access"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
- level: 2
  steps:
    - say: "We're rotating the SAML certificate and have to warn everyone affected. Which customers have single sign-on?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
- level: 2
  steps:
    - say: "Are there Pro accounts that have audit log export?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: audit-log-export, having: has }]
- level: 2
  steps:
    - say: "accounts without advanced analytcs"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: lacks }]
- level: 2
  steps:
    - say: "Which of the trial accounts don't have SSO?"
      expect: [{ tool: list_accounts, state: trial, ofFeature: sso, having: lacks }]
- level: 2
  steps:
    - say: "Finance wants to know who has API access but isn't paying for it."
      expect: [{ tool: list_accounts, ofFeature: api-access, having: gifted }]
- level: 2
  steps:
    - say: "which customers have a grant running right now"
      expect: [{ tool: list_accounts, having: granted }]
- level: 2
  steps:
    - say: "Show me the accounts with an active grant for seats."
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted }]
- level: 2
  steps:
    - say: "do we have builds blocked for anyone"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: blocked }]
- level: 2
  steps:
    - say: "Who is about to run out of test runs?"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: near-limit }]
- level: 2
  steps:
    - say: "free accounts that are nearly full on seats, sales wants leads"
      expect: [{ tool: list_accounts, plan: free, ofFeature: seats, having: near-limit }]
- level: 2
  steps:
    - say: "Which clients have finished all their build minutes? We receive many complains today."
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
- level: 2
  steps:
    - say: "Has any Business customer hit one of their limits?"
      expect: [{ tool: list_accounts, plan: business, having: used-up }]
- level: 2
  steps:
    - say: "accounts with more than 30 seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 30 }]
- level: 2
  steps:
    - say: "Which Pro customers get fewer than 1,000 build minutes a month?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: less-than, threshold: 1000 }]
- level: 2
  steps:
    - say: "who has used more than 2500 test runs"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: uses-more-than, threshold: 2500 }]
- level: 2
  steps:
    - say: "Customer success is looking for quiet accounts to check in with. Could you list the ones that have used under 450 build minutes?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: uses-less-than, threshold: 450 }]
- level: 2
  steps:
    - say: "Who's still on an older version of Pro?"
      expect: [{ tool: list_accounts, plan: pro, having: earlier-version }]
- level: 2
  steps:
    - say: "customers with sso that are not on business"
      expect: [{ tool: list_accounts, notPlan: business, ofFeature: sso, having: has }]
- level: 2
  steps:
    - say: "Run this filter for me: attribute.revenue > 5000"
      expect: [{ tool: list_accounts, where: "attribute.revenue > 5000" }]
- level: 2
  steps:
    - say: "Which accounts have the Analytics add-on?"
      expect: [{ tool: list_accounts, where: "add-on:analytics" }]

# Counts, totals, groups and past days
- level: 2
  steps:
    - say: "how many pro accounts do we have"
      expect: [{ tool: list_accounts, plan: pro, count: true }]
- level: 2
  steps:
    - say: "How many customers have lapsed?"
      expect: [{ tool: list_accounts, state: ended, count: true }]
- level: 2
  steps:
    - say: "Engineering is planning downtime for the export service and asked how many accounts have audit log export. Do you have that figure?"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: has, count: true }]
- level: 2
  steps:
    - say: "# of accounts close to their build minutes limit"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: near-limit, count: true }]
- level: 2
  steps:
    - say: "How many paying accounts are there?"
      expect: [{ tool: list_accounts, paying: true, count: true }]
- level: 2
  steps:
    - say: "count the business customers with no advanced analytics"
      expect: [{ tool: list_accounts, plan: business, ofFeature: advanced-analytics, having: lacks, count: true }]
- level: 2
  steps:
    - say: "How much accounts will expire in next 25 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 25, count: true }]
- level: 2
  steps:
    - say: "How many accounts are on each plan?"
      expect: [{ tool: list_accounts, groupBy: plan }]
- level: 2
  steps:
    - say: "free accounts by status"
      expect: [{ tool: list_accounts, plan: free, groupBy: state }]
- level: 2
  steps:
    - say: "For the weekly report, could you break down the customers who have API access by plan?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, groupBy: plan }]
- level: 2
  steps:
    - say: "Count the Pro accounts by plan version."
      expect: [{ tool: list_accounts, plan: pro, groupBy: version }]
- level: 2
  steps:
    - say: "What's the total number of seats across all Free accounts?"
      expect: [{ tool: list_accounts, plan: free, ofFeature: seats, having: total }]
- level: 2
  steps:
    - say: "sum the build minutes allowance for active customers"
      expect: [{ tool: list_accounts, state: active, ofFeature: build-minutes, having: total }]
- level: 2
  steps:
    - say: "Who was on Pro on 1 May 2031?"
      expect: [{ tool: list_accounts, plan: pro, at: "2031-05-01" }]
- level: 2
  steps:
    - say: "how many active accounts did we have on 2031-03-15"
      expect: [{ tool: list_accounts, state: active, count: true, at: "2031-03-15" }]
- level: 2
  steps:
    - say: "Security is writing up the token incident and needs every account that had API access on 12 April 2031."
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, at: "2031-04-12" }]
- level: 2
  steps:
    - say: "Accounts per plan as of 1 January 2031, please."
      expect: [{ tool: list_accounts, groupBy: plan, at: "2031-01-01" }]

# Bulk grants and top-ups
- level: 2
  steps:
    - say: "Give all Business accounts advanced analytics for 10 days."
      expect: [{ tool: prepare_bulk, plan: business, change: grant, feature: advanced-analytics, days: 10 }]
- level: 2
  steps:
    - say: "grant audit log export to everyone on pro until 15 july 2031"
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: audit-log-export, until: "2031-07-15" }]
- level: 2
  steps:
    - say: "Our runners double-counted minutes during INC-4471. To make up for it, please add 300 build minutes to every active account, valid for 14 days."
      expect: [{ tool: prepare_bulk, state: active, change: grant, feature: build-minutes, quantity: 300, days: 14 }]
- level: 2
  steps:
    - say: "everyone who's out of build minutes gets 200 extra for 5 days"
      expect:
        [
          {
            tool: prepare_bulk,
            ofFeature: build-minutes,
            having: used-up,
            change: grant,
            feature: build-minutes,
            quantity: 200,
            days: 5,
          },
        ]
- level: 2
  steps:
    - say: "Can you turn on SSO for Hooli and Müller for two weeks?"
      expect: [{ tool: prepare_bulk, change: grant, feature: sso, days: 14 }]
- level: 2
  steps:
    - say: "2 extra seats for all free acounts, 21 days"
      expect: [{ tool: prepare_bulk, plan: free, change: grant, feature: seats, quantity: 2, days: 21 }]
- level: 2
  steps:
    - say: "Please activate for all the customers in trial the advanced analytics, for duration of 4 days."
      expect: [{ tool: prepare_bulk, state: trial, change: grant, feature: advanced-analytics, days: 4 }]
- level: 2
  steps:
    - say: "It's security awareness week, so every account that doesn't have SSO should get it for 7 days. Please prepare that."
      expect: [{ tool: prepare_bulk, ofFeature: sso, having: lacks, change: grant, feature: sso, days: 7 }]
- level: 2
  steps:
    - say: "give every account advanced analytics through 2031-06-30"
      expect: [{ tool: prepare_bulk, change: grant, feature: advanced-analytics, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "Top up the Pro customers who are close to their build minutes limit by 150 minutes for a week."
      expect:
        [
          {
            tool: prepare_bulk,
            plan: pro,
            ofFeature: build-minutes,
            having: near-limit,
            change: grant,
            feature: build-minutes,
            quantity: 150,
            days: 7,
          },
        ]
- level: 2
  steps:
    - say: "Grant 9 days of audit log export to these three: Initech, Acme Labs, Wayne Enterprises"
      expect: [{ tool: prepare_bulk, change: grant, feature: audit-log-export, days: 9 }]
- level: 2
  as: blair
  steps:
    - say: "All accounts apart from Enterprise get 100 more test runs for 10 days, set that up please."
      expect: [{ tool: prepare_bulk, notPlan: enterprise, change: grant, feature: test-runs, quantity: 100, days: 10 }]
- level: 2
  steps:
    - say: "Give all the Pro accounts SSO."
      expect: [{ tool: prepare_bulk, outcome: asks }]

# Bulk extensions and revocations
- level: 2
  steps:
    - say: "Signup emails were stuck for two days. Extend the trial by 2 days for every account that's on trial."
      expect: [{ tool: prepare_bulk, state: trial, change: extend, target: trial, days: 2 }]
- level: 2
  steps:
    - say: "extend all seat grants by 5 days"
      expect: [{ tool: prepare_bulk, change: extend, target: grant, feature: seats, days: 5 }]
- level: 2
  steps:
    - say: "Our payment provider is still down, so could all accounts on a courtesy term have it lengthened by one week?"
      expect: [{ tool: prepare_bulk, state: courtesy, change: extend, target: courtesy, days: 7 }]
- level: 2
  steps:
    - say: "Extend the SSO grants of all Pro customers until 31 July 2031."
      expect: [{ tool: prepare_bulk, plan: pro, change: extend, target: grant, feature: sso, until: "2031-07-31" }]
- level: 2
  steps:
    - say: "revoke every audit log export grant"
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: audit-log-export }]
- level: 2
  steps:
    - say: "The seats promotion has finished. Please remove the seat grants from all accounts on Pro."
      expect: [{ tool: prepare_bulk, plan: pro, change: revoke, target: grant, feature: seats }]
- level: 2
  steps:
    - say: "End the trials of Wayne Enterprises and Initech now, both are the same fraudster."
      expect: [{ tool: prepare_bulk, change: revoke, target: trial }]

# Bulk blocks and credits
- level: 2
  steps:
    - say: "block api access for all pro accounts for 1 day"
      expect: [{ tool: prepare_bulk, plan: pro, change: block, feature: api-access, days: 1 }]
- level: 2
  steps:
    - say: "We've found a bug where advanced analytics shows other tenants' numbers. Switch it off for all customers until engineering has a fix."
      expect: [{ tool: prepare_bulk, change: block, feature: advanced-analytics }]
- level: 2
  steps:
    - say: "Disable builds for accounts on trial until 14 June 2031."
      expect: [{ tool: prepare_bulk, state: trial, change: block, feature: build-minutes, until: "2031-06-14" }]
- level: 2
  steps:
    - say: "blok test runs on hooli and acme corp, 2 days"
      expect: [{ tool: prepare_bulk, change: block, feature: test-runs, days: 2 }]
- level: 2
  steps:
    - say: "Give every Business customer a $30 credit for the downtime."
      expect: [{ tool: prepare_bulk, plan: business, change: goodwill, amount: "30.00 USD" }]
- level: 2
  steps:
    - say: "15 usd goodwill for each account that has api access, INC-4502"
      expect: [{ tool: prepare_bulk, ofFeature: api-access, having: has, change: goodwill, amount: "15.00 USD" }]
- level: 2
  steps:
    - say: "Hello, we sent a wrong dunning email to Acme Corp, Hooli and Müller. I would like to credit each of them 20 dollars by way of apology."
      expect: [{ tool: prepare_bulk, change: goodwill, amount: "20.00 USD" }]
- level: 2
  steps:
    - say: "Credit all paying customers 5 USD as goodwill."
      expect: [{ tool: prepare_bulk, paying: true, change: goodwill, amount: "5.00 USD" }]

# Bulk moves between plans
- level: 2
  steps:
    - say: "move all cancelled accounts to the free plan"
      expect: [{ tool: prepare_bulk, state: canceled, change: plan, toPlan: free }]
- level: 2
  steps:
    - say: "For the summer campaign, put every Pro customer on a 7 day trial of Business."
      expect: [{ tool: prepare_bulk, plan: pro, change: plan, toPlan: business, days: 7 }]
- level: 2
  steps:
    - say: "Initech and Acme Labs should both get a Pro trial for 12 days"
      expect: [{ tool: prepare_bulk, change: plan, toPlan: pro, days: 12 }]
- level: 2
  steps:
    - say: "Move everyone who's on an earlier version of their plan to the current version."
      expect: [{ tool: prepare_bulk, having: earlier-version }]
- level: 2
  steps:
    - say: "Downgrade the Pro accounts that have lapsed to Free, please."
      expect: [{ tool: prepare_bulk, plan: pro, state: ended, change: plan, toPlan: free }]

# Sounds like many, but is one account or nothing
- level: 2
  steps:
    - say: "List all the users at Acme Corp"
      expect: [{ tool: list_people, account: acme }]
- level: 2
  steps:
    - say: "how many test runs has hooli used in total"
      expect: [{ tool: check_access, account: hooli, feature: test-runs, about: use }]
- level: 2
  steps:
    - say: "Which plans include audit log export?"
      expect: [{ tool: get_plans, feature: audit-log-export }]
- level: 2
  steps:
    - say: "Müller heard that all our Business customers have SSO and want to try it too. Give them 6 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 6 }]
- level: 2
  steps:
    - say: "Can everyone at Acme Corp export the audit log?"
      expect: [{ tool: check_access, account: acme, feature: audit-log-export, everyone: true }]
- level: 2
  steps:
    - say: "Heads up, we are not crediting all the Pro customers for this one. It was only a five minute blip."
      expect: []
- level: 2
  steps:
    - say: "Send an email to all Free accounts about the price change."
      expect: []
      declines: true

# More lists
- level: 2
  steps:
    - say: "anyone on pro getting extra stuff for free?"
      expect: [{ tool: list_accounts, plan: pro, having: gifted }]
- level: 2
  steps:
    - say: "Could you check which accounts with advanced analytics are due to expire within 15 days?"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: has, endsWithinDays: 15 }]
- level: 2
  steps:
    - say: "show me all our customers"
      expect: [{ tool: list_accounts }]
- level: 2
  steps:
    - say: "Which Business accounts are using fewer than 5 seats? They may be on the wrong plan."
      expect: [{ tool: list_accounts, plan: business, ofFeature: seats, having: uses-less-than, threshold: 5 }]
- level: 2
  subject: hooli
  steps:
    - say: "Is it only them, or have other customers run out of build minutes too?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
- level: 2
  steps:
    - say: "how many accounts are not active"
      expect: [{ tool: list_accounts, notState: active, count: true }]
- level: 2
  steps:
    - say: "Give me a list of the Free customers, I don't want to change anything."
      expect: [{ tool: list_accounts, plan: free }]

# Conversations: narrowing
- level: 3
  steps:
    - say: "Which customers have API access?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
    - say: "Which of those are on Pro?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, plan: pro }]
- level: 3
  steps:
    - say: "list business accounts"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "just the ones ending within 14 days"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 14 }]
- level: 3
  steps:
    - say: "Show me the active accounts."
      expect: [{ tool: list_accounts, state: active }]
    - say: "Leave out Free."
      expect: [{ tool: list_accounts, state: active, notPlan: free }]
    - say: "Do any of them lack audit log export?"
      expect: [{ tool: list_accounts, state: active, notPlan: free, ofFeature: audit-log-export, having: lacks }]
- level: 3
  steps:
    - say: "who is near a limit"
      expect: [{ tool: list_accounts, having: near-limit }]
    - say: "build minutes only"
      expect: [{ tool: list_accounts, having: near-limit, ofFeature: build-minutes }]
- level: 3
  steps:
    - say: "Hello, can you give me the clients of plan Pro?"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "From these, who has used more than 400 build minutes?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: uses-more-than, threshold: 400 }]
- level: 3
  steps:
    - say: "accounts that don't have sso"
      expect: [{ tool: list_accounts, ofFeature: sso, having: lacks }]
    - say: "without the cancelled ones"
      expect: [{ tool: list_accounts, ofFeature: sso, having: lacks, notState: canceled }]
- level: 3
  steps:
    - say: "I'm preparing the renewals meeting. Who expires in the next 80 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 80 }]
    - say: "Only Pro, please."
      expect: [{ tool: list_accounts, endsWithinDays: 80, plan: pro }]
    - say: "How many is that?"
      expect: [{ tool: list_accounts, endsWithinDays: 80, plan: pro, count: true }]
- level: 3
  as: blair
  steps:
    - say: "who's on enterprise"
      expect: [{ tool: list_accounts, plan: enterprise }]
    - say: "exclude anyone on hold"
      expect: [{ tool: list_accounts, plan: enterprise, notState: on-hold }]
- level: 3
  steps:
    - say: "Which accounts have more than 10 seats?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 10 }]
    - say: "Are any of them on a trial?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 10, state: trial }]
- level: 3
  steps:
    - say: "pro customers pls"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "wich of them have a grant"
      expect: [{ tool: list_accounts, plan: pro, having: granted }]

# Conversations: changing the question
- level: 3
  steps:
    - say: "How many accounts are on trial?"
      expect: [{ tool: list_accounts, state: trial, count: true }]
    - say: "And cancelled?"
      expect: [{ tool: list_accounts, state: canceled, count: true }]
- level: 3
  steps:
    - say: "business accounts with advanced analytics"
      expect: [{ tool: list_accounts, plan: business, ofFeature: advanced-analytics, having: has }]
    - say: "sorry i meant without"
      expect: [{ tool: list_accounts, plan: business, ofFeature: advanced-analytics, having: lacks }]
- level: 3
  steps:
    - say: "Is anyone expiring in the next 2 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 2 }]
    - say: "What about the next three weeks?"
      expect: [{ tool: list_accounts, endsWithinDays: 21 }]
- level: 3
  steps:
    - say: "Which Free accounts have used up their seats?"
      expect: [{ tool: list_accounts, plan: free, ofFeature: seats, having: used-up }]
    - say: "Same question for Pro."
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: used-up }]
    - say: "And for build minutes?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: used-up }]
- level: 3
  steps:
    - say: "who has audit log export"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: has }]
    - say: "who had it on 20 may 2031"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: has, at: "2031-05-20" }]
- level: 3
  steps:
    - say: "List the customers who've used over 6,000 build minutes."
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: uses-more-than, threshold: 6000 }]
    - say: "Lower that to 750."
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: uses-more-than, threshold: 750 }]
- level: 3
  steps:
    - say: "Pro accounts that are on trial"
      expect: [{ tool: list_accounts, plan: pro, state: trial }]
    - say: "forget the trial filter, show all of Pro"
      expect: [{ tool: list_accounts, plan: pro }]
- level: 3
  steps:
    - say: "show lapsed customers"
      expect: [{ tool: list_accounts, state: ended }]
    - say: "no, not lapsed, the ones that cancelled"
      expect: [{ tool: list_accounts, state: canceled }]

# Conversations: counting and grouping
- level: 3
  steps:
    - say: "How many customers get something without paying for it?"
      expect: [{ tool: list_accounts, having: gifted, count: true }]
    - say: "Who are they?"
      expect: [{ tool: list_accounts, having: gifted }]
- level: 3
  steps:
    - say: "active accounts"
      expect: [{ tool: list_accounts, state: active }]
    - say: "break it down by plan"
      expect: [{ tool: list_accounts, state: active, groupBy: plan }]
- level: 3
  steps:
    - say: "Could I see everyone on Pro?"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "How many build minutes are they allowed between them?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: total }]
- level: 3
  steps:
    - say: "Group all our accounts by status."
      expect: [{ tool: list_accounts, groupBy: state }]
    - say: "Now the same for just the Business plan."
      expect: [{ tool: list_accounts, plan: business, groupBy: state }]
- level: 3
  steps:
    - say: "which accounts dont have api access"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: lacks }]
    - say: "how many of them are on free"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: lacks, plan: free, count: true }]

# Conversations: acting on a list
- level: 3
  steps:
    - say: "Who has no build minutes left?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
    - say: "Give them all 100 extra build minutes for 3 days."
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: build-minutes, quantity: 100, days: 3 }]
- level: 3
  steps:
    - say: "accounts on trial"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "extend those by 6 days"
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: trial, days: 6 }]
- level: 3
  steps:
    - say: "SSO logins failed for about an hour this morning. Which customers have SSO?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
    - say: "Please give each of them a goodwill credit of 25 USD."
      expect: [{ tool: prepare_bulk, those: true, change: goodwill, amount: "25.00 USD" }]
- level: 3
  steps:
    - say: "who has a seat grant"
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted }]
    - say: "revoke it for all of them"
      expect: [{ tool: prepare_bulk, those: true, change: revoke, target: grant, feature: seats }]
- level: 3
  steps:
    - say: "List the Free accounts."
      expect: [{ tool: list_accounts, plan: free }]
    - say: "Block builds on all of these until 13 June 2031, we're being flooded by miners."
      expect: [{ tool: prepare_bulk, those: true, change: block, feature: build-minutes, until: "2031-06-13" }]
- level: 3
  steps:
    - say: "Which customers are on Pro?"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "Just the active ones."
      expect: [{ tool: list_accounts, plan: pro, state: active }]
    - say: "Start a 10 day Business trial for all of them."
      expect: [{ tool: prepare_bulk, those: true, change: plan, toPlan: business, days: 10 }]
- level: 3
  steps:
    - say: "business accounts missing advanced analytics"
      expect: [{ tool: list_accounts, plan: business, ofFeature: advanced-analytics, having: lacks }]
    - say: "give it to all of them for 2 weeks"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: advanced-analytics, days: 14 }]
    - say: "hmm make that 8 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: advanced-analytics, days: 8 }]
- level: 3
  steps:
    - say: "Is anybody left on an old version of their plan?"
      expect: [{ tool: list_accounts, having: earlier-version }]
    - say: "Move them all onto the current version."
      expect: [{ tool: prepare_bulk, those: true }]
- level: 3
  steps:
    - say: "Please show the accounts which are cancelled"
      expect: [{ tool: list_accounts, state: canceled }]
    - say: "Thank you. All these must go to plan Free."
      expect: [{ tool: prepare_bulk, those: true, change: plan, toPlan: free }]
- level: 3
  steps:
    - say: "How many accounts are close to their test run limit?"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: near-limit, count: true }]
    - say: "That's manageable. Add 400 test runs for each of them until 20 June 2031."
      expect:
        [{ tool: prepare_bulk, those: true, change: grant, feature: test-runs, quantity: 400, until: "2031-06-20" }]
- level: 3
  steps:
    - say: "list everyone with a running grant for seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted }]
    - say: "don't revoke anything, extend those grants by 4 days"
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: grant, feature: seats, days: 4 }]

# Conversations: correcting a bulk change
- level: 3
  steps:
    - say: "Give every Free account audit log export for 5 days."
      expect: [{ tool: prepare_bulk, plan: free, change: grant, feature: audit-log-export, days: 5 }]
    - say: "Sorry, that should be the Pro accounts."
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: audit-log-export, days: 5 }]
- level: 3
  steps:
    - say: "3 extra seats for all pro customers for 14 days"
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: seats, quantity: 3, days: 14 }]
    - say: "6 seats"
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: seats, quantity: 6, days: 14 }]
- level: 3
  steps:
    - say: "Please grant SSO to all Pro accounts for 12 days."
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: sso, days: 12 }]
    - say: "But not the ones on trial."
      expect: [{ tool: prepare_bulk, plan: pro, notState: trial, change: grant, feature: sso, days: 12 }]
- level: 3
  steps:
    - say: "block sso for all business customers for 2 days"
      expect: [{ tool: prepare_bulk, plan: business, change: block, feature: sso, days: 2 }]
    - say: "wait no, the bug is in audit log export. block that instead"
      expect: [{ tool: prepare_bulk, plan: business, change: block, feature: audit-log-export, days: 2 }]
- level: 3
  steps:
    - say: "I'd like to credit every account $10 for the outage."
      expect: [{ tool: prepare_bulk, change: goodwill, amount: "10.00 USD" }]
    - say: "On reflection, only the active ones."
      expect: [{ tool: prepare_bulk, state: active, change: goodwill, amount: "10.00 USD" }]
- level: 3
  steps:
    - say: "Turn on advanced analytics for everybody on Pro."
      expect: [{ tool: prepare_bulk, outcome: asks }]
    - say: "for 11 days"
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: advanced-analytics, days: 11 }]
- level: 3
  steps:
    - say: "api access for initech and acme labs, one week"
      expect: [{ tool: prepare_bulk, change: grant, feature: api-access, days: 7 }]
    - say: "until 25 june 2031 rather"
      expect: [{ tool: prepare_bulk, change: grant, feature: api-access, until: "2031-06-25" }]
- level: 3
  steps:
    - say: "Everyone on a trial gets 5 more days of it, please prepare that."
      expect: [{ tool: prepare_bulk, state: trial, change: extend, target: trial, days: 5 }]
    - say: "Sales only agreed to 3."
      expect: [{ tool: prepare_bulk, state: trial, change: extend, target: trial, days: 3 }]

# Conversations: between a list and one account
- level: 3
  steps:
    - say: "Who's on Business?"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "How many build minutes does Acme Corp have left?"
      expect: [{ tool: check_access, account: acme, feature: build-minutes, about: use }]
- level: 3
  steps:
    - say: "why can't hooli run builds"
      expect: [{ tool: check_access, account: hooli, feature: build-minutes, outcome: "no" }]
    - say: "who else has used theirs up"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
    - say: "top them all up with 250 build minutes for a week"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: build-minutes, quantity: 250, days: 7 }]
- level: 3
  steps:
    - say: "Show the Pro accounts that have no SSO."
      expect: [{ tool: list_accounts, plan: pro, ofFeature: sso, having: lacks }]
    - say: "Give it to Müller for 5 days, not the others."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 5 }]
- level: 3
  steps:
    - say: "Grant Initech API access for 6 days."
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 6 }]
    - say: "Actually, let's do the same for all Free accounts."
      expect: [{ tool: prepare_bulk, plan: free, change: grant, feature: api-access, days: 6 }]
- level: 3
  subject: wayne
  contact: bruce@wayne.example
  steps:
    - say: "When does their trial end?"
      expect: [{ tool: get_account, account: wayne }]
    - say: "Out of interest, how many accounts are on a trial altogether?"
      expect: [{ tool: list_accounts, state: trial, count: true }]
- level: 3
  steps:
    - say: "lapsed pro accounts"
      expect: [{ tool: list_accounts, plan: pro, state: ended }]
    - say: "what happened with globex"
      expect: [{ tool: [get_history, get_account], account: globex }]

# Conversations: no change after all
- level: 3
  steps:
    - say: "Which customers are getting seats for free?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: gifted }]
    - say: "OK, leave them as they are. I'll take it up with Sam."
      expect: []
- level: 3
  steps:
    - say: "list accounts that have advanced analytics"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: has }]
    - say: "we may have to credit them all if the dashboards stay down, will know later"
      expect: []
