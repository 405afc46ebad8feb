## The evening

tavernes-hint-gift = Choose **{ $name }** ({ $does }).
tavernes-hint-gift-gone = Choose **{ $name }**, although none is left: the other bonus would not help you.
tavernes-hint-free-upgrade = Upgrade **{ $name }** ({ $does }): it should bring the most points tonight.
tavernes-hint-draw = { $cards ->
    [0] no tavern card
    [one] 1 tavern card
   *[other] { $cards } tavern cards
    } and guests who can pay { $coins }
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

tavernes-hint-accept = Press **{ tavernes-accept }**: your dice bring { $gain }{ tavernes-hint-buying }.
tavernes-hint-taste = Press **{ $name }**: your dice then bring { $gain }{ tavernes-hint-buying }.
tavernes-hint-edit = Press **{ tavernes-edit }** and set { $places }: that brings { $gain }{ tavernes-hint-buying }.
tavernes-hint-buying = { $bought ->
    [0] {""}
   *[other] , and you can go on to get { $purchases }
    }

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
tavernes-hint-climb = { $short ->
    [0] which reaches the monastery's next bonus
    [one] which leaves you 1 step from the monastery's next bonus
   *[other] which leaves you { $short } steps from the monastery's next bonus
    } ({ $bonus })
tavernes-hint-pray = Press **Pray** before you spend any more: you climb { $steps }, { tavernes-hint-climb }.
tavernes-hint-pray-idly = Press **Pray**: your dice on the monk bring { $steps } at the monastery.
tavernes-hint-donate = Press **{ tavernes-donate }**: that step, { tavernes-hint-climb }, is worth more than keeping the counter guest.
tavernes-hint-donate-idly = Press **{ tavernes-donate }**: it brings a step at the monastery.
tavernes-hint-dismiss = Dismiss **{ $name }**: you lose a guest who pays { $coins } and scores { $points }, but your other cards come round more often.
tavernes-hint-dismiss-nobody = Choose **{ tavernes-nobody }**: losing one of these guests would gain you nothing.
tavernes-hint-ending = { $when ->
    [later] { tavernes-ready }
   *[now] { tavernes-end-turn }
    }
tavernes-hint-kept = { $amount ->
    [0] you have nothing left to keep
   *[other] you keep { $gain }
    }
tavernes-hint-end = Press **{ tavernes-hint-ending }**: { tavernes-hint-kept }.
tavernes-hint-end-spent = Press **{ tavernes-hint-ending }**: you can buy nothing more, and { tavernes-hint-kept }.

## Why the next best move is not as good

tavernes-hint-an-upgrade = the { $name } upgrade
tavernes-hint-a-card = a { $name }
tavernes-hint-rounds = { $rounds ->
    [one] the last round
   *[other] the { $rounds } rounds left
    }
tavernes-why-not =
    .gift = { $gift ->
        [die] A die would serve only tonight, but this card scores, and stays in your deck for { tavernes-hint-rounds }.
        [guest] The guest would need a table and the right die, and this card needs neither.
        [merchant] A merchant would bring just 1 beer each time that it is drawn.
        [table] It makes every 1 and 6 bring more of the beer that buys nobles, but a table's guest needs the right die.
       *[supplier] It also makes you draw more cards, but a supplier helps only your 1s and 6s.
        }
    .card = That should do more for you than a { $name } would in { tavernes-hint-rounds }.
    .gift-gone = The other bonus, { $name }, has run out.
    .free-upgrade = The next best is { $name } ({ $does }).
    .draw = { $cards ->
        [0] There is no tavern card
        [one] There is 1 tavern card
       *[other] There are { $cards } tavern cards
        } among the { $left } that you have not drawn.
    .poorer = The next best, the { $die }, would bring { $gain }.
    .generous = Taking the { $die } instead would pass this { $left } to { $player }, who could get { $gain } for it.
    .can-wait = The { $die } can wait: there is one on the coaster that comes to you next.
    .no-richer = The { $die } would bring { $gain }, which is no better.
    .less-useful = The { $die } would bring { $gain } now, but should leave you worse off once all the dice are taken.
    .placed-otherwise = The next best way to place them brings { $gain }{ tavernes-hint-for }, which is no better.
    .as-placed = As they are, they bring { $gain }{ tavernes-hint-for }, which is not as good.
    .unspent = Without it, your turn would score { $points } rather than { $rather }{ $amount ->
        [0] {""}
       *[other] , and you would lose { $gain }
        }.
    .scores-less = The next best is { $purchases }, but your turn would then score { $points } rather than { $rather }.
    .scores-as-much = Taking { $purchases } instead would score { $rounds ->
        [0] no more
       *[other] as much this turn, but should earn less in { tavernes-hint-rounds }
        }.
    .earns-less = Taking { $purchases } instead would score { $points } this turn rather than { $rather }, but should earn less in { tavernes-hint-rounds }.
    .not-worth-it = You could still get { $purchases }, but your tavern should do as well without.
tavernes-hint-for = { $bought ->
    [0] {""}
   *[other] , to get { $purchases }
    }
