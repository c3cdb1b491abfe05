# Written and labelled by a model.

# Questions: plans, states and endings
- level: 1
  steps:
    - say: "business accounts pls"
      expect: [{ tool: list_accounts, plan: business }]
- level: 1
  steps:
    - say: "Marketing wants to send an upgrade email on Thursday. Could you pull the customers that are on the Free plan?"
      expect: [{ tool: list_accounts, plan: free }]
- level: 1
  steps:
    - say: "show me every account thats not on Free"
      expect: [{ tool: list_accounts, notPlan: free }]
- level: 1
  steps:
    - say: "morning! anybody trialing with us at the moment?"
      expect: [{ tool: list_accounts, state: trial }]
- level: 1
  steps:
    - say: "Finance is chasing me about this. Which accounts are sitting on hold?"
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 1
  steps:
    - say: "need the cancelled custmers for a win-back campaign"
      expect: [{ tool: list_accounts, state: canceled }]
- level: 1
  steps:
    - say: "Please list the accounts that are currently on a courtesy term."
      expect: [{ tool: list_accounts, state: courtesy }]
- level: 1
  steps:
    - say: "whose subscription has already ended"
      expect: [{ tool: list_accounts, state: ended }]
- level: 1
  steps:
    - say: "which Business customers aren't active?"
      expect: [{ tool: list_accounts, plan: business, notState: active }]
- level: 1
  steps:
    - say: "pro accounts, leave out the trials"
      expect: [{ tool: list_accounts, plan: pro, notState: trial }]
- level: 1
  steps:
    - say: "I've got a quiet hour for outreach calls, who's expiring soon?"
      expect: [{ tool: list_accounts, endsWithinDays: 14 }]
- level: 1
  steps:
    - say: "Which Business subscriptions come to an end within the next 45 days?"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 45 }]
- level: 1
  steps:
    - say: "trials finishing in the next 7 days"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 7 }]

# Questions: features
- level: 1
  steps:
    - say: "We're rotating the signing cert on Friday and I have to warn people. Which customers have SAML?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
- level: 1
  steps:
    - say: "who all has advanced analytcs"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: has }]
- level: 1
  steps:
    - say: "any accounts that have audit log export but aren't on Business?"
      expect: [{ tool: list_accounts, notPlan: business, ofFeature: audit-log-export, having: has }]
- level: 1
  steps:
    - say: "accounts w/o api access"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: lacks }]
- level: 1
  steps:
    - say: "Sales asked for upsell leads. Which active Business customers don't have advanced analytics yet?"
      expect: [{ tool: list_accounts, plan: business, state: active, ofFeature: advanced-analytics, having: lacks }]
- level: 1
  steps:
    - say: "is anyone getting API access without paying for it?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: gifted }]
- level: 1
  steps:
    - say: "For the quarterly review, I would like to see every customer who is receiving something from us free of charge."
      expect: [{ tool: list_accounts, having: gifted }]
- level: 1
  steps:
    - say: "who's got a seat grant running rn"
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted }]
- level: 1
  steps:
    - say: "Taking over from the night shift. Show me the accounts with a running grant of any kind."
      expect: [{ tool: list_accounts, having: granted }]
- level: 1
  steps:
    - say: "which customers did we block API access for? just the blocks still in place"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: blocked }]
- level: 1
  steps:
    - say: "do any accounts have a feature blocked"
      expect: [{ tool: list_accounts, having: blocked }]
- level: 1
  steps:
    - say: "who is getting close to there build minutes cap"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: near-limit }]
- level: 1
  steps:
    - say: "I'd like to get ahead of the tickets for once. Any Pro customers at 80% or more of one of their limits?"
      expect: [{ tool: list_accounts, plan: pro, having: near-limit }]
- level: 1
  steps:
    - say: "which accounts have burned through all their test runs?"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: used-up }]
- level: 1
  steps:
    - say: "anyone maxed out on anything?"
      expect: [{ tool: list_accounts, having: used-up }]
- level: 1
  steps:
    - say: "customers with over 30 licenses"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 30 }]
- level: 1
  steps:
    - say: "Kindly list the accounts whose monthly allowance exceeds 5,000 build minutes."
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: more-than, threshold: 5000 }]
- level: 1
  steps:
    - say: "which pro accts get fewer than 1000 build minutes a month"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: less-than, threshold: 1000 }]
- level: 1
  steps:
    - say: "looking for small teams to interview, who has under 10 seats?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: less-than, threshold: 10 }]
- level: 1
  steps:
    - say: "add up the seats across all our Business customers for me"
      expect: [{ tool: list_accounts, plan: business, ofFeature: seats, having: total }]
- level: 1
  steps:
    - say: "Infra is doing capacity planning. What is the combined build minute allowance of all accounts?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: total }]
- level: 1
  steps:
    - say: "who's still grandfathered on the old Pro?"
      expect: [{ tool: list_accounts, plan: pro, having: earlier-version }]
- level: 1
  steps:
    - say: "Product would like to retire the legacy plan versions. Which customers remain on one?"
      expect: [{ tool: list_accounts, having: earlier-version }]

# Questions: counts and breakdowns
- level: 1
  steps:
    - say: "how many custoemrs on pro"
      expect: [{ tool: list_accounts, plan: pro, count: true }]
- level: 1
  steps:
    - say: "Just need a number for standup: how many accounts do we have altogether?"
      expect: [{ tool: list_accounts, count: true }]
- level: 1
  steps:
    - say: "# of accounts on trial?"
      expect: [{ tool: list_accounts, state: trial, count: true }]
- level: 1
  steps:
    - say: "How many of our active customers do not have single sign-on?"
      expect: [{ tool: list_accounts, state: active, ofFeature: sso, having: lacks, count: true }]
- level: 1
  steps:
    - say: "third ticket about stalled builds today. how many accounts are out of build minutes?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up, count: true }]
- level: 1
  steps:
    - say: "count the accounts expiring within 30 days"
      expect: [{ tool: list_accounts, endsWithinDays: 30, count: true }]
- level: 1
  steps:
    - say: "how many accounts are on something other than Business"
      expect: [{ tool: list_accounts, notPlan: business, count: true }]
- level: 1
  steps:
    - say: "What's the number of customers who have a build minutes grant running?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: granted, count: true }]
- level: 1
  steps:
    - say: "can I get our customer base split by plan? it's for a slide"
      expect: [{ tool: list_accounts, groupBy: plan }]
- level: 1
  steps:
    - say: "accounts per state"
      expect: [{ tool: list_accounts, groupBy: state }]
- level: 1
  steps:
    - say: "Please break the Pro accounts down by status."
      expect: [{ tool: list_accounts, plan: pro, groupBy: state }]
- level: 1
  steps:
    - say: "everyone with api access, grouped by plan"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, groupBy: plan }]
- level: 1
  steps:
    - say: "how many active accounts do we have on each plan?"
      expect: [{ tool: list_accounts, state: active, groupBy: plan }]

# Questions: past days
- level: 1
  steps:
    - say: "The auditors are asking which customers were on Business on 31 March 2031."
      expect: [{ tool: list_accounts, plan: business, at: "2031-03-31" }]
- level: 1
  steps:
    - say: "how many pro accounts did we have on jan 15 2031"
      expect: [{ tool: list_accounts, plan: pro, count: true, at: "2031-01-15" }]
- level: 1
  steps:
    - say: "Writing the postmortem for the login outage. Who had SSO on 2031-05-08?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, at: "2031-05-08" }]
- level: 1
  steps:
    - say: "accounts by plan as of December 31, 2030"
      expect: [{ tool: list_accounts, groupBy: plan, at: "2030-12-31" }]
- level: 1
  steps:
    - say: "who was in a trial on 27 may 2031?"
      expect: [{ tool: list_accounts, state: trial, at: "2031-05-27" }]
- level: 1
  steps:
    - say: "Which accounts were not on Free on 1 February 2031?"
      expect: [{ tool: list_accounts, notPlan: free, at: "2031-02-01" }]

# A list, then a narrowing
- level: 3
  steps:
    - say: "which customers have API access?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
    - say: "just the ones on Business"
      expect: [{ tool: list_accounts, plan: business, ofFeature: api-access, having: has }]
- level: 3
  steps:
    - say: "pull up everybody on pro"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "which of them are out of build minutes"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: used-up }]
- level: 3
  steps:
    - say: "I'm preparing renewal calls. Which accounts expire in the next 30 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 30 }]
    - say: "Please exclude the ones on trial."
      expect: [{ tool: list_accounts, endsWithinDays: 30, notState: trial }]
- level: 3
  steps:
    - say: "who doesnt have sso"
      expect: [{ tool: list_accounts, ofFeature: sso, having: lacks }]
    - say: "drop the free plan ones"
      expect: [{ tool: list_accounts, ofFeature: sso, having: lacks, notPlan: free }]
    - say: "and of those only active"
      expect: [{ tool: list_accounts, ofFeature: sso, having: lacks, notPlan: free, state: active }]
- level: 3
  steps:
    - say: "List all active accounts."
      expect: [{ tool: list_accounts, state: active }]
    - say: "Narrow that to those with more than 50 seats."
      expect: [{ tool: list_accounts, state: active, ofFeature: seats, having: more-than, threshold: 50 }]
- level: 3
  steps:
    - say: "hey, is anybody about to hit a limit?"
      expect: [{ tool: list_accounts, having: near-limit }]
    - say: "I only care about build minutes"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: near-limit }]
- level: 3
  steps:
    - say: "who do we have on the business plan"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "any of those ending within 2 weeks?"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 14 }]
- level: 3
  steps:
    - say: "My manager thinks we give too much away. Who's getting seats they don't pay for?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: gifted }]
    - say: "same list minus the trial accounts"
      expect: [{ tool: list_accounts, ofFeature: seats, having: gifted, notState: trial }]
- level: 3
  steps:
    - say: "Could I see the Pro customers, please?"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "Only those who are active."
      expect: [{ tool: list_accounts, plan: pro, state: active }]
    - say: "And which of these are still on an older version of the plan?"
      expect: [{ tool: list_accounts, plan: pro, state: active, having: earlier-version }]
- level: 3
  steps:
    - say: "who had api access on 10 April 2031"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, at: "2031-04-10" }]
    - say: "limit that to pro"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: api-access, having: has, at: "2031-04-10" }]
- level: 3
  steps:
    - say: "accounts missing advanced analytics"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: lacks }]
    - say: "how many of those are on Pro?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: advanced-analytics, having: lacks, count: true }]
- level: 3
  steps:
    - say: "which customers have hit one of their limits"
      expect: [{ tool: list_accounts, having: used-up }]
    - say: "buisness only pls"
      expect: [{ tool: list_accounts, plan: business, having: used-up }]
- level: 3
  steps:
    - say: "show accounts with more than 20 seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 20 }]
    - say: "without the ones on hold"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 20, notState: on-hold }]
    - say: "ok and which of them expire in the next 60 days"
      expect:
        [
          {
            tool: list_accounts,
            ofFeature: seats,
            having: more-than,
            threshold: 20,
            notState: on-hold,
            endsWithinDays: 60,
          },
        ]
- level: 3
  steps:
    - say: "Doing some housekeeping. Which accounts have grants running?"
      expect: [{ tool: list_accounts, having: granted }]
    - say: "keep only the Pro customers"
      expect: [{ tool: list_accounts, plan: pro, having: granted }]
- level: 3
  steps:
    - say: "everyone who isn't on the free plan"
      expect: [{ tool: list_accounts, notPlan: free }]
    - say: "out of those, who has no audit log export?"
      expect: [{ tool: list_accounts, notPlan: free, ofFeature: audit-log-export, having: lacks }]

# Changes: grants
- level: 2
  steps:
    - say: "give every Pro account advanced analytics for 14 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: advanced-analytics, days: 14 }]
- level: 2
  steps:
    - say: "The runners were down most of Saturday. Please grant all customers 500 extra build minutes, valid for 30 days."
      expect: [{ tool: prepare_bulk, change: grant, feature: build-minutes, quantity: 500, days: 30 }]
- level: 2
  steps:
    - say: "top up whoever ran out of build minutes with 300 more, good for 10 days"
      expect: [{ tool: prepare_bulk, change: grant, having: used-up, feature: build-minutes, quantity: 300, days: 10 }]
- level: 2
  steps:
    - say: "hooli and initech both want to test SSO, turn it on for the two of them for 3 weeks"
      expect: [{ tool: prepare_bulk, change: grant, feature: sso, days: 21 }]
- level: 2
  steps:
    - say: "For the summer promotion, please enable API access for all Free accounts through 30 June 2031."
      expect: [{ tool: prepare_bulk, change: grant, plan: free, feature: api-access, until: "2031-06-30" }]
- level: 2
  steps:
    - say: "everyone who has sso should get advanced analytics for 20 days, can u set that up"
      expect:
        [{ tool: prepare_bulk, change: grant, ofFeature: sso, having: has, feature: advanced-analytics, days: 20 }]
- level: 2
  steps:
    - say: "+5 seats for 7 days to all accounts on trial"
      expect: [{ tool: prepare_bulk, change: grant, state: trial, feature: seats, quantity: 5, days: 7 }]
- level: 2
  steps:
    - say: "It's audit season. Any Pro customer who doesn't have audit log export, let them have it for 30 days."
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, having: lacks, feature: audit-log-export, days: 30 }]
- level: 2
  steps:
    - say: "grant 200 extra test runs for two weeks to all acounts except the ones on Free"
      expect: [{ tool: prepare_bulk, change: grant, notPlan: free, feature: test-runs, quantity: 200, days: 14 }]

# Changes: extending and revoking
- level: 2
  steps:
    - say: "Onboarding emails never went out last week, so let's extend all running trials by 7 days."
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 7 }]
- level: 2
  steps:
    - say: "add 10 days to everybodys seat grants"
      expect: [{ tool: prepare_bulk, change: extend, target: grant, feature: seats, days: 10 }]
- level: 2
  steps:
    - say: "Please prolong every courtesy term by a further two weeks."
      expect: [{ tool: prepare_bulk, change: extend, target: courtesy, days: 14 }]
- level: 2
  steps:
    - say: "any trial that ends in the next 6 days, push it out by 5 days"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, endsWithinDays: 6, days: 5 }]
- level: 2
  steps:
    - say: "the promo's over, revoke the advanced analytics grants for all customers"
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: advanced-analytics }]
- level: 2
  steps:
    - say: "Legal has withdrawn the trial terms. Please end all trials immediately."
      expect: [{ tool: prepare_bulk, change: revoke, target: trial }]
- level: 2
  steps:
    - say: "take back the seat grants from all pro accts"
      expect: [{ tool: prepare_bulk, change: revoke, plan: pro, target: grant, feature: seats }]
- level: 2
  steps:
    - say: "finance says no more freebies. stop every courtesy term thats running"
      expect: [{ tool: prepare_bulk, change: revoke, target: courtesy }]

# Changes: blocks
- level: 2
  steps:
    - say: "We're seeing crypto miners again. Block build minutes on all Free accounts for 3 days."
      expect: [{ tool: prepare_bulk, change: block, plan: free, feature: build-minutes, days: 3 }]
- level: 2
  steps:
    - say: "block api access for anyone on trial, 5 days"
      expect: [{ tool: prepare_bulk, change: block, state: trial, feature: api-access, days: 5 }]
- level: 2
  steps:
    - say: "Security has found a flaw in the exporter. Please block audit log export for all Business customers until further notice."
      expect: [{ tool: prepare_bulk, change: block, plan: business, feature: audit-log-export }]
- level: 2
  steps:
    - say: "tokens leaked at Hooli, Soylent and Wayne Enterprises!! switch off API access for all three for 2 days"
      expect: [{ tool: prepare_bulk, change: block, feature: api-access, days: 2 }]
- level: 2
  steps:
    - say: "put a 1 week block on test runs for every account that has used up its build minutes"
      expect:
        [{ tool: prepare_bulk, change: block, ofFeature: build-minutes, having: used-up, feature: test-runs, days: 7 }]

# Changes: goodwill
- level: 2
  steps:
    - say: "$25 goodwill credit to each Business customer for yesterdays downtime"
      expect: [{ tool: prepare_bulk, change: goodwill, plan: business }]
- level: 2
  steps:
    - say: "We sent duplicate invoices this morning. As an apology, please credit every active account 10 USD."
      expect: [{ tool: prepare_bulk, change: goodwill, state: active }]
- level: 2
  steps:
    - say: "Acme Corp and Hooli each waited four days for a reply, ugh. give them both a $40 credit"
      expect: [{ tool: prepare_bulk, change: goodwill }]
- level: 2
  steps:
    - say: "logins were broken for 2 hrs, credit 30 dollars to everyone that has single sign on"
      expect: [{ tool: prepare_bulk, change: goodwill, ofFeature: sso, having: has }]
- level: 2
  steps:
    - say: "Kindly issue a goodwill credit of USD 15 to all Pro customers who are not on trial."
      expect: [{ tool: prepare_bulk, change: goodwill, plan: pro, notState: trial }]

# Changes: plans
- level: 2
  steps:
    - say: "put all free accounts on a 14 day trial of Pro"
      expect: [{ tool: prepare_bulk, change: plan, plan: free, toPlan: pro, days: 14 }]
- level: 2
  steps:
    - say: "Sales is running an upsell push. Can we let every active Pro customer try Business for 30 days?"
      expect: [{ tool: prepare_bulk, change: plan, plan: pro, state: active, toPlan: business, days: 30 }]
- level: 2
  steps:
    - say: "upgrade Hooli and Müller & Söhne to business"
      expect: [{ tool: prepare_bulk, change: plan, toPlan: business }]
- level: 2
  steps:
    - say: "Please move all customers who remain on a legacy version of their plan to Business."
      expect: [{ tool: prepare_bulk, change: plan, having: earlier-version, toPlan: business }]
- level: 2
  steps:
    - say: "downgrade evryone on Business to Pro"
      expect: [{ tool: prepare_bulk, change: plan, plan: business, toPlan: pro }]

# A list, then a change for those
- level: 3
  steps:
    - say: "who's running low on build minutes?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: near-limit }]
    - say: "ok give each of them 250 extra build minutes for 14 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: build-minutes, quantity: 250, days: 14 }]
- level: 3
  steps:
    - say: "Which Pro customers are without single sign-on?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: sso, having: lacks }]
    - say: "Thank you. Please grant SSO to all of those for 30 days."
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: sso, days: 30 }]
- level: 3
  steps:
    - say: "free tier accounts"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "2 extra seats for that whole list, thru july 15 2031"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: seats, quantity: 2, until: "2031-07-15" }]
- level: 3
  steps:
    - say: "I want to sweeten some renewals. Who expires in the next 20 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 20 }]
    - say: "Business plan only"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 20 }]
    - say: "great, those get 1000 bonus build minutes for 10 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: build-minutes, quantity: 1000, days: 10 }]
- level: 3
  steps:
    - say: "whos on a trial today"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "extend the trial for all of them by a week"
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: trial, days: 7 }]
- level: 3
  steps:
    - say: "Show me the customers that currently hold a grant of seats."
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted }]
    - say: "For each of those, please extend the seat grant by 15 days."
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: grant, feature: seats, days: 15 }]
- level: 3
  steps:
    - say: "any trials about to expire?"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 14 }]
    - say: "sales hasn't called them yet, so add 10 days to the trial for everyone listed"
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: trial, days: 10 }]
- level: 3
  steps:
    - say: "pro accounts with granted seats"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: granted }]
    - say: "those were never approved. revoke the seat grants on all of em"
      expect: [{ tool: prepare_bulk, those: true, change: revoke, target: grant, feature: seats }]
- level: 3
  steps:
    - say: "Which accounts are trialling Pro?"
      expect: [{ tool: list_accounts, plan: pro, state: trial }]
    - say: "End the trial for everybody in that list, please."
      expect: [{ tool: prepare_bulk, those: true, change: revoke, target: trial }]
- level: 3
  steps:
    - say: "which business accounts have audit log export"
      expect: [{ tool: list_accounts, plan: business, ofFeature: audit-log-export, having: has }]
    - say: "eng needs to patch it. block audit log export for these for 2 days"
      expect: [{ tool: prepare_bulk, those: true, change: block, feature: audit-log-export, days: 2 }]
- level: 3
  steps:
    - say: "The API is being hammered. Who has API access?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
    - say: "only the pro ones"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: api-access, having: has }]
    - say: "shut off API access for that lot for 1 day"
      expect: [{ tool: prepare_bulk, those: true, change: block, feature: api-access, days: 1 }]
- level: 3
  steps:
    - say: "who has no build minutes left"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
    - say: "our retry bug ate them. send each of those accounts a $20 credit"
      expect: [{ tool: prepare_bulk, those: true, change: goodwill }]
- level: 3
  steps:
    - say: "May I have a list of our active Business customers?"
      expect: [{ tool: list_accounts, plan: business, state: active }]
    - say: "Please apply a goodwill credit of 50 USD to each of them."
      expect: [{ tool: prepare_bulk, those: true, change: goodwill }]
- level: 3
  steps:
    - say: "anyone left on an old version of their plan?"
      expect: [{ tool: list_accounts, having: earlier-version }]
    - say: "lets thank them for sticking around, $10 goodwill apiece"
      expect: [{ tool: prepare_bulk, those: true, change: goodwill }]
- level: 3
  steps:
    - say: "The webinar was for our Free customers. Can you bring them up?"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "perfect, start a 21 day Pro trial for all of these"
      expect: [{ tool: prepare_bulk, those: true, change: plan, toPlan: pro, days: 21 }]
- level: 3
  steps:
    - say: "pro customers with more than 25 seats"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: more-than, threshold: 25 }]
    - say: "move them all up to Business"
      expect: [{ tool: prepare_bulk, those: true, change: plan, toPlan: business }]
- level: 3
  steps:
    - say: "list active pro accts"
      expect: [{ tool: list_accounts, plan: pro, state: active }]
    - say: "unlock advanced analytics for those for 7 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: advanced-analytics, days: 7 }]
    - say: "hm a week is stingy, do 21 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: advanced-analytics, days: 21 }]

# A change, then a correction
- level: 3
  steps:
    - say: "sso for all pro customers, 10 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: sso, days: 10 }]
    - say: "sorry, 20 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: sso, days: 20 }]
- level: 3
  steps:
    - say: "Please grant every Business account 2,000 additional build minutes for 14 days."
      expect: [{ tool: prepare_bulk, change: grant, plan: business, feature: build-minutes, quantity: 2000, days: 14 }]
    - say: "Correction: the approved figure is 1,500 minutes."
      expect: [{ tool: prepare_bulk, change: grant, plan: business, feature: build-minutes, quantity: 1500, days: 14 }]
- level: 3
  steps:
    - say: "give all customers advanced analytics for a week to celebrate the launch"
      expect: [{ tool: prepare_bulk, change: grant, feature: advanced-analytics, days: 7 }]
    - say: "oh wait, not the Free accounts"
      expect: [{ tool: prepare_bulk, change: grant, notPlan: free, feature: advanced-analytics, days: 7 }]
    - say: "and make it 12 days"
      expect: [{ tool: prepare_bulk, change: grant, notPlan: free, feature: advanced-analytics, days: 12 }]
- level: 3
  steps:
    - say: "Initech and Acme Labs need SSO for 15 days for a security review"
      expect: [{ tool: prepare_bulk, change: grant, feature: sso, days: 15 }]
    - say: "my bad, they asked for audit log export, not SSO"
      expect: [{ tool: prepare_bulk, change: grant, feature: audit-log-export, days: 15 }]
- level: 3
  steps:
    - say: "bump every trial by 3 more days"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 3 }]
    - say: "lead says go with 8 insted"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 8 }]
- level: 3
  steps:
    - say: "Revoke the build minutes grants on all Pro accounts."
      expect: [{ tool: prepare_bulk, change: revoke, plan: pro, target: grant, feature: build-minutes }]
    - say: "Apologies, I meant the seat grants."
      expect: [{ tool: prepare_bulk, change: revoke, plan: pro, target: grant, feature: seats }]
- level: 3
  steps:
    - say: "block test runs for all pro accounts for 4 days while we migrate the cluster"
      expect: [{ tool: prepare_bulk, change: block, plan: pro, feature: test-runs, days: 4 }]
    - say: "wrong cluster, it's the Business accounts not Pro"
      expect: [{ tool: prepare_bulk, change: block, plan: business, feature: test-runs, days: 4 }]
- level: 3
  steps:
    - say: "Syncs were delayed all weekend. Credit each Pro customer $12 as a sorry."
      expect: [{ tool: prepare_bulk, change: goodwill, plan: pro }]
    - say: "actually restrict that to the active ones"
      expect: [{ tool: prepare_bulk, change: goodwill, plan: pro, state: active }]
- level: 3
  steps:
    - say: "set up a 10 day Business trial for everybody on Free"
      expect: [{ tool: prepare_bulk, change: plan, plan: free, toPlan: business, days: 10 }]
    - say: "no hang on, the trial should be of Pro"
      expect: [{ tool: prepare_bulk, change: plan, plan: free, toPlan: pro, days: 10 }]
- level: 3
  steps:
    - say: "accounts close to their build minutes limit should get 400 more for 7 days"
      expect:
        [{ tool: prepare_bulk, change: grant, having: near-limit, feature: build-minutes, quantity: 400, days: 7 }]
    - say: "make that 600 minutes"
      expect:
        [{ tool: prepare_bulk, change: grant, having: near-limit, feature: build-minutes, quantity: 600, days: 7 }]
    - say: "and only if theyre on pro"
      expect:
        [
          {
            tool: prepare_bulk,
            change: grant,
            plan: pro,
            having: near-limit,
            feature: build-minutes,
            quantity: 600,
            days: 7,
          },
        ]
- level: 3
  steps:
    - say: "Please block API access for Hooli and Soylent for 10 days, pending the abuse review."
      expect: [{ tool: prepare_bulk, change: block, feature: api-access, days: 10 }]
    - say: "The review has been brought forward, so change that to 4 days."
      expect: [{ tool: prepare_bulk, change: block, feature: api-access, days: 4 }]
