## The evening

tavernes-hint-gift = Choose **{ $name }** ({ $does }): it is the better bonus for your tavern.
tavernes-hint-gift-gone = Choose **{ $name }**, although none is left: the other bonus would not help you.
tavernes-hint-free-upgrade = Upgrade **{ $name }** ({ $does }): it should bring the most points tonight.
tavernes-hint-draw = guests who can pay { $coins } and { $cards ->
    [0] no tavern card
    [one] 1 tavern card
   *[other] { $cards } tavern cards
    }
tavernes-hint-keep = Press **{ tavernes-keep }**: with { tavernes-hint-draw }, another draw is not worth a counter guest.
tavernes-hint-redraw = Press **{ tavernes-redraw }**: you have { tavernes-hint-draw }, and another draw should do better.

## The draft

tavernes-hint-lifted = { $lift ->
    [0] {""}
    [one] with a dishwasher,{" "}
   *[other] with { $lift } dishwashers,{" "}
    }
tavernes-hint-pick-guest = Take the **{ $die }**: { tavernes-hint-lifted }it serves a guest for { $coins }.
tavernes-hint-pick-station = Take the **{ $die }**: { tavernes-hint-lifted }it brings { $gain } { $station ->
    [cashbox] from the cashbox
    [barrel] from the barrel
    [supplier] from the supplier
   *[monk] at the monastery
    }.
tavernes-hint-pick-spare = Take the **{ $die }**: it adds nothing for now, but no other die here promises a better turn.

## Placing the dice

tavernes-hint-accept = Press **{ tavernes-accept }**: your dice bring { $gain }, and moving them would gain little or nothing.
tavernes-hint-taste = Press **{ $name }**: your dice then bring { $gain }, which you can spend better.
tavernes-hint-edit = Press **{ tavernes-edit }** and set { $places }: that brings { $gain }, which you can spend better.

## Spending

tavernes-hint-upgrade = Upgrade **{ $name }** for { $coins }{ $returned ->
    [0] {""}
    [one] , giving back 1 card
   *[other] , giving back { $returned } cards
    }: it comes with a noble, worth { $points }.
tavernes-hint-buy = Buy a **{ $name }** for { $coins }: it goes on top of your deck, for next round ({ $does }).
tavernes-hint-buy-last = Buy a **{ $name }** for { $coins }: the game is ending, and the card scores { $points }.
tavernes-hint-recruit = Recruit **{ $name }** for { $beer }: this guest scores { $points }, and pays { $coins } for a { $die }.
tavernes-hint-recruit-last = Recruit **{ $name }** for { $beer }: the game is ending, and this guest scores { $points }.
tavernes-hint-invite = Invite **{ $nobles }** for { $beer }: that scores { $points }.
tavernes-hint-pray = Press **Pray**: your dice on the monk bring { $steps } at the monastery.
tavernes-hint-donate = Press **{ tavernes-donate }**: { $away ->
    [one] that step reaches the monastery's next bonus
   *[other] the monastery's next bonus is { $away } steps away
    } ({ $bonus }).
tavernes-hint-donate-idly = Press **{ tavernes-donate }**: it brings a step at the monastery.
tavernes-hint-dismiss = Dismiss **{ $name }**: this guest pays only { $coins }, and takes a table from better ones.
tavernes-hint-dismiss-nobody = Choose **{ tavernes-nobody }**: losing one of these guests would gain you nothing.
tavernes-hint-end = Press **{ $when ->
    [later] { tavernes-ready }
   *[now] { tavernes-end-turn }
    }**: nothing more is worth buying, and you keep { $gain }.
