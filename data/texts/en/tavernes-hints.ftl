## Capitalised attributes bear the name of a move, or of a claim in rules/tavernes/claims.py.

tavernes-hint = { $press }: { $why }.
    .and = , and{" "}
tavernes-hint-press =
    .TakeGift = Choose **{ $name }**
    .FreeUpgrade = Upgrade **{ $name }**
    .Keep = Press **{ $name }**
    .Redraw = Press **{ $name }**
    .Pick = Take the **{ $name }**
    .Accept = Press **{ tavernes-accept }**
    .taste = Press **{ $name }**
    .Place = Press **{ tavernes-edit }** and set { $places }
    .Upgrade = Upgrade **{ $name }**{ tavernes-hint-returning }
    .Buy = Buy a **{ $name }**
    .Recruit = Recruit **{ $name }**
    .Invite = Invite **{ $name }**
    .Pray = Press **Pray**
    .Donate = Press **{ tavernes-donate }**
    .Dismiss = Dismiss **{ $name }**
    .nobody = Choose **{ tavernes-nobody }**
    .EndTurn = Press **{ $name }**
tavernes-hint-returning = { $returned ->
    [0] {""}
    [one] {" "}(giving back a card)
   *[other] {" "}(giving back { $returned } cards)
    }

## Reasons

tavernes-hint-why =
    .GivesCard = it gives { $card }
    .empty = its pile is empty
    .GivesDie = it gives one more die, for tonight only
    .WorksTonight = it works tonight ({ $does })
    .HasDrawn = you drew { $cards ->
        [0] only
        [one] 1 tavern card with
       *[other] { $cards } tavern cards with
    } guests who can pay { $coins }
    .LeftToDraw = { $among ->
        [0] you have no other card
       *[other] your { $piles ->
            [deck] deck has
           *[both] deck and discards have
        } { $cards ->
            [0] no tavern card
            [one] 1 tavern card
           *[other] { $cards } tavern cards
        } out of { $among }
    }
    .DieEarns = { $lift ->
        [0] {""}
        [one] with a dishwasher,{" "}
       *[other] with { $lift } dishwashers,{" "}
    }it { $space ->
        [none] has no use for now
        [guest] serves a guest for { $gain }
        [cashbox] brings { $gain } from the cashbox
        [barrel] brings { $gain } from the barrel
        [supplier] brings { $gain } from the supplier
       *[monk] brings { $gain } at the monastery
    }
    .ComesAgain = your next coaster is sure to have one
    .PassesOn = taking it passes the { $die } to { $player }, who could get { $gain } for it
    .DiceBring = your dice bring { $gain }
    .Buys = { $count ->
        [0] at no cost
       *[other] for { $price }
    }, you get { $worth }
    .Climbs = you climb { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }{ $count ->
        [0] {""}
        [one] {" "}and reach a bonus ({ $bonuses })
       *[other] {" "}and reach { $count } bonuses ({ $bonuses })
    }
    .NearsBonus = the next bonus ({ $bonus }) is then { $away ->
        [one] 1 step
       *[other] { $away } steps
    } away
    .Dismisses = this guest pays { $coins } and scores { $count ->
        [0] nothing
       *[other] { $points }
    }, and your other cards will come round more often
    .DismissalCosts = { $count ->
        [0] a dismissal scores nothing
       *[other] a dismissal would cost you at least { $points }
    }
    .AffordsNothing = you can buy nothing more
    .Keeps = { $count ->
        [0] you have nothing left to keep
       *[other] you keep { $gain } { $round ->
            [last] to break a tie
           *[next] for the next round
        }
    }
tavernes-hint-pushing = { $use } (your other dice move: { $change })
tavernes-hint-card =
    .kind = a card worth { $points } ({ $does } whenever it is drawn)
    .guest = a guest worth { $points }, who pays { $coins } for a { $die }
    .bonus = { $worth }, with a bonus ({ $bonus })
    .tile = a noble worth { $points }, and a better tile ({ $does })
    .noble = a noble worth { $points }

## The whole turn

tavernes-hint-plan = Your plan: { $deeds }, for a turn of { $points } in all.
tavernes-hint-then = { $most }, then { $last }
tavernes-hint-deed =
    .Upgrade = upgrade { $things }
    .Buy = buy { $things }
    .Recruit = recruit { $things }
    .Invite = invite { $things }
    .Donate = send { $things } to the monastery
    .Dismiss = dismiss { $things }
tavernes-hint-tile = the { $name } tile{ tavernes-hint-returning }
tavernes-hint-counter-guests = { $count ->
    [one] a counter guest
   *[other] { $count } counter guests
    }

## The other choice. No rule can check what "should" happen: it is the robot's estimate.

tavernes-hint-other =
    .TakeGift = { $name } is probably less useful
    .FreeUpgrade = Next best is probably { $name }
    .Pick = Next best is probably the { $name }
tavernes-hint-guess =
    .Keep = Another draw is probably not worth a counter guest.
    .Redraw = Another draw is probably worth a counter guest.
    .Pick = The { $name } should still do as well, once all the dice are taken.
tavernes-hint-change =
    .swap = could { $won } rather than { $lost }
    .loss = would not { $lost }
    .extra = could also { $won }
tavernes-hint-rival =
    .placing = With the dice as they are, you { $change }{ tavernes-hint-outlook }.
    .unmoved = As they are, they bring { $gain }, which should be worth less to you.
    .spending = You { $change }{ tavernes-hint-outlook }.
tavernes-hint-outlook = , for a turn of { $points }{ $outlook ->
    [later] , but that should earn less in later rounds
   *[now] {""}
    }
