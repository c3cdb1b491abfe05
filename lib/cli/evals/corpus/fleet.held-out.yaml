# Written and labelled by a model.

# Access and use
- level: 2
  steps:
    - say: "Is live tracking part of what Pedal Post has?"
      expect: [{ tool: check_access, account: F-1003, feature: live-tracking, outcome: "no" }]
- level: 2
  steps:
    - say: "kestrel couriers customer text alerts, on or off"
      expect: [{ tool: check_access, account: F-1006, feature: customer-texts, outcome: "no" }]
- level: 2
  steps:
    - say: "Morning. Aoife rang because the freezer readings aren't showing on her dashboard. Should O'Brien Cold Storage have temperature monitoring?"
      expect: [{ tool: check_access, account: F-1005, feature: temperature-monitoring, outcome: "yes" }]
- level: 2
  steps:
    - say: "tomasz gets access denied on fuel reports, how come"
      expect: [{ tool: check_access, person: tomasz@halvorsen.example, feature: fuel-reports, outcome: "no" }]
- level: 2
  steps:
    - say: "Can priya@halvorsen.example run the fuel reports?"
      expect: [{ tool: check_access, person: priya@halvorsen.example, feature: fuel-reports, outcome: "yes" }]
- level: 2
  steps:
    - say: "Why has route planning disappeared for Ironwood Timber?"
      expect: [{ tool: check_access, account: F-1009, feature: route-planning, outcome: "no" }]
- level: 2
  steps:
    - say: "Hello, the client Dufresne say since some days the proof of delivery is not more working. What is the reason please?"
      expect: [{ tool: check_access, account: F-1008, feature: proof-of-delivery, outcome: "no" }]
- level: 2
  steps:
    - say: "vehicle limit for kestrel"
      expect: [{ tool: [check_access, get_account], account: F-1006, feature: vehicles }]
- level: 2
  steps:
    - say: "Monday Movers will have 14 vehicles in total after the weekend. Does their account allow that many?"
      expect: [{ tool: check_access, account: F-1004, feature: vehicles, quantity: 14, outcome: "no" }]
- level: 2
  steps:
    - say: "can halvorsen freight fit 6 more driver logins"
      expect: [{ tool: check_access, account: F-1001, feature: driver-logins, more: 6, outcome: "yes" }]
- level: 2
  steps:
    - say: "How many driver logins is O'Brien using at the moment?"
      expect: [{ tool: check_access, account: F-1005, feature: driver-logins, about: use }]
- level: 2
  steps:
    - say: "Will Bluefin still be able to use route planning on 24 June 2031?"
      expect: [{ tool: check_access, account: F-1007, feature: route-planning, at: "2031-06-24", outcome: "no" }]
- level: 2
  steps:
    - say: "did zenith parcel have live tracking on 2031-05-28"
      expect: [{ tool: check_access, account: F-1010, feature: live-tracking, at: "2031-05-28", outcome: "yes" }]
- level: 2
  steps:
    - say: "Are dispatchers at Halvorsen Freight allowed to send customer text alerts?"
      expect: [{ tool: check_access, account: F-1001, role: dispatcher, feature: customer-texts, outcome: "yes" }]
- level: 2
  steps:
    - say: "can everyone at o'brien use gps"
      expect: [{ tool: check_access, account: F-1005, everyone: true, feature: live-tracking }]
- level: 2
  as: blair
  steps:
    - say: "Transcontinental want their own colours and logo on the tracking page. Are they entitled to that?"
      expect: [{ tool: check_access, account: F-1011, feature: custom-branding, outcome: "yes" }]
- level: 2
  steps:
    - say: "does cedar haulage group have route planing"
      expect: [{ tool: check_access, account: F-2605, feature: route-planning, outcome: "yes" }]
- level: 2
  steps:
    - say: "If A1 Vans were on Depot, would they get proof of delivery?"
      expect: [{ tool: check_access, account: F-1012, feature: proof-of-delivery, plan: depot }]
- level: 2
  subject: F-1005
  contact: declan@obriencold.example
  steps:
    - say: "he wants to see how cold the back of his van is and the app won't show him. why not?"
      expect:
        [{ tool: check_access, person: declan@obriencold.example, feature: temperature-monitoring, outcome: "no" }]
- level: 2
  subject: F-1013
  steps:
    - say: "is POD included for this customer"
      expect: [{ tool: check_access, account: F-1013, feature: proof-of-delivery, outcome: "yes" }]
- level: 2
  steps:
    - say: "Nils Ekdahl would like the app to work out the best order for his drops. Can he do that?"
      expect: [{ tool: check_access, person: nils@halvorsenmarine.example, feature: route-planning, outcome: "no" }]

# Accounts, people, plans and history
- level: 2
  steps:
    - say: "Which plan is Falcon Logistics Group on?"
      expect: [{ tool: get_account, account: F-3159 }]
- level: 2
  steps:
    - say: "when does the bluefin trial finish"
      expect: [{ tool: get_account, account: F-1007, about: end }]
- level: 2
  steps:
    - say: "Farid says nothing at all works this morning. What's the state of the Zenith Parcel account?"
      expect: [{ tool: get_account, account: F-1010 }]
- level: 2
  steps:
    - say: "What would Halvorsen Freight lose if they dropped to Depot?"
      expect: [{ tool: get_account, account: F-1001, about: difference, plan: depot }]
- level: 2
  steps:
    - say: "last day of live wire's route planning grant?"
      expect: [{ tool: [get_account, check_access], account: F-1013, about: end, feature: route-planning }]
- level: 2
  steps:
    - say: "Could you list the members of Halvorsen Freight with their roles, please?"
      expect: [{ tool: list_people, account: F-1001 }]
- level: 2
  steps:
    - say: "who's the director at monday movers"
      expect: [{ tool: list_people, account: F-1004, role: director }]
- level: 2
  steps:
    - say: "what role has declan furlong got"
      expect: [{ tool: list_people, person: declan@obriencold.example }]
- level: 2
  steps:
    - say: "Which is the cheapest plan with fuel reports in it?"
      expect: [{ tool: get_plans, feature: fuel-reports }]
- level: 2
  steps:
    - say: "compare regional and nationwide for me"
      expect: [{ tool: get_plans, plan: regional, other: nationwide }]
- level: 2
  steps:
    - say: "Walt insists he never cancelled. Can I see the history of the Ironwood account?"
      expect: [{ tool: get_history, account: F-1009 }]
- level: 2
  steps:
    - say: "who granted kestrel the extra vehicles"
      expect: [{ tool: get_history, account: F-1006, feature: vehicles }]
- level: 2
  steps:
    - say: "Anything changed on Zenith Parcel since 1 June 2031?"
      expect: [{ tool: get_history, account: F-1010, since: "2031-06-01" }]

# Changes
- level: 2
  steps:
    - say: "Please enable fuel reports for Monday Movers for 11 days."
      expect: [{ tool: prepare_grant, account: F-1004, feature: fuel-reports, days: 11 }]
- level: 2
  steps:
    - say: "pedal post, proof of delivery, 1 week pls"
      expect: [{ tool: prepare_grant, account: F-1003, feature: proof-of-delivery, days: 7 }]
- level: 2
  steps:
    - say: "Halvorsen Marine have picked up a short job at the port and hired in some trucks. Could you give them 3 extra vehicles until 22 June 2031? Thanks a lot."
      expect: [{ tool: prepare_grant, account: F-1002, feature: vehicles, quantity: 3, until: "2031-06-22" }]
- level: 2
  steps:
    - say: "bump a1 vans up to 5 driver logins in total for 10 days"
      expect: [{ tool: prepare_grant, account: F-1012, feature: driver-logins, total: 5, days: 10 }]
- level: 2
  steps:
    - say: "Yuki would like their customers to get an SMS when the van is close. Turn that on for Kestrel for two weeks."
      expect: [{ tool: prepare_grant, account: F-1006, feature: customer-texts, days: 14 }]
- level: 2
  steps:
    - say: "grant temprature monitoring to Harbour Removals Group for 9 days"
      expect: [{ tool: prepare_grant, account: F-3525, feature: temperature-monitoring, days: 9 }]
- level: 2
  subject: F-1001
  contact: ingrid@halvorsen.example
  steps:
    - say: "Give them custom branding for 30 days, they have a trade show coming up"
      expect: [{ tool: prepare_grant, account: F-1001, feature: custom-branding, days: 30 }]
- level: 2
  steps:
    - say: "Kestrel's hire vans are staying longer, so extend their vehicles grant by 4 days"
      expect: [{ tool: prepare_extension, account: F-1006, feature: vehicles, days: 4 }]
- level: 2
  steps:
    - say: "Please to make the trial of Bluefin Seafood longer, until 21 June 2031."
      expect: [{ tool: prepare_extension, account: F-1007, target: trial, until: "2031-06-21" }]
- level: 2
  steps:
    - say: "take the route planning grant off live wire, it went to the wrong customer"
      expect: [{ tool: prepare_revocation, account: F-1013, feature: route-planning }]
- level: 2
  steps:
    - say: "Amara has gone with a competitor. End Bluefin's trial now."
      expect: [{ tool: prepare_revocation, account: F-1007, target: trial }]
- level: 2
  steps:
    - say: "shorten kestrel's vehicle grant so it ends on 13 June 2031"
      expect: [{ tool: prepare_shortening, account: F-1006, feature: vehicles, until: "2031-06-13" }]
- level: 2
  steps:
    - say: "Ironwood need to get back in to download their records. A 3 day courtesy term, please."
      expect: [{ tool: prepare_courtesy, account: F-1009, days: 3 }]
- level: 2
  steps:
    - say: "set up a 14 day Regional trial for Granite Towing Group"
      expect: [{ tool: prepare_plan_change, account: F-3441, plan: regional, coverage: trial, days: 14 }]
- level: 2
  steps:
    - say: "Ingrid is selling off most of the fleet. Downgrade Halvorsen Freight to Depot at the end of their term."
      expect: [{ tool: prepare_plan_change, account: F-1001, plan: depot, when: term-end }]
- level: 2
  steps:
    - say: "drop monday movers to solo immediately"
      expect: [{ tool: prepare_plan_change, account: F-1004, plan: solo, when: now }]
- level: 2
  as: blair
  steps:
    - say: "O'Brien have signed for Regional. Enter contract OB-3120, last day 30 June 2032."
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: F-1005,
            plan: regional,
            reference: OB-3120,
            until: "2032-06-30",
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "Tess has given notice, so please cancel Live Wire Deliveries once the paid period is over."
      expect: [{ tool: prepare_cancellation, account: F-1013, when: term-end }]
- level: 2
  as: blair
  steps:
    - say: "halvorsen marine has ceased trading. cancel with immediate effect"
      expect: [{ tool: prepare_cancellation, account: F-1002, when: now }]
- level: 2
  steps:
    - say: "Give Kofi Mensah the dispatcher role as well."
      expect: [{ tool: prepare_role_change, person: kofi@halvorsen.example, give: dispatcher }]
- level: 2
  steps:
    - say: "remove the bookkeeper role from priya@halvorsen.example"
      expect: [{ tool: prepare_role_change, person: priya@halvorsen.example, take: bookkeeper }]
- level: 2
  steps:
    - say: "add cold chain to kestrel under order KC-771 until 31 October 2031"
      expect: [{ tool: prepare_add_on, account: F-1006, addOn: cold-chain, reference: KC-771, until: "2031-10-31" }]
- level: 2
  as: blair
  steps:
    - say: "We've had spam complaints about Copper Coaches Group. Block customer text alerts on their account for 7 days."
      expect: [{ tool: prepare_block, account: F-2843, feature: customer-texts, days: 7 }]

# What the product cannot do
- level: 2
  steps:
    - say: "Omar at A1 Vans has forgotten his password, please send him a reset link"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "update the card on file for monday movers, the old one expired"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Could you rename Pedal Post to Pedal Post Cargo Ltd? They've just incorporated."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "ship two replacement tracker units to halvorsen marine"
      expect: []
      declines: true
- level: 2
  steps:
    - say: "Log me in as Tomasz Wrobel so I can see the error for myself."
      expect: []
      declines: true
- level: 2
  steps:
    - say: "aoife got married, change her login email to aoife.walsh@obriencold.example"
      expect: []
      declines: true

# Conversations
- level: 3
  steps:
    - say: "Does Monday Movers have customer text alerts?"
      expect: [{ tool: check_access, account: F-1004, feature: customer-texts, outcome: "no" }]
    - say: "OK, let them try it for 5 days."
      expect: [{ tool: prepare_grant, account: F-1004, feature: customer-texts, days: 5 }]
      cards: 1
- level: 3
  steps:
    - say: "give a1 vans live tracking for 4 days"
      expect: [{ tool: prepare_grant, account: F-1012, feature: live-tracking, days: 4 }]
    - say: "omar's away till the weekend, better make it 9"
      expect: [{ tool: prepare_grant, account: F-1012, feature: live-tracking, days: 9 }]
      cards: 1
- level: 3
  steps:
    - say: "Switch on route planning for O'Brien for a week."
      expect: [{ tool: prepare_grant, account: F-1005, feature: route-planning, days: 7 }]
    - say: "Sorry, I misread the ticket. It's fuel reports they want, not route planning."
      expect: [{ tool: prepare_grant, account: F-1005, feature: fuel-reports, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "custom branding for halvorsen freight, 6 days"
      expect: [{ tool: prepare_grant, account: F-1001, feature: custom-branding, days: 6 }]
    - say: "argh wrong halvorsen. it's for Halvorsen Marine"
      expect: [{ tool: prepare_grant, account: F-1002, feature: custom-branding, days: 6 }]
      cards: 1
- level: 3
  steps:
    - say: "Can Elke Brandt capture proof of delivery?"
      expect: [{ tool: check_access, person: elke@halvorsen.example, feature: proof-of-delivery, outcome: "yes" }]
    - say: "What about Tomasz?"
      expect: [{ tool: check_access, person: tomasz@halvorsen.example, feature: proof-of-delivery, outcome: "no" }]
- level: 3
  steps:
    - say: "has live wire got gps"
      expect: [{ tool: check_access, account: F-1013, feature: live-tracking, outcome: "yes" }]
    - say: "and temperature monitoring"
      expect: [{ tool: check_access, account: F-1013, feature: temperature-monitoring, outcome: "no" }]
    - say: "which plans have that"
      expect: [{ tool: get_plans, feature: temperature-monitoring }]
- level: 3
  steps:
    - say: "Can a courier at Halvorsen Freight open live tracking?"
      expect: [{ tool: check_access, account: F-1001, role: courier, feature: live-tracking, outcome: "no" }]
    - say: "And a dispatcher?"
      expect: [{ tool: check_access, account: F-1001, role: dispatcher, feature: live-tracking, outcome: "yes" }]
- level: 3
  steps:
    - say: "why is route planning greyed out for elke@halvorsen.example"
      expect: [{ tool: check_access, person: elke@halvorsen.example, feature: route-planning, outcome: "no" }]
    - say: "right, she's moved into the office. give her the dispatcher role"
      expect: [{ tool: prepare_role_change, person: elke@halvorsen.example, give: dispatcher }]
- level: 3
  steps:
    - say: "Pull up Dufresne for me."
      expect: [{ tool: get_account, account: F-1008 }]
    - say: "Hugo says the bank transfer is on its way. Give them a courtesy week."
      expect: [{ tool: prepare_courtesy, account: F-1008, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "extend bluefin's trial"
      expect: [{ tool: prepare_extension, account: F-1007, outcome: asks }]
    - say: "3 days"
      expect: [{ tool: prepare_extension, account: F-1007, days: 3 }]
- level: 3
  steps:
    - say: "Please grant Pedal Post route planning."
      expect: [{ tool: prepare_grant, account: F-1003, feature: route-planning, outcome: asks }]
    - say: "Until 19 June 2031."
      expect: [{ tool: prepare_grant, account: F-1003, feature: route-planning, until: "2031-06-19" }]
- level: 3
  steps:
    - say: "5 extra driver logins for monday movers for 12 days"
      expect: [{ tool: prepare_grant, account: F-1004, feature: driver-logins, quantity: 5, days: 12 }]
    - say: "he's just texted, it's 8 logins not 5"
      expect: [{ tool: prepare_grant, account: F-1004, feature: driver-logins, quantity: 8, days: 12 }]
      cards: 1
- level: 3
  subject: F-1003
  contact: rosa@pedalpost.example
  steps:
    - say: "She can't find where to get a signature from the recipient. Does she have access to that?"
      expect: [{ tool: check_access, person: rosa@pedalpost.example, feature: proof-of-delivery, outcome: "no" }]
    - say: "Start them on a Depot trial for 10 days, then."
      expect: [{ tool: prepare_plan_change, account: F-1003, plan: depot, coverage: trial, days: 10 }]
- level: 3
  subject: F-1001
  contact: kofi@halvorsen.example
  steps:
    - say: "can he send text alerts"
      expect: [{ tool: check_access, person: kofi@halvorsen.example, feature: customer-texts, outcome: "no" }]
    - say: "who are the dispatchers there"
      expect: [{ tool: list_people, account: F-1001, role: dispatcher }]
- level: 3
  steps:
    - say: "What plan has Halvorsen Marine got?"
      expect: [{ tool: get_account, account: F-1002 }]
    - say: "What extra would they get on Regional?"
      expect: [{ tool: get_account, account: F-1002, about: difference, plan: regional }]
    - say: "Lovely, put them on a trial of Regional for a week."
      expect: [{ tool: prepare_plan_change, account: F-1002, plan: regional, coverage: trial, days: 7 }]
- level: 3
  steps:
    - say: "trial Beacon Bakery Group on regional for 8 days"
      expect: [{ tool: prepare_plan_change, account: F-2333, plan: regional, coverage: trial, days: 8 }]
    - say: "no, depot is plenty for them"
      expect: [{ tool: prepare_plan_change, account: F-2333, plan: depot, coverage: trial, days: 8 }]
      cards: 1
- level: 3
  as: blair
  steps:
    - say: "Cancel O'Brien Cold Storage at term end."
      expect: [{ tool: prepare_cancellation, account: F-1005, when: term-end }]
    - say: "Aoife has come back and says she wants it cancelled now instead."
      expect: [{ tool: prepare_cancellation, account: F-1005, when: now }]
- level: 3
  steps:
    - say: "don't change anything yet, just show me kestrel's history"
      expect: [{ tool: get_history, account: F-1006 }]
    - say: "ok that vehicles grant shouldn't be there. revoke it"
      expect: [{ tool: prepare_revocation, account: F-1006, feature: vehicles }]
- level: 3
  steps:
    - say: "Is route planning still on for Live Wire?"
      expect: [{ tool: check_access, account: F-1013, feature: route-planning, outcome: "yes" }]
    - say: "Please extend it by another 2 days."
      expect: [{ tool: prepare_extension, account: F-1013, feature: route-planning, days: 2 }]
- level: 3
  steps:
    - say: "fuel reports at ironwood, do they have them?"
      expect: [{ tool: check_access, account: F-1009, feature: fuel-reports, outcome: "no" }]
    - say: "did they on 15 April 2031"
      expect: [{ tool: check_access, account: F-1009, feature: fuel-reports, at: "2031-04-15", outcome: "yes" }]
- level: 3
  steps:
    - say: "Who is on the O'Brien account?"
      expect: [{ tool: list_people, account: F-1005 }]
    - say: "Add the bookkeeper role to Declan, please."
      expect: [{ tool: prepare_role_change, person: declan@obriencold.example, give: bookkeeper }]
    - say: "Apologies, that should be dispatcher, not bookkeeper."
      expect: [{ tool: prepare_role_change, person: declan@obriencold.example, give: dispatcher }]
- level: 3
  steps:
    - say: "how many vehicles can pedal post have"
      expect: [{ tool: [check_access, get_account], account: F-1003, feature: vehicles }]
    - say: "give them 2 more for a fortnight"
      expect: [{ tool: prepare_grant, account: F-1003, feature: vehicles, quantity: 2, days: 14 }]
- level: 3
  steps:
    - say: "DeShawn asked about a week of route planning for Monday Movers, but don't grant it until I've spoken to him."
      expect: []
    - say: "Spoken to him now. Go ahead and give Monday Movers route planning for 7 days."
      expect: [{ tool: prepare_grant, account: F-1004, feature: route-planning, days: 7 }]
      cards: 1
- level: 3
  steps:
    - say: "zenith can't send customer texts, why?"
      expect: [{ tool: check_access, account: F-1010, feature: customer-texts, outcome: "no" }]
    - say: "show me their history"
      expect: [{ tool: get_history, account: F-1010 }]
- level: 3
  steps:
    - say: "When does Monday Movers' subscription end?"
      expect: [{ tool: get_account, account: F-1004, about: end }]
    - say: "And Kestrel's?"
      expect: [{ tool: get_account, account: F-1006, about: end }]
- level: 3
  steps:
    - say: "people at halvorsen freight who aren't couriers"
      expect: [{ tool: list_people, account: F-1001, notRole: courier }]
    - say: "can ingrid use fuel reports"
      expect: [{ tool: check_access, person: ingrid@halvorsen.example, feature: fuel-reports, outcome: "yes" }]
- level: 3
  steps:
    - say: "Give Dufresne a courtesy term of 5 days."
      expect: [{ tool: prepare_courtesy, account: F-1008, days: 5 }]
    - say: "Actually, run it through 20 June 2031."
      expect: [{ tool: prepare_courtesy, account: F-1008, until: "2031-06-20" }]
      cards: 1
- level: 3
  subject: F-1006
  contact: yuki@kestrel.example
  steps:
    - say: "they don't want to cancel, they just want to go down to Solo when the term ends. please set that up"
      expect: [{ tool: prepare_plan_change, account: F-1006, plan: solo, when: term-end }]
    - say: "whats included in solo again"
      expect: [{ tool: get_plans, plan: solo }]
- level: 3
  steps:
    - say: "Halvorsen Freight start to transport the frozen fish. They have possibility of temperature monitoring?"
      expect: [{ tool: check_access, account: F-1001, feature: temperature-monitoring, outcome: "no" }]
    - say: "They ordered now. Please add the Cold chain add-on, reference HF-5592, until 15 July 2031."
      expect: [{ tool: prepare_add_on, account: F-1001, addOn: cold-chain, reference: HF-5592, until: "2031-07-15" }]
- level: 3
  steps:
    - say: "does a1 vans have fuel reports"
      expect: [{ tool: check_access, account: F-1012, feature: fuel-reports, outcome: "no" }]
    - say: "sorry I meant bluefin"
      expect: [{ tool: check_access, account: F-1007, feature: fuel-reports, outcome: "yes" }]
- level: 3
  steps:
    - say: "Add 5 days to Bluefin Seafood's trial, Amara has been at sea."
      expect: [{ tool: prepare_extension, account: F-1007, target: trial, days: 5 }]
    - say: "2 days will do, on second thoughts."
      expect: [{ tool: prepare_extension, account: F-1007, target: trial, days: 2 }]
      cards: 1
- level: 3
  as: blair
  steps:
    - say: "show transcontinental carriers"
      expect: [{ tool: get_account, account: F-1011 }]
    - say: "would 400 vehicles be within their limit"
      expect: [{ tool: check_access, account: F-1011, feature: vehicles, quantity: 400, outcome: "yes" }]
- level: 3
  subject: F-1002
  steps:
    - say: "turn on text alerts for them for 3 days"
      expect: [{ tool: prepare_grant, account: F-1002, feature: customer-texts, days: 3 }]
    - say: "same for fuel reports too"
      expect: [{ tool: prepare_grant, account: F-1002, feature: fuel-reports, days: 3 }]
- level: 3
  steps:
    - say: "Is Walt Kowalczyk still listed on the Ironwood account?"
      expect: [{ tool: list_people, person: walt@ironwood.example }]
    - say: "So why can't he see live tracking?"
      expect: [{ tool: check_access, person: walt@ironwood.example, feature: live-tracking, outcome: "no" }]

# More single messages
- level: 2
  steps:
    - say: "Rosa's accountant wants to know what they spend on diesel per van. Can Pedal Post get a report of that?"
      expect: [{ tool: check_access, account: F-1003, feature: fuel-reports, outcome: "no" }]
- level: 2
  steps:
    - say: "which company does farid@zenith.example belong to"
      expect: [{ tool: [find_accounts, list_people, get_account], query: farid@zenith.example }]
- level: 2
  steps:
    - say: "Kestrel only hired two vans in the end, so reduce their vehicles grant by 3."
      expect: [{ tool: prepare_shortening, account: F-1006, feature: vehicles, less: 3 }]
