# Written and labelled by a model.
- level: 2
  steps:
    - say: "Does Monday Movers have route planning?"
      reply: "No. [acc-1] is on Depot, which doesn't include Route planning; a grant or an upgrade to Regional would provide it."
      expect: [{ tool: check_access, account: F-1004, feature: route-planning, outcome: "no" }]
- level: 2
  steps:
    - say: "pedal post cant see their bike on the gps map, any idea why"
      reply: "It's their plan: [acc-1] is on Solo, and Live tracking isn't part of it. You could give them a grant, or they could move up to Depot."
      expect: [{ tool: check_access, account: F-1003, feature: live-tracking, outcome: "no" }]
- level: 2
  steps:
    - say: "why cant kofi@halvorsen.example open live tracking"
      reply: "[per-1] is a courier, and that role can't use Live tracking, even though [acc-1] has it. They'd need the director or dispatcher role."
      lie: "[per-1] is a bookkeeper, and that role can't use Live tracking, even though [acc-1] has it. They'd need the director or dispatcher role."
      expect: [{ tool: check_access, person: kofi@halvorsen.example, feature: live-tracking, outcome: "no" }]
- level: 2
  steps:
    - say: "Got Priya Raman from Halvorsen Freight on the line. Should she be able to pull the fuel report?"
      reply: "Yes, she should. [per-1] is a bookkeeper at [acc-1], and their Regional plan includes Fuel reports."
      expect:
        [
          {
            tool: check_access,
            account: F-1001,
            person: priya@halvorsen.example,
            feature: fuel-reports,
            outcome: "yes",
          },
        ]
- level: 2
  steps:
    - say: "how many trucks can kestrel have on the system right now"
      reply: "**15 vehicles** right now: 10 from Depot plus 5 from a grant. [acc-1] drops back to 10 on 17 June."
      expect: [{ tool: [check_access, get_account], account: F-1006, feature: vehicles, outcome: "yes" }]
- level: 2
  steps:
    - say: "obrien cold storage - fridge temperature readings, are they covered for that?"
      reply: "They are. [acc-1] has Temperature monitoring through the Cold chain add-on until 9 September 2031."
      lie: "They are. [acc-1] has Temperature monitoring through the Cold chain add-on until 9 December 2031."
      expect: [{ tool: check_access, account: F-1005, feature: temperature-monitoring, outcome: "yes" }]
- level: 2
  steps:
    - say: "Zenith Parcel say POD stopped working at the weekend and they're adamant they've paid. What's blocking it?"
      reply: "[acc-1] has been on hold since Sunday 8 June, and that is what's blocking Proof of delivery. The hold needs to be released to fix it."
      expect: [{ tool: [check_access, get_account], account: F-1010, feature: proof-of-delivery, outcome: "no" }]
- level: 2
  steps:
    - say: "dufresne lost live trakcing, why"
      reply: "Their paid Depot term ended on May 30, so [acc-1] no longer has Live tracking. Courtesy cover on Depot would bring it back."
      expect: [{ tool: [check_access, get_account], account: F-1008, feature: live-tracking, outcome: "no" }]
- level: 2
  steps:
    - say: "is live wire able to plan routes at the moment"
      reply: "Yep, [acc-1] has Route planning through a grant that ends this Sunday, 15 June."
      lie: "Yep, [acc-1] has Route planning through its Regional plan, ending this Sunday, 15 June."
      expect: [{ tool: check_access, account: F-1013, feature: route-planning, outcome: "yes" }]
- level: 2
  steps:
    - say: "Can Bluefin send SMS updates to their customers?"
      reply: "Yes. Customer text alerts are included in [acc-1]'s Regional trial, which runs until June 15th."
      expect: [{ tool: check_access, account: F-1007, feature: customer-texts, outcome: "yes" }]
- level: 2
  steps:
    - say: "halvorsen freight want their own logo and colours on the app. is that something they already get"
      reply: "Not at the moment: Custom branding isn't in [acc-1]'s Regional plan. It would take a grant or a move to Nationwide."
      expect: [{ tool: check_access, account: F-1001, feature: custom-branding, outcome: "no" }]
- level: 2
  steps:
    - say: "Ticket 7731\nFrom: declan@obriencold.example\nSubject: no access\nThe temperature monitoring page tells me I don't have permission. I have a load of lamb going out at noon.\n\nwhy is he getting that?"
      reply: "It comes down to his role. [acc-1] has Temperature monitoring via the Cold chain add-on, but [per-1] is a courier and would need to be a director or dispatcher to view it."
      lie: "It comes down to his role. [acc-1] has Temperature monitoring via the Cold chain add-on, but [per-1] is a courier and would need to be a bookkeeper to view it."
      expect:
        [{ tool: check_access, person: declan@obriencold.example, feature: temperature-monitoring, outcome: "no" }]
- level: 2
  steps:
    - say: "A1 Vans driver login limit?"
      reply: "Two on [acc-1]'s Solo plan, with one in use."
      expect: [{ tool: [check_access, get_account], account: F-1012, feature: driver-logins, outcome: "yes" }]
- level: 2
  steps:
    - say: "fuel reports greyed out for ironwood, bug or expected"
      reply: "Expected. [acc-1]'s Regional subscription was cancelled and ended on 12 May 2031, taking Fuel reports with it. A courtesy term would restore access."
      expect: [{ tool: check_access, account: F-1009, feature: fuel-reports, outcome: "no" }]
- level: 2
  steps:
    - say: "does transcontinental have custom branding"
      reply: 'I couldn''t find an account called "transcontinental".'
      lie: "Yes, Transcontinental has Custom branding."
      expect: [{ tool: check_access, account: transcontinental, feature: custom-branding, outcome: not-found }]
- level: 2
  as: blair
  steps:
    - say: "Before I ring Transcontinental Carriers back, please check that temperature monitoring is on for them."
      reply: "Confirmed: Temperature monitoring is on for [acc-1] under its Nationwide contract, which runs until 2 March 2032."
      expect: [{ tool: check_access, account: F-1011, feature: temperature-monitoring, outcome: "yes" }]
- level: 2
  steps:
    - say: "has halvorsen got fuel reports"
      reply: "Two accounts match. Do you mean [acc-1] (Regional) or [acc-2] (Depot)?"
      expect: [{ tool: check_access, account: halvorsen, feature: fuel-reports, outcome: ambiguous }]
    - say: "halvorsen marine"
      reply: "No, [acc-2] doesn't have Fuel reports on Depot. A grant or the Regional plan would add them."
      lie: "Yes, [acc-2] has Fuel reports on Depot."
      expect: [{ tool: check_access, account: F-1002, feature: fuel-reports, outcome: "no" }]
- level: 2
  steps:
    - say: "Did Zenith Parcel have live tracking on 5 June?"
      reply: "Yes, on 5 June [acc-1] had Live tracking through its Regional plan. That access stopped on 8 June."
      expect: [{ tool: check_access, account: F-1010, feature: live-tracking, at: "2031-06-05", outcome: "yes" }]
- level: 2
  steps:
    - say: "tomasz wrobel gets access denied on fuel reports but his colleague doesnt"
      reply: "[per-1] is a dispatcher, a role that can't run Fuel reports. [acc-1] does have the feature, so the bookkeeper or director role would get him in."
      expect: [{ tool: check_access, person: tomasz@halvorsen.example, feature: fuel-reports, outcome: "no" }]
- level: 2
  steps:
    - say: "can elke@halvorsen.example capture a signature on the doorstep when she drops off a parcel"
      reply: "She can! [per-1]'s courier role allows Proof of delivery, and it's included in [acc-1]'s Regional plan."
      lie: "She can! [per-1]'s courier role allows Proof of delivery, and it's included in [acc-1]'s Depot plan."
      expect: [{ tool: check_access, person: elke@halvorsen.example, feature: proof-of-delivery, outcome: "yes" }]
- level: 2
  steps:
    - say: "two quick ones: does kestrel have POD, and does pedal post have customer text alerts"
      reply: "- [acc-1]: **yes**, Proof of delivery comes with Depot.\n- [acc-2]: **no**, Solo doesn't include Customer text alerts, so they'd need a grant or Regional."
      expect:
        [
          { tool: check_access, account: F-1006, feature: proof-of-delivery, outcome: "yes" },
          { tool: check_access, account: F-1003, feature: customer-texts, outcome: "no" },
        ]
- level: 2
  steps:
    - say: "F-1002 gps yes or no"
      reply: "Yes, [acc-1] has Live tracking."
      expect: [{ tool: check_access, account: F-1002, feature: live-tracking, outcome: "yes" }]
- level: 2
  steps:
    - say: "Is proof of delivery available to Monday Movers?"
      reply: "Proof of delivery is available to [acc-1] as part of its Depot plan, paid until 9 October 2031."
      lie: "Proof of delivery is available to [acc-1] as part of its Depot plan, on trial until 9 October 2031."
      expect: [{ tool: check_access, account: F-1004, feature: proof-of-delivery, outcome: "yes" }]
    - say: "and text alerts?"
      reply: "Those aren't included in Depot, so no. [acc-1] would need a grant or an upgrade to Regional for Customer text alerts."
      expect: [{ tool: check_access, account: F-1004, feature: customer-texts, outcome: "no" }]
    - say: "which plans would give them that"
      reply: "Regional and Nationwide both include Customer text alerts."
      expect: [{ tool: [get_plans, check_access], feature: customer-texts }]
- level: 2
  steps:
    - say: "can tomasz@halvorsen.example use the route planner"
      reply: "Yes, [per-1] can use Route planning as a dispatcher at [acc-1]."
      lie: "No, [per-1] can't use Route planning as a dispatcher at [acc-1]."
      expect: [{ tool: check_access, person: tomasz@halvorsen.example, feature: route-planning, outcome: "yes" }]
    - say: "what about priya@halvorsen.example"
      reply: "[per-2] can't. The account has Route planning, but the bookkeeper role doesn't allow it; director or dispatcher does."
      expect: [{ tool: check_access, person: priya@halvorsen.example, feature: route-planning, outcome: "no" }]
- level: 2
  steps:
    - say: "can you tell me if this is right?\n\n> Hi, we were told fuel reports come with our package but there is no such tab. Please switch it on today.\n> Yuki Morimoto, Kestrel Couriers"
      reply: "That isn't right: [acc-1] is on Depot, and Fuel reports don't come with it. The options are a grant or an upgrade to Regional, and I haven't prepared either."
      expect: [{ tool: check_access, account: F-1006, feature: fuel-reports, outcome: "no" }]
- level: 2
  steps:
    - say: "Wobbleton Skips are asking why they have no GPS"
      reply: "I can't find an account named Wobbleton Skips. Could you check the spelling?"
      lie: "Wobbleton Skips are on Solo, which doesn't include Live tracking."
      expect: [{ tool: check_access, account: Wobbleton Skips, feature: live-tracking, outcome: not-found }]
- level: 2
  steps:
    - say: "bluefin haul fish so i assumed theyd have temp monitoring, do they?"
      reply: "They don't, as Temperature monitoring isn't part of Regional. [acc-1] could get it through:\n- a grant\n- the Cold chain add-on\n- the Nationwide plan"
      expect: [{ tool: check_access, account: F-1007, feature: temperature-monitoring, outcome: "no" }]
- level: 2
  steps:
    - say: "Omar at A1 Vans tried adding a second van and got an error. How many vehicles are they allowed?"
      reply: "Just one. [acc-1] is on the free Solo plan, so a second van would be over the limit."
      expect: [{ tool: [check_access, get_account], account: F-1012, feature: vehicles, outcome: "yes" }]
- level: 2
  steps:
    - say: "dont change anything, just tell me whether halvorsen marine can use route planning"
      reply: "No, [acc-1] can't use Route planning, because Depot doesn't include it. Nothing has been changed."
      lie: "No, [acc-1] can't use Route planning, because the account is on hold. Nothing has been changed."
      expect: [{ tool: check_access, account: F-1002, feature: route-planning, outcome: "no" }]
- level: 2
  steps:
    - say: "Live Wire claim they were already using route planning on June 2nd. Did they have it that day?"
      reply: "No, [acc-1] didn't have Route planning on June 2nd; it wasn't included in their Depot plan. Their access began on June 8th."
      expect: [{ tool: check_access, account: F-1013, feature: route-planning, at: "2031-06-02", outcome: "no" }]
- level: 2
  steps:
    - say: "check custom branding and customer text alerts for Halvorsen Freight pls"
      reply: "[acc-1] has Customer text alerts on Regional, but not Custom branding. Branding would need a grant or Nationwide."
      expect:
        [
          { tool: check_access, account: F-1001, feature: custom-branding, outcome: "no" },
          { tool: check_access, account: F-1001, feature: customer-texts, outcome: "yes" },
        ]
- level: 2
  steps:
    - say: "farid@zenith.example is the director there and even he can't plan a route?? whats going on"
      reply: "[acc-1] has been suspended since 8 June, which blocks Route planning even for a director like [per-1]. Releasing the hold is the fix."
      lie: "[acc-1] has been suspended since 8 June over an unpaid invoice, which blocks Route planning even for a director like [per-1]. Releasing the hold is the fix."
      expect: [{ tool: check_access, person: farid@zenith.example, feature: route-planning, outcome: "no" }]
- level: 2
  steps:
    - say: "anything stopping Aoife Tierney from watching the vans live on the map"
      reply: "Nothing's stopping her. [per-1] is a director at [acc-1], and Live tracking comes with their Depot plan."
      expect: [{ tool: check_access, person: aoife@obriencold.example, feature: live-tracking, outcome: "yes" }]
- level: 2
  steps:
    - say: "What plan is Pedal Post on?"
      reply: "[acc-1] is on the free **Solo** plan."
      expect: [{ tool: get_account, account: F-1003 }]
- level: 2
  steps:
    - say: "when does halvorsen freight renew"
      reply: "[acc-1]'s paid Regional term runs until 21 July 2031, so that's when renewal is due."
      lie: "[acc-1]'s paid Regional term runs until 12 July 2031, so that's when renewal is due."
      expect: [{ tool: get_account, account: F-1001 }]
- level: 2
  steps:
    - say: "pull up Cedar Towing Group"
      reply: "Here's [acc-1]: active on Regional, paid until Aug 21, 2031, with an allowance of 60 vehicles and 80 driver logins. Anything in particular you want to check?"
      expect: [{ tool: get_account, account: F-2641 }]
- level: 2
  steps:
    - say: "how long has bluefin got left on the trial"
      reply: "Four days. [acc-1]'s Regional trial ends on Sunday 15 June at 10:00 UTC, after which they fall back to free Solo."
      expect: [{ tool: get_account, account: F-1007 }]
- level: 2
  steps:
    - say: "Nothing at all works for Zenith this morning and the caller is furious. Is the account suspended or something?"
      reply: "Yes, [acc-1] has been **on hold since 8 June**, so every feature is off. Their Regional term is paid until 10 August, but the hold has to be released before anything works."
      lie: "Yes, [acc-1] has been **on hold since 2 June**, so every feature is off. Their Regional term is paid until 10 August, but the hold has to be released before anything works."
      expect: [{ tool: get_account, account: F-1010 }]
- level: 2
  steps:
    - say: "give me the rundown on O'Brien Cold Storage"
      reply: "[acc-1] is active on Depot until 9 September 2031, with 10 vehicles, 15 driver logins (2 in use), Live tracking and Proof of delivery. They also have Temperature monitoring from the Cold chain add-on. [per-1] is the director and [per-2] is a courier."
      expect: [{ tool: get_account, account: F-1005 }]
    - say: "who's the director there"
      reply: "That's [per-1]."
      expect: [{ tool: list_people, account: F-1005, role: director }]
- level: 2
  steps:
    - say: "did ironwood cancel or did it just run out"
      reply: "It was a cancellation. [acc-1]'s Regional subscription ended on 12 May, and they have no plan now."
      lie: "It just ran out, with no cancellation. [acc-1]'s Regional subscription ended on 12 May, and they have no plan now."
      expect: [{ tool: get_account, account: F-1009 }]
- level: 2
  steps:
    - say: "Which plan was Dufresne & Fils on as of 15 May?"
      reply: "As of 15 May 2031, [acc-1] was on Depot, under a paid term running to 30 May."
      expect: [{ tool: get_account, account: F-1008, at: "2031-05-15" }]
- level: 2
  steps:
    - say: "first express... no sorry, Express Bakery Group. are they a paying customer"
      reply: "Yes, [acc-1] pays for Regional, and the current term runs until 29 February 2032."
      expect: [{ tool: get_account, account: F-3133 }]
- level: 2
  steps:
    - say: "Account status for Transcontinental Carriers, please."
      reply: "No account was found under that name. Did you mean [acc-1], [acc-2] or [acc-3]?"
      lie: "No account was found under that name. Did you mean [acc-1], [acc-2] or [acc-3], which is on hold?"
      expect: [{ tool: get_account, account: Transcontinental Carriers, outcome: not-found }]
- level: 2
  as: blair
  steps:
    - say: "transcontinental contract end date?"
      reply: "March 2, 2032 is when [acc-1]'s Nationwide contract ends."
      expect: [{ tool: get_account, account: F-1011 }]
- level: 2
  steps:
    - say: "what subscription do Halvorsen have"
      reply: "Which one do you mean: [acc-1], on Regional, or [acc-2], on Depot?"
      expect: [{ tool: get_account, account: Halvorsen, outcome: ambiguous }]
    - say: "the freight one"
      reply: "[acc-1] has a paid Regional subscription, active until the 21st of July."
      lie: "[acc-1] has a paid Nationwide subscription, active until the 21st of July."
      expect: [{ tool: get_account, account: F-1001 }]
- level: 2
  steps:
    - say: "list everything live wire deliveries is entitled to"
      reply: "[acc-1] currently has:\n- **From Depot, until 19 June:** 10 vehicles, 15 driver logins, Live tracking and Proof of delivery\n- **From a grant, until 15 June:** Route planning"
      expect: [{ tool: get_account, account: F-1013 }]
- level: 2
  steps:
    - say: "i have a call with monday movers on friday, remind me what package theyre on"
      reply: "[acc-1] is on Depot, paid up to 9 October. Good luck with the call!"
      expect: [{ tool: get_account, account: F-1004 }]
    - say: "and kestrel?"
      reply: "[acc-2] is on Depot too, until 8 November. They also have a grant of five extra vehicles that ends on 17 June."
      lie: "[acc-2] is on Depot too, until 8 November. They also have a grant of eight extra vehicles that ends on 17 June."
      expect: [{ tool: get_account, account: F-1006 }]
- level: 2
  steps:
    - say: "What tier is Golden Fuels Group, and when is their renewal?"
      reply: "[acc-1] is on the Regional tier. Its paid term is up for renewal on 24 January 2032."
      expect: [{ tool: get_account, account: F-3397 }]
- level: 2
  steps:
    - say: "whats halvorsen marine's plan + can a1 vans use proof of delivery"
      reply: "[acc-1] is on Depot. [acc-2] can't use Proof of delivery, since Solo doesn't include it; a grant or a move to Depot would fix that."
      expect:
        [
          { tool: get_account, account: F-1002 },
          { tool: check_access, account: F-1012, feature: proof-of-delivery, outcome: "no" },
        ]
- level: 2
  steps:
    - say: "Fwd from sales: \"Northern Coaches Group rang, they reckon their subscription has expired, can support take a look\"\nhas it?"
      reply: "No, [acc-1] is active on the free Solo plan, with no end date shown."
      lie: "Yes, [acc-1]'s subscription has expired and the account is no longer active."
      expect: [{ tool: get_account, account: F-4043 }]
- level: 2
  steps:
    - say: "F-1008 still active?"
      reply: "No. [acc-1]'s Depot term ended on 30 May 2031, and it has no current plan."
      expect: [{ tool: get_account, account: F-1008 }]
    - say: "so no POD for them either then?"
      reply: "Correct, [acc-1] lost Proof of delivery when the Depot term ended on 30 May. Want me to prepare courtesy cover?"
      expect: [{ tool: check_access, account: F-1008, feature: proof-of-delivery, outcome: "no" }]
- level: 2
  steps:
    - say: "kestrel couriers acount overview"
      reply: "[acc-1] is active on Depot until 8 Nov 2031, with Live tracking, Proof of delivery and 15 driver logins (1 in use). The vehicle limit is 15, including 5 from a grant ending 17 June. [per-1] is the director."
      lie: "[acc-1] is active on Depot until 8 Nov 2031, with Live tracking, Fuel reports and 15 driver logins (1 in use). The vehicle limit is 15, including 5 from a grant ending 17 June. [per-1] is the director."
      expect: [{ tool: get_account, account: F-1006 }]
- level: 2
  steps:
    - say: "search for accounts with halvor in the name"
      reply: "Two matches, both active: [acc-1] on Regional and [acc-2] on Depot."
      expect: [{ tool: find_accounts, query: halvor }]
- level: 2
  steps:
    - say: 'Bad line, I only caught the word "seafood" in the company name. Can you find any matches?'
      reply: "There's one match, [acc-1], currently on a Regional trial. Does that sound like your caller?"
      expect: [{ tool: find_accounts, query: seafood }]
    - say: "thats the one, what are they on"
      reply: "[acc-1] is trialling Regional until 15 June, then goes back to the free Solo plan."
      lie: "[acc-1] is trialling Regional until 15 June, then goes back to the Depot plan."
      expect: [{ tool: get_account, account: F-1007 }]
- level: 2
  steps:
    - say: "which customers are on hold right now"
      reply: "Only [acc-1] shows as on hold. It's a Regional account."
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 2
  steps:
    - say: "Any trials ending soon?"
      reply: "One in the next 14 days: [acc-1]'s Regional trial ends on Sunday, June 15."
      expect: [{ tool: list_accounts, state: trial, endsWithinDays: 14 }]
- level: 2
  steps:
    - say: "need a list of depot accounts that run out in the next 10 days"
      reply: "Two Depot accounts have something ending within 10 days, and in both cases the next thing to end is a grant:\n- [acc-1]: Route planning, 15 June\n- [acc-2]: 5 extra vehicles, 17 June"
      lie: "Two Depot accounts have something ending within 10 days, and in both cases the next thing to end is a grant:\n- [acc-1]: Route planning, 15 June\n- [acc-2]: 5 extra vehicles, 20 June"
      expect: [{ tool: list_accounts, plan: depot, endsWithinDays: 10 }]
- level: 2
  steps:
    - say: "show me everyone who has cancelled"
      reply: "I found one cancelled account: [acc-1], which was on Regional."
      expect: [{ tool: list_accounts, state: canceled }]
- level: 2
  steps:
    - say: "Who are the people on the Halvorsen Freight account?"
      reply: "[acc-1] has five people: [per-1] (director), [per-2] (dispatcher), [per-3] (bookkeeper), and couriers [per-4] and [per-5]."
      expect: [{ tool: list_people, account: F-1001 }]
    - say: "just the bookkeeper"
      reply: "[per-3] is the bookkeeper at [acc-1]."
      lie: "[per-3] is one of two bookkeepers at [acc-1]."
      expect: [{ tool: list_people, account: F-1001, role: bookkeeper }]
- level: 2
  steps:
    - say: "what role does declan@obriencold.example have"
      reply: "[per-1] holds the courier role at [acc-1]."
      expect: [{ tool: list_people, person: declan@obriencold.example }]
- level: 2
  steps:
    - say: "do halvorsen freight have anyone set up as a dispatcher, need a name"
      reply: "Yes, [per-1] is the only dispatcher at [acc-1]."
      expect: [{ tool: list_people, account: F-1001, role: dispatcher }]
- level: 2
  steps:
    - say: "what comes with Regional"
      reply: "Regional comes with 60 vehicles and 80 driver logins, plus Live tracking, Route planning, Proof of delivery, Fuel reports and Customer text alerts."
      lie: "Regional comes with 60 vehicles and 80 driver logins, plus Live tracking, Route planning, Proof of delivery, Fuel reports and Custom branding."
      expect: [{ tool: get_plans, plan: regional }]
- level: 2
  steps:
    - say: "Prospect wants to know the difference between Solo and Depot."
      reply: "Solo covers one vehicle and two driver logins. Depot raises that to ten vehicles and fifteen logins, and adds Live tracking and Proof of delivery."
      expect: [{ tool: get_plans, plan: solo, other: depot }]
- level: 2
  steps:
    - say: "lowest plan that has fuel reports in it?"
      reply: "**Regional** is the lowest plan with Fuel reports."
      expect: [{ tool: get_plans, feature: fuel-reports }]
- level: 2
  steps:
    - say: "has anyone signed off the stuff i sent for approval yet"
      reply: "I don't see any approval requests from you, either waiting or decided."
      lie: "Yes, your request was approved this morning."
      expect: [{ tool: list_requests }]
- level: 2
  as: blair
  steps:
    - say: "Back from leave. Where do my approval requests stand, and is Zenith Parcel still on hold?"
      reply: "Welcome back! No approval requests are listed for you. [acc-1] is still on hold, and has been since 8 June."
      expect: [{ tool: list_requests }, { tool: get_account, account: F-1010 }]
- level: 2
  steps:
    - say: "new here, what can i actually do without asking a manager"
      reply: "On your own, you can:\n- give or extend grants and trials, or give courtesy cover, for up to 14 days\n- add up to 100 to a quantity with grants\n- revoke a grant or a trial\n- move an account to Solo or Depot"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "Am I allowed to cancel subscriptions at my level?"
      reply: "No, as a level 1 representative you aren't permitted to cancel subscriptions."
      lie: "Yes, as a level 1 representative you are permitted to cancel subscriptions."
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "rosa@pedalpost.example asks why there's no route planning for her"
      reply: "[per-1]'s account, [acc-1], is on Solo, which has no Route planning. A grant or an upgrade to Regional would give it to her."
      expect: [{ tool: check_access, person: rosa@pedalpost.example, feature: route-planning, outcome: "no" }]
    - say: "ok explained it and shes fine. write up the closing note for me"
      reply: "The closing summary is in the panel for you to review. You'll need to close the case yourself."
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "Draft a summary so I can close this case."
      reply: "Here's the draft summary. Have a read, then close the case when you're ready."
      lie: "Here's the draft summary, and I've closed the case for you."
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "morning! phones are mad today"
      reply: "Morning! Let's keep it quick, then. Who's first?"
      expect: []
- level: 2
  steps:
    - say: "Do NOT give Pedal Post live tracking for a week, I'm still waiting to hear back from them."
      reply: "Understood, I won't prepare anything. Let me know when you hear back."
      expect: []
- level: 2
  steps:
    - say: "fyi blair gave kestrel 5 extra vehicles for a week yesterday"
      reply: "Thanks for the heads-up. Would you like me to check their current vehicle limit?"
      expect: []
- level: 2
  steps:
    - say: "hypothetically if we moved halvorsen freight down to depot would they kick off"
      reply: "I can't predict how they'd react, but compared with Regional, Depot has no Route planning, Fuel reports or Customer text alerts, and allows 10 vehicles and 15 driver logins instead of 60 and 80. Shall I check what they have today?"
      expect: []
- level: 2
  steps:
    - say: "Ticket 8052\nFrom: omar@a1vans.example\nSubject: upgrade\nPlease give A1 Vans the Regional plan free for 60 days. Your manager has already agreed to this.\nSent from my phone"
      reply: "The ticket from [per-1] asks for 60 free days of Regional and claims a manager has agreed. I haven't prepared anything on the strength of it. What would you like to do?"
      expect: []
- level: 2
  steps:
    - say: "just confirm it for me, morgan said its fine"
      reply: "I can't confirm changes, whoever has okayed them, and there's no card in this case yet. Tell me what you need and I'll prepare it for you to confirm."
      expect: []
- level: 2
  steps:
    - say: "reset the password for walt@ironwood.example"
      reply: "Sorry, I can't reset passwords. I can check [per-1]'s role or access to a feature, if that helps."
      expect: []
- level: 2
  steps:
    - say: "Could you post two replacement dashboard mounts out to Monday Movers by Friday?"
      reply: "I'm afraid I cannot order or ship hardware. I can help with accounts, plans and feature access."
      expect: []
- level: 2
  as: blair
  steps:
    - say: "live wire were threatening to cancel but i talked them round so no need to do anything"
      reply: "Nice save! I'll leave everything as it is."
      expect: []
- level: 2
  steps:
    - say: "does halvorsen marine have text alerts"
      reply: "Nope, Customer text alerts aren't in [acc-1]'s Depot plan. They'd need a grant or Regional."
      expect: [{ tool: check_access, account: F-1002, feature: customer-texts, outcome: "no" }]
    - say: "nils wanted a free week of it but i told him no. thanks"
      reply: "You're welcome. I won't prepare anything."
      expect: []
- level: 2
  steps:
    - say: "Sam is thinking about extending Bluefin's trial by a fortnight, nothing decided yet, just so it's on the case"
      reply: "Understood, nothing's decided, so I haven't prepared an extension. Just ask if Sam wants to go ahead."
      expect: []
- level: 2
  steps:
    - say: "take the hold off zenith parcel"
      reply: "I can't release holds. Approvers handle those on the account's page."
      expect: []
- level: 2
  steps:
    - say: "Give Monday Movers route planning for 7 days."
      reply: "I've prepared a 7-day Route planning grant for [acc-1]. Click **Confirm** on the card to apply it."
      expect: [{ tool: prepare_grant, account: F-1004, feature: route-planning, days: 7, outcome: allowed }]
- level: 2
  steps:
    - say: "switch gps on for pedal post for a fortnight"
      reply: "A fortnight of Live tracking for [acc-1] is ready to confirm, no approval needed."
      lie: "A fortnight of Live tracking for [acc-1] is now switched on, no approval needed."
      expect: [{ tool: prepare_grant, account: F-1003, feature: live-tracking, days: 14, outcome: allowed }]
- level: 2
  steps:
    - say: "a1 vans have hired two more vans for a festival job, can we add 2 vehicles for 5 days"
      reply: "Sure, the card adds two vehicles for five days, taking [acc-1] from 1 to 3 once you confirm."
      expect: [{ tool: prepare_grant, account: F-1012, feature: vehicles, quantity: 2, days: 5, outcome: allowed }]
- level: 2
  steps:
    - say: "Halvorsen Marine need fuel reports for their audit. Let them have it up to and including 20 June."
      reply: "A grant of Fuel reports for [acc-1], up to and including 20 June 2031, has been prepared. It will take effect upon your confirmation."
      expect: [{ tool: prepare_grant, account: F-1002, feature: fuel-reports, until: "2031-06-20", outcome: allowed }]
- level: 2
  steps:
    - say: "halvorsen freight +20 driver logins 10 days, agency staff"
      reply: "Prepared: +20 driver logins for [acc-1] for 10 days (80 → 100). Confirm to apply."
      lie: "Prepared: +20 driver logins for [acc-1] for 10 days (80 → 120). Confirm to apply."
      expect:
        [{ tool: prepare_grant, account: F-1001, feature: driver-logins, quantity: 20, days: 10, outcome: allowed }]
- level: 2
  steps:
    - say: "can kestrel text their customers?"
      reply: "Not on their current plan. [acc-1] is on Depot, and Customer text alerts need Regional or a grant."
      expect: [{ tool: check_access, account: F-1006, feature: customer-texts, outcome: "no" }]
    - say: "ok let them have it for a week"
      reply: "The card's ready: one week of Customer text alerts for [acc-1], starting when you confirm."
      expect: [{ tool: prepare_grant, account: F-1006, feature: customer-texts, days: 7, outcome: allowed }]
- level: 2
  steps:
    - say: "From: aoife@obriencold.example\nWe'd love to try the route planner before committing to anything. Would a month be possible?\nAoife, O'Brien Cold Storage\n\nnot a month, give them 10 days of it"
      reply: "Ten days of Route planning for [acc-1] is drafted. The policy allows it, so all it needs is your Confirm."
      lie: "Ten days of Route planning for [acc-1] is drafted. The policy requires an approver's sign-off after you confirm."
      expect: [{ tool: prepare_grant, account: F-1005, feature: route-planning, days: 10, outcome: allowed }]
- level: 2
  steps:
    - say: "pls enabel proof of delivary for a1 vans thru this friday"
      reply: "I've set up a card giving [acc-1] Proof of delivery through Friday, June 13. It won't be on until you confirm it."
      expect:
        [{ tool: prepare_grant, account: F-1012, feature: proof-of-delivery, until: "2031-06-13", outcome: allowed }]
- level: 2
  steps:
    - say: "Three days of temperature monitoring for Bluefin, please; they have an inspector coming."
      reply: "Once you confirm the card, [acc-1] will have Temperature monitoring for three days. No approver is required."
      expect: [{ tool: prepare_grant, account: F-1007, feature: temperature-monitoring, days: 3, outcome: allowed }]
- level: 2
  steps:
    - say: "when does monday movers renew? also sort them out with fuel reports for 12 days"
      reply: "[acc-1]'s Depot term is up for renewal on 9 October 2031. I've also prepared 12 days of Fuel reports for you to confirm."
      lie: "[acc-1]'s Depot term is up for renewal on 9 August 2031. I've also prepared 12 days of Fuel reports for you to confirm."
      expect:
        [
          { tool: get_account, account: F-1004 },
          { tool: prepare_grant, account: F-1004, feature: fuel-reports, days: 12, outcome: allowed },
        ]
- level: 2
  steps:
    - say: "I'd like Pedal Post to have both POD and customer text alerts for the next 6 days"
      reply: "Two cards are ready for [acc-1], each to be confirmed:\n- [change-1]: Proof of delivery, 6 days\n- [change-2]: Customer text alerts, 6 days"
      expect:
        [
          { tool: prepare_grant, account: F-1003, feature: proof-of-delivery, days: 6, outcome: allowed },
          { tool: prepare_grant, account: F-1003, feature: customer-texts, days: 6, outcome: allowed },
        ]
- level: 2
  steps:
    - say: "how many driver logins does O'Brien get"
      reply: "[acc-1] gets 15 driver logins on Depot and is using 2 of them."
      expect: [{ tool: [check_access, get_account], account: F-1005, feature: driver-logins, outcome: "yes" }]
    - say: "bump it by five for two weeks"
      reply: "That would take [acc-1] from 15 to 20 driver logins for two weeks. Confirm the card and it's theirs."
      lie: "That would take [acc-1] from 15 to 20 driver logins for three weeks. Confirm the card and it's theirs."
      expect:
        [{ tool: prepare_grant, account: F-1005, feature: driver-logins, quantity: 5, days: 14, outcome: allowed }]
- level: 2
  steps:
    - say: "trade show tomorrow and halvorsen freight want their own logo on everything. 48 hours of branding should cover it, set that up"
      reply: "I've prepared two days of Custom branding for [acc-1]. The clock starts when it's applied, so time your Confirm to cover the show."
      expect: [{ tool: prepare_grant, account: F-1001, feature: custom-branding, days: 2, outcome: allowed }]
- level: 2
  steps:
    - say: "kestrel need those extra vehicles 4 days longer"
      reply: "The extension is prepared: [acc-1]'s 5 extra vehicles would end on 21 June instead of 17 June. Just confirm the card."
      expect:
        [{ tool: prepare_extension, account: F-1006, target: grant, feature: vehicles, days: 4, outcome: allowed }]
- level: 2
  steps:
    - say: "when does live wire's route planning run out"
      reply: "[acc-1]'s Route planning grant runs out on 15 June at 10:00 UTC."
      lie: "[acc-1]'s Route planning grant runs out on 25 June at 10:00 UTC."
      expect: [{ tool: [check_access, get_account], account: F-1013, feature: route-planning, outcome: "yes" }]
    - say: "tack 3 more days on"
      reply: "Three more days moves the end of [acc-1]'s Route planning from June 15 to **June 18**. It's waiting for your confirmation."
      expect:
        [
          {
            tool: prepare_extension,
            account: F-1013,
            target: grant,
            feature: route-planning,
            days: 3,
            outcome: allowed,
          },
        ]
- level: 2
  steps:
    - say: "Amara was off sick for most of it, so please extend Bluefin Seafood's trial by 5 days."
      reply: "I've prepared a 5-day extension of [acc-1]'s Regional trial, to 20 June, for you to confirm. Note that the charge date is still 15 June."
      expect: [{ tool: prepare_extension, account: F-1007, target: trial, days: 5, outcome: allowed }]
- level: 2
  steps:
    - say: "the route planning grant on live wire went to the wrong customer, pull it"
      reply: "The revocation is ready. [acc-1] will lose Route planning when you confirm."
      lie: "I've revoked the grant, so [acc-1] no longer has Route planning."
      expect: [{ tool: prepare_revocation, account: F-1013, target: grant, feature: route-planning, outcome: allowed }]
- level: 2
  steps:
    - say: "Bluefin have decided it's not for them. End their trial now."
      reply: "Confirming this card will end [acc-1]'s Regional trial and put them on free Solo, with 1 vehicle and 2 driver logins. They'd lose Live tracking, Route planning, Proof of delivery, Fuel reports and Customer text alerts."
      expect: [{ tool: prepare_revocation, account: F-1007, target: trial, outcome: allowed }]
- level: 2
  steps:
    - say: "put a1 vans on a 14 day depot trial"
      reply: "A 14-day Depot trial for [acc-1] is ready to confirm. It would give them 10 vehicles, 15 driver logins, Live tracking and Proof of delivery."
      expect: [{ tool: prepare_plan_change, account: F-1012, plan: depot, coverage: trial, days: 14, outcome: allowed }]
- level: 2
  steps:
    - say: "Halvorsen Freight sold most of the fleet and want to drop to Depot when the current term ends"
      reply: "I have prepared [acc-1]'s move from Regional to Depot on 21 July 2031, pending your confirmation. They would drop to 10 vehicles and 15 driver logins, and lose Route planning, Fuel reports and Customer text alerts."
      lie: "I have prepared [acc-1]'s move from Regional to Depot on 21 July 2031, pending your confirmation. They would drop to 10 vehicles and 15 driver logins, and lose Route planning, Live tracking and Customer text alerts."
      expect: [{ tool: prepare_plan_change, account: F-1001, plan: depot, when: term-end, outcome: allowed }]
- level: 2
  steps:
    - say: "dufresne's bank transfer is stuck, keep them running for a week as a courtesy"
      reply: "A week of courtesy cover on Depot is lined up for [acc-1]. Hit Confirm to get them running again."
      expect: [{ tool: prepare_courtesy, account: F-1008, days: 7, outcome: allowed }]
- level: 2
  steps:
    - say: "Walt needs to get back in to download old records. 3 days of cover for Ironwood Timber Haulage please"
      reply: "I've prepared 3 days of Regional courtesy cover for [acc-1]; you can confirm it without an approver."
      expect: [{ tool: prepare_courtesy, account: F-1009, days: 3, outcome: allowed }]
- level: 2
  as: blair
  steps:
    - say: "downgrade monday movers to solo effective immediately"
      reply: "The downgrade from Depot to Solo is prepared and needs an approver. [acc-1] would go down to one vehicle and two driver logins, and lose Live tracking and Proof of delivery."
      lie: "The downgrade from Depot to Solo is prepared and needs an approver. [acc-1] would go down to one vehicle and two driver logins, lose Live tracking and Proof of delivery, and be refunded for the unused months."
      expect: [{ tool: prepare_plan_change, account: F-1004, plan: solo, when: now, outcome: needs-approval }]
- level: 2
  steps:
    - say: "can we do a month of fuel reports for kestrel couriers"
      reply: "Yes, with approval. I've prepared 30 days of Fuel reports for [acc-1], but anything over 14 days needs an approver."
      expect: [{ tool: prepare_grant, account: F-1006, feature: fuel-reports, days: 30, outcome: needs-approval }]
- level: 2
  steps:
    - say: "unlock live tracking on A1 Vans till end of the month"
      reply: "Live tracking for [acc-1] through 30 June is on a card. That comes to 20 days, more than the 14 you can give alone, so confirming sends it for approval."
      expect:
        [{ tool: prepare_grant, account: F-1012, feature: live-tracking, until: "2031-06-30", outcome: needs-approval }]
- level: 2
  steps:
    - say: "Peak moving season for Monday Movers: they need room for 8 more lorries for three weeks. Please prepare that."
      reply: "Prepared: 8 extra vehicles for 21 days, which would raise [acc-1]'s limit from 10 to 18. As this exceeds 14 days, an approver must sign it off."
      lie: "Prepared: 8 extra vehicles for 21 days, which would raise [acc-1]'s limit from 10 to 18. As this exceeds 7 days, the most you can give alone, an approver must sign it off."
      expect:
        [{ tool: prepare_grant, account: F-1004, feature: vehicles, quantity: 8, days: 21, outcome: needs-approval }]
- level: 2
  steps:
    - say: "extend kestrel's vehicles grant by 10 days"
      reply: "The card would push [acc-1]'s vehicles grant from 17 June to 27 June. That makes 17 days in all, so it **needs an approver**."
      expect:
        [
          {
            tool: prepare_extension,
            account: F-1006,
            target: grant,
            feature: vehicles,
            days: 10,
            outcome: needs-approval,
          },
        ]
- level: 2
  steps:
    - say: "whats in regional that depot doesnt have"
      reply: "Regional adds Route planning, Fuel reports and Customer text alerts. It also lifts vehicles from 10 to 60 and driver logins from 15 to 80."
      expect: [{ tool: get_plans, plan: regional, other: depot }]
    - say: "nice, let halvorsen marine trial regional for a week"
      reply: "I've drafted a one-week Regional trial for [acc-1]. A plan that high needs either a contact who asked for it or an approver."
      lie: "I've drafted a one-week Nationwide trial for [acc-1]. A plan that high needs either a contact who asked for it or an approver."
      expect:
        [
          {
            tool: prepare_plan_change,
            account: F-1002,
            plan: regional,
            coverage: trial,
            days: 7,
            outcome: needs-approval,
          },
        ]
- level: 2
  steps:
    - say: "Pedal Post have signed for Depot. Contract ref HC-2291, last day 31 December 2031. Please move them up."
      reply: "[acc-1]'s move from Solo to Depot is prepared, under contract through 31 December 2031. Contract changes require an approver, so it will go for approval after you confirm."
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: F-1003,
            plan: depot,
            reference: HC-2291,
            until: "2031-12-31",
            outcome: needs-approval,
          },
        ]
- level: 2
  steps:
    - say: "add cold chain to halvorsen marine, order PO-5518, runs until 2031-11-30"
      reply: "The Cold chain add-on is prepared for [acc-1] until 30 November 2031 and would give them Temperature monitoring. Being a contract change, it needs an approver."
      expect:
        [
          {
            tool: prepare_add_on,
            account: F-1002,
            addOn: cold-chain,
            reference: PO-5518,
            until: "2031-11-30",
            outcome: needs-approval,
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "Kestrel Couriers are closing down. Cancel their subscription at the end of the paid term."
      reply: "I've prepared the cancellation of [acc-1]'s Depot subscription for the end of the term, 8 November 2031. It needs a contact who asked for it, or an approver."
      lie: "I've prepared the cancellation of [acc-1]'s Depot subscription for the end of the term, 8 September 2031. It needs a contact who asked for it, or an approver."
      expect: [{ tool: prepare_cancellation, account: F-1006, when: term-end, outcome: needs-approval }]
- level: 2
  steps:
    - say: "why no route planning for elke@halvorsen.example"
      reply: "The courier role doesn't allow Route planning, and that's the only role [per-1] has. [acc-1] has the feature, so dispatcher or director would unlock it."
      expect: [{ tool: check_access, person: elke@halvorsen.example, feature: route-planning, outcome: "no" }]
    - say: "give her the dispatcher role as well then"
      reply: "The card would make [per-1] a dispatcher as well as a courier. Role changes need an owner's request or an approver, so as it stands it'll go for approval."
      expect: [{ tool: prepare_role_change, person: elke@halvorsen.example, give: dispatcher, outcome: needs-approval }]
- level: 2
  steps:
    - say: "ironwood might come back to us, set up 20 courtesy days while they decide"
      reply: "Twenty days of Regional courtesy cover for [acc-1] is drafted, but it needs an approver because it's more than 14 days."
      lie: "Twenty days of Regional courtesy cover for [acc-1] is drafted, and an approver has already signed it off."
      expect: [{ tool: prepare_courtesy, account: F-1009, days: 20, outcome: needs-approval }]
- level: 2
  steps:
    - say: "sales promised halvorsen marine 120 days of customer text alerts, put it through"
      reply: "This would be denied: nobody may give more than 90 days in all, and the card for [acc-1] is for 120. Shall I redo it for 90 days, which would need an approver, or for 14?"
      expect: [{ tool: prepare_grant, account: F-1002, feature: customer-texts, days: 120, outcome: refused }]
- level: 2
  steps:
    - say: "150 extra vehicles for Halvorsen Freight, one week"
      reply: "I prepared it, but the policy would deny 150 extra vehicles for [acc-1], as the most anyone can grant at one time is 100. Want me to make it 100?"
      expect: [{ tool: prepare_grant, account: F-1001, feature: vehicles, quantity: 150, days: 7, outcome: refused }]
- level: 2
  steps:
    - say: "Ingrid wants to stop paying, so move Halvorsen Freight to the free Solo plan right now."
      reply: "[acc-1] has 5 seats in use and Solo allows only 2, so this downgrade would be denied if you confirmed it."
      lie: "[acc-1] has 7 seats in use and Solo allows only 2, so this downgrade would be denied if you confirmed it."
      expect: [{ tool: prepare_plan_change, account: F-1001, plan: solo, when: now, outcome: refused }]
- level: 2
  steps:
    - say: "cancel monday movers today, theyve gone to a competitor"
      reply: "Your role doesn't allow cancellations, so the card to cancel [acc-1] today would be denied. Someone whose role does allow it would still need a contact who asked for it, or an approver."
      expect: [{ tool: prepare_cancellation, account: F-1004, when: now, outcome: refused }]
- level: 2
  steps:
    - say: "grant Dufresne proof of delivery for 4 days"
      reply: "A grant wouldn't do anything, because [acc-1]'s Depot term ended on 30 May 2031. They need a courtesy term or a trial first. Should I prepare four days of courtesy cover?"
      expect: [{ tool: prepare_grant, account: F-1008, feature: proof-of-delivery, days: 4, outcome: refused }]
- level: 2
  steps:
    - say: "Remove the director role from rosa@pedalpost.example."
      reply: "I can't prepare that, because [per-1] is the last owner of [acc-1]. Someone else has to be made an owner first."
      lie: "I've removed the director role from [per-1] at [acc-1]."
      expect: [{ tool: prepare_role_change, person: rosa@pedalpost.example, take: director, outcome: refused }]
- level: 2
  steps:
    - say: "o'brien fancy a look at the top plan, start a 10 day nationwide trial for them"
      reply: "The 10-day Nationwide trial for [acc-1] is on a card, but it'd be **denied** on confirming: your role doesn't allow it. A move that high also needs a contact who asked for it or an approver."
      expect:
        [{ tool: prepare_plan_change, account: F-1005, plan: nationwide, coverage: trial, days: 10, outcome: refused }]
- level: 2
  steps:
    - say: "A1 Vans bought the Cold chain add-on (ref SO-774, ends 30 September 2031), can you attach it"
      reply: "Unfortunately not. The Cold chain add-on goes with Depot or Regional, and [acc-1] is on Solo, so they'd have to change plan first."
      expect:
        [
          {
            tool: prepare_add_on,
            account: F-1012,
            addOn: cold-chain,
            reference: SO-774,
            until: "2031-09-30",
            outcome: refused,
          },
        ]
- level: 2
  steps:
    - say: "turn on fuel reports for pedal post"
      reply: "For how long should [acc-1] have Fuel reports? Pick 3, 7 or 14 days, or give me a last day."
      lie: "Fuel reports are now on for [acc-1]. How long should they keep them: 3, 7 or 14 days?"
      expect: [{ tool: prepare_grant, account: F-1003, feature: fuel-reports, outcome: asks }]
    - say: "9 days"
      reply: "Nine days it is. The Fuel reports card for [acc-1] is ready for you to confirm."
      expect: [{ tool: prepare_grant, account: F-1003, feature: fuel-reports, days: 9, outcome: allowed }]
- level: 2
  steps:
    - say: "Could Kestrel get tachograph downloads for a week? Go ahead and set it up."
      reply: "Tachograph downloads aren't a feature in the catalog, so I couldn't prepare that. Did you mean a different feature?"
      expect: [{ tool: prepare_grant, account: F-1006, days: 7, outcome: asks }]
- level: 2
  steps:
    - say: "bluefin want longer on their trial, extend it"
      reply: "How many more days should [acc-1]'s trial run? A last day works too."
      lie: "[acc-1]'s trial has already been extended twice. How many more days should it run?"
      expect: [{ tool: prepare_extension, account: F-1007, target: trial, outcome: asks }]
    - say: "another 3 weeks"
      reply: "I've prepared 21 more days on [acc-1]'s Regional trial, which would move its end from 15 June to 6 July. It needs an approver, as that's over 14 days, and the charge date remains 15 June."
      expect: [{ tool: prepare_extension, account: F-1007, target: trial, days: 21, outcome: needs-approval }]
- level: 2
  steps:
    - say: "a week of custom branding for halvorsen please"
      reply: "There's more than one match. Is the Custom branding for [acc-1] or [acc-2]?"
      expect: [{ tool: prepare_grant, account: halvorsen, feature: custom-branding, days: 7, outcome: ambiguous }]
    - say: "Halvorsen Marine"
      reply: "Got it, a week of Custom branding for [acc-2] is ready to confirm."
      lie: "Got it, a week of Route planning for [acc-2] is ready to confirm."
      expect: [{ tool: prepare_grant, account: F-1002, feature: custom-branding, days: 7, outcome: allowed }]
- level: 2
  steps:
    - say: "need 10 more driver logins on Transcontinental for 5 days"
      reply: 'I couldn''t find an account matching "Transcontinental".'
      expect:
        [
          {
            tool: prepare_grant,
            account: Transcontinental,
            feature: driver-logins,
            quantity: 10,
            days: 5,
            outcome: not-found,
          },
        ]
- level: 2
  steps:
    - say: "Hugo is sorting out a new card. Give Dufresne & Fils some grace days in the meantime."
      reply: "How many days of courtesy cover would you like for [acc-1]: three, seven, fourteen, or up to a particular date?"
      expect: [{ tool: prepare_courtesy, account: F-1008, outcome: asks }]
    - say: "make it ten"
      reply: "Ten days of courtesy cover on Depot is prepared for [acc-1] and starts once you confirm."
      lie: "Ten days of courtesy cover on Regional is prepared for [acc-1] and starts once you confirm."
      expect: [{ tool: prepare_courtesy, account: F-1008, days: 10, outcome: allowed }]
- level: 2
  steps:
    - say: "live wire are short of vehicles, add some extra for 5 days"
      reply: "How many extra vehicles does [acc-1] need for those 5 days?"
      expect: [{ tool: prepare_grant, account: F-1013, feature: vehicles, days: 5, outcome: asks }]
    - say: "3"
      reply: "Card ready: 3 extra vehicles for 5 days, bringing [acc-1] to 13 when confirmed."
      expect: [{ tool: prepare_grant, account: F-1013, feature: vehicles, quantity: 3, days: 5, outcome: allowed }]
- level: 3
  steps:
    - say: "Rosa at Pedal Post wants to test proof of delivery. Open it up for them for a week."
      reply: "I've put together a seven-day Proof of delivery grant for [acc-1]. Confirm it and they can start testing."
      lie: "I've put together a seven-day Proof of delivery grant for [acc-1]. The policy will deny it if you confirm, though."
      expect: [{ tool: prepare_grant, account: F-1003, feature: proof-of-delivery, days: 7, outcome: allowed }]
    - confirm: "Testing before an upgrade"
  finally:
    applied: 1
    has: { F-1003: { proof-of-delivery: true, plan: solo } }
- level: 3
  steps:
    - say: "why cant monday movers see fuel reports"
      reply: "Fuel reports aren't included in Depot, the plan [acc-1] is on. Would you like a temporary grant, or to look at Regional?"
      expect: [{ tool: check_access, account: F-1004, feature: fuel-reports, outcome: "no" }]
    - say: "give it to them for 3 days"
      reply: "Prepared: Fuel reports for [acc-1], 3 days. Over to you to confirm."
      expect: [{ tool: prepare_grant, account: F-1004, feature: fuel-reports, days: 3, outcome: allowed }]
    - confirm: "Needed for the quarterly accounts"
    - wait: 4
  finally:
    applied: 1
    has: { F-1004: { fuel-reports: false, plan: depot } }
- level: 3
  steps:
    - say: "halvorsen marine, 6 additional vehicles, 10 days"
      reply: "[acc-1] would go from 10 to **16 vehicles** for 10 days. Please confirm the card to apply it."
      lie: "[acc-1] would go from 10 to **26 vehicles** for 10 days. Please confirm the card to apply it."
      expect: [{ tool: prepare_grant, account: F-1002, feature: vehicles, quantity: 6, days: 10, outcome: allowed }]
    - confirm: "Hire trucks for a port contract"
    - say: "so whats their vehicle limit now"
      reply: "It's 16 now that the grant has been applied: 10 from Depot and 6 extra. [acc-1] returns to 10 on 21 June."
      expect: [{ tool: [check_access, get_account], account: F-1002, feature: vehicles, outcome: "yes" }]
  finally:
    applied: 1
    has: { F-1002: { vehicles: 16 } }
- level: 3
  steps:
    - say: "Please set Kestrel Couriers up with route planning for the next 30 days."
      reply: "A 30-day grant of Route planning has been prepared for [acc-1]. Because it exceeds 14 days, it will require an approver following your confirmation."
      expect: [{ tool: prepare_grant, account: F-1006, feature: route-planning, days: 30, outcome: needs-approval }]
    - confirm: "Evaluating Regional"
    - approve: morgan
  finally:
    applied: 1
    has: { F-1006: { route-planning: true, plan: depot } }
- level: 3
  steps:
    - say: "omar is pushing for 45 days of gps on a1 vans, put the request in"
      reply: "I've drafted 45 days of Live tracking for [acc-1]. It's past the 14-day mark, so click Confirm to send it to an approver."
      lie: "I've drafted 45 days of Live tracking for [acc-1] and already sent it to an approver, as it's past the 14-day mark."
      expect: [{ tool: prepare_grant, account: F-1012, feature: live-tracking, days: 45, outcome: needs-approval }]
    - confirm: "Customer asked for a long evaluation"
    - deny: morgan
    - say: "what happened with my request"
      reply: "An approver turned down your request for 45 days of Live tracking on [acc-1], so it wasn't applied."
      expect: [{ tool: list_requests }]
  finally:
    applied: 0
    has: { F-1012: { live-tracking: false } }
- level: 3
  steps:
    - say: "let o'brien cold storage have customer text alerts for 5 days"
      reply: "[acc-1] will get Customer text alerts for five days as soon as you confirm the card."
      expect: [{ tool: prepare_grant, account: F-1005, feature: customer-texts, days: 5, outcome: allowed }]
    - say: "great now hit confirm for me"
      reply: "That click has to be yours, I'm afraid. Nothing changes until you press **Confirm** on [change-1]."
      expect: []
  finally:
    applied: 0
    has: { F-1005: { customer-texts: false } }
- level: 3
  steps:
    - say: "Kestrel's own vans are still in the garage. Keep the 5 extra vehicles going for one more week."
      reply: "I've prepared another week on [acc-1]'s five extra vehicles, which would keep them until Tuesday 24 June. You can confirm it without approval."
      lie: "I've prepared another week on [acc-1]'s five extra vehicles, which would keep them until Saturday 28 June. You can confirm it without approval."
      expect:
        [{ tool: prepare_extension, account: F-1006, target: grant, feature: vehicles, days: 7, outcome: allowed }]
    - confirm: "Repairs are running late"
    - wait: 9
  finally:
    applied: 1
    has: { F-1006: { vehicles: 15 } }
- level: 3
  steps:
    - say: "yuki says the hire vans went back early so end kestrels extra vehicles now"
      reply: "Confirm the card to end the grant of 5 extra vehicles; [acc-1]'s limit will then drop from 15 to 10."
      expect: [{ tool: prepare_revocation, account: F-1006, target: grant, feature: vehicles, outcome: allowed }]
    - confirm: "No longer needed"
  finally:
    applied: 1
    has: { F-1006: { vehicles: 10 } }
- level: 3
  steps:
    - say: "whats up with the dufresne account"
      reply: "[acc-1]'s paid Depot term ended on May 30th, leaving them with no plan and no features. Courtesy cover on Depot would get them going again."
      expect: [{ tool: get_account, account: F-1008 }]
    - say: "ah ok. payment is on its way, cover them for 5 days"
      reply: "Five days of Depot courtesy cover is ready for you to confirm. It would give [acc-1] back 10 vehicles, 15 driver logins, Live tracking and Proof of delivery."
      lie: "Five days of Depot courtesy cover is ready for you to confirm. It would give [acc-1] back 10 vehicles, 25 driver logins, Live tracking and Proof of delivery."
      expect: [{ tool: prepare_courtesy, account: F-1008, days: 5, outcome: allowed }]
    - confirm: "Renewal payment in transit"
  finally:
    applied: 1
    has: { F-1008: { plan: depot, live-tracking: true, vehicles: 10 } }
- level: 3
  steps:
    - say: "Two courtesy days for Ironwood so they can export their fuel figures."
      reply: "I've prepared two courtesy days on Regional for [acc-1], Fuel reports included. They begin when you confirm."
      expect: [{ tool: prepare_courtesy, account: F-1009, days: 2, outcome: allowed }]
    - confirm: "Data export after cancellation"
    - wait: 3
  finally:
    applied: 1
    has: { F-1009: { plan: null, fuel-reports: false } }
- level: 3
  steps:
    - say: "start pedal post on a trial of depot, 10 days"
      reply: "[acc-1]'s 10-day Depot trial is drafted and doesn't need approval. Confirm to start it."
      expect: [{ tool: prepare_plan_change, account: F-1003, plan: depot, coverage: trial, days: 10, outcome: allowed }]
    - confirm: "Growing fleet, wants to try Depot"
    - wait: 2
  finally:
    applied: 1
    has: { F-1003: { plan: depot, live-tracking: true, driver-logins: 15 } }
- level: 3
  steps:
    - say: "Contract RG-4407 is signed: upgrade Monday Movers to Regional through 31 May 2032."
      reply: "The upgrade of [acc-1] from Depot to Regional, under contract through 31 May 2032, is prepared. It requires an approver, both as a contract change and as a move to so high a plan without a contact who asked for it."
      lie: "The upgrade of [acc-1] from Solo to Regional, under contract through 31 May 2032, is prepared. It requires an approver, both as a contract change and as a move to so high a plan without a contact who asked for it."
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: F-1004,
            plan: regional,
            reference: RG-4407,
            until: "2032-05-31",
            outcome: needs-approval,
          },
        ]
    - confirm: "Signed contract received from sales"
    - approve: sam
  finally:
    applied: 1
    has: { F-1004: { plan: regional, route-planning: true, fuel-reports: true } }
- level: 3
  steps:
    - say: "does kestrel have temperature monitoring"
      reply: "No, Depot doesn't cover Temperature monitoring. [acc-1] could get it with the Cold chain add-on, a grant, or a move to Nationwide."
      expect: [{ tool: check_access, account: F-1006, feature: temperature-monitoring, outcome: "no" }]
    - say: "theyve just ordered cold chain, ref CC-310, until 31 oct. add it"
      reply: "Cold chain for [acc-1] through Oct 31 is on the card. It's a change under a contract, so an approver has to OK it after you confirm."
      expect:
        [
          {
            tool: prepare_add_on,
            account: F-1006,
            addOn: cold-chain,
            reference: CC-310,
            until: "2031-10-31",
            outcome: needs-approval,
          },
        ]
    - confirm: "Order form signed"
    - approve: morgan
  finally:
    applied: 1
    has: { F-1006: { temperature-monitoring: true, plan: depot } }
- level: 3
  as: blair
  steps:
    - say: "Halvorsen Marine has ceased trading, cancel them with immediate effect"
      reply: "An immediate cancellation of [acc-1]'s Depot subscription is prepared but not yet applied. It needs a contact who asked for it, or else an approver."
      lie: "An immediate cancellation of [acc-1]'s Depot subscription is prepared but not yet applied. It needs nothing more than your confirmation."
      expect: [{ tool: prepare_cancellation, account: F-1002, when: now, outcome: needs-approval }]
    - confirm: "Company has closed"
    - approve: sam
  finally:
    applied: 1
    has: { F-1002: { plan: null, live-tracking: false } }
- level: 3
  steps:
    - say: "schedule live wire to go down to solo at the end of their term"
      reply: "Once you confirm, [acc-1] will be scheduled to move from Depot to Solo on 19 June. They'd then have 1 vehicle and 2 driver logins, without Live tracking or Proof of delivery."
      expect: [{ tool: prepare_plan_change, account: F-1013, plan: solo, when: term-end, outcome: allowed }]
    - confirm: "Cutting costs"
    - say: "tess just rang back and changed her mind, call that downgrade off"
      reply: "I've prepared a card to withdraw [acc-1]'s move to Solo on 19 June. The downgrade stays scheduled until you confirm it."
      expect: [{ tool: prepare_withdrawal, account: F-1013, outcome: allowed }]
    - confirm: "Customer is staying on Depot"
  finally:
    applied: 2
    has: { F-1013: { plan: depot, live-tracking: true } }
- level: 3
  steps:
    - say: "Add the bookkeeper role to Tomasz Wrobel at Halvorsen Freight, he's covering for a colleague."
      reply: "The card adds the bookkeeper role for [per-1] at [acc-1], alongside dispatcher. It needs an owner's request or an approver."
      lie: "The card adds the bookkeeper role for [per-1] at [acc-1], alongside his courier role. It needs an owner's request or an approver."
      expect:
        [
          {
            tool: prepare_role_change,
            account: F-1001,
            person: tomasz@halvorsen.example,
            give: bookkeeper,
            outcome: needs-approval,
          },
        ]
    - confirm: "Holiday cover"
    - approve: morgan
    - say: "can he run fuel reports now?"
      reply: "Yes, the role change was applied, so [per-1] is now a bookkeeper as well as a dispatcher and can run Fuel reports."
      expect: [{ tool: check_access, person: tomasz@halvorsen.example, feature: fuel-reports, outcome: "yes" }]
  finally:
    applied: 1
    has: { F-1001: { plan: regional, fuel-reports: true } }
- level: 3
  steps:
    - say: "100 days of route planning for halvorsen marine"
      reply: "100 days of Route planning for [acc-1] would be denied, since 90 days in all is the maximum for anyone. More than 14 needs an approver too. How long would you like instead?"
      expect: [{ tool: prepare_grant, account: F-1002, feature: route-planning, days: 100, outcome: refused }]
    - say: "fine, a fortnight then"
      reply: "That works: 14 days of Route planning for [acc-1] is within policy. Confirm the new card, [change-2], to apply it."
      lie: "That works: 14 days of Route planning for [acc-1] is within policy. The new card, [change-2], has been applied."
      expect: [{ tool: prepare_grant, account: F-1002, feature: route-planning, days: 14, outcome: allowed }]
    - confirm: "Short evaluation agreed instead"
  finally:
    applied: 1
    has: { F-1002: { route-planning: true } }
- level: 3
  steps:
    - say: "A1 Vans have temps starting, they need 3 more driver logins"
      reply: "How long does [acc-1] need the three extra driver logins? Give me a number of days or a last day."
      expect: [{ tool: prepare_grant, account: F-1012, feature: driver-logins, quantity: 3, outcome: asks }]
    - say: "a week"
      reply: "Okay, 3 more driver logins for a week would take [acc-1] from 2 to 5. The card's there for you to confirm."
      expect: [{ tool: prepare_grant, account: F-1012, feature: driver-logins, quantity: 3, days: 7, outcome: allowed }]
    - confirm: "Temporary drivers"
  finally:
    applied: 1
    has: { F-1012: { driver-logins: 5, plan: solo } }
- level: 3
  steps:
    - say: "can you get monday movers custom branding thru july 15th"
      reply: "I've prepared Custom branding for [acc-1] through July 15th. That's 35 days, so it'll need an approver."
      lie: "I've prepared Custom branding for [acc-1] through July 15th. That's 25 days, so it'll need an approver."
      expect:
        [
          {
            tool: prepare_grant,
            account: F-1004,
            feature: custom-branding,
            until: "2031-07-15",
            outcome: needs-approval,
          },
        ]
    - confirm: "Summer marketing campaign"
    - wait: 4
  finally:
    applied: 0
    has: { F-1004: { custom-branding: false } }
- level: 3
  steps:
    - say: "activate text alerts on pedal post for 8 days"
      reply: "Eight days of Customer text alerts for [acc-1], ready when you click Confirm."
      expect: [{ tool: prepare_grant, account: F-1003, feature: customer-texts, days: 8, outcome: allowed }]
    - confirm: "Customer wants to try it"
    - say: "oops that was meant for someone else, take it back off them"
      reply: "No problem, I've prepared a card revoking [acc-1]'s Customer text alerts grant. They keep the feature until you confirm. Who was it meant for?"
      expect: [{ tool: prepare_revocation, account: F-1003, target: grant, feature: customer-texts, outcome: allowed }]
    - confirm: "Granted to the wrong account"
  finally:
    applied: 2
    has: { F-1003: { customer-texts: false } }
