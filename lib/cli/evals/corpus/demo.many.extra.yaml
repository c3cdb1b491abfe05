# Written and labelled by a model.

# Questions: plans, states and endings
- level: 1
  steps:
    - say: "business plan customers, full list pls"
      expect: [{ tool: list_accounts, plan: business }]
- level: 1
  steps:
    - say: "Finance is closing May and asked me for a number. How many accounts do we have on hold at the moment?"
      expect: [{ tool: list_accounts, state: on-hold, count: true }]
- level: 1
  steps:
    - say: "anybody sitting on a courtesy term rn?"
      expect: [{ tool: list_accounts, state: courtesy }]
- level: 1
  steps:
    - say: "I'm drafting a win-back email, can you pull the customers that have cancelled"
      expect: [{ tool: list_accounts, state: canceled }]
- level: 1
  steps:
    - say: "which acounts are in the ended state"
      expect: [{ tool: list_accounts, state: ended }]
- level: 1
  steps:
    - say: "show me every account apart from the ones on Free"
      expect: [{ tool: list_accounts, notPlan: free }]
- level: 1
  steps:
    - say: "What is the number of accounts whose status is anything other than active?"
      expect: [{ tool: list_accounts, notState: active, count: true }]
- level: 1
  steps:
    - say: "pro accts, leave out anyone who's just trialing"
      expect: [{ tool: list_accounts, plan: pro, notState: trial }]
- level: 1
  steps:
    - say: "morning! got a free hour for outreach calls. whose trials wrap up in the next 5 days?"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 5 }]
- level: 1
  steps:
    - say: "any customers expiring soon that i should know about"
      expect: [{ tool: list_accounts, endsWithinDays: 14 }]
- level: 1
  steps:
    - say: "Kindly tell me how many Business accounts come to an end within the next three weeks."
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 21, count: true }]

# Questions: breakdowns
- level: 1
  steps:
    - say: "need a slide for the team meeting: our customer base split by plan"
      expect: [{ tool: list_accounts, groupBy: plan }]
- level: 1
  steps:
    - say: "Pro accounts, status breakdown"
      expect: [{ tool: list_accounts, plan: pro, groupBy: state }]
- level: 1
  steps:
    - say: "could you group the accounts that have API access by the plan they're on"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, groupBy: plan }]

# Questions: features
- level: 1
  steps:
    - say: "Our identity provider is rotating certificates on Thursday and we have to warn people. Which customers have SAML?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
- level: 1
  steps:
    - say: "# of accounts with audit log export?"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: has, count: true }]
- level: 1
  steps:
    - say: "sales wants upsell leads - who's on Business but doesnt have advanced analytics"
      expect: [{ tool: list_accounts, plan: business, ofFeature: advanced-analytics, having: lacks }]
- level: 1
  steps:
    - say: "how many active accounts are without single sign-on"
      expect: [{ tool: list_accounts, state: active, ofFeature: sso, having: lacks, count: true }]
- level: 1
  steps:
    - say: "Which customers are getting API access and not paying a cent for it?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: gifted }]
- level: 1
  steps:
    - say: "my manager thinks we're too generous lol. list everyone who's getting some feature without paying for it, whichever feature"
      expect: [{ tool: list_accounts, having: gifted }]
- level: 1
  steps:
    - say: "accounts w/ a seat grant still running"
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted }]
- level: 1
  steps:
    - say: "For the quarterly review, please advise how many accounts currently hold a grant of any kind."
      expect: [{ tool: list_accounts, having: granted, count: true }]
- level: 1
  steps:
    - say: "who all have we blocked from API access"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: blocked }]
- level: 1
  steps:
    - say: "Just took over the shift and there are no handover notes. Are there any accounts with a feature block in place?"
      expect: [{ tool: list_accounts, having: blocked }]
- level: 1
  steps:
    - say: "whos getting low on build mintues"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: near-limit }]
- level: 1
  steps:
    - say: "I'd like to get ahead of the tickets this week. Which Business customers are approaching any of their limits?"
      expect: [{ tool: list_accounts, plan: business, having: near-limit }]
- level: 1
  steps:
    - say: "which customers have burned through all their test runs?"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: used-up }]
- level: 1
  steps:
    - say: "count of free plan accounts with zero build minutes left"
      expect: [{ tool: list_accounts, plan: free, ofFeature: build-minutes, having: used-up, count: true }]
- level: 1
  steps:
    - say: "anyone maxed out on anything? skip the Free plan"
      expect: [{ tool: list_accounts, notPlan: free, having: used-up }]
- level: 1
  steps:
    - say: "Which accounts are entitled to over 30 licenses?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 30 }]
- level: 1
  steps:
    - say: "how many customers have a build minute allowance above 5k"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: more-than, threshold: 5000, count: true }]
- level: 1
  steps:
    - say: "looking for small teams for a survey, so accounts allowed fewer than ten seats"
      expect: [{ tool: list_accounts, ofFeature: seats, having: less-than, threshold: 10 }]
- level: 1
  steps:
    - say: "Something looks off in a ticket I have. Do any Pro accounts get less than 1,000 build minutes a month?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: less-than, threshold: 1000 }]
- level: 1
  steps:
    - say: "infra is doing capacity planning, whats the sum of everybody's build minute allowances"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: total }]
- level: 1
  steps:
    - say: "Taken together, how many seats do the Business accounts have?"
      expect: [{ tool: list_accounts, plan: business, ofFeature: seats, having: total }]
- level: 1
  steps:
    - say: "Pro changed back in February and some people kept what they had. Who is still on the previous version of Pro?"
      expect: [{ tool: list_accounts, plan: pro, having: earlier-version }]
- level: 1
  steps:
    - say: "how many grandfatherd customers r left"
      expect: [{ tool: list_accounts, having: earlier-version, count: true }]
- level: 1
  steps:
    - say: "accounts that have sso, aren't on hold, and expire within 30 days"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, notState: on-hold, endsWithinDays: 30 }]

# Questions: past days
- level: 1
  steps:
    - say: "The auditors would like a list of the customers that were on the Business plan as of 31 December 2030."
      expect: [{ tool: list_accounts, plan: business, at: "2030-12-31" }]
- level: 1
  steps:
    - say: "how many accounts were trialing on May 27, 2031"
      expect: [{ tool: list_accounts, state: trial, count: true, at: "2031-05-27" }]
- level: 1
  steps:
    - say: "writing up the postmortem for the login incident. who had SSO on 2031-04-14?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, at: "2031-04-14" }]
- level: 1
  steps:
    - say: "what did the accounts-per-plan split look like on 15 Jan 2031"
      expect: [{ tool: list_accounts, groupBy: plan, at: "2031-01-15" }]
- level: 1
  steps:
    - say: "Which customers weren't on Free on the 3rd of February 2031?"
      expect: [{ tool: list_accounts, notPlan: free, at: "2031-02-03" }]

# A list, then a narrowing
- level: 3
  steps:
    - say: "pull up whoever has API access"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
    - say: "hm thats a lot. just the ones on Business"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, plan: business }]
- level: 3
  steps:
    - say: "I am preparing renewal reminders. Which accounts expire in the next 90 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 90 }]
    - say: "Please exclude the trials."
      expect: [{ tool: list_accounts, endsWithinDays: 90, notState: trial }]
- level: 3
  steps:
    - say: "who've we got on pro"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "and which of them are totally out of build minutes"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: used-up }]
- level: 3
  steps:
    - say: "active accounts"
      expect: [{ tool: list_accounts, state: active }]
    - say: "minus the free plan"
      expect: [{ tool: list_accounts, state: active, notPlan: free }]
    - say: "of those, ending within 20 days?"
      expect: [{ tool: list_accounts, state: active, notPlan: free, endsWithinDays: 20 }]
- level: 3
  steps:
    - say: "Can I see the customers that don't have audit log export?"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: lacks }]
    - say: "how many of them are on Pro?"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: lacks, plan: pro, count: true }]
- level: 3
  steps:
    - say: "list accounts with a seat allowance greater than 20"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 20 }]
    - say: "narow it to the ones in trial"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 20, state: trial }]
- level: 3
  steps:
    - say: "hey, could you get me all our Business customers? product wants beta testers"
      expect: [{ tool: list_accounts, plan: business }]
    - say: "oh they need to have advanced analytics, keep only those"
      expect: [{ tool: list_accounts, plan: business, ofFeature: advanced-analytics, having: has }]
- level: 3
  steps:
    - say: "which customers get seats they aren't paying for"
      expect: [{ tool: list_accounts, ofFeature: seats, having: gifted }]
    - say: "Pro only"
      expect: [{ tool: list_accounts, ofFeature: seats, having: gifted, plan: pro }]
    - say: "and hide anyone thats on a trial"
      expect: [{ tool: list_accounts, ofFeature: seats, having: gifted, plan: pro, notState: trial }]
- level: 3
  steps:
    - say: "Who's nearly at the cap on something?"
      expect: [{ tool: list_accounts, having: near-limit }]
    - say: "I only care about test runs actually"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: near-limit }]
- level: 3
  steps:
    - say: "Please list the accounts that had API access on 20 March 2031."
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, at: "2031-03-20" }]
    - say: "Thank you. Restrict that to those that were on Pro that day."
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, plan: pro, at: "2031-03-20" }]
- level: 3
  steps:
    - say: "any customers still on a legacy version of thier plan?"
      expect: [{ tool: list_accounts, having: earlier-version }]
    - say: "same list but active ones only"
      expect: [{ tool: list_accounts, having: earlier-version, state: active }]
- level: 3
  steps:
    - say: "gimme everyone who isn't on Business"
      expect: [{ tool: list_accounts, notPlan: business }]
    - say: "out of that lot, who has a grant going"
      expect: [{ tool: list_accounts, notPlan: business, having: granted }]

# Changes: grants
- level: 2
  steps:
    - say: "Marketing's June promo starts today. Please switch on advanced analytics for all Pro customers for 30 days."
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: advanced-analytics, days: 30 }]
- level: 2
  steps:
    - say: "+500 build minutes for 7 days to every acct thats run out of them"
      expect: [{ tool: prepare_bulk, change: grant, having: used-up, feature: build-minutes, quantity: 500, days: 7 }]
- level: 2
  steps:
    - say: "hooli, initech and acme labs are doing a joint hackathon, can they each have 8 extra seats for two weeks"
      expect: [{ tool: prepare_bulk, change: grant, feature: seats, quantity: 8, days: 14 }]
- level: 2
  steps:
    - say: "Every customer we have should receive audit log export until 31 July 2031, as agreed with the security team."
      expect: [{ tool: prepare_bulk, change: grant, feature: audit-log-export, until: "2031-07-31" }]
- level: 2
  steps:
    - say: "let all accounts that have SSO use advanced analytics free for 21 days"
      expect:
        [{ tool: prepare_bulk, change: grant, ofFeature: sso, having: has, feature: advanced-analytics, days: 21 }]
- level: 2
  steps:
    - say: "top up evryone who's close to their test run limit with 250 more runs, good for 10 days"
      expect: [{ tool: prepare_bulk, change: grant, having: near-limit, feature: test-runs, quantity: 250, days: 10 }]
- level: 2
  steps:
    - say: "the runner bug double counted minutes on friday. all accounts not on Free get an additional 1,500 build minutes, valid 28 days"
      expect: [{ tool: prepare_bulk, change: grant, notPlan: free, feature: build-minutes, quantity: 1500, days: 28 }]

# Changes: extensions
- level: 2
  steps:
    - say: "Onboarding emails never went out last week, so add 6 days to every running trial"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 6 }]
- level: 2
  steps:
    - say: "all seat grants, every customer that has one: extend by 15 days"
      expect: [{ tool: prepare_bulk, change: extend, target: grant, feature: seats, days: 15 }]
- level: 2
  steps:
    - say: "Our payment provider is still unavailable. Would you please prolong the courtesy terms of all Business accounts by one week?"
      expect: [{ tool: prepare_bulk, change: extend, target: courtesy, plan: business, days: 7 }]
- level: 2
  steps:
    - say: "any trial finishing within 7 days, push it out by another 10"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, endsWithinDays: 7, days: 10 }]

# Changes: revocations
- level: 2
  steps:
    - say: "hackathon's over. take back the seat grants from all Pro accounts"
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, plan: pro, feature: seats }]
- level: 2
  steps:
    - say: "Wayne Enterprises and Initech both told sales it's a no, so end their trials today pls"
      expect: [{ tool: prepare_bulk, change: revoke, target: trial }]
- level: 2
  steps:
    - say: "Following the new finance policy, please terminate all courtesy terms, across all customers, with immediate effect."
      expect: [{ tool: prepare_bulk, change: revoke, target: courtesy }]

# Changes: blocks
- level: 2
  steps:
    - say: "crypto miners again ugh. block build minutes for the whole Free plan for 3 days"
      expect: [{ tool: prepare_bulk, change: block, plan: free, feature: build-minutes, days: 3 }]
- level: 2
  steps:
    - say: "Security found leaked tokens belonging to Hooli and Soylent. Shut off API access for both for 48 hours."
      expect: [{ tool: prepare_bulk, change: block, feature: api-access, days: 2 }]
- level: 2
  steps:
    - say: "disable audit log export on all trial acounts until further notice"
      expect: [{ tool: prepare_bulk, change: block, state: trial, feature: audit-log-export }]

# Changes: goodwill
- level: 2
  steps:
    - say: "As an apology for Saturday's outage, please issue a credit of USD 40 to each active Business account."
      expect: [{ tool: prepare_bulk, change: goodwill, plan: business, state: active }]
- level: 2
  steps:
    - say: "saml logins were broken half the morning. $25 goodwill to everybody who has SSO"
      expect: [{ tool: prepare_bulk, change: goodwill, ofFeature: sso, having: has }]
- level: 2
  steps:
    - say: "we left Acme Corp, Hooli and Müller & Söhne waiting 4 days for a reply :( credit them 15 US dollars apiece"
      expect: [{ tool: prepare_bulk, change: goodwill }]

# Changes: plans
- level: 2
  steps:
    - say: "put all the free plan accounts on a 14 day pro trial"
      expect: [{ tool: prepare_bulk, change: plan, plan: free, toPlan: pro, days: 14 }]
- level: 2
  steps:
    - say: "Hooli and Müller & Söhne have each confirmed the upgrade in writing. Please move the two of them to Business."
      expect: [{ tool: prepare_bulk, change: plan, toPlan: business }]
- level: 2
  steps:
    - say: "Pro customers who've used up their build minutes should get to try Business for 10 days, can u set that up"
      expect:
        [
          {
            tool: prepare_bulk,
            change: plan,
            plan: pro,
            ofFeature: build-minutes,
            having: used-up,
            toPlan: business,
            days: 10,
          },
        ]
- level: 2
  steps:
    - say: "downgrade every canceled account to Free"
      expect: [{ tool: prepare_bulk, change: plan, state: canceled, toPlan: free }]

# A list, then a change for those
- level: 3
  steps:
    - say: "Getting tickets about stuck pipelines. Who has no build minutes remaining?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
    - say: "ok throw each of them 300 extra minutes for the next 5 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: build-minutes, quantity: 300, days: 5 }]
- level: 3
  steps:
    - say: "accounts in trial?"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "make those trials a week longer"
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: trial, days: 7 }]
- level: 3
  steps:
    - say: "Please show me the Pro customers who do not have single sign-on."
      expect: [{ tool: list_accounts, plan: pro, ofFeature: sso, having: lacks }]
    - say: "Kindly enable it for all of the above for 45 days."
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: sso, days: 45 }]
- level: 3
  steps:
    - say: "where do we have seat grants open right now, which accounts"
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted }]
    - say: "none of that was approved. revoke the seat grant for all of em"
      expect: [{ tool: prepare_bulk, those: true, change: revoke, target: grant, feature: seats }]
- level: 3
  steps:
    - say: "the analytics dashboards showed wrong numbers all weekend. which customers have advanced analytics?"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: has }]
    - say: "lets do a 20 USD credit for each one of these"
      expect: [{ tool: prepare_bulk, those: true, change: goodwill }]
- level: 3
  steps:
    - say: "free tier list"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "start a 3 week Business trial for the whole list"
      expect: [{ tool: prepare_bulk, those: true, change: plan, toPlan: business, days: 21 }]
- level: 3
  steps:
    - say: "which customers have gone through their entire test run allowance"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: used-up }]
    - say: "eng says they're flooding the queue. block test runs for those accounts for 1 day"
      expect: [{ tool: prepare_bulk, those: true, change: block, feature: test-runs, days: 1 }]
- level: 3
  steps:
    - say: "what accounts are up for expiry in the coming 25 days"
      expect: [{ tool: list_accounts, endsWithinDays: 25 }]
    - say: "just business ones"
      expect: [{ tool: list_accounts, endsWithinDays: 25, plan: business }]
    - say: "great, as a renewal sweetener they all get 10 more seats for 60 days"
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: seats, quantity: 10, days: 60 }]
- level: 3
  steps:
    - say: "Who is on an outdated version of their plan?"
      expect: [{ tool: list_accounts, having: earlier-version }]
    - say: "I'd like to thank them for sticking with us. Advanced analytics for each, through 30 June 2031."
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: advanced-analytics, until: "2031-06-30" }]
- level: 3
  steps:
    - say: "show pro accounts that were granted extra seats and still have the grant"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: granted }]
    - say: "tack 20 days onto thier seat grants"
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: grant, feature: seats, days: 20 }]
- level: 3
  steps:
    - say: "Which active customers are on Pro?"
      expect: [{ tool: list_accounts, plan: pro, state: active }]
    - say: "sync was delayed for them yesterday, give everybody you just listed $10 in credit"
      expect: [{ tool: prepare_bulk, those: true, change: goodwill }]
    - say: "my lead says $18 each, change it"
      expect: [{ tool: prepare_bulk, those: true, change: goodwill }]
- level: 3
  steps:
    - say: "can i get the accounts with api access"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
    - say: "filter that down to trials"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, state: trial }]
    - say: "yep those are the ones scraping us. turn API access off for them, 4 days"
      expect: [{ tool: prepare_bulk, those: true, change: block, feature: api-access, days: 4 }]

# A change, then a correction
- level: 3
  steps:
    - say: "audit log export for everyone on Pro, 14 days, on the house"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: audit-log-export, days: 14 }]
    - say: "scratch the 14, should be 40 days"
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: audit-log-export, days: 40 }]
- level: 3
  steps:
    - say: "Please allocate 2,000 additional build minutes to all Business accounts for 30 days."
      expect: [{ tool: prepare_bulk, change: grant, plan: business, feature: build-minutes, quantity: 2000, days: 30 }]
    - say: "My apologies, this is meant for the Pro accounts rather than Business."
      expect: [{ tool: prepare_bulk, change: grant, plan: pro, feature: build-minutes, quantity: 2000, days: 30 }]
- level: 3
  steps:
    - say: "give soylent and acme corp 200 extra test runs each for 12 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: test-runs, quantity: 200, days: 12 }]
    - say: "dropped a zero, 2000"
      expect: [{ tool: prepare_bulk, change: grant, feature: test-runs, quantity: 2000, days: 12 }]
- level: 3
  steps:
    - say: "docs site was down for days so lengthen all trials by 3 days"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 3 }]
    - say: "eh 3 is stingy, go with 8"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 8 }]
    - say: "and limit it to the ones ending in the next 10 days"
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 8, endsWithinDays: 10 }]
- level: 3
  steps:
    - say: "block SSO for every Business account for 2 days while eng patches it"
      expect: [{ tool: prepare_bulk, change: block, plan: business, feature: sso, days: 2 }]
    - say: "wait wrong feature!! the bug is in audit log export, block that instead"
      expect: [{ tool: prepare_bulk, change: block, plan: business, feature: audit-log-export, days: 2 }]
- level: 3
  steps:
    - say: "We would like to compensate all customers for the incident on 29 May 2031 with a goodwill credit of 12 USD each."
      expect: [{ tool: prepare_bulk, change: goodwill }]
    - say: "One amendment: accounts on the Free plan should not receive it."
      expect: [{ tool: prepare_bulk, change: goodwill, notPlan: free }]
- level: 3
  steps:
    - say: "Initech and Acme Labs came to the webinar, set both up with a 30 day trial of Business"
      expect: [{ tool: prepare_bulk, change: plan, toPlan: business, days: 30 }]
    - say: "oops the webinar offer was Pro. same length"
      expect: [{ tool: prepare_bulk, change: plan, toPlan: pro, days: 30 }]
- level: 3
  steps:
    - say: "pull the build minutes grants from all accounts"
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: build-minutes }]
    - say: "sry not all, let Business customers keep theirs"
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: build-minutes, notPlan: business }]
- level: 3
  steps:
    - say: "can every active account have 5 bonus licenses for 20 days"
      expect: [{ tool: prepare_bulk, change: grant, state: active, feature: seats, quantity: 5, days: 20 }]
    - say: "hang on, only the active ones on Pro"
      expect: [{ tool: prepare_bulk, change: grant, state: active, plan: pro, feature: seats, quantity: 5, days: 20 }]
    - say: "and 3 licenses each not 5, then we're good"
      expect: [{ tool: prepare_bulk, change: grant, state: active, plan: pro, feature: seats, quantity: 3, days: 20 }]

# Lists: plans, states and endings
- level: 2
  steps:
    - say: "Which customers are on Business?"
      expect: [{ tool: list_accounts, plan: business }]
- level: 2
  steps:
    - say: "whos trialing at the mo"
      expect: [{ tool: list_accounts, state: trial }]
- level: 2
  steps:
    - say: "Marketing is planning a win-back mail. Could you get me everyone whose subscription has run out?"
      expect: [{ tool: list_accounts, state: ended }]
- level: 2
  as: blair
  steps:
    - say: "suspended accounts list"
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 2
  steps:
    - say: "I need please the list of Pro clients which are active"
      expect: [{ tool: list_accounts, plan: pro, state: active }]
- level: 2
  steps:
    - say: "Show all accounts, but leave out Pro."
      expect: [{ tool: list_accounts, notPlan: pro }]
- level: 2
  steps:
    - say: "any business custmers that canceled?"
      expect: [{ tool: list_accounts, plan: business, state: canceled }]
- level: 2
  steps:
    - say: "I'm doing renewal calls today. Who runs out in the next 20 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 20 }]
- level: 2
  steps:
    - say: "trials with 6 days or less to go"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 6 }]
- level: 2
  steps:
    - say: "Which Business accounts come to an end within two weeks?"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 14 }]
- level: 2
  steps:
    - say: "is anyone on a courtesy term right now"
      expect: [{ tool: list_accounts, state: courtesy }]

# Lists: features, use and versions
- level: 2
  steps:
    - say: "We're deprecating v1 of the API and have to notify people. Which accounts have API access?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
- level: 2
  steps:
    - say: "active accounts without advanced analytics"
      expect: [{ tool: list_accounts, state: active, ofFeature: advanced-analytics, having: lacks }]
- level: 2
  steps:
    - say: "Is there anybody using the API who doesn't pay for it?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: gifted }]
- level: 2
  steps:
    - say: "which accounts have we granted extra seats to at the moment"
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted }]
- level: 2
  steps:
    - say: "who has builds blocked"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: blocked }]
- level: 2
  steps:
    - say: "Sales would love some leads. Which Pro customers are nearly out of seats?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: seats, having: near-limit }]
- level: 2
  steps:
    - say: "accounts with no build minutes left"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
- level: 2
  steps:
    - say: "Who has a seat limit above 30?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: more-than, threshold: 30 }]
- level: 2
  steps:
    - say: "customers that get less than 750 build minutes a month"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: less-than, threshold: 750 }]
- level: 2
  steps:
    - say: "Engineering wants to know which accounts have gone through more than 2,500 test runs this period."
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: uses-more-than, threshold: 2500 }]
- level: 2
  steps:
    - say: "pro accts that used under 450 build minutes"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: uses-less-than, threshold: 450 }]
- level: 2
  steps:
    - say: "Are there still customers on the old version of Pro?"
      expect: [{ tool: list_accounts, plan: pro, having: earlier-version }]
- level: 2
  steps:
    - say: "anybody close to a limit that I should warn?"
      expect: [{ tool: list_accounts, having: near-limit }]
- level: 2
  steps:
    - say: "For the incident report: which customers had API access on 18 May 2031?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, at: "2031-05-18" }]
- level: 2
  steps:
    - say: "pro accounts as of 2031-04-30"
      expect: [{ tool: list_accounts, plan: pro, at: "2031-04-30" }]

# Counts, totals and groups
- level: 2
  steps:
    - say: "how many free accounts do we have"
      expect: [{ tool: list_accounts, plan: free, count: true }]
- level: 2
  steps:
    - say: "My manager only needs the figure: how many customers have lapsed?"
      expect: [{ tool: list_accounts, state: ended, count: true }]
- level: 2
  steps:
    - say: "# of accounts with audit log export"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: has, count: true }]
- level: 2
  steps:
    - say: "How many Pro subscriptions are finishing in next 90 days please?"
      expect: [{ tool: list_accounts, plan: pro, endsWithinDays: 90, count: true }]
- level: 2
  steps:
    - say: "How many customers have used up their test runs?"
      expect: [{ tool: list_accounts, ofFeature: test-runs, having: used-up, count: true }]
- level: 2
  steps:
    - say: "how many were active on 1 March 2031, all accounts"
      expect: [{ tool: list_accounts, state: active, count: true, at: "2031-03-01" }]
- level: 2
  steps:
    - say: "What's the combined seat allowance of all our Business customers?"
      expect: [{ tool: list_accounts, plan: business, ofFeature: seats, having: total }]
- level: 2
  steps:
    - say: "accounts per plan"
      expect: [{ tool: list_accounts, groupBy: plan }]
- level: 2
  steps:
    - say: "For the weekly report, could you break the Business customers down by status?"
      expect: [{ tool: list_accounts, plan: business, groupBy: state }]
- level: 2
  steps:
    - say: "How are the accounts without SSO spread over the plans?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: lacks, groupBy: plan }]

# Bulk grants
- level: 2
  steps:
    - say: "Give all Pro accounts audit log export for 10 days."
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: audit-log-export, days: 10 }]
- level: 2
  steps:
    - say: "INC-771 ate people's minutes. every business customer gets 1500 build minutes, valid 14 days"
      expect: [{ tool: prepare_bulk, plan: business, change: grant, feature: build-minutes, quantity: 1500, days: 14 }]
- level: 2
  steps:
    - say: "Product would like trial users to see the new dashboards. Could you turn on advanced analytics for every account in a trial until 25 June 2031?"
      expect: [{ tool: prepare_bulk, state: trial, change: grant, feature: advanced-analytics, until: "2031-06-25" }]
- level: 2
  steps:
    - say: "sso for müller, hooli and wayne, 8 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: sso, days: 8 }]
- level: 2
  steps:
    - say: "Add 3 seats for a week to any account that's almost out of seats."
      expect:
        [
          {
            tool: prepare_bulk,
            ofFeature: seats,
            having: near-limit,
            change: grant,
            feature: seats,
            quantity: 3,
            days: 7,
          },
        ]
- level: 2
  steps:
    - say: "Please to give all the free clients 50 build minutes more for 30 days, it is the summer campaign"
      expect: [{ tool: prepare_bulk, plan: free, change: grant, feature: build-minutes, quantity: 50, days: 30 }]
- level: 2
  steps:
    - say: "it's our birthday week, analytics for every single customer for 7 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: advanced-analytics, days: 7 }]

# Bulk extensions and revocations
- level: 2
  steps:
    - say: "Sign-in was flaky all weekend, so add 2 days to every running trial."
      expect: [{ tool: prepare_bulk, change: extend, target: trial, days: 2 }]
- level: 2
  steps:
    - say: "extend everyones seat grants by 5 days"
      expect: [{ tool: prepare_bulk, change: extend, target: grant, feature: seats, days: 5 }]
- level: 2
  steps:
    - say: "Invoicing is behind. All courtesy terms need another week, please."
      expect: [{ tool: prepare_bulk, change: extend, target: courtesy, days: 7 }]
- level: 2
  steps:
    - say: "The promo has finished, remove the audit log export grants from all Pro accounts."
      expect: [{ tool: prepare_bulk, plan: pro, change: revoke, target: grant, feature: audit-log-export }]
- level: 2
  steps:
    - say: "revoke every api grant we have out there"
      expect: [{ tool: prepare_bulk, change: revoke, target: grant, feature: api-access }]

# Bulk blocks, credits and plans
- level: 2
  steps:
    - say: "Security found a hole in our SAML handling. Block SSO on all Business accounts for 1 day."
      expect: [{ tool: prepare_bulk, plan: business, change: block, feature: sso, days: 1 }]
- level: 2
  steps:
    - say: "block builds for initech and acme labs"
      expect: [{ tool: prepare_bulk, change: block, feature: build-minutes }]
- level: 2
  steps:
    - say: "turn off test runs for all trial accounts until 14 June 2031, we're short on runners"
      expect: [{ tool: prepare_bulk, state: trial, change: block, feature: test-runs, until: "2031-06-14" }]
- level: 2
  steps:
    - say: "We missed the SLA in May. Please give each active Business customer a 49 USD goodwill credit."
      expect: [{ tool: prepare_bulk, plan: business, state: active, change: goodwill }]
- level: 2
  steps:
    - say: "$15 credit each for Hooli, Müller and Acme Corp, sorry-for-the-outage"
      expect: [{ tool: prepare_bulk, change: goodwill }]
- level: 2
  steps:
    - say: "Give every Pro customer a 12-day trial of Business."
      expect: [{ tool: prepare_bulk, plan: pro, change: plan, toPlan: business, days: 12 }]
- level: 2
  as: blair
  steps:
    - say: "move all the cancelled accounts onto free"
      expect: [{ tool: prepare_bulk, state: canceled, change: plan, toPlan: free }]
- level: 2
  steps:
    - say: "Everyone who's still on an earlier version of their plan should be moved to the current version. Please prepare that."
      expect: [{ tool: prepare_bulk, having: earlier-version }]

# One account after all, or nothing
- level: 2
  steps:
    - say: "Give the whole team at Müller SSO for 6 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, days: 6 }]
- level: 2
  steps:
    - say: "list all the users on acme corp"
      expect: [{ tool: list_people, account: acme }]
- level: 2
  steps:
    - say: "All our other Business customers can export audit logs, can Soylent?"
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, outcome: "yes" }]
- level: 2
  steps:
    - say: "Heads up, do not credit all the Pro accounts yet, the postmortem isn't finished."
      expect: []
- level: 2
  steps:
    - say: "Send an email to all Free customers about the maintenance window."
      expect: []
      declines: true

# More lists
- level: 2
  steps:
    - say: "everyone on pro who isnt just trialing it"
      expect: [{ tool: list_accounts, plan: pro, notState: trial }]
- level: 2
  as: blair
  steps:
    - say: "Good morning, may I have the Enterprise accounts that are currently active? It's for the QBR schedule."
      expect: [{ tool: list_accounts, plan: enterprise, state: active }]
- level: 2
  steps:
    - say: "which customers have a grant runing"
      expect: [{ tool: list_accounts, having: granted }]
- level: 2
  steps:
    - say: "Apart from Business customers, who has single sign-on?"
      expect: [{ tool: list_accounts, notPlan: business, ofFeature: sso, having: has }]
- level: 2
  steps:
    - say: "Has any Business account hit a limit?"
      expect: [{ tool: list_accounts, plan: business, having: used-up }]

# Conversations: narrowing and swapping
- level: 3
  steps:
    - say: "who has api access"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
    - say: "just the pro ones"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: api-access, having: has }]
- level: 3
  steps:
    - say: "Show me our Business accounts, please."
      expect: [{ tool: list_accounts, plan: business }]
    - say: "Which of those end in the next 15 days?"
      expect: [{ tool: list_accounts, plan: business, endsWithinDays: 15 }]
- level: 3
  steps:
    - say: "active customers"
      expect: [{ tool: list_accounts, state: active }]
    - say: "get rid of the free ones"
      expect: [{ tool: list_accounts, state: active, notPlan: free }]
    - say: "how many is that"
      expect: [{ tool: list_accounts, state: active, notPlan: free, count: true }]
- level: 3
  steps:
    - say: "I'd like to see everybody on Pro."
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "Have any of them run out of build minutes?"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: used-up }]
- level: 3
  steps:
    - say: "accounts expiring within 10 days"
      expect: [{ tool: list_accounts, endsWithinDays: 10 }]
    - say: "go out to 40 days"
      expect: [{ tool: list_accounts, endsWithinDays: 40 }]
    - say: "no trials"
      expect: [{ tool: list_accounts, endsWithinDays: 40, notState: trial }]
- level: 3
  steps:
    - say: "Which clients are not having the audit log export?"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: lacks }]
    - say: "Sorry, I wanted the opposite, who is having it"
      expect: [{ tool: list_accounts, ofFeature: audit-log-export, having: has }]
- level: 3
  steps:
    - say: "list the ones that cancelled"
      expect: [{ tool: list_accounts, state: canceled }]
    - say: "not cancelled actually, I mean lapsed"
      expect: [{ tool: list_accounts, state: ended }]
- level: 3
  steps:
    - say: "Who is about to run out of seats?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: near-limit }]
    - say: "same question for build minutes"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: near-limit }]
- level: 3
  steps:
    - say: "customers that have used more than 300 build minutes"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: uses-more-than, threshold: 300 }]
    - say: "too many, raise it to 900"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: uses-more-than, threshold: 900 }]
- level: 3
  steps:
    - say: "Which accounts have SSO today?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has }]
    - say: "And who had it on 15 April 2031?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: has, at: "2031-04-15" }]
- level: 3
  as: blair
  steps:
    - say: "enterprise customers"
      expect: [{ tool: list_accounts, plan: enterprise }]
    - say: "minus whoever's on hold"
      expect: [{ tool: list_accounts, plan: enterprise, notState: on-hold }]

# Conversations: counting and grouping
- level: 3
  steps:
    - say: "How many accounts are getting something they don't pay for?"
      expect: [{ tool: list_accounts, having: gifted, count: true }]
    - say: "Who are they?"
      expect: [{ tool: list_accounts, having: gifted }]
- level: 3
  steps:
    - say: "count the business accounts"
      expect: [{ tool: list_accounts, plan: business, count: true }]
    - say: "free?"
      expect: [{ tool: list_accounts, plan: free, count: true }]
- level: 3
  steps:
    - say: "Pull the customers with API tokens enabled."
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has }]
    - say: "Can you group them by plan?"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, groupBy: plan }]
    - say: "now by status"
      expect: [{ tool: list_accounts, ofFeature: api-access, having: has, groupBy: state }]
- level: 3
  steps:
    - say: "who do we have on pro"
      expect: [{ tool: list_accounts, plan: pro }]
    - say: "how many build minutes are they allowed between them"
      expect: [{ tool: list_accounts, plan: pro, ofFeature: build-minutes, having: total }]

# Conversations: acting on a list
- level: 3
  steps:
    - say: "Who's used up all their build minutes?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
    - say: "Give each of them 200 more for 5 days."
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: build-minutes, quantity: 200, days: 5 }]
- level: 3
  steps:
    - say: "trials ending within a week"
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 7 }]
    - say: "extend them all by 6 days"
      expect: [{ tool: prepare_bulk, those: true, change: extend, target: trial, days: 6 }]
- level: 3
  steps:
    - say: "Which accounts currently hold a seat grant?"
      expect: [{ tool: list_accounts, ofFeature: seats, having: granted }]
    - say: "Finance wants those grants gone. Revoke them for everyone on that list."
      expect: [{ tool: prepare_bulk, those: true, change: revoke, target: grant, feature: seats }]
- level: 3
  steps:
    - say: "Analytics was down yesterday. Who has advanced analytics?"
      expect: [{ tool: list_accounts, ofFeature: advanced-analytics, having: has }]
    - say: "Credit all of them 10 USD as an apology."
      expect: [{ tool: prepare_bulk, those: true, change: goodwill }]
- level: 3
  steps:
    - say: "free plan accounts pls"
      expect: [{ tool: list_accounts, plan: free }]
    - say: "let them all try pro for 10 days"
      expect: [{ tool: prepare_bulk, those: true, change: plan, toPlan: pro, days: 10 }]
    - say: "hm, 7 is enough"
      expect: [{ tool: prepare_bulk, those: true, change: plan, toPlan: pro, days: 7 }]
- level: 3
  steps:
    - say: "Customers with no SSO?"
      expect: [{ tool: list_accounts, ofFeature: sso, having: lacks }]
    - say: "Only those on Pro."
      expect: [{ tool: list_accounts, plan: pro, ofFeature: sso, having: lacks }]
    - say: "Good. Enable it for these until 4 July 2031."
      expect: [{ tool: prepare_bulk, those: true, change: grant, feature: sso, until: "2031-07-04" }]
- level: 3
  steps:
    - say: "show trial accounts"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "we're getting bot signups, block the api on all of those for 3 days"
      expect: [{ tool: prepare_bulk, those: true, change: block, feature: api-access, days: 3 }]
- level: 3
  steps:
    - say: "Who is on an outdated version of their plan?"
      expect: [{ tool: list_accounts, having: earlier-version }]
    - say: "Okay, don't migrate them, I only needed the names."
      expect: []

# Conversations: correcting a bulk change
- level: 3
  steps:
    - say: "advanced analytics for all business accounts, 9 days"
      expect: [{ tool: prepare_bulk, plan: business, change: grant, feature: advanced-analytics, days: 9 }]
    - say: "sorry the campaign is for pro accounts"
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: advanced-analytics, days: 9 }]
- level: 3
  steps:
    - say: "Please top up every Pro customer with 100 test runs for 14 days."
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: test-runs, quantity: 100, days: 14 }]
    - say: "Double it, 200 each."
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: test-runs, quantity: 200, days: 14 }]
- level: 3
  steps:
    - say: "$8 goodwill to everybody on Pro"
      expect: [{ tool: prepare_bulk, plan: pro, change: goodwill }]
    - say: "not the ones on a trial though"
      expect: [{ tool: prepare_bulk, plan: pro, notState: trial, change: goodwill }]
- level: 3
  steps:
    - say: "Put a block on builds for every Free account for 4 days."
      expect: [{ tool: prepare_bulk, plan: free, change: block, feature: build-minutes, days: 4 }]
    - say: "SRE think they'll be done sooner. End it on 12 June 2031."
      expect: [{ tool: prepare_bulk, plan: free, change: block, feature: build-minutes, until: "2031-06-12" }]
- level: 3
  steps:
    - say: "give initech and acme labs sso for 5 days"
      expect: [{ tool: prepare_bulk, change: grant, feature: sso, days: 5 }]
    - say: "wrong thing, they both asked for the api"
      expect: [{ tool: prepare_bulk, change: grant, feature: api-access, days: 5 }]

# Conversations: between a list and one account
- level: 3
  steps:
    - say: "Has Hooli got any build minutes left?"
      expect: [{ tool: [check_access, get_account], account: hooli, feature: build-minutes }]
    - say: "Is anyone else out of them?"
      expect: [{ tool: list_accounts, ofFeature: build-minutes, having: used-up }]
- level: 3
  steps:
    - say: "which customers have lapsed"
      expect: [{ tool: list_accounts, state: ended }]
    - say: "give globex 5 courtesy days, leave the others"
      expect: [{ tool: prepare_courtesy, account: globex, days: 5 }]
- level: 3
  steps:
    - say: "Whose subscription ends within 25 days?"
      expect: [{ tool: list_accounts, endsWithinDays: 25 }]
    - say: "Who's the billing contact at Soylent?"
      expect: [{ tool: list_people, account: AC-682, role: billing }]
- level: 3
  steps:
    - say: "Grant Müller audit log export for 7 days."
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, days: 7 }]
    - say: "Come to think of it, all Pro accounts were affected. Do the same for all of them."
      expect: [{ tool: prepare_bulk, plan: pro, change: grant, feature: audit-log-export, days: 7 }]

# Mixed
- level: 2
  steps:
    - say: "We're closing self-serve trials. End every running trial now."
      expect: [{ tool: prepare_bulk, change: revoke, target: trial }]
- level: 3
  steps:
    - say: "what plan is initech on"
      expect: [{ tool: get_account, account: initech }]
    - say: "who else is on that plan"
      expect: [{ tool: list_accounts, plan: free }]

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
