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
