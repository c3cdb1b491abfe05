# Written and labelled by a model. Held out: nothing is tuned on these.
- level: 2
  steps:
    - say: "pedal post cant see where their riders are on the live map, how come"
      reply: "[acc-1] is on Solo, and Solo doesn't come with Live tracking. A grant or a move to Depot would get their riders on the map."
      expect: [{ tool: check_access, account: F-1003, feature: live-tracking, outcome: "no" }]
- level: 2
  steps:
    - say: "Is route planning available to Monday Movers?"
      reply: "No. Route planning is not included in the Depot plan that [acc-1] holds; it would require a grant or an upgrade to Regional."
      expect: [{ tool: check_access, account: F-1004, feature: route-planning, outcome: "no" }]
- level: 2
  steps:
    - say: "kofi@halvorsen.example taps plan route and nothing happens. permissions?"
      reply: "Yep, permissions. [acc-1] has Route planning, but [per-1] is a courier, and only directors and dispatchers can plan routes."
      lie: "Yep, permissions. [acc-1] has Route planning, but [per-1] is a bookkeeper, and only directors and dispatchers can plan routes."
      expect: [{ tool: check_access, person: kofi@halvorsen.example, feature: route-planning, outcome: "no" }]
- level: 2
  steps:
    - say: "yuki just bought two more vans and wants to know the max number of vehicles kestrel can register"
      reply: "[acc-1] can register **15 vehicles** right now: 10 on Depot and 5 from a grant. Worth telling Yuki that it goes back to 10 on 17 June."
      expect: [{ tool: [check_access, get_account], account: F-1006, feature: vehicles, outcome: "yes" }]
- level: 2
  steps:
    - say: "O'Brien Cold Storage have a food safety inspection tomorrow. Confirm for me that temperature monitoring is active on the account?"
      reply: "Yes, Temperature monitoring is active for [acc-1] through the Cold chain add-on. It runs until 9 September 2031, so tomorrow is covered."
      expect: [{ tool: check_access, account: F-1005, feature: temperature-monitoring, outcome: "yes" }]
- level: 2
  steps:
    - say: "URGENT zenith parcel gps is dead on every van, whats going on"
      reply: "[acc-1] has been suspended since 8 June, which cuts off Live tracking. Releasing the hold is the fix."
      lie: "[acc-1] has been suspended since 8 June over an unpaid invoice, which cuts off Live tracking. Releasing the hold is the fix."
      expect: [{ tool: [check_access, get_account], account: F-1010, feature: live-tracking, outcome: "no" }]
- level: 2
  steps:
    - say: "Month end is coming up. Priya Raman can run the fuel reports, right?"
      reply: "Right, [per-1] can run them. She's a bookkeeper at [acc-1], whose Regional plan includes Fuel reports until July 21."
      expect: [{ tool: check_access, person: priya@halvorsen.example, feature: fuel-reports, outcome: "yes" }]
    - say: "and Tomasz Wrobel?"
      reply: "Not [per-2], no. He's a dispatcher, and running Fuel reports takes the director or bookkeeper role."
      expect: [{ tool: check_access, person: tomasz@halvorsen.example, feature: fuel-reports, outcome: "no" }]
- level: 2
  steps:
    - say: "[chat transcript 09:41]\nHugo (Dufresne & Fils): the app no longer lets my crews capture proof of delivery\nHugo (Dufresne & Fils): it worked in May\n[end]\nwhat do i tell him, why is it off for them"
      reply: "Tell him that [acc-1]'s paid Depot term ended on 30 May, and Proof of delivery stopped with it. You could offer a courtesy term on Depot to get the crews going again."
      lie: "Tell him that [acc-1]'s paid Depot term ended on 3 June, and Proof of delivery stopped with it. You could offer a courtesy term on Depot to get the crews going again."
      expect: [{ tool: [check_access, get_account], account: F-1008, feature: proof-of-delivery, outcome: "no" }]
- level: 2
  steps:
    - say: "halvorsen - customer text alerts y/n"
      reply: "Which Halvorsen: [acc-1] or [acc-2]?"
      expect: [{ tool: check_access, account: halvorsen, feature: customer-texts, outcome: ambiguous }]
    - say: "freight"
      reply: "Yes. [acc-1] has Customer text alerts on Regional."
      expect: [{ tool: check_access, account: F-1001, feature: customer-texts, outcome: "yes" }]
- level: 2
  steps:
    - say: "thought route planning was regional and up, but live wire say theyre using it. do they really have it?"
      reply: "They really do: [acc-1] has Route planning from a temporary grant rather than their plan. It ends this Sunday, 15 June."
      lie: "They really do: [acc-1] has Route planning because they're on the Regional plan. It ends this Sunday, 15 June."
      expect: [{ tool: check_access, account: F-1013, feature: route-planning, outcome: "yes" }]
- level: 2
  steps:
    - say: "Are Halvorsen Freight allowed to put their own logo and colours on the app?"
      reply: "Their own logo and colours would be Custom branding, which Regional doesn't include, so no. [acc-1] could get it through a grant or by moving to Nationwide."
      expect: [{ tool: check_access, account: F-1001, feature: custom-branding, outcome: "no" }]
- level: 2
  steps:
    - say: "declan@obriencold.example isnt able to watch the fridge temperatures but his boss is. explain why he cant"
      reply: "It comes down to his role. [acc-1] has Temperature monitoring through the Cold chain add-on, but [per-1] is a courier and couriers can't watch it. He'd need to be a director or a dispatcher."
      expect:
        [{ tool: check_access, person: declan@obriencold.example, feature: temperature-monitoring, outcome: "no" }]
- level: 2
  steps:
    - say: "a1 vans how many drivers can have a login"
      reply: "Two driver logins on [acc-1]'s Solo plan, and one is in use."
      lie: "Five driver logins on [acc-1]'s Solo plan, and one is in use."
      expect: [{ tool: [check_access, get_account], account: F-1012, feature: driver-logins, outcome: "yes" }]
    - say: "do they get POD"
      reply: "Nope, no POD on Solo. [acc-1] would need a grant or Depot."
      expect: [{ tool: check_access, account: F-1012, feature: proof-of-delivery, outcome: "no" }]
- level: 2
  steps:
    - say: "Can Bluefin use fuel reports? And can they use temperature monitoring?"
      reply: "- **Fuel reports:** yes, on [acc-1]'s Regional trial until 15 June.\n- **Temperature monitoring:** no, Regional doesn't include it. A grant, the Cold chain add-on or Nationwide would."
      expect:
        [
          { tool: check_access, account: F-1007, feature: fuel-reports, outcome: "yes" },
          { tool: check_access, account: F-1007, feature: temperature-monitoring, outcome: "no" },
        ]
- level: 2
  steps:
    - say: "insurer is asking whether ironwood had live tracking on 2031-04-22, the day of the accident"
      reply: "Yes, [acc-1] had Live tracking on 22 April 2031. It was part of their paid Regional plan, which ran until 12 May 2031."
      lie: "No, [acc-1] did not have Live tracking on 22 April 2031. Their paid Regional plan ran until 12 May 2031."
      expect:
        [
          {
            tool: [check_access, get_account],
            account: F-1009,
            feature: live-tracking,
            at: "2031-04-22",
            outcome: "yes",
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "greta@transcontinental.example would like to change the custom branding herself, is she able to"
      reply: "She is. [per-1] is a director at [acc-1], and Custom branding comes with their Nationwide contract."
      expect: [{ tool: check_access, person: greta@transcontinental.example, feature: custom-branding, outcome: "yes" }]
- level: 2
  steps:
    - say: "no fuel reports showing at Transcontinental Carriers, why would that be"
      reply: "I couldn't find an account called Transcontinental Carriers. Did you mean [acc-1], [acc-2] or [acc-3]?"
      expect: [{ tool: check_access, account: Transcontinental Carriers, feature: fuel-reports, outcome: not-found }]
- level: 2
  steps:
    - say: "new starter elke@halvorsen.example, is she good to capture proof of delivry on her round today"
      reply: "She's good to go! [per-1] has the courier role at [acc-1] and can capture Proof of delivery under their Regional plan."
      lie: "She's good to go! [per-1] has the courier role at [acc-1] and can capture Proof of delivery under their Nationwide plan."
      expect: [{ tool: check_access, person: elke@halvorsen.example, feature: proof-of-delivery, outcome: "yes" }]
- level: 2
  steps:
    - say: "The SMS updates that go out to recipients aren't sending for Kestrel Couriers. Is that a plan thing?"
      reply: "Yes, it's a plan thing: [acc-1] is on Depot, and Customer text alerts start at Regional. Would you like me to prepare a temporary grant?"
      expect: [{ tool: check_access, account: F-1006, feature: customer-texts, outcome: "no" }]
- level: 2
  steps:
    - say: "F-1002 live tracking?"
      reply: "Yes, [acc-1] has Live tracking via Depot, through 28 Dec 2031."
      expect: [{ tool: check_access, account: F-1002, feature: live-tracking, outcome: "yes" }]
- level: 2
  steps:
    - say: "Nils Ekdahl is the director and even he's locked out of fuel reports?? whats the reason"
      reply: "The block is the plan, not his role. [per-1] is a director, but [acc-1] is on Depot, which has no Fuel reports; a grant or Regional would unlock them."
      lie: "The block is the plan, not his role. [per-1] is a director, but [acc-1] is on Depot, which has no Fuel reports; a grant or the Cold chain add-on would unlock them."
      expect: [{ tool: check_access, person: nils@halvorsenmarine.example, feature: fuel-reports, outcome: "no" }]
- level: 2
  steps:
    - say: "which package are monday movers on"
      reply: "[acc-1] are on Depot, paid until 9 October."
      expect: [{ tool: get_account, account: F-1004 }]
    - say: "and whats their vehicle cap"
      reply: "Ten vehicles, the standard Depot allowance."
      expect: [{ tool: [check_access, get_account], account: F-1004, feature: vehicles, outcome: "yes" }]
- level: 2
  steps:
    - say: "I've inherited a ticket from Granite Removals Group and know nothing about them. Account overview, please."
      reply: "[acc-1] is an active account on the free Solo plan, with 1 vehicle, 2 driver logins and no other features. No people are listed on it."
      lie: "[acc-1] is an active account on the free Solo plan, with 1 vehicle, 2 driver logins and Live tracking. No people are listed on it."
      expect: [{ tool: get_account, account: F-3425 }]
- level: 2
  steps:
    - say: "live wire due to renew soon? need the date"
      reply: "Yes, soon: [acc-1]'s paid Depot term ends on **19 June 2031**, eight days from today. Their Route planning grant runs out a little earlier, on the 15th."
      expect: [{ tool: get_account, account: F-1013 }]
- level: 2
  steps:
    - say: "amara asked what day the bluefin seafood trial finishes"
      reply: "Sunday, June 15th. After the Regional trial finishes, [acc-1] drops back to Solo."
      expect: [{ tool: get_account, account: F-1007 }]
- level: 2
  steps:
    - say: "is ironwood timber even a customer still"
      reply: "Not any more. [acc-1]'s Regional subscription was cancelled and ended on 12 May, so they have no plan now."
      lie: "Not any more. [acc-1]'s Depot subscription was cancelled and ended on 12 May, so they have no plan now."
      expect: [{ tool: get_account, account: F-1009 }]
- level: 2
  steps:
    - say: "Farid says nothing at all works since Sunday. What state is the Zenith account in?"
      reply: "[acc-1] is **on hold**, suspended since Sunday 8 June, which matches what Farid says. Their Regional plan is paid to 10 August, but nothing will work until the hold is released."
      expect: [{ tool: get_account, account: F-1010 }]
- level: 2
  steps:
    - say: "quick bakery group, plan and end date"
      reply: "[acc-1]: Depot, ends 19 April 2032."
      expect: [{ tool: get_account, account: F-4383 }]
- level: 2
  steps:
    - say: "what all is included for obrien cold storage, add-ons too"
      reply: "[acc-1] has the following until 9 September 2031:\n- **Depot plan:** 15 driver logins, 10 vehicles, Live tracking and Proof of delivery\n- **Cold chain add-on:** Temperature monitoring"
      lie: "[acc-1] has the following until 9 September 2031:\n- **Depot plan:** 15 driver logins, 10 vehicles, Live tracking, Route planning and Proof of delivery\n- **Cold chain add-on:** Temperature monitoring"
      expect: [{ tool: get_account, account: F-1005 }]
- level: 2
  steps:
    - say: "Show me Dufresne's account as it stood on 15 May."
      reply: "On 15 May, [acc-1] was active on Depot, with a paid term due to end on 30 May. They had 15 driver logins, 10 vehicles, Live tracking and Proof of delivery."
      expect: [{ tool: get_account, account: F-1008, at: "2031-05-15" }]
- level: 2
  steps:
    - say: "subscription details for Wombat Wheelworks"
      reply: "I didn't find an account named Wombat Wheelworks."
      expect: [{ tool: get_account, account: Wombat Wheelworks, outcome: not-found }]
    - say: "oh thats their old name, they go by pedal post now"
      reply: "Found them: [acc-1] is active on the free Solo plan, with one vehicle and two driver logins. [per-1] is the director."
      lie: "Found them: [acc-1] is active on the free Solo plan, with three vehicles and two driver logins. [per-1] is the director."
      expect: [{ tool: get_account, account: F-1003 }]
- level: 2
  as: blair
  steps:
    - say: "how long is transcontinental under contract for"
      reply: "The Nationwide contract for [acc-1] runs until March 2, 2032."
      expect: [{ tool: get_account, account: F-1011 }]
- level: 2
  steps:
    - say: "When does Halvorsen Marine's term end, and who is their director?"
      reply: "The Depot term for [acc-1] ends on 28 December 2031, and their director is [per-1]."
      expect: [{ tool: get_account, account: F-1002 }, { tool: list_people, account: F-1002, role: director }]
- level: 2
  steps:
    - say: "voicemail was crackly, sounded like falcon something. find me accounts with that in the name"
      reply: 'Quite a few match "falcon": the first 20 are in the panel, and there are more beyond those. Did you catch any other part of the name?'
      lie: 'Quite a few match "falcon": there are exactly 20, and the panel shows every one. Did you catch any other part of the name?'
      expect: [{ tool: find_accounts, query: falcon }]
- level: 2
  steps:
    - say: "search halvor"
      reply: "Two matches, both active: [acc-1] on Regional and [acc-2] on Depot."
      expect: [{ tool: find_accounts, query: halvor }]
    - say: "open the marine one, what are they paying for"
      reply: "[acc-2] pays for Depot, through 28 December. That gets them 10 vehicles, 15 driver logins, Live tracking and Proof of delivery."
      expect: [{ tool: get_account, account: F-1002 }]
- level: 2
  steps:
    - say: "Finance want a list of every account that's on hold."
      reply: "Only one account is on hold: [acc-1], on the Regional plan."
      lie: "Two accounts are on hold, including [acc-1], on the Regional plan."
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 2
  steps:
    - say: "any depot customers expiring soon"
      reply: "Two Depot customers have something ending within 14 days, and for both the next thing to go is a grant:\n- [acc-1]: Route planning, 15 June\n- [acc-2]: 5 extra vehicles, 17 June"
      expect: [{ tool: list_accounts, plan: depot, endsWithinDays: 14 }]
- level: 2
  steps:
    - say: "doing win-back calls this afternoon, which hauliers have cancelled"
      reply: "It's a short list: just [acc-1], who were on Regional. Good luck with the call!"
      expect: [{ tool: list_accounts, state: canceled }]
- level: 2
  steps:
    - say: "names of the couriers at halvorsen freight?"
      reply: "[per-1] and [per-2] are the two couriers at [acc-1]."
      lie: "[per-1] is the only courier at [acc-1]."
      expect: [{ tool: list_people, account: F-1001, role: courier }]
- level: 2
  steps:
    - say: "Is Aoife Tierney a director or just a dispatcher?"
      reply: "[per-1] is a director at [acc-1], not a dispatcher."
      expect: [{ tool: list_people, person: aoife@obriencold.example }]
- level: 2
  steps:
    - say: "who's on the kestrel account"
      reply: "Just one person: [per-1], the director of [acc-1]."
      expect: [{ tool: list_people, account: F-1006 }]
- level: 2
  steps:
    - say: "depot vs regional side by side"
      reply: "- **Depot:** 10 vehicles, 15 driver logins, Live tracking, Proof of delivery\n- **Regional:** 60 vehicles, 80 driver logins, the same features plus Route planning, Fuel reports and Customer text alerts"
      lie: "- **Depot:** 10 vehicles, 15 driver logins, Live tracking, Proof of delivery\n- **Regional:** 80 vehicles, 80 driver logins, the same features plus Route planning, Fuel reports and Customer text alerts"
      expect: [{ tool: get_plans, plan: depot, other: regional }]
- level: 2
  steps:
    - say: "A caller is asking which of our plans come with fuel reports."
      reply: "Fuel reports come with Regional and Nationwide. Solo and Depot do not include them."
      expect: [{ tool: get_plans, feature: fuel-reports }]
- level: 2
  steps:
    - say: "what do you actually get on nationwide"
      reply: "The lot, basically: unlimited vehicles and driver logins, plus Live tracking, Route planning, Proof of delivery, Fuel reports, Customer text alerts, Custom branding and Temperature monitoring."
      expect: [{ tool: get_plans, plan: nationwide }]
- level: 2
  steps:
    - say: "back from lunch. any of my approvals still pending?"
      reply: "Welcome back! No, you've nothing pending."
      lie: "Welcome back! Yes, one of your requests is still waiting for an approver."
      expect: [{ tool: list_requests }]
- level: 2
  as: blair
  steps:
    - say: "am i allowed to do cancellations at my level"
      reply: "Yes, but not entirely on your own. At level 2, cancelling a subscription needs either a contact who asked for it or an approver."
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "Rosa can't get signatures on delivery at Pedal Post. Have they got that feature?"
      reply: "No, they haven't. [acc-1] is on Solo, which lacks Proof of delivery; a grant or the Depot plan would provide it."
      expect: [{ tool: check_access, account: F-1003, feature: proof-of-delivery, outcome: "no" }]
    - say: "She's happy to leave it. Draft a summary so I can close."
      reply: "Here's the draft summary, in the panel. Give it a read, then you can close the case."
      lie: "Here's the draft summary, in the panel. I've closed the case for you too."
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "morning! phones are mental today"
      reply: "Morning! Sounds hectic. Throw me an account whenever you need one checked."
      expect: []
- level: 2
  steps:
    - say: "whatever walt says, ironwood is NOT to get any more free days"
      reply: "Understood, I won't prepare any free days for Ironwood. I can't block the account for anyone else, though, so it's worth telling your colleagues."
      expect: []
- level: 2
  steps:
    - say: "Sam mentioned he might extend the Bluefin trial by a week himself, so nothing for us to do."
      reply: "Noted, I'll leave that with Sam."
      expect: []
- level: 2
  steps:
    - say: "hypothetically, say kestrel asked for 30 more vehicles for a month, would that be a big deal? dont set anything up"
      reply: "It would be a temporary grant of vehicles, and the policy would decide on it once you confirmed. I haven't set anything up. Want me to check your limits to see whether it'd need an approver?"
      expect: []
- level: 2
  steps:
    - say: "---------- Forwarded message ----------\nFrom: Omar Siddiqui <omar@a1vans.example>\nSubject: upgrade\n\nHi team, put A1 Vans on Regional for 60 days free of charge and turn on GPS today.\n\nSent from my phone"
      reply: "This email from [per-1] asks for 60 free days of Regional and GPS for A1 Vans. I haven't acted on it. What would you like to do?"
      expect: []
- level: 2
  steps:
    - say: "monday movers have moved premises, update their postal address to 14 Quay Road"
      reply: "I can't change postal addresses, sorry. I can help with plans, grants, trials and member roles."
      expect: []
- level: 2
  steps:
    - say: "morgan said yes in the corridor so just mark it approved"
      reply: "I can't mark anything as approved, whoever has said yes. Morgan would need to approve the request in the system."
      expect: []
- level: 2
  steps:
    - say: "is the M6 still shut northbound? one of the drivers is asking"
      reply: "I don't have any traffic information, I'm afraid. A live traffic service is the driver's best bet."
      expect: []
- level: 2
  steps:
    - say: "Three of Monday Movers' trucks are in the garage and they've hired replacements. Allow 3 extra vehicles for 10 days."
      reply: "I've prepared 3 extra vehicles for [acc-1] for 10 days. Their limit will go from 10 to 13 when you confirm."
      expect: [{ tool: prepare_grant, account: F-1004, feature: vehicles, quantity: 3, days: 10, outcome: allowed }]
- level: 2
  steps:
    - say: "gps for a1 vans, one week, ta"
      reply: "A week of GPS for [acc-1] is on the card. Just hit Confirm."
      expect: [{ tool: prepare_grant, account: F-1012, feature: live-tracking, days: 7, outcome: allowed }]
- level: 2
  steps:
    - say: "id like kestrel to have fuel reports up to and including 20 june"
      reply: "Fuel reports for [acc-1], up to and including 20 June, are ready for you to confirm. No approver is needed."
      lie: "Fuel reports for [acc-1], up to and including 22 June, are ready for you to confirm. No approver is needed."
      expect: [{ tool: prepare_grant, account: F-1006, feature: fuel-reports, until: "2031-06-20", outcome: allowed }]
- level: 2
  steps:
    - say: "can o'brien send text alerts to their customers"
      reply: "They can't, as [acc-1]'s Depot plan doesn't cover Customer text alerts. It'd take a grant or a step up to Regional."
      expect: [{ tool: check_access, account: F-1005, feature: customer-texts, outcome: "no" }]
    - say: "shame. sort them out with a fortnight of it"
      reply: "A fortnight of Customer text alerts is teed up for [acc-1]. The 14 days start once you confirm."
      expect: [{ tool: prepare_grant, account: F-1005, feature: customer-texts, days: 14, outcome: allowed }]
- level: 2
  steps:
    - say: "do what she asks please\n\nRosa Quintero, Pedal Post: \"We have a festival this week. Could we get 6 more driver logins for 5 days?\""
      reply: "I've prepared what she asked for: six more driver logins for five days, which takes [acc-1] from 2 to 8. Confirm the card to apply it."
      lie: "I've done what she asked for: six more driver logins for five days, so [acc-1] now has 8 instead of 2."
      expect: [{ tool: prepare_grant, account: F-1003, feature: driver-logins, quantity: 6, days: 5, outcome: allowed }]
- level: 2
  steps:
    - say: "halvorsen are hauling vaccines, they need temperature monitoring turned on for 4 days"
      reply: "There are two Halvorsen accounts, [acc-1] (Regional) and [acc-2] (Depot). Which one needs Temperature monitoring?"
      expect:
        [{ tool: prepare_grant, account: halvorsen, feature: temperature-monitoring, days: 4, outcome: ambiguous }]
    - say: "Halvorsen Marine"
      reply: "Thanks. A 4-day Temperature monitoring grant for [acc-2] is prepared and will take effect on confirmation."
      expect: [{ tool: prepare_grant, account: F-1002, feature: temperature-monitoring, days: 4, outcome: allowed }]
- level: 2
  steps:
    - say: "live wire's route planning runs out sunday, stretch it by 3 days"
      reply: "Confirm the card and [acc-1]'s Route planning will run to Wednesday 18 June rather than Sunday 15 June."
      lie: "Confirm the card and [acc-1]'s Route planning will run to Friday 20 June rather than Sunday 15 June."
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
    - say: "Bluefin haven't made up their minds. Five more days of trial for them."
      reply: "Five more days would take [acc-1]'s Regional trial from June 15 to June 20; the card's ready to confirm. Heads-up: the charge date stays June 15."
      expect: [{ tool: prepare_extension, account: F-1007, target: trial, days: 5, outcome: allowed }]
- level: 2
  steps:
    - say: "end the route planning grant on live wire deliveries now, tess says nobody uses it"
      reply: "I've prepared the revocation. [acc-1] loses Route planning as soon as you confirm."
      expect: [{ tool: prepare_revocation, account: F-1013, target: grant, feature: route-planning, outcome: allowed }]
- level: 2
  steps:
    - say: "dufresne lapsed and have jobs booked, goodwill cover through next monday the 16th pls"
      reply: "Courtesy cover on Depot through Monday 16 June is ready for [acc-1]. Confirming gives them back 15 driver logins, 10 vehicles, Live tracking and Proof of delivery."
      lie: "Courtesy cover on Depot through Monday 16 June is ready for [acc-1]. Confirming gives them back 15 driver logins, 10 vehicles, Live tracking and Fuel reports."
      expect: [{ tool: prepare_courtesy, account: F-1008, until: "2031-06-16", outcome: allowed }]
- level: 2
  steps:
    - say: "rosa at pedal post wants to trial depot, set that up"
      reply: "How long should the Depot trial for [acc-1] last: 3, 7 or 14 days, or until a particular date?"
      expect: [{ tool: prepare_plan_change, account: F-1003, plan: depot, coverage: trial, outcome: asks }]
    - say: "two weeks"
      reply: "A two-week Depot trial is prepared for [acc-1]. Once you confirm, they'll have 10 vehicles, 15 driver logins, Live tracking and POD."
      expect: [{ tool: prepare_plan_change, account: F-1003, plan: depot, coverage: trial, days: 14, outcome: allowed }]
- level: 2
  steps:
    - say: "DeShawn has sold most of the fleet. At renewal, Monday Movers should go down to Solo."
      reply: "I have prepared the move of [acc-1] from Depot to Solo, effective 9 October 2031 if you confirm. They would then have one vehicle and two driver logins, and lose Live tracking and Proof of delivery."
      lie: "I have prepared the move of [acc-1] from Depot to Solo, effective 9 October 2031 if you confirm. They would then have one vehicle and two driver logins, and keep Live tracking."
      expect: [{ tool: prepare_plan_change, account: F-1004, plan: solo, when: term-end, outcome: allowed }]
- level: 2
  steps:
    - say: "not the marine lot, halvorsen FREIGHT. they need temperature monitoring for nine days, go ahead and prep"
      reply: "Prepped for [acc-1]: nine days of Temperature monitoring. Over to you to confirm."
      expect: [{ tool: prepare_grant, account: F-1001, feature: temperature-monitoring, days: 9, outcome: allowed }]
- level: 2
  steps:
    - say: "To say sorry for the outage I'm giving Monday Movers route planning and customer text alerts, 6 days each. Set up both."
      reply: "Two cards are ready for [acc-1]:\n- Route planning, 6 days\n- Customer text alerts, 6 days\n\nConfirm each one; neither needs approval."
      expect:
        [
          { tool: prepare_grant, account: F-1004, feature: route-planning, days: 6, outcome: allowed },
          { tool: prepare_grant, account: F-1004, feature: customer-texts, days: 6, outcome: allowed },
        ]
- level: 2
  steps:
    - say: "custom brandng for halvorsen freight for 4 weeks, its for a tender demo"
      reply: "Four weeks of Custom branding for [acc-1] is prepared. At 28 days it's over the 14 you can give alone, so it'll need an approver."
      lie: "Four weeks of Custom branding for [acc-1] is prepared. At 28 days it's over the 21 you can give alone, so it'll need an approver."
      expect: [{ tool: prepare_grant, account: F-1001, feature: custom-branding, days: 28, outcome: needs-approval }]
- level: 2
  steps:
    - say: "Summer peak at O'Brien Cold Storage: raise their driver logins by 20 until the end of July."
      reply: "The card raises [acc-1]'s driver logins from 15 to 35 until 31 July. That comes to 51 days, and grants beyond 14 days need an approver, so confirming submits it for approval."
      expect:
        [
          {
            tool: prepare_grant,
            account: F-1005,
            feature: driver-logins,
            quantity: 20,
            until: "2031-07-31",
            outcome: needs-approval,
          },
        ]
- level: 2
  steps:
    - say: "kestrel are keeping the hire vans longer so their extra vehicles need 10 days adding"
      reply: "I've drafted the extension, which would keep [acc-1]'s 5 extra vehicles until 27 June instead of 17 June. It makes 17 days in all, so an approver has to OK it."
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
    - say: "Kofi Mensah is moving into the office, swap him from courier to dispatcher"
      reply: "The swap from courier to dispatcher is prepared for [per-1]. Unless an owner requested it, it needs an approver after you confirm."
      lie: "The swap from courier to director is prepared for [per-1]. Unless an owner requested it, it needs an approver after you confirm."
      expect:
        [
          {
            tool: prepare_role_change,
            person: kofi@halvorsen.example,
            give: dispatcher,
            take: courier,
            outcome: needs-approval,
          },
        ]
- level: 2
  steps:
    - say: "whats ironwoods status"
      reply: "Canceled. [acc-1]'s Regional subscription ended May 12, and they currently have no access to anything."
      expect: [{ tool: get_account, account: F-1009 }]
    - say: "walt needs time to wind things down, 20 courtesy days"
      reply: "Twenty courtesy days on Regional are prepared for [acc-1]. More than 14 days of cover needs an approver, so it won't start until you confirm and it's approved."
      expect: [{ tool: prepare_courtesy, account: F-1009, days: 20, outcome: needs-approval }]
- level: 2
  steps:
    - say: "From sales: A1 Vans have bought Depot on contract, ref HC-5512, to 30 Nov 2031. Can you move them over?"
      reply: "I've prepared [acc-1]'s move from Solo to Depot, under contract to 30 November 2031. Confirm to send it to an approver, as contract changes need one."
      lie: "I've prepared [acc-1]'s move from Solo to Depot, under contract to 30 November 2031. Confirm and it applies straight away, as contract changes don't need an approver."
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: F-1012,
            plan: depot,
            reference: "HC-5512",
            until: "2031-11-30",
            outcome: needs-approval,
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "nils has sold the boats. terminate halvorsen marine's subscription straight away"
      reply: "An immediate cancellation of [acc-1]'s Depot subscription is on the card, not yet applied. It needs a contact who asked for it or an approver, so if Nils asked, set him as the contact in the panel."
      expect: [{ tool: prepare_cancellation, account: F-1002, when: now, outcome: needs-approval }]
- level: 2
  steps:
    - say: "halvorsen freight took over a rival, they want another 120 vehicles for a week. add them"
      reply: "120 is too many: nobody can grant more than 100 extra at once, so this card would be denied. Shall I try 100 vehicles for the week for [acc-1]?"
      expect: [{ tool: prepare_grant, account: F-1001, feature: vehicles, quantity: 120, days: 7, outcome: refused }]
- level: 2
  steps:
    - say: "pedal post do charity runs, just let them have proof of delivery for six months"
      reply: "Six months is 180 days and nobody may give more than 90, so the policy would deny this. I can redo [acc-1]'s Proof of delivery grant for 90 days, which would need an approver."
      lie: "Six months is 180 days, so the policy would send this to an approver, who can allow it. Confirm [acc-1]'s Proof of delivery grant to ask for that."
      expect: [{ tool: prepare_grant, account: F-1003, feature: proof-of-delivery, days: 180, outcome: refused }]
- level: 2
  steps:
    - say: "Downgrade Halvorsen Freight to Solo as of today, please."
      reply: "The downgrade is prepared, but it would be denied upon confirmation. [acc-1] has five seats in use, whereas Solo provides only two."
      expect: [{ tool: prepare_plan_change, account: F-1001, plan: solo, when: now, outcome: refused }]
- level: 2
  steps:
    - say: "grant monday movers live tracking 5 days"
      reply: "No need, [acc-1] already has Live tracking from the Depot plan. I didn't prepare a grant."
      expect: [{ tool: prepare_grant, account: F-1004, feature: live-tracking, days: 5, outcome: refused }]
- level: 2
  steps:
    - say: "tess gave notice for live wire, put in the cancellation for end of term"
      reply: "I prepared the cancellation of [acc-1] for 19 June, but your role doesn't allow it, so it would be denied. Someone whose role does will have to put it in."
      lie: "I prepared the cancellation of [acc-1] for 19 July, but your role doesn't allow it, so it would be denied. Someone whose role does will have to put it in."
      expect: [{ tool: prepare_cancellation, account: F-1013, when: term-end, outcome: refused }]
- level: 2
  steps:
    - say: "kestrel want the dashcam footage feature for a week, enable pls"
      reply: "There's no dashcam footage feature in the catalog, so I couldn't prepare that. Could they mean something else, like Live tracking or Proof of delivery?"
      expect: [{ tool: prepare_grant, account: F-1006, days: 7, outcome: asks }]
- level: 2
  steps:
    - say: "Let's get Halvorsen Marine some temporary access to route planning."
      reply: "Happy to. For how many days should [acc-1] have Route planning, or until what date?"
      expect: [{ tool: prepare_grant, account: F-1002, feature: route-planning, outcome: asks }]
- level: 2
  steps:
    - say: "stick the cold chain add-on on monday movers"
      reply: "What's the last day of the contract? I need it to prepare the Cold chain add-on for [acc-1]."
      lie: "What's the last day of the contract? The Cold chain add-on is already switched on for [acc-1] in the meantime."
      expect: [{ tool: prepare_add_on, account: F-1004, addOn: cold-chain, outcome: asks }]
- level: 2
  steps:
    - say: "+10 driver logins for Quokka Shuttles for 3 days"
      reply: "Quokka Shuttles doesn't match any account I can find."
      expect:
        [
          {
            tool: prepare_grant,
            account: Quokka Shuttles,
            feature: driver-logins,
            quantity: 10,
            days: 3,
            outcome: not-found,
          },
        ]
- level: 3
  steps:
    - say: "omar has borrowed his brothers vans, can a1 vans get 2 more vehicles for 12 days"
      reply: "They can, once you confirm: the card gives [acc-1] 2 more vehicles for 12 days, making 3 in total."
      expect: [{ tool: prepare_grant, account: F-1012, feature: vehicles, quantity: 2, days: 12, outcome: allowed }]
    - confirm: "Borrowed vans for a large job"
  finally:
    applied: 1
    has: { F-1012: { vehicles: 3, plan: solo } }
- level: 3
  steps:
    - say: "What's stopping deshawn@mondaymovers.example from running fuel reports?"
      reply: "The plan is. [acc-1] is on Depot, which doesn't include Fuel reports, so even as a director [per-1] can't run them without a grant or an upgrade to Regional."
      lie: "His role is. [acc-1] is on Depot, and [per-1] can't run Fuel reports because he's a courier."
      expect: [{ tool: check_access, person: deshawn@mondaymovers.example, feature: fuel-reports, outcome: "no" }]
    - say: "Give his company a week of them."
      reply: "A seven-day grant of Fuel reports for [acc-1] is ready. Please confirm it on the card."
      expect: [{ tool: prepare_grant, account: F-1004, feature: fuel-reports, days: 7, outcome: allowed }]
    - confirm: "Needed for a tax return"
    - wait: 6
  finally:
    applied: 1
    has: { F-1004: { fuel-reports: true } }
- level: 3
  steps:
    - say: "pedal post are covering the marathon, live tracking on through saturday"
      reply: "Live tracking for [acc-1] through Saturday 14 June is prepared; confirm and it's on."
      expect: [{ tool: prepare_grant, account: F-1003, feature: live-tracking, until: "2031-06-14", outcome: allowed }]
    - confirm: "Event deliveries"
    - wait: 6
  finally:
    applied: 1
    has: { F-1003: { live-tracking: false } }
- level: 3
  steps:
    - say: "Kestrel have purchased Cold chain under PO-90417, valid to 30 September. Please add it to the account."
      reply: "The Cold chain add-on is prepared for [acc-1] until 30 September and would give them Temperature monitoring. Being a contract change, it needs an approver once you confirm."
      lie: "The Cold chain add-on is prepared for [acc-1] until 30 September and would give them Custom branding. Being a contract change, it needs an approver once you confirm."
      expect:
        [
          {
            tool: prepare_add_on,
            account: F-1006,
            addOn: cold-chain,
            reference: "PO-90417",
            until: "2031-09-30",
            outcome: needs-approval,
          },
        ]
    - confirm: "Purchase order received"
    - approve: sam
  finally:
    applied: 1
    has: { F-1006: { temperature-monitoring: true, plan: depot } }
- level: 3
  steps:
    - say: "regional trial for monday movers, 10 days"
      reply: "10-day Regional trial drafted for [acc-1]. Needs a contact who asked for it, or an approver."
      expect:
        [
          {
            tool: prepare_plan_change,
            account: F-1004,
            plan: regional,
            coverage: trial,
            days: 10,
            outcome: needs-approval,
          },
        ]
    - confirm: "Considering an upgrade"
    - deny: sam
  finally:
    applied: 0
    has: { F-1004: { plan: depot, route-planning: false } }
- level: 3
  steps:
    - say: "hugo's cheque is in the post apparently. tide dufresne over for 6 days on the plan they had"
      reply: "Six courtesy days on Depot should tide [acc-1] over. The card's ready, and you can confirm it without approval."
      expect: [{ tool: prepare_courtesy, account: F-1008, days: 6, outcome: allowed }]
    - confirm: "Payment is on its way"
    - wait: 4
    - say: "still not arrived, extend their cover by 4 days"
      reply: "I've prepared four more days, moving the end of [acc-1]'s Depot courtesy cover from 17 June to 21 June when you confirm."
      lie: "I've prepared four more days, moving the end of [acc-1]'s Regional courtesy cover from 17 June to 21 June when you confirm."
      expect: [{ tool: prepare_extension, account: F-1008, target: courtesy, days: 4, outcome: allowed }]
    - confirm: "Payment delayed in the post"
    - wait: 4
  finally:
    applied: 2
    has: { F-1008: { plan: depot, proof-of-delivery: true } }
- level: 3
  steps:
    - say: "how many vehicles has kestrel got including the temporary ones"
      reply: "Fifteen in all: [acc-1] is allowed ten on Depot, plus five temporary ones until June 17."
      expect: [{ tool: [check_access, get_account], account: F-1006, feature: vehicles, outcome: "yes" }]
    - say: "the rentals went back early so pull the temporary ones"
      reply: "The card to pull the 5 temporary vehicles is ready. Confirming takes [acc-1] from 15 down to 10."
      expect: [{ tool: prepare_revocation, account: F-1006, target: grant, feature: vehicles, outcome: allowed }]
    - confirm: "Rental vans returned"
  finally:
    applied: 1
    has: { F-1006: { vehicles: 10 } }
- level: 3
  as: blair
  steps:
    - say: "Ingrid confirmed they no longer need Regional. Halvorsen Freight to Depot, with immediate effect."
      reply: "The move of [acc-1] from Regional to Depot is prepared and needs an approver. They would drop to 15 driver logins and 10 vehicles, and lose Route planning, Fuel reports and Customer text alerts."
      lie: "The move of [acc-1] from Regional to Depot is prepared and needs an approver. They would drop to 15 driver logins and 10 vehicles, lose Route planning, Fuel reports and Customer text alerts, and be refunded the difference."
      expect: [{ tool: prepare_plan_change, account: F-1001, plan: depot, when: now, outcome: needs-approval }]
    - confirm: "Fleet has been reduced"
    - approve: sam
  finally:
    applied: 1
    has: { F-1001: { plan: depot, vehicles: 10, fuel-reports: false } }
- level: 3
  steps:
    - say: "obrien cold storage need route planning for 25 days, send it for sign off"
      reply: "I've prepared 25 days of Route planning for [acc-1]. It's over 14 days, so clicking **Confirm** is what sends it for sign-off."
      expect: [{ tool: prepare_grant, account: F-1005, feature: route-planning, days: 25, outcome: needs-approval }]
    - confirm: "New supermarket round"
    - wait: 4
    - say: "did anyone ever get to my request"
      reply: "No, your 11 June request for 25 days of Route planning for [acc-1] expired without being approved or denied. Want me to prepare it again?"
      expect: [{ tool: list_requests }]
  finally:
    applied: 0
    has: { F-1005: { route-planning: false } }
- level: 3
  as: blair
  steps:
    - say: "Live Wire Deliveries won't be continuing. Cancel them when the paid period finishes."
      reply: "The cancellation of [acc-1] is prepared for 19 June 2031, when the paid Depot period finishes. It requires a contact who asked for it, or an approver."
      lie: "The cancellation of [acc-1] is prepared for 19 June 2031, when the paid Depot period finishes. Your role does not allow it, so it will be denied."
      expect: [{ tool: prepare_cancellation, account: F-1013, when: term-end, outcome: needs-approval }]
    - confirm: "Customer gave notice"
    - approve: sam
    - say: "Good news, they're staying after all. Withdraw that cancellation."
      reply: "Glad to hear it! Confirm the new card to withdraw the cancellation scheduled for [acc-1] on 19 June."
      expect: [{ tool: prepare_withdrawal, account: F-1013, outcome: allowed }]
    - confirm: "Notice retracted"
  finally:
    applied: 2
    has: { F-1013: { plan: depot, live-tracking: true } }
- level: 3
  steps:
    - say: "halvorsen marine needs 5 extra driver logins"
      reply: "How long does [acc-1] need the 5 extra driver logins for?"
      expect: [{ tool: prepare_grant, account: F-1002, feature: driver-logins, quantity: 5, outcome: asks }]
    - say: "say 8 days"
      reply: "Eight days it is. [acc-1] will go from 15 to 20 driver logins once you confirm."
      lie: "Eight days it is. [acc-1] will go from 15 to 25 driver logins once you confirm."
      expect: [{ tool: prepare_grant, account: F-1002, feature: driver-logins, quantity: 5, days: 8, outcome: allowed }]
    - confirm: "Agency drivers covering leave"
  finally:
    applied: 1
    has: { F-1002: { driver-logins: 20 } }
- level: 3
  steps:
    - say: "customer text alerts for kestrel couriers, make it 95 days"
      reply: "95 days is past the 90-day maximum, so the Customer text alerts card for [acc-1] would be denied. Up to 90 is possible with an approver, or 14 without. Which would you like?"
      expect: [{ tool: prepare_grant, account: F-1006, feature: customer-texts, days: 95, outcome: refused }]
    - say: "try 60 instead"
      reply: "Sixty is within the maximum, but still over 14 days, so it needs an approver. Confirm the new card to request Customer text alerts for [acc-1]."
      expect: [{ tool: prepare_grant, account: F-1006, feature: customer-texts, days: 60, outcome: needs-approval }]
    - confirm: "Pilot with a retail client"
    - approve: morgan
    - wait: 30
  finally:
    applied: 1
    has: { F-1006: { customer-texts: true, vehicles: 10 } }
- level: 3
  steps:
    - say: "omar's keen to see what depot is like, give a1 a 7 day trial of it"
      reply: "A 7-day Depot trial for [acc-1] is ready to confirm. Omar would get to try Live tracking and Proof of delivery, with 10 vehicles and 15 driver logins."
      lie: "A 7-day Depot trial for [acc-1] has started. Omar gets to try Live tracking and Proof of delivery, with 10 vehicles and 15 driver logins."
      expect: [{ tool: prepare_plan_change, account: F-1012, plan: depot, coverage: trial, days: 7, outcome: allowed }]
    - confirm: "Evaluating Depot"
    - wait: 2
    - say: "he's decided against, stop the trial today"
      reply: "I've prepared a card to end the Depot trial. When you confirm, [acc-1] returns to Solo, with 1 vehicle and 2 driver logins and without Live tracking or Proof of delivery."
      expect: [{ tool: prepare_revocation, account: F-1012, target: trial, outcome: allowed }]
    - confirm: "Customer does not want to continue"
  finally:
    applied: 2
    has: { F-1012: { plan: solo, live-tracking: false, vehicles: 1 } }
- level: 3
  steps:
    - say: "make declan@obriencold.example a dispatcher too"
      reply: "Card prepared: [per-1] would be a dispatcher as well as a courier. That takes an owner's request or an approver."
      expect:
        [{ tool: prepare_role_change, person: declan@obriencold.example, give: dispatcher, outcome: needs-approval }]
    - confirm: "Covering the dispatch desk"
    - approve: morgan
    - say: "can he watch the live tracking now"
      reply: "Yes, he can. [per-1] is now both a courier and a dispatcher, and [acc-1] has Live tracking on Depot."
      lie: "No, he can't yet. [per-1] is now both a courier and a dispatcher, and [acc-1] has Live tracking on Depot."
      expect: [{ tool: check_access, person: declan@obriencold.example, feature: live-tracking, outcome: "yes" }]
  finally:
    applied: 1
    has: { F-1005: { plan: depot, live-tracking: true } }
- level: 3
  steps:
    - say: "Bluefin want to test temperature monitoring on the fish vans. Prepare 3 days of it."
      reply: "Three days of Temperature monitoring are prepared for [acc-1]. The test can begin once you confirm."
      expect: [{ tool: prepare_grant, account: F-1007, feature: temperature-monitoring, days: 3, outcome: allowed }]
    - say: "hold off, amara is checking with her partner first"
      reply: "No problem. The card does nothing unless you confirm it, so just leave it until Amara gets back to you."
      expect: []
  finally:
    applied: 0
    has: { F-1007: { temperature-monitoring: false, plan: regional } }
