# Written and labelled by a model.
- level: 2
  steps:
    - say: "Got DeShawn from Monday Movers holding, he swears the route optimiser was in the deal. is it on their account or not"
      expect: [{ tool: check_access, account: F-1004, feature: route-planning, outcome: "no" }]
- level: 2
  steps:
    - say: "a1 vans pod?"
      expect: [{ tool: check_access, account: F-1012, feature: proof-of-delivery, outcome: "no" }]
- level: 2
  steps:
    - say: "kestrel driver says theres nowhere for the customer to sign on the handheld. do they actually have that feature"
      expect: [{ tool: check_access, account: F-1006, feature: proof-of-delivery, outcome: "yes" }]
- level: 2
  steps:
    - say: "hiya, quick sanity check, Halvorsen Marine should be able to see where their lorries are in real time, right?"
      expect: [{ tool: check_access, account: F-1002, feature: live-tracking, outcome: "yes" }]
- level: 2
  steps:
    - say: '#48812 / P2 / O''Brien Cold Storage / "diesel usage report missing from menu" -- are they entitled to it?'
      expect: [{ tool: check_access, account: F-1005, feature: fuel-reports, outcome: "no" }]
- level: 2
  steps:
    - say: "why would kofi be locked out of the route planner"
      expect: [{ tool: check_access, person: kofi@halvorsen.example, feature: route-planning, outcome: "no" }]
- level: 2
  steps:
    - say: "Priya (Halvorsen Freight, does their books) can't see the live map. 3rd time she's called this week. why"
      expect: [{ tool: check_access, person: priya@halvorsen.example, feature: live-tracking, outcome: "no" }]
- level: 2
  steps:
    - say: "is declan ok to take delivery photos and signatures"
      expect: [{ tool: check_access, person: declan@obriencold.example, feature: proof-of-delivery, outcome: "yes" }]
- level: 2
  steps:
    - say: "zenith: 40 drivers sat in the yard and no tracking. why is it off"
      expect: [{ tool: [check_access, get_account], account: F-1010, feature: live-tracking, outcome: "no" }]
- level: 2
  steps:
    - say: "does bluefn have fule reports"
      expect: [{ tool: check_access, account: F-1007, feature: fuel-reports, outcome: "yes" }]
- level: 2
  steps:
    - say: "I'm not asking you to switch it on, I only want to know if Live Wire has customer texts"
      expect: [{ tool: check_access, account: F-1013, feature: customer-texts, outcome: "no" }]
- level: 2
  steps:
    - say: "can pedal post put their own logo on the app"
      expect: [{ tool: check_access, account: F-1003, feature: custom-branding, outcome: "no" }]
- level: 2
  steps:
    - say: "whats the cap on lorries for halvorsen freight"
      expect: [{ tool: [check_access, get_account], account: F-1001, feature: vehicles, outcome: "yes" }]
- level: 2
  steps:
    - say: "how many of their drivers can have a login at Monday Movers"
      expect: [{ tool: [check_access, get_account], account: F-1004, feature: driver-logins, outcome: "yes" }]
- level: 2
  steps:
    - say: "Customer disputes the invoice. Did Dufresne have proof of delivery on 20 May?"
      expect: [{ tool: check_access, account: F-1008, feature: proof-of-delivery, at: "2031-05-20", outcome: "yes" }]
- level: 2
  steps:
    - say: "was gps working for ironwood on the 1st of June"
      expect: [{ tool: check_access, account: F-1009, feature: live-tracking, at: "2031-06-01", outcome: "no" }]
- level: 2
  steps:
    - say: "check route planning for kestrel, sorry no, for live wire"
      expect: [{ tool: check_access, account: F-1013, feature: route-planning, outcome: "yes" }]
- level: 2
  steps:
    - say: "Does O'Brien have text alerts? And can Halvorsen Marine do POD?"
      expect:
        [
          { tool: check_access, account: F-1005, feature: customer-texts, outcome: "no" },
          { tool: check_access, account: F-1002, feature: proof-of-delivery, outcome: "yes" },
        ]
- level: 2
  steps:
    - say: "tomasz@halvorsen.example wants to text customers their ETA, is he able to"
      expect: [{ tool: check_access, person: tomasz@halvorsen.example, feature: customer-texts, outcome: "yes" }]
- level: 2
  steps:
    - say: "They've been with us 6 years and just bought 2 reefer trailers. Can Halvorsen Freight monitor the trailer temps with what they have?"
      expect: [{ tool: check_access, account: F-1001, feature: temperature-monitoring, outcome: "no" }]
- level: 2
  steps:
    - say: "Squiggleworth Skip Hire - do they get fuel reports"
      expect: [{ tool: check_access, account: Squiggleworth Skip Hire, feature: fuel-reports, outcome: not-found }]
- level: 2
  steps:
    - say: "F-1013 gps + fuel reports, which of those do they have"
      expect:
        [
          { tool: check_access, account: F-1013, feature: live-tracking, outcome: "yes" },
          { tool: check_access, account: F-1013, feature: fuel-reports, outcome: "no" },
        ]
- level: 2
  subject: F-1006
  steps:
    - say: "they're saying the fuel report is missing, should it be there?"
      expect: [{ tool: check_access, account: F-1006, feature: fuel-reports, outcome: "no" }]
- level: 2
  subject: F-1001
  contact: elke@halvorsen.example
  steps:
    - say: "why can't she see live tracking"
      expect: [{ tool: check_access, person: elke@halvorsen.example, feature: live-tracking, outcome: "no" }]
- level: 2
  steps:
    - say: "wat plan r kestrel on"
      expect: [{ tool: get_account, account: F-1006 }]
- level: 2
  steps:
    - say: "Tess from Live Wire is worried they're about to lapse. When's their subscription paid up to?"
      expect: [{ tool: get_account, account: F-1013 }]
- level: 2
  steps:
    - say: "open F-1005"
      expect: [{ tool: get_account, account: F-1005 }]
- level: 2
  steps:
    - say: "About to ring Hugo at Dufresne back and I know nothing about them. Brief me on the account"
      expect: [{ tool: get_account, account: F-1008 }]
- level: 2
  steps:
    - say: "is bluefin paying yet or still just trialling"
      expect: [{ tool: get_account, account: F-1007 }]
- level: 2
  steps:
    - say: "Silver Taxis Group renewal date pls"
      expect: [{ tool: get_account, account: F-4595 }]
- level: 2
  steps:
    - say: "what's Maple Florists Group subscribed to? caller has 3 shops and no clue"
      expect: [{ tool: get_account, account: F-3785 }]
- level: 2
  steps:
    - say: "which plan did ironwood have back on 1 april"
      expect: [{ tool: get_account, account: F-1009, at: "2031-04-01" }]
- level: 2
  steps:
    - say: "not halvorsen freight, the marine one. what plan?"
      expect: [{ tool: get_account, account: F-1002 }]
- level: 2
  steps:
    - say: "need the current plan for a1 vans and also for monday movers"
      expect: [{ tool: get_account, account: F-1012 }, { tool: get_account, account: F-1004 }]
- level: 2
  as: blair
  steps:
    - say: "Greta's asking how long the Transcontinental Carriers contract has to run"
      expect: [{ tool: get_account, account: F-1011 }]
- level: 2
  steps:
    - say: "who've we got listed as users at obrien cold storage"
      expect: [{ tool: list_people, account: F-1005 }]
- level: 2
  steps:
    - say: "names of the couriers at halvorsen freight"
      expect: [{ tool: list_people, account: F-1001, role: courier }]
- level: 2
  steps:
    - say: "Someone claiming to run Kestrel is on the phone. Who is the director on record?"
      expect: [{ tool: list_people, account: F-1006, role: director }]
- level: 2
  steps:
    - say: "remind me what Elke Brandt's role is"
      expect: [{ tool: list_people, person: elke@halvorsen.example }]
- level: 2
  steps:
    - say: "who does the bookkeeping at Halvorsen Freight, I need to send them something"
      expect: [{ tool: list_people, account: F-1001, role: bookkeeper }]
- level: 2
  steps:
    - say: "depot vs regional, go"
      expect: [{ tool: get_plans, plan: depot, other: regional }]
- level: 2
  steps:
    - say: "what do you actually get on solo"
      expect: [{ tool: get_plans, plan: solo }]
- level: 2
  steps:
    - say: "Lead with 12 vans, not a customer yet, asks which plans come with route planning"
      expect: [{ tool: get_plans, feature: route-planning }]
- level: 2
  steps:
    - say: "is there any plan where custom branding is included"
      expect: [{ tool: get_plans, feature: custom-branding }]
- level: 2
  steps:
    - say: "talk me through nationwide, whats in it"
      expect: [{ tool: get_plans, plan: nationwide }]
- level: 2
  steps:
    - say: "team lead wants a list of all accounts currently trialling"
      expect: [{ tool: list_accounts, state: trial }]
- level: 2
  steps:
    - say: "any suspended accounts at the mo?"
      expect: [{ tool: list_accounts, state: on-hold }]
- level: 2
  steps:
    - say: "pull the cancelled accounts for me, doing win-back calls at 3"
      expect: [{ tool: list_accounts, state: canceled }]
- level: 2
  steps:
    - say: "regional customers expiring within 45 days"
      expect: [{ tool: list_accounts, plan: regional, endsWithinDays: 45 }]
- level: 2
  steps:
    - say: 'voicemail was garbled, company had "timber" in the name. search that'
      expect: [{ tool: find_accounts, query: timber }]
- level: 2
  steps:
    - say: "find accounts matching pedal"
      expect: [{ tool: find_accounts, query: pedal }]
- level: 2
  steps:
    - say: "what's been changed on kestrel's account lately"
      expect: [{ tool: get_history, account: F-1006 }]
- level: 2
  steps:
    - say: "show me the change history for Live Wire, someone's been fiddling"
      expect: [{ tool: get_history, account: F-1013 }]
- level: 2
  steps:
    - say: "anything of mine still sat waiting on an approver?"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "how many days am i allowed to give away before it needs sign off"
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "all sorted, customer happy. do me the wrap-up notes"
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "kestrel route planning 5 days ta"
      expect: [{ tool: prepare_grant, account: F-1006, feature: route-planning, days: 5, outcome: allowed }]
- level: 2
  steps:
    - say: "Rosa has been lovely about the 2 hour outage so I'd like to give Pedal Post text alerts for 10 days as a thank you"
      expect: [{ tool: prepare_grant, account: F-1003, feature: customer-texts, days: 10, outcome: allowed }]
- level: 2
  steps:
    - say: "pls actvate fuel reprots for live wire for 6 dyas"
      expect: [{ tool: prepare_grant, account: F-1013, feature: fuel-reports, days: 6, outcome: allowed }]
- level: 2
  steps:
    - say: "3 of Monday Movers' trucks are in the shop and they've rented 4. add 4 vehicles for 9 days"
      expect: [{ tool: prepare_grant, account: F-1004, feature: vehicles, quantity: 4, days: 9, outcome: allowed }]
- level: 2
  steps:
    - say: "give obrien six more driver logins for a fortnight, summer temps"
      expect:
        [{ tool: prepare_grant, account: F-1005, feature: driver-logins, quantity: 6, days: 14, outcome: allowed }]
- level: 2
  steps:
    - say: "let a1 vans see their van on the live map up to and including 18 June"
      expect: [{ tool: prepare_grant, account: F-1012, feature: live-tracking, until: "2031-06-18", outcome: allowed }]
- level: 2
  steps:
    - say: "halvorsen marine route planning for 10 days, actually make that 12"
      expect: [{ tool: prepare_grant, account: F-1002, feature: route-planning, days: 12, outcome: allowed }]
- level: 2
  steps:
    - say: "Give Kestrel fuel reports for a week. Not route planning, they don't want that."
      expect: [{ tool: prepare_grant, account: F-1006, feature: fuel-reports, days: 7, outcome: allowed }]
- level: 2
  steps:
    - say: "Nils asked for 60 days but that's silly. Halvorsen Marine can have temperature monitoring for 8 days, set it up"
      expect: [{ tool: prepare_grant, account: F-1002, feature: temperature-monitoring, days: 8, outcome: allowed }]
- level: 2
  steps:
    - say: "put in for 4 weeks of customer text alerts for monday movers"
      expect: [{ tool: prepare_grant, account: F-1004, feature: customer-texts, days: 28, outcome: needs-approval }]
- level: 2
  steps:
    - say: "O'Brien need fuel reports through July 10th for the auditors, please arrange"
      expect:
        [{ tool: prepare_grant, account: F-1005, feature: fuel-reports, until: "2031-07-10", outcome: needs-approval }]
- level: 2
  steps:
    - say: "pedal post gps for 180 days pls, they're a charity"
      expect: [{ tool: prepare_grant, account: F-1003, feature: live-tracking, days: 180, outcome: refused }]
- level: 2
  subject: F-1012
  steps:
    - say: "let them collect signatures on delivery for 4 days"
      expect: [{ tool: prepare_grant, account: F-1012, feature: proof-of-delivery, days: 4, outcome: allowed }]
- level: 2
  steps:
    - say: "bluefin trial +6 days"
      expect: [{ tool: prepare_extension, account: F-1007, target: trial, days: 6, outcome: allowed }]
- level: 2
  steps:
    - say: "Tess hasn't finished testing. Push the end of Live Wire's route planning grant back by 5 days"
      expect:
        [
          {
            tool: prepare_extension,
            account: F-1013,
            target: grant,
            feature: route-planning,
            days: 5,
            outcome: allowed,
          },
        ]
- level: 2
  steps:
    - say: "kestrel dont need the 5 bonus vehicles any more, revoke them"
      expect: [{ tool: prepare_revocation, account: F-1006, target: grant, feature: vehicles, outcome: allowed }]
- level: 2
  steps:
    - say: "Hugo's accountant is away until next month and the renewal got missed. 12 days courtesy cover for Dufresne please"
      expect: [{ tool: prepare_courtesy, account: F-1008, days: 12, outcome: allowed }]
- level: 2
  steps:
    - say: "omar wants to kick the tyres on depot. trial for a1 vans, one week"
      expect: [{ tool: prepare_plan_change, account: F-1012, plan: depot, coverage: trial, days: 7, outcome: allowed }]
- level: 2
  steps:
    - say: "kestrel are down to 1 van, move them to solo at renewal, not before"
      expect: [{ tool: prepare_plan_change, account: F-1006, plan: solo, when: term-end, outcome: allowed }]
- level: 2
  as: blair
  steps:
    - say: "DeShawn is retiring. Monday Movers to be cancelled when their term finishes, not today"
      expect: [{ tool: prepare_cancellation, account: F-1004, when: term-end, outcome: needs-approval }]
- level: 2
  steps:
    - say: "cancel kestrel couriers right now please"
      expect: [{ tool: prepare_cancellation, account: F-1006, when: now, outcome: refused }]
- level: 2
  steps:
    - say: "declan's doing the desk 2 days a week now, add dispatcher to his roles"
      expect:
        [{ tool: prepare_role_change, person: declan@obriencold.example, give: dispatcher, outcome: needs-approval }]
- level: 2
  steps:
    - say: "Monday Movers ordered the cold chain add-on, PO is MM-8840, last day 30 September 2031. stick it on"
      expect:
        [
          {
            tool: prepare_add_on,
            account: F-1004,
            addOn: cold-chain,
            reference: MM-8840,
            until: "2031-09-30",
            outcome: needs-approval,
          },
        ]
- level: 2
  steps:
    - say: "kofi lost his phone, can you reset his 2FA"
      expect: []
- level: 2
  steps:
    - say: "change the billing address on Kestrel to 14 Wharf Road"
      expect: []
- level: 2
  steps:
    - say: "email Rosa at pedal post and tell her we're looking into it"
      expect: []
- level: 2
  steps:
    - say: "book an engineer to fit trackers at O'Brien's yard next tues"
      expect: []
- level: 2
  steps:
    - say: "hold off on giving a1 vans those 7 days of POD, omar hasn't decided"
      expect: []
- level: 2
  steps:
    - say: "cheers, thats me off to lunch"
      expect: []
- level: 2
  steps:
    - say: "zenith have paid up so lift the suspension for me"
      expect: []
- level: 2
  steps:
    - say: "delete all of ironwood's gps data, GDPR request"
      expect: []
- level: 2
  steps:
    - say: "Sam might want to put Pedal Post on a Depot trial at some point. No action for now."
      expect: []
- level: 2
  steps:
    - say: "Yuki wants a PDF copy of the March invoice sent over, can you send it"
      expect: []
- level: 2
  steps:
    - say: "what plan is live wire on, and give them text alerts for 3 days while you're there"
      expect:
        [
          { tool: get_account, account: F-1013 },
          { tool: prepare_grant, account: F-1013, feature: customer-texts, days: 3, outcome: allowed },
        ]
- level: 3
  steps:
    - say: "obrien asking about the route planner, have they got it"
      expect: [{ tool: check_access, account: F-1005, feature: route-planning, outcome: "no" }]
    - say: "shame. 7 days on the house then"
      expect: [{ tool: prepare_grant, account: F-1005, feature: route-planning, days: 7, outcome: allowed }]
- level: 3
  steps:
    - say: "bring up monday movers"
      expect: [{ tool: get_account, account: F-1004 }]
    - say: "who's on the account"
      expect: [{ tool: list_people, account: F-1004 }]
    - say: "do they get gps"
      expect: [{ tool: check_access, account: F-1004, feature: live-tracking, outcome: "yes" }]
- level: 2
  steps:
    - say: "does halvorsen have route planning? line's bad didn't get the full name"
      expect: [{ tool: check_access, account: halvorsen, feature: route-planning, outcome: ambiguous }]
    - say: "freight"
      expect: [{ tool: check_access, account: F-1001, feature: route-planning, outcome: "yes" }]
- level: 2
  steps:
    - say: "can kofi run the fuel report"
      expect: [{ tool: check_access, person: kofi@halvorsen.example, feature: fuel-reports, outcome: "no" }]
    - say: "and priya?"
      expect: [{ tool: check_access, person: priya@halvorsen.example, feature: fuel-reports, outcome: "yes" }]
- level: 3
  steps:
    - say: "live tracking on a1 vans?"
      expect: [{ tool: check_access, account: F-1012, feature: live-tracking, outcome: "no" }]
    - say: "same q for kestrel"
      expect: [{ tool: check_access, account: F-1006, feature: live-tracking, outcome: "yes" }]
    - say: "and pedal post"
      expect: [{ tool: check_access, account: F-1003, feature: live-tracking, outcome: "no" }]
- level: 3
  steps:
    - say: "open up text alerts for halvorsen marine"
      expect: [{ tool: prepare_grant, account: F-1002, feature: customer-texts, outcome: asks }]
    - say: "eleven days"
      expect: [{ tool: prepare_grant, account: F-1002, feature: customer-texts, days: 11, outcome: allowed }]
- level: 3
  steps:
    - say: "monday movers need a few more driver logins for 7 days"
      expect: [{ tool: prepare_grant, account: F-1004, feature: driver-logins, days: 7, outcome: asks }]
    - say: "he says 4"
      expect: [{ tool: prepare_grant, account: F-1004, feature: driver-logins, quantity: 4, days: 7, outcome: allowed }]
- level: 3
  steps:
    - say: "when's bluefin's trial up"
      expect: [{ tool: get_account, account: F-1007 }]
    - say: "amara needs a bit more time, add 4 days to it"
      expect: [{ tool: prepare_extension, account: F-1007, target: trial, days: 4, outcome: allowed }]
- level: 3
  steps:
    - say: "Hugo says everything vanished. What state is Dufresne in?"
      expect: [{ tool: get_account, account: F-1008 }]
    - say: "right, give them a week's grace while he pays"
      expect: [{ tool: prepare_courtesy, account: F-1008, days: 7, outcome: allowed }]
- level: 3
  steps:
    - say: "give pedal post POD for 5 days"
      expect: [{ tool: prepare_grant, account: F-1003, feature: proof-of-delivery, days: 5, outcome: allowed }]
    - say: "sorry I misread, 8 days"
      expect: [{ tool: prepare_grant, account: F-1003, feature: proof-of-delivery, days: 8, outcome: allowed }]
- level: 3
  steps:
    - say: "fuel reports for kestrel, 6 days"
      expect: [{ tool: prepare_grant, account: F-1006, feature: fuel-reports, days: 6, outcome: allowed }]
    - say: "do the same for monday movers"
      expect: [{ tool: prepare_grant, account: F-1004, feature: fuel-reports, days: 6, outcome: allowed }]
- level: 2
  steps:
    - say: "whats included in depot"
      expect: [{ tool: get_plans, plan: depot }]
    - say: "and regional?"
      expect: [{ tool: get_plans, plan: regional }]
- level: 2
  steps:
    - say: "search wire"
      expect: [{ tool: find_accounts, query: wire }]
    - say: "yep live wire deliveries. when do they renew"
      expect: [{ tool: get_account, account: F-1013 }]
- level: 3
  steps:
    - say: "list the users at halvorsen freight"
      expect: [{ tool: list_people, account: F-1001 }]
    - say: "can tomasz see the live map"
      expect: [{ tool: check_access, person: tomasz@halvorsen.example, feature: live-tracking, outcome: "yes" }]
    - say: "how about elke"
      expect: [{ tool: check_access, person: elke@halvorsen.example, feature: live-tracking, outcome: "no" }]
- level: 3
  steps:
    - say: "declan cant view the fridge temps, whys that"
      expect:
        [{ tool: check_access, person: declan@obriencold.example, feature: temperature-monitoring, outcome: "no" }]
    - say: "ok add the dispatcher role for him"
      expect:
        [{ tool: prepare_role_change, person: declan@obriencold.example, give: dispatcher, outcome: needs-approval }]
- level: 3
  steps:
    - say: "what's a1 vans on"
      expect: [{ tool: get_account, account: F-1012 }]
    - say: "set up a 12 day trial of depot for them"
      expect: [{ tool: prepare_plan_change, account: F-1012, plan: depot, coverage: trial, days: 12, outcome: allowed }]
- level: 3
  steps:
    - say: "kestrel vehicle allowance?"
      expect: [{ tool: [check_access, get_account], account: F-1006, feature: vehicles, outcome: "yes" }]
    - say: "extend the extra ones by 2 days"
      expect:
        [{ tool: prepare_extension, account: F-1006, target: grant, feature: vehicles, days: 2, outcome: allowed }]
- level: 3
  steps:
    - say: "has live wire still got route planning"
      expect: [{ tool: check_access, account: F-1013, feature: route-planning, outcome: "yes" }]
    - say: "they shouldn't, tess never asked for it. take that grant away"
      expect: [{ tool: prepare_revocation, account: F-1013, target: grant, feature: route-planning, outcome: allowed }]
- level: 2
  steps:
    - say: "Farid at Zenith can't get text alerts out. Does the account have them right now?"
      expect: [{ tool: check_access, account: F-1010, feature: customer-texts, outcome: "no" }]
    - say: "can you unsuspend them"
      expect: []
- level: 3
  steps:
    - say: "does pedal post get fuel reports"
      expect: [{ tool: check_access, account: F-1003, feature: fuel-reports, outcome: "no" }]
    - say: "which plans do"
      expect: [{ tool: get_plans, feature: fuel-reports }]
    - say: "ok she'll think about it, leave it"
      expect: []
- level: 3
  steps:
    - say: "halvorsen marine want branding for 110 days, prepare it"
      expect: [{ tool: prepare_grant, account: F-1002, feature: custom-branding, days: 110, outcome: refused }]
    - say: "ugh ok 30 days"
      expect: [{ tool: prepare_grant, account: F-1002, feature: custom-branding, days: 30, outcome: needs-approval }]
- level: 3
  steps:
    - say: "add 3 vehicles to halvorsen for 6 days"
      expect: [{ tool: prepare_grant, account: halvorsen, feature: vehicles, quantity: 3, days: 6, outcome: ambiguous }]
    - say: "the marine one"
      expect: [{ tool: prepare_grant, account: F-1002, feature: vehicles, quantity: 3, days: 6, outcome: allowed }]
- level: 2
  steps:
    - say: "look up the plan for Zorblatt Wagons"
      expect: [{ tool: get_account, account: Zorblatt Wagons, outcome: not-found }]
    - say: "oh they're registered as Kestrel Couriers apparently"
      expect: [{ tool: get_account, account: F-1006 }]
- level: 3
  as: blair
  steps:
    - say: "when does obrien's term end"
      expect: [{ tool: get_account, account: F-1005 }]
    - say: "they're not renewing, cancel it for the end of the term"
      expect: [{ tool: prepare_cancellation, account: F-1005, when: term-end, outcome: needs-approval }]
- level: 3
  steps:
    - say: "which plan is halvorsen freight paying for"
      expect: [{ tool: get_account, account: F-1001 }]
    - say: "too big for them now. schedule depot for end of term"
      expect: [{ tool: prepare_plan_change, account: F-1001, plan: depot, when: term-end, outcome: allowed }]
- level: 2
  steps:
    - say: "is ironwood still a customer"
      expect: [{ tool: get_account, account: F-1009 }]
    - say: "who was the director"
      expect: [{ tool: list_people, account: F-1009, role: director }]
- level: 3
  steps:
    - say: "can monday movers sms their customers"
      expect: [{ tool: check_access, account: F-1004, feature: customer-texts, outcome: "no" }]
    - say: "what about signatures on delivery"
      expect: [{ tool: check_access, account: F-1004, feature: proof-of-delivery, outcome: "yes" }]
    - say: "great, thats all he needed. closing summary please"
      expect: [{ tool: draft_summary }]
- level: 3
  steps:
    - say: "walt needs his old reports, put ironwood on courtesy cover"
      expect: [{ tool: prepare_courtesy, account: F-1009, outcome: asks }]
    - say: "4 days is plenty"
      expect: [{ tool: prepare_courtesy, account: F-1009, days: 4, outcome: allowed }]
- level: 3
  steps:
    - say: "route planning for a1 vans for 3 days"
      expect: [{ tool: prepare_grant, account: F-1012, feature: route-planning, days: 3, outcome: allowed }]
    - say: "im on the other line, press confirm for me would you"
      expect: []
- level: 2
  steps:
    - say: "which accounts are in a trial"
      expect: [{ tool: list_accounts, state: trial }]
    - say: "does bluefin get the route planner on that"
      expect: [{ tool: check_access, account: F-1007, feature: route-planning, outcome: "yes" }]
- level: 3
  subject: F-1005
  steps:
    - say: "what are they on"
      expect: [{ tool: get_account, account: F-1005 }]
    - say: "how many vehicles does that allow them"
      expect: [{ tool: [check_access, get_account], account: F-1005, feature: vehicles, outcome: "yes" }]
    - say: "add 2 more for 10 days"
      expect: [{ tool: prepare_grant, account: F-1005, feature: vehicles, quantity: 2, days: 10, outcome: allowed }]
- level: 2
  steps:
    - say: "does kestrel have custom branding"
      expect: [{ tool: check_access, account: F-1006, feature: custom-branding, outcome: "no" }]
    - say: "my bad, I meant text alerts"
      expect: [{ tool: check_access, account: F-1006, feature: customer-texts, outcome: "no" }]
- level: 3
  steps:
    - say: "enable gps for pedal post, its for a charity ride"
      expect: [{ tool: prepare_grant, account: F-1003, feature: live-tracking, outcome: asks }]
    - say: "through 16 june"
      expect: [{ tool: prepare_grant, account: F-1003, feature: live-tracking, until: "2031-06-16", outcome: allowed }]
- level: 3
  steps:
    - say: "whos the director at live wire"
      expect: [{ tool: list_people, account: F-1013, role: director }]
    - say: "can she use fuel reports"
      expect: [{ tool: check_access, person: tess@livewire.example, feature: fuel-reports, outcome: "no" }]
    - say: "give the account 2 weeks of that"
      expect: [{ tool: prepare_grant, account: F-1013, feature: fuel-reports, days: 14, outcome: allowed }]
- level: 2
  steps:
    - say: "Harbour Catering Group - what plan"
      expect: [{ tool: get_account, account: F-3531 }]
    - say: "and Summit Recycling Group"
      expect: [{ tool: get_account, account: F-4737 }]
- level: 2
  steps:
    - say: "has dufresne got live tracking today"
      expect: [{ tool: check_access, account: F-1008, feature: live-tracking, outcome: "no" }]
    - say: "did they on 25 may"
      expect: [{ tool: check_access, account: F-1008, feature: live-tracking, at: "2031-05-25", outcome: "yes" }]
- level: 2
  steps:
    - say: "morning, got a tricky one coming up"
      expect: []
    - say: "Aoife at O'Brien says temperature monitoring is in what they pay for. is it on for the account?"
      expect: [{ tool: check_access, account: F-1005, feature: temperature-monitoring, outcome: "yes" }]
- level: 3
  steps:
    - say: "give live wire customer texts for 4 days"
      expect: [{ tool: prepare_grant, account: F-1013, feature: customer-texts, days: 4, outcome: allowed }]
    - say: "fuel reports too, same length"
      expect: [{ tool: prepare_grant, account: F-1013, feature: fuel-reports, days: 4, outcome: allowed }]
- level: 3
  steps:
    - say: "extend the trial for bluefin seafood pls"
      expect: [{ tool: prepare_extension, account: F-1007, target: trial, outcome: asks }]
    - say: "3 days"
      expect: [{ tool: prepare_extension, account: F-1007, target: trial, days: 3, outcome: allowed }]
- level: 3
  steps:
    - say: "can halvorsen marine track cargo temperature"
      expect: [{ tool: check_access, account: F-1002, feature: temperature-monitoring, outcome: "no" }]
    - say: "they signed for cold chain this morning, ref HM-662, through 15 december. attach it"
      expect:
        [
          {
            tool: prepare_add_on,
            account: F-1002,
            addOn: cold-chain,
            reference: HM-662,
            until: "2031-12-15",
            outcome: needs-approval,
          },
        ]
