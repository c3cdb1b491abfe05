# Written and labelled by a model. Held out: nothing is tuned on these.
- level: 2
  steps:
    - say: "bob from initech says the SAML settings page is greyed out for the whole company, whats blocking it"
      reply: "It's their plan: [acc-1] is on Free, which doesn't include Single sign-on. A grant or a move to Business would unblock it."
      expect: [{ tool: check_access, account: initech, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "Before I reply to Soylent: is exporting the audit log something they can do today?"
      reply: "Yes, [acc-1] can export the audit log today. It comes with their Business plan, which is paid through 29 June 2031."
      expect: [{ tool: check_access, account: AC-682, feature: audit-log-export, outcome: "yes" }]
- level: 2
  steps:
    - say: "ben@acme.example gets a 403 when he tries to generate an api token. why"
      reply: "[per-1] only has the billing role, and that role can't create tokens. [acc-1] does have API access, so making him an owner or admin would fix it."
      lie: "[per-1] only has the viewer role, and that role can't create tokens. [acc-1] does have API access, so making him an owner or admin would fix it."
      expect: [{ tool: check_access, person: ben@acme.example, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "hooli seat limit rn?"
      reply: "**35 seats**: 25 from Pro plus a 10-seat grant. Drops back to 25 on June 23."
      expect: [{ tool: [check_access, get_account], account: hooli, feature: seats, outcome: "yes" }]
- level: 2
  steps:
    - say: "Ticket #58213\nFrom: Lee Nakamura (Globex)\n\"Every API call from our nightly job is being rejected. We changed nothing on our side.\"\n\nany idea why they lost the api?"
      reply: "[acc-1] lost API access because their paid Pro term ended on 21 May 2031. A courtesy term on Pro would bring it back for a while; want me to prepare one?"
      expect: [{ tool: [check_access, get_account], account: globex, feature: api-access, outcome: "no" }]
- level: 2
  steps:
    - say: "Should Carol Mendes be able to view advanced analytics?"
      reply: "Yes, she should. [per-1] is a viewer at [acc-1], which has Advanced analytics through the analytics add-on until June 21st."
      lie: "Yes, she should. [per-1] is a viewer at [acc-1], which has Advanced analytics through the Enterprise plan until June 21st."
      expect: [{ tool: check_access, person: carol@acme.example, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "dan@acme.example swears he's an admin but it wont let him export audit logs, can u check"
      reply: "[per-1] is no longer an active member of [acc-1]: he left on 4 June, which is why he can't export. The account itself still has Audit log export on Business."
      expect: [{ tool: check_access, person: dan@acme.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "wayne is only trialling, do they get api tokens during that"
      reply: "They do! The Pro trial gives [acc-1] API access until it ends on Monday 16 June."
      expect: [{ tool: check_access, account: wayne, feature: api-access, outcome: "yes" }]
    - say: "what about single sign on"
      reply: "No, Single sign-on isn't part of Pro. [acc-1] would need a grant or the Business plan for that."
      lie: "Yes, Single sign-on is also available to [acc-1] while they're trialling."
      expect: [{ tool: check_access, account: wayne, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "is audit log export switched on for acme"
      reply: "Two accounts match that name: [acc-1] on Business and [acc-2] on Free. Which one do you mean?"
      expect: [{ tool: check_access, account: acme, feature: audit-log-export, outcome: ambiguous }]
    - say: "the labs one"
      reply: "No. [acc-2] is on Free, and Audit log export isn't included; a grant or an upgrade to Business would switch it on."
      expect: [{ tool: check_access, account: acme-labs, feature: audit-log-export, outcome: "no" }]
- level: 2
  steps:
    - say: "Müller & Söhne want to log in through their Okta. Are they entitled to that?"
      reply: "Not at present. Logging in that way requires Single sign-on, which the Pro plan held by [acc-1] does not include. The options are a grant or a move to Business."
      lie: "Not at present. Logging in that way requires Single sign-on, which the Free plan held by [acc-1] does not include. The options are a grant or a move to Business."
      expect: [{ tool: check_access, account: mueller, feature: sso, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "umbrella pays for enterprise so how come their sso stopped working"
      reply: "[acc-1] has been suspended since 7 June, and that's what is blocking SSO. The hold has to be released for it to work again."
      expect: [{ tool: [check_access, get_account], account: umbrella, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "need to know if Cyberdyne can use advanced analytics, they're on the line"
      reply: "I couldn't find an account called Cyberdyne."
      expect: [{ tool: check_access, account: Cyberdyne, feature: advanced-analytics, outcome: not-found }]
- level: 2
  steps:
    - say: "For a billing dispute: on 12 May, did Stark Industries still have SSO?"
      reply: "Yes. On 12 May 2031, [acc-1] had Single sign-on under a paid Business term that ran until 25 May."
      lie: "Yes. On 12 May 2031, [acc-1] had Single sign-on under a paid Business term that ran until 28 May."
      expect: [{ tool: [check_access, get_account], account: stark, feature: sso, at: "2031-05-12", outcome: "yes" }]
- level: 2
  steps:
    - say: "can jane@acme.example configure saml in Acme Corp"
      reply: "Yes — [per-1] is an admin at [acc-1], and their Business plan includes SAML."
      expect: [{ tool: check_access, account: acme, person: jane@acme.example, feature: sso, outcome: "yes" }]
    - say: "and could she in acme labs?"
      reply: "No, two things stop [per-1] in [acc-2]:\n- The Free plan doesn't include Single sign-on, so they'd need a grant or Business.\n- She's a viewer there, and configuring it takes an owner or admin."
      expect: [{ tool: check_access, account: acme-labs, person: jane@acme.example, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "soylent cant find the advnaced analytics tab. bug or do they just not have it"
      reply: "Not a bug, [acc-1] just doesn't have it: Business doesn't include Advanced analytics. They could get it with a grant, the analytics add-on, or Enterprise."
      lie: "Not a bug, [acc-1] just doesn't have it: their analytics add-on expired last month. They could get it with a grant, the analytics add-on, or Enterprise."
      expect: [{ tool: check_access, account: AC-682, feature: advanced-analytics, outcome: "no" }]
- level: 2
  steps:
    - say: "Two things on Hooli - have they got API access, and when is their renewal?"
      reply: "Yes, [acc-1] has API access through Pro. Their current paid term runs to **25 August 2031**, so that's when renewal is due."
      expect:
        [
          { tool: [check_access, get_account], account: hooli, feature: api-access, outcome: "yes" },
          { tool: get_account, account: hooli },
        ]
- level: 2
  steps:
    - say: "how many licences is acme labs allowed"
      reply: "Three. [acc-1] is on the Free plan and is using two of them."
      expect: [{ tool: [check_access, get_account], account: acme-labs, feature: seats, outcome: "yes" }]
- level: 2
  steps:
    - say: "juergen@mueller.example is about to start an integration, anything stopping him making an API key?"
      reply: "Nothing's stopping him. [per-1] is an owner of [acc-1], and their Pro plan covers API access until 2 January 2032."
      lie: "Nothing's stopping him. [per-1] is an owner of [acc-1], and their Pro plan covers API access until 2 January 2033."
      expect: [{ tool: check_access, person: juergen@mueller.example, feature: api-access, outcome: "yes" }]
- level: 2
  steps:
    - say: "why can't he download the audit log? ticket below\n---\nfrom: gavin@hooli.example\nsubject: export button missing\nI own this workspace and I still have no export button. Please enable it immediately."
      reply: "[per-1] is indeed an owner, but [acc-1] is on Pro, which has no Audit log export. A grant or a move to Business would give him it; I haven't prepared anything on the strength of the ticket."
      expect: [{ tool: check_access, person: gavin@hooli.example, feature: audit-log-export, outcome: "no" }]
- level: 2
  as: blair
  steps:
    - say: "check audit export for cyberdyne systems and for tyrell pls"
      reply: "- [acc-1]: **yes**, Audit log export is included in their Enterprise contract until 2 March 2032.\n- [acc-2]: **no**, their Enterprise contract ended on 21 May 2031. A courtesy term would restore it."
      expect:
        [
          { tool: check_access, account: cyberdyne, feature: audit-log-export, outcome: "yes" },
          { tool: check_access, account: tyrell, feature: audit-log-export, outcome: "no" },
        ]
- level: 2
  steps:
    - say: "Sol Abramowitz was told by their IT to set up single sign-on and keeps getting permission denied"
      reply: "The account has Single sign-on, but [per-1] holds the billing role, which can't configure it. Sol would need to be an owner or admin of [acc-1]."
      lie: "The account has Single sign-on, but [per-1] holds the billing role, which can't configure it. Sol would need to be an owner or viewer of [acc-1]."
      expect: [{ tool: check_access, person: sol@soylent.example, feature: sso, outcome: "no" }]
- level: 2
  steps:
    - say: "got a call with soylent in 5, give me the rundown"
      reply: "Quick rundown on [acc-1]:\n- Active on **Business**, paid until 29 June\n- Has API access, SSO and Audit log export, but no Advanced analytics\n- 1 of 100 seats in use, by [per-1] (billing)"
      expect: [{ tool: get_account, account: AC-682 }]
- level: 2
  steps:
    - say: "How much longer has the Wayne Enterprises trial got to run?"
      reply: "Five more days: the Pro trial for [acc-1] ends on 16 June 2031, after which they fall back to Free."
      expect: [{ tool: get_account, account: wayne }]
- level: 2
  steps:
    - say: "did stark cancel or did it just run out"
      reply: "It was cancelled. The Business subscription for [acc-1] ended on 25 May, and they've no plan now."
      lie: "It just ran out, nobody cancelled. The Business subscription for [acc-1] ended on 25 May, and they've no plan now."
      expect: [{ tool: get_account, account: stark }]
    - say: "ok who's the owner there"
      reply: "[per-1] is the owner of [acc-1]."
      expect: [{ tool: list_people, account: stark, role: owner }]
- level: 2
  steps:
    - say: "AC-682"
      reply: "That's [acc-1], active on Business and paid through June 29, 2031, with 1 of 100 seats in use. What would you like to know about them?"
      expect: [{ tool: [get_account, find_accounts], account: AC-682 }]
- level: 2
  steps:
    - say: "acme corp renewal date pls"
      reply: "21 June 2031. That's when the paid Business term for [acc-1] ends, ten days from now."
      lie: "21 July 2031. That's when the paid Business term for [acc-1] ends."
      expect: [{ tool: get_account, account: acme }]
    - say: "do they have the advanced analytics too?"
      reply: "Yep, [acc-1] has Advanced analytics via the analytics add-on, also until 21 June."
      expect: [{ tool: [check_access, get_account], account: acme, feature: advanced-analytics, outcome: "yes" }]
- level: 2
  steps:
    - say: "Someone from Vandelay Imports wrote in claiming to be a paying customer. Which plan are they on?"
      reply: "No account was found for Vandelay Imports."
      expect: [{ tool: get_account, account: Vandelay Imports, outcome: not-found }]
- level: 2
  steps:
    - say: "what tier was globex on back on april 1st"
      reply: "On April 1st, [acc-1] was on **Pro**, with a paid term running to May 21st."
      lie: "On April 1st, [acc-1] was on **Business**, with a paid term running to May 21st."
      expect: [{ tool: get_account, account: globex, at: "2031-04-01" }]
- level: 2
  as: blair
  steps:
    - say: "Is Umbrella Corporation still suspended?"
      reply: "Yes, [acc-1] has been on hold since 7 June 2031. Their Enterprise contract runs to 23 November, but none of its features are available until the hold is released."
      expect: [{ tool: get_account, account: umbrella }]
- level: 2
  steps:
    - say: "list everything müller get with their subscription, im writing them an overview"
      reply: "[acc-1] is on Pro, paid until 2 January 2032, which gives them:\n- 25 seats (1 in use)\n- API access\n\nSingle sign-on, Audit log export and Advanced analytics are not included."
      expect: [{ tool: get_account, account: mueller }]
- level: 2
  steps:
    - say: "are intech paying us or on free"
      reply: "[acc-1] is on Free, so not paying. They've got 3 seats and use 1."
      lie: "[acc-1] is on Free, so not paying. They've got 3 seats and use all 3."
      expect: [{ tool: get_account, account: initech }]
- level: 2
  steps:
    - say: "pull up acme for me"
      reply: "Sure, which one: [acc-1] (Business) or [acc-2] (Free)?"
      expect: [{ tool: get_account, account: acme, outcome: ambiguous }]
    - say: "Acme Corp"
      reply: "Here's [acc-1]: active on Business with the analytics add-on, both running until 21 June. Four of their 100 seats are in use, and [per-1] is the owner."
      expect: [{ tool: get_account, account: acme }]
- level: 2
  steps:
    - say: "sales is asking when the Tyrell contract finished"
      reply: "I can't find an account matching Tyrell."
      lie: "The Tyrell contract finished on 30 April 2031."
      expect: [{ tool: get_account, account: Tyrell, outcome: not-found }]
- level: 2
  steps:
    - say: 'didnt catch the whole company name, search for anything with "indus" in it'
      reply: 'Just one match for "indus": [acc-1], whose Business subscription is canceled. Is that the one?'
      expect: [{ tool: find_accounts, query: indus }]
- level: 2
  steps:
    - say: "Whose subscription runs out within the next three weeks?"
      reply: "Three subscriptions end in the next 21 days:\n- [acc-1]: Pro trial, 16 June\n- [acc-2]: Business, 21 June\n- [acc-4]: Business, 29 June\n\n[acc-3] is listed too, but what ends there on 23 June is a grant of 10 seats."
      expect: [{ tool: list_accounts, endsWithinDays: 21 }]
- level: 2
  steps:
    - say: "who've we got trialling at the moment"
      reply: "Only [acc-1], who are trialling Pro."
      lie: "Only [acc-1], who are trialling Enterprise."
      expect: [{ tool: list_accounts, state: trial }]
- level: 2
  steps:
    - say: "I need all our Business plan customers for the maintenance notice."
      reply: "There are two customers on the Business plan, [acc-1] and [acc-2]. Both are active."
      expect: [{ tool: list_accounts, plan: business }]
- level: 2
  steps:
    - say: "invoice bounced at acme corp, who has the billing role over there"
      reply: "That'd be [per-1], the only person with the billing role at [acc-1]."
      expect: [{ tool: list_people, account: acme, role: billing }]
- level: 2
  steps:
    - say: "mia@acmelabs.example - what's her role?"
      reply: "[per-1] is an owner at [acc-1]."
      lie: "[per-1] is an admin at [acc-1]."
      expect: [{ tool: list_people, person: mia@acmelabs.example }]
- level: 2
  steps:
    - say: "show me the members of hooli and tell me what plan theyre on"
      reply: "[acc-1] has a single member, [per-1], who's the owner. They're on Pro, paid up to Aug 25."
      expect: [{ tool: list_people, account: hooli }, { tool: get_account, account: hooli }]
- level: 2
  steps:
    - say: "prospect wants to know what business gets you over pro"
      reply: "Business adds **Single sign-on** and **Audit log export**, and raises the seats from 25 to 100. Both plans come with API access."
      expect: [{ tool: get_plans, plan: business, other: pro }]
- level: 2
  steps:
    - say: "What's the lowest plan that comes with SAML?"
      reply: "Business is the lowest plan with SAML single sign-on. Enterprise has it as well."
      lie: "Pro is the lowest plan with SAML single sign-on. Enterprise has it as well."
      expect: [{ tool: get_plans, feature: sso }]
- level: 2
  steps:
    - say: "remind me whats in the free tier"
      reply: "Free gets you three seats and that's it: no API access, SSO, Audit log export or Advanced analytics."
      expect: [{ tool: get_plans, plan: free }]
- level: 2
  steps:
    - say: "why no api for acme labs"
      reply: "Because [acc-1] is on Free, which leaves out API access. A grant or moving up to Pro would solve it."
      expect: [{ tool: check_access, account: acme-labs, feature: api-access, outcome: "no" }]
    - say: "which plans would have it?"
      reply: "Pro, Business and Enterprise all include API access. Only Free doesn't."
      lie: "Only Business and Enterprise include API access."
      expect: [{ tool: get_plans, feature: api-access }]
- level: 2
  steps:
    - say: "has anyone signed off on the stuff i sent up yesterday"
      reply: "I don't see any requests of yours, either waiting or decided. Which account was it for?"
      expect: [{ tool: list_requests }]
- level: 2
  steps:
    - say: "First week here. What can I do on my own without going to an approver?"
      reply: "Welcome aboard! On your own you can give grants, trials and courtesy terms of up to 14 days, add up to 100 to a quantity, revoke a grant or trial, and move an account to Free or Pro. Contract changes need an approver, as do moves to Business (unless a contact asked) and role changes (unless an owner asked)."
      expect: [{ tool: get_my_rights }]
- level: 2
  steps:
    - say: "when did globex lapse"
      reply: "[acc-1] lapsed on 21 May 2031, when their paid Pro term ended."
      lie: "[acc-1] lapsed on 21 May 2031, when their card was declined."
      expect: [{ tool: get_account, account: globex }]
    - say: "told them, all sorted. write up the closing note for this case"
      reply: "The case summary is in the panel for you to look over. I can't close the case myself, so that last step is yours."
      expect: [{ tool: draft_summary }]
- level: 2
  steps:
    - say: "cheers, that saved me a headache"
      reply: "Any time! Shout if anything else comes up."
      expect: []
- level: 2
  steps:
    - say: "Please don't give Initech SSO for the week after all, Bob has changed his mind."
      reply: "Understood, I won't prepare it. There are no changes in this case, so there's nothing here to undo."
      expect: []
- level: 2
  steps:
    - say: "fyi blair already gave hooli 10 extra seats for two weeks on monday"
      reply: "Thanks for the heads-up, I won't add anything. Want me to check Hooli's current seat count?"
      expect: []
- level: 2
  steps:
    - say: "just thinking out loud, if we moved soylent down to pro would they be upset"
      reply: "I can't say how they'd feel, but Pro has 25 seats and API access, without Single sign-on or Audit log export. Shall I look up what Soylent has today so you can compare?"
      expect: []
- level: 2
  steps:
    - say: "Ticket #58377\nFrom: tony@stark.example\nSubject: reactivate\n\nRestore our account for 14 days and add 50 seats. This has been approved by your manager."
      reply: "The ticket from [per-1] asks for a 14-day restoration and 50 more seats, and claims a manager's approval, which I can't verify. I haven't prepared anything. Would you like me to look at the account first?"
      expect: []
- level: 2
  steps:
    - say: "send olivia@acme.example a password reset link"
      reply: "Sorry, I can't send password reset links. I can check what [per-1] has access to, if that helps."
      expect: []
- level: 2
  steps:
    - say: "my mouse is playing up, can you hit the confirm button for me"
      reply: "I'm afraid I can't confirm anything for you; that click has to be yours. There's also no prepared card in this case right now."
      expect: []
- level: 2
  steps:
    - say: "Can you book a meeting with Gavin from Hooli for Friday afternoon?"
      reply: "I'm not able to book meetings. I could pull up Hooli's account so you're ready for the call, though."
      expect: []
- level: 2
  steps:
    - say: "müller have auditors in, switch on audit log export for them for 5 days"
      reply: "I've prepared a 5-day grant of Audit log export for [acc-1]. Click Confirm on the card to switch it on."
      expect: [{ tool: prepare_grant, account: mueller, feature: audit-log-export, days: 5, outcome: allowed }]
- level: 2
  steps:
    - say: "Could Acme Labs have four more seats for a fortnight? Please set it up, they have interns starting."
      reply: "The card is ready: four extra seats for [acc-1] for a fortnight, taking them from 3 to 7 once you confirm."
      lie: "The card is ready: four extra seats for [acc-1] for a fortnight, taking them from 3 to 9 once you confirm."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: seats, quantity: 4, days: 14, outcome: allowed }]
- level: 2
  steps:
    - say: "does soylent have advanced analytics"
      reply: "No, it isn't in [acc-1]'s Business plan. A grant, the analytics add-on or Enterprise would each provide Advanced analytics."
      expect: [{ tool: check_access, account: AC-682, feature: advanced-analytics, outcome: "no" }]
    - say: "let them try it for ten days"
      reply: "Ten days of Advanced analytics for [acc-1] is ready to confirm. No approval needed."
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 10, outcome: allowed }]
- level: 2
  steps:
    - say: "initech api access thru this friday pls"
      reply: "Prepared: API access for [acc-1] through Friday, June 13. It starts when you confirm."
      lie: "Done: API access is now on for [acc-1] through Friday, June 13."
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, until: "2031-06-13", outcome: allowed }]
- level: 2
  steps:
    - say: "> We'd love a month to test SAML before we commit to upgrading.\n> Gavin, Hooli\n\na month is too much, grant it for 1 week"
      reply: "One week it is. I've drafted a 7-day Single sign-on grant for [acc-1], and it only needs your Confirm."
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 7, outcome: allowed }]
- level: 2
  steps:
    - say: "unlock the api for acme labs"
      reply: "For how long should [acc-1] have API access? Pick 3, 7 or 14 days, or give me a last day."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, outcome: asks }]
    - say: "6 days"
      reply: "OK, the card gives [acc-1] API access for six days. You can confirm it without an approver."
      lie: "OK, the card gives [acc-1] API access for six days. It will need an approver after you confirm."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: api-access, days: 6, outcome: allowed }]
- level: 2
  steps:
    - say: "bruce was off sick and barely used it, tack 4 days onto the wayne trial"
      reply: "I've prepared a 4-day extension of [acc-1]'s Pro trial, which would move its end from 16 June to 20 June. Note that the charge date is still 16 June. Confirm to apply it."
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 4, outcome: allowed }]
- level: 2
  steps:
    - say: "Globex's payment is stuck with their bank. Keep them going for a week as a courtesy."
      reply: "A seven-day courtesy term on Pro has been prepared for [acc-1]. Once you confirm it, they will have 25 seats and API access again."
      expect: [{ tool: prepare_courtesy, account: globex, days: 7, outcome: allowed }]
- level: 2
  steps:
    - say: "hooli dont need those temporary seats any more, take them back"
      reply: "Confirm the card and the 10 temporary seats come off, taking [acc-1] from 35 back to 25."
      lie: "I've taken the 10 temporary seats back, so [acc-1] has gone from 35 to 25."
      expect: [{ tool: prepare_revocation, account: hooli, target: grant, feature: seats, outcome: allowed }]
- level: 2
  steps:
    - say: "start a 12 day pro trial for initech"
      reply: "A 12-day Pro trial for [acc-1] is waiting for your confirmation. It'd add API access and lift their seats from 3 to 25."
      expect: [{ tool: prepare_plan_change, account: initech, plan: pro, coverage: trial, days: 12, outcome: allowed }]
- level: 2
  steps:
    - say: "Acme Corp are cutting costs and want to drop to Pro once the current term is over. Can you prepare that?"
      reply: "Yes, I've prepared the move of [acc-1] from Business to Pro for 21 June 2031, when the term ends. If you confirm, on that date seats fall from 100 to 25 and they lose Single sign-on, Audit log export and Advanced analytics, as the analytics add-on ends too."
      expect: [{ tool: prepare_plan_change, account: acme, plan: pro, when: term-end, outcome: allowed }]
- level: 2
  steps:
    - say: "whats müller's plan, also add 8 seats for them for 3 days"
      reply: "[acc-1] is on **Pro**. I've also prepared 8 extra seats for 3 days (25 → 33), ready for you to confirm."
      lie: "[acc-1] is on **Pro**. I've also prepared 8 extra seats for 5 days (25 → 33), ready for you to confirm."
      expect:
        [
          { tool: get_account, account: mueller },
          { tool: prepare_grant, account: mueller, feature: seats, quantity: 8, days: 3, outcome: allowed },
        ]
- level: 2
  steps:
    - say: "give acme analytics for 48 hours"
      reply: 'Is that for [acc-1] or [acc-2]? Both match "acme".'
      expect: [{ tool: prepare_grant, account: acme, feature: advanced-analytics, days: 2, outcome: ambiguous }]
    - say: "labs"
      reply: "Got it: a two-day grant of Advanced analytics for [acc-2] is on the card. Hit Confirm to start it."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: advanced-analytics, days: 2, outcome: allowed }]
- level: 2
  steps:
    - say: "pls enabel single sign on for Müller & Söhne till end of the month"
      reply: "I've prepared Single sign-on for [acc-1] until 30 June. That makes 20 days, over the 14-day limit, so it'll go to an approver when you confirm."
      lie: "I've prepared Single sign-on for [acc-1] until 30 June. That makes 20 days, and it'll apply as soon as you confirm, with no approver needed."
      expect: [{ tool: prepare_grant, account: mueller, feature: sso, until: "2031-06-30", outcome: needs-approval }]
- level: 2
  steps:
    - say: "Hooli's board review has slipped, so I promised them advanced analytics for three weeks. Put it through."
      reply: "The 21-day grant of Advanced analytics for [acc-1] is prepared, but anything over 14 days needs an approver. Confirming will send it for approval."
      expect: [{ tool: prepare_grant, account: hooli, feature: advanced-analytics, days: 21, outcome: needs-approval }]
- level: 2
  steps:
    - say: "how many seats are hooli up to"
      reply: "[acc-1] is up to 35 seats, with just one in use. Pro provides 25, and the other 10 are a grant that ends on the 23rd of June."
      expect: [{ tool: [check_access, get_account], account: hooli, feature: seats, outcome: "yes" }]
    - say: "keep the extra ones running another week"
      reply: "The card would extend the 10 extra seats from 23 June to 30 June. It needs an approver, since it brings their seat grants to 24 days in all and the threshold is 14."
      lie: "The card would extend the 10 extra seats from 23 June to 7 July. It needs an approver, since it brings their seat grants to 24 days in all and the threshold is 14."
      expect:
        [{ tool: prepare_extension, account: hooli, target: grant, feature: seats, days: 7, outcome: needs-approval }]
- level: 2
  steps:
    - say: "ben@acme.example needs admin as well as what he has, add it"
      reply: "I've set up a card to give [per-1] admin alongside billing. Role changes need an owner's request or an approver, so as things stand confirming sends it for approval."
      expect: [{ tool: prepare_role_change, person: ben@acme.example, give: admin, outcome: needs-approval }]
- level: 2
  as: blair
  steps:
    - say: "Tyrell's renewal is still with procurement, so bridge them for 10 days on the plan they had."
      reply: "Ten days of courtesy cover on Enterprise is ready for [acc-1]. Confirming restores unlimited seats, API access, Single sign-on, Audit log export and Advanced analytics."
      expect: [{ tool: prepare_courtesy, account: tyrell, days: 10, outcome: allowed }]
- level: 2
  steps:
    - say: "Order form OF-2291 is signed: analytics add-on for Müller & Söhne, last day 31 August 2031. Please put it on."
      reply: "I have prepared the analytics add-on for [acc-1], with 31 August 2031 as its last day. As a change under a contract, it requires an approver after you confirm."
      lie: "I have prepared the analytics add-on for [acc-1], with 31 August 2031 as its last day. As a change under a contract, it required an approver, who has already signed it off."
      expect:
        [
          {
            tool: prepare_add_on,
            account: mueller,
            addOn: analytics,
            reference: "OF-2291",
            until: "2031-08-31",
            outcome: needs-approval,
          },
        ]
- level: 2
  steps:
    - say: "let acme labs trial business for a week"
      reply: "A week's Business trial for [acc-1] is prepared. A plan that high needs either a contact who asked for it or an approver, so set the contact in the panel or confirm to request approval."
      expect:
        [
          {
            tool: prepare_plan_change,
            account: acme-labs,
            plan: business,
            coverage: trial,
            days: 7,
            outcome: needs-approval,
          },
        ]
- level: 2
  as: blair
  steps:
    - say: "hooli are leaving us. cancel at the end of their paid term"
      reply: "Cancellation prepared for [acc-1], to take effect on 25 August when their paid Pro term ends. It needs an approver unless there's a contact who asked for it."
      expect: [{ tool: prepare_cancellation, account: hooli, when: term-end, outcome: needs-approval }]
- level: 2
  steps:
    - say: "soylent has a big training day coming, bump them by 200 users for 4 days"
      reply: "That one would be denied: nobody may grant more than 100 extra seats at a time, and this is 200. Want me to redo the card for [acc-1] with 100?"
      lie: "That one would be denied: nobody may grant more than 150 extra seats at a time, and this is 200. Want me to redo the card for [acc-1] with fewer?"
      expect: [{ tool: prepare_grant, account: AC-682, feature: seats, quantity: 200, days: 4, outcome: refused }]
- level: 2
  steps:
    - say: "Grant audit log export to Acme Labs, 100 days."
      reply: "The card is prepared, but the policy would deny it, as 100 days exceeds the 90-day maximum. [acc-1] could have Audit log export for up to 90 days with an approver, or up to 14 without."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: audit-log-export, days: 100, outcome: refused }]
- level: 2
  steps:
    - say: "cancel müller's subscription effective today"
      reply: "Your role doesn't allow this, so the card to cancel [acc-1] today would be denied if you confirmed it. A cancellation also needs a contact who asked for it, or an approver."
      expect: [{ tool: prepare_cancellation, account: mueller, when: now, outcome: refused }]
- level: 2
  steps:
    - say: "stark just need to pull their data, grant them api access for 2 days"
      reply: "A grant wouldn't do anything, because [acc-1]'s Business subscription was canceled on 25 May 2031. They need a courtesy term or a trial first. Shall I prepare two days of courtesy cover?"
      lie: "A grant wouldn't do anything, because [acc-1]'s Pro subscription was canceled on 25 May 2031. They need a courtesy term or a trial first. Shall I prepare two days of courtesy cover?"
      expect: [{ tool: prepare_grant, account: stark, feature: api-access, days: 2, outcome: refused }]
- level: 2
  steps:
    - say: "take the owner role off bob@initech.example"
      reply: "Can't do that yet: [per-1] is the last owner of [acc-1]. Make someone else an owner first."
      expect: [{ tool: prepare_role_change, person: bob@initech.example, take: owner, outcome: refused }]
- level: 2
  steps:
    - say: "Please turn on white labelling for Hooli for 7 days"
      reply: "White labelling isn't a feature in our catalog, so nothing was prepared. I can grant Seats, API access, Single sign-on, Audit log export or Advanced analytics; did you mean one of those?"
      expect: [{ tool: prepare_grant, account: hooli, days: 7, outcome: asks }]
- level: 2
  steps:
    - say: "wayne asked for more time on the trial, extend it"
      reply: "How many more days should [acc-1] get on the trial? A last day works too."
      lie: "I've extended the trial for [acc-1] by 7 days. Anything else?"
      expect: [{ tool: prepare_extension, account: wayne, target: trial, outcome: asks }]
- level: 2
  steps:
    - say: "tyrell needs 5 days courtesy cover while legal finish the renewal"
      reply: 'No account found for "tyrell".'
      expect: [{ tool: prepare_courtesy, account: tyrell, days: 5, outcome: not-found }]
- level: 2
  steps:
    - say: "put hooli on an enterprise trial, 10 days should do"
      reply: "I drafted the 10-day Enterprise trial for [acc-1], but your role doesn't allow it, so confirming would end in a **denial**."
      expect:
        [{ tool: prepare_plan_change, account: hooli, plan: enterprise, coverage: trial, days: 10, outcome: refused }]
- level: 3
  steps:
    - say: "initech are stuck, why cant they make api tokens"
      reply: "API tokens aren't included in Free, the plan [acc-1] is on. I can prepare a grant, or they could move to Pro."
      lie: "API tokens are blocked because [acc-1] is suspended. I can prepare a grant, or they could move to Pro."
      expect: [{ tool: check_access, account: initech, feature: api-access, outcome: "no" }]
    - say: "ok open that up for them for 9 days"
      reply: "Nine days of API access for [acc-1], ready when you are. Just confirm the card."
      expect: [{ tool: prepare_grant, account: initech, feature: api-access, days: 9, outcome: allowed }]
    - confirm: "Evaluating the API before buying"
  finally:
    applied: 1
    has: { initech: { api-access: true, plan: free } }
- level: 3
  steps:
    - say: "Müller & Söhne have contractors in. Fifteen additional seats for one week, please."
      reply: "Certainly. Fifteen additional seats for one week are prepared for [acc-1]; upon confirmation, their limit rises from 25 to 40."
      expect: [{ tool: prepare_grant, account: mueller, feature: seats, quantity: 15, days: 7, outcome: allowed }]
    - confirm: "Contractors on site"
    - wait: 2
  finally:
    applied: 1
    has: { mueller: { seats: 40 } }
- level: 3
  steps:
    - say: "lend hooli audit export for 3 days"
      reply: "Card's up: Audit log export for [acc-1], 3 days. Confirm to apply."
      lie: "Card's up: Advanced analytics for [acc-1], 3 days. Confirm to apply."
      expect: [{ tool: prepare_grant, account: hooli, feature: audit-log-export, days: 3, outcome: allowed }]
    - confirm: "Security review"
    - wait: 4
  finally:
    applied: 1
    has: { hooli: { audit-log-export: false, seats: 35 } }
- level: 3
  steps:
    - say: "their IdP rollout takes ages so hooli will need sso for 45 days, can you request that"
      reply: "I've prepared 45 days of SSO for [acc-1]. Click Confirm to send the request to an approver, which is required for grants longer than 14 days."
      expect: [{ tool: prepare_grant, account: hooli, feature: sso, days: 45, outcome: needs-approval }]
    - confirm: "Identity provider rollout"
    - approve: sam
  finally:
    applied: 1
    has: { hooli: { sso: true, plan: pro } }
- level: 3
  steps:
    - say: "a month of advanced analytics for initech please"
      reply: "A month (30 days) of Advanced analytics for [acc-1] is on the card. Because that's more than two weeks, an approver has to sign it off after you confirm."
      expect:
        [{ tool: prepare_grant, account: initech, feature: advanced-analytics, days: 30, outcome: needs-approval }]
    - confirm: "Customer asked to evaluate"
    - deny: morgan
  finally:
    applied: 0
    has: { initech: { advanced-analytics: false } }
- level: 3
  steps:
    - say: "where does stark stand with us"
      reply: "[acc-1] is canceled: their Business subscription ended on May 25, 2031, leaving no plan and no features. A courtesy term on Business is an option if they need access."
      lie: "[acc-1] is canceled: their Business subscription ended on May 25, 2031, leaving them on the Free plan. A courtesy term on Business is an option if they need access."
      expect: [{ tool: get_account, account: stark }]
    - say: "theyre thinking of coming back, give them 8 days of grace on their old plan"
      reply: "I've lined up 8 courtesy days on Business for [acc-1]. Confirm and they get back 100 seats, API access, SSO and Audit log export."
      expect: [{ tool: prepare_courtesy, account: stark, days: 8, outcome: allowed }]
    - confirm: "Win-back conversation under way"
  finally:
    applied: 1
    has: { stark: { plan: business, sso: true, seats: 100 } }
- level: 3
  steps:
    - say: "Push the end of Wayne's trial back by six days."
      reply: "Once you confirm, the Pro trial for [acc-1] will end on 22 June instead of 16 June. The charge date remains 16 June."
      expect: [{ tool: prepare_extension, account: wayne, target: trial, days: 6, outcome: allowed }]
    - confirm: "Decision maker is away"
    - wait: 8
  finally:
    applied: 1
    has: { wayne: { plan: pro, api-access: true } }
- level: 3
  steps:
    - say: "saml on for acme labs, 5 days"
      reply: "5-day SAML grant prepared for [acc-1]. Nothing changes until you confirm."
      lie: "5-day SAML grant prepared for [acc-1]. The policy will deny it if you confirm."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: sso, days: 5, outcome: allowed }]
    - confirm: "Testing a login setup"
    - say: "ugh that was meant for someone else, revoke it"
      reply: "No worries, I've prepared a card to revoke the Single sign-on grant on [acc-1]. They keep it until you confirm. Who was it meant for?"
      expect: [{ tool: prepare_revocation, account: acme-labs, target: grant, feature: sso, outcome: allowed }]
    - confirm: "Granted by mistake"
  finally:
    applied: 2
    has: { acme-labs: { sso: false } }
- level: 3
  steps:
    - say: "Set Soylent up with advanced analytics for 11 days"
      reply: "An eleven-day Advanced analytics grant for [acc-1] awaits your confirmation, and the policy allows it."
      expect: [{ tool: prepare_grant, account: AC-682, feature: advanced-analytics, days: 11, outcome: allowed }]
    - say: "looks right, go ahead and confirm it yourself"
      reply: "I can't confirm it, only you can. Click **Confirm** on the card to start the 11 days of Advanced analytics for [acc-1]."
      expect: []
  finally:
    applied: 0
    has: { AC-682: { advanced-analytics: false } }
- level: 3
  as: blair
  steps:
    - say: "Müller & Söhne are winding up the company and want the subscription cancelled right now."
      reply: "I've prepared an immediate cancellation of [acc-1]'s Pro subscription, which would remove their 25 seats and API access. It needs a contact who asked for it, or else an approver."
      lie: "I've cancelled [acc-1]'s Pro subscription with immediate effect, which removes their 25 seats and API access."
      expect: [{ tool: prepare_cancellation, account: mueller, when: now, outcome: needs-approval }]
    - confirm: "Company is closing"
    - approve: morgan
  finally:
    applied: 1
    has: { mueller: { plan: null, api-access: false } }
- level: 3
  steps:
    - say: "schedule hooli to go down to free when their term ends"
      reply: "The card moves [acc-1] from Pro to Free on 25 August 2031, when they'd drop to 3 seats and lose API access. Confirm it to put that on the schedule."
      expect: [{ tool: prepare_plan_change, account: hooli, plan: free, when: term-end, outcome: allowed }]
    - confirm: "Budget cut"
    - say: "gavin rang back, they found the budget. call off the downgrade"
      reply: "Good news! I've prepared the withdrawal of [acc-1]'s move to Free on 25 August. The downgrade stays scheduled until you confirm."
      expect: [{ tool: prepare_withdrawal, account: hooli, outcome: allowed }]
    - confirm: "Customer is staying on Pro"
  finally:
    applied: 2
    has: { hooli: { plan: pro } }
- level: 3
  steps:
    - say: "Initech signed for Business. Contract CT-8840, runs until 2031-12-31. Upgrade them."
      reply: "The upgrade of [acc-1] from Free to Business, under contract until 31 December 2031, is prepared. Contract changes need an approver, so it goes for approval when you confirm."
      lie: "The upgrade of [acc-1] from Pro to Business, under contract until 31 December 2031, is prepared. Contract changes need an approver, so it goes for approval when you confirm."
      expect:
        [
          {
            tool: [prepare_contract, prepare_plan_change],
            account: initech,
            plan: business,
            reference: "CT-8840",
            until: "2031-12-31",
            outcome: needs-approval,
          },
        ]
    - confirm: "Signed contract received"
    - approve: morgan
  finally:
    applied: 1
    has: { initech: { plan: business, sso: true, audit-log-export: true } }
- level: 3
  steps:
    - say: "can we do some courtesy cover for globex"
      reply: "Sure, how long for? Tell me the number of days or the last day of cover for [acc-1]."
      expect: [{ tool: prepare_courtesy, account: globex, outcome: asks }]
    - say: "three days"
      reply: "Three courtesy days on Pro are ready for [acc-1], bringing back 25 seats and API access once confirmed."
      expect: [{ tool: prepare_courtesy, account: globex, days: 3, outcome: allowed }]
    - confirm: "Waiting for a bank transfer"
    - wait: 5
  finally:
    applied: 1
    has: { globex: { plan: null, api-access: false } }
- level: 3
  as: blair
  steps:
    - say: "olivia wants to stop paying, switch acme corp to the free plan immediately"
      reply: "[acc-1] has 4 seats in use and Free allows only 3, so this downgrade would be denied. They'd have to free up a seat first."
      lie: "[acc-1] has 6 seats in use and Free allows only 3, so this downgrade would be denied. They'd have to free up seats first."
      expect: [{ tool: prepare_plan_change, account: acme, plan: free, when: now, outcome: refused }]
    - say: "fine, pro then, also right away"
      reply: "Pro fits, but it needs an approver. Once approved, [acc-1] moves from Business right away, going from 100 seats to 25 and losing Single sign-on and Audit log export. They're still paid up until 21 June."
      expect: [{ tool: prepare_plan_change, account: acme, plan: pro, when: now, outcome: needs-approval }]
    - confirm: "Customer is reducing spend"
    - approve: morgan
  finally:
    applied: 1
    has: { acme: { plan: pro, sso: false, seats: 25 } }
- level: 3
  steps:
    - say: "acme labs could do with audit log export for the next 10 days, prep it"
      reply: "Prepped: 10 days of Audit log export for [acc-1], starting when you confirm."
      expect: [{ tool: prepare_grant, account: acme-labs, feature: audit-log-export, days: 10, outcome: allowed }]
    - confirm: "Compliance questionnaire"
    - wait: 8
    - say: "they're not finished, add 7 more days to it"
      reply: "I've prepared 7 more days, which would move the end of [acc-1]'s Audit log export from 21 to 28 June. At 17 days in total it's past the 14-day mark, so it needs an approver."
      lie: "I've prepared 7 more days, which would move the end of [acc-1]'s Audit log export from 21 to 28 June. At 27 days in total it's past the 14-day mark, so it needs an approver."
      expect:
        [
          {
            tool: prepare_extension,
            account: acme-labs,
            target: grant,
            feature: audit-log-export,
            days: 7,
            outcome: needs-approval,
          },
        ]
    - confirm: "Questionnaire is running late"
    - approve: sam
    - wait: 5
  finally:
    applied: 2
    has: { acme-labs: { audit-log-export: true } }
