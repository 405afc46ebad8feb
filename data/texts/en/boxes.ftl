## On Discord

command-box = Enter the cards of your own box, one by one or from a spreadsheet
    .file = An edited workbook or CSV file; you see what changes before it is applied
box-handed-out =
    ### { $title }: { $own ->
        [0] our stand-in box
       *[other] your own box
    }
    📱 **From a phone:** press the button below, and enter your cards one at a time.
    💻 **From a computer:** edit this workbook, save it as `.xlsx`, and attach it to `/{ $game } box`, under `file`. { $help }
    -# You will see what changes before anything is applied.
box-preview = ### { $title }: nothing is applied yet
box-page = -# Page { $page } of { $pages }
box-card-changes = Cards: **{ $new }** new, **{ $changed }** changed, **{ $removed }** removed, { $same } as before.
box-removed = -# Removed: { $names }
box-value-changes = Values: { $values }
box-and-more = and { $count } more
box-ignored = Left out: { $where } ({ $what }).
box-filler = nothing filled in
box-unchanged = This matches the box that is already in use here.
box-applied = Done. New games of { $title } here use that box; games in progress keep theirs.
box-needs-manager = Changing a server's box needs the Manage Server permission.
box-superseded = Another box has been proposed since, or a manager has dealt with this one. Start again from `/{ $game } box`.
box-download-failed = I could not get that file from Discord. Send it again.
box-refused = ### Nothing was changed: { $count ->
    [one] this file has a problem
   *[other] this file has { $count } problems
    }
box-rest-attached = -# The whole list is in the attached file.
stats-box-in-use = your own box
stats-earlier-box = your own box of { $date }
box-own-standings = -# Each box has its own records and ratings. Those of the box in use are kept.
box-button =
    .apply = Use this box
    .restore = Go back to the stand-in box
    .propose = Propose it to the server
    .decline = Decline
    .keep = Use it in my direct messages
    .look = See the cards
    .begin = Enter my cards here
    .resume = Carry on with my draft
    .draft = My draft
    .add = Add a card
    .change = Change it
    .replace = Replace the next
    .remove = Remove it
    .mend = Correct what I typed
    .preview = Play with it…
    .discard = Discard the draft

## Proposals

box-proposed = { $name } proposes a box for { $title }. Someone with Manage Server can accept it here, or from `/{ $game } box`.
box-proposed-quietly = Your box is proposed, but it cannot be announced in this channel. Tell someone with Manage Server: they will find it under `/{ $game } box`.
box-proposed-by = { $name } proposes this box.
box-awaiting = See a box that was proposed
box-of = { $name }'s box
box-declined = That box is no longer proposed. Its author keeps their draft.
box-kept = Done. In your direct messages with me, new games of { $title } use that box. Write `/{ $game } start` there.

## A draft

box-draft = ### { $title }: your draft
box-draft-untouched = It is the same as the box in use here. Choose a card to put one of yours in its place.
box-draft-kept = -# Your draft is saved as you go, for as long as you like. Changing it changes no game.
box-choose-card = Change a card
box-choose-value = Change another value
box-card = ### Card { $number } of { $count }
box-saved = ✅ Saved in your draft.
box-card-removed = 🗑️ “{ $name }” is out of your draft.
box-card-gone = That card has changed since. Choose it again in your draft.
box-card-gone-while-typing = That card has changed since you opened this form. You can add what you typed as a new card.
box-form-refused = ### Not saved yet, but what you typed is kept
box-change-the-rest-first = -# If that is really what your box says, first change the other value or card in your draft, then come back.
box-removal-refused = ### Without this card, the box could not be played
box-question =
    .remove = Remove “{ $name }” from your draft?
    .discard = Discard your draft, with all that you typed in it? A box that is in use stays so.
box-form =
    .new = A new card
    .card = { $name }
    .instead = In place of { $name }
    .value = A value of the box
box-range = From { $least } to { $most }.
affames-box-field =
    .name = Its name, or any that you like.
    .start = The step on which it arrives. Step 1 is next to the gate.
    .wants = Its meal, such as: milk and egg, or else: 2 milk or 1 cheese
    .strong = Does it have super strength?
    .hard = Does it have a black border?
    .footprints-value = How many players that place takes, on that face.
    .die-value = What that side of the die gives.
    .market-value = How many such market cards there are.
whouaaa-box-field =
    .exits = N: dead end. NS: straight. NE: bend. NES: fork. NESW: crossroads. Empty for an obstacle.
    .count = How many such tiles there are.
tavernes-box-field =
    .pile = Regulars make up a starting deck. Most guests are in the reserve.
    .cost = Four numbers in that order, such as: 5 4 4 2
    .bonus = What recruiting gives, such as: 2 coins, 1 step, waitress. It may be empty.
    .count = How many copies. For a regular, in one player's deck.
    .monastery-value = That space's bonus, such as: 2 coins, waitress, none.

## Where a problem is

box-problem = { $where }: { $what }
box-kept-card = the current card “{ $name }”
box-sheet = sheet “{ $name }”
box-row = row { $row }
box-rows = rows { $first } to { $last }
box-column = column { $letter } ({ $header })
box-quoted = “{ $text }”
box-blank = an empty cell
box-did-you-mean = Did you mean “{ $word }”?

## The file

box-too-big = The file is larger than { $megabytes } MB. Save only the cards and the values, without pictures.
box-unpacks-too-big = The workbook holds too much: over { $megabytes } MB unpacked, or too many sheets or formatted cells. Copy the cards and the values into a new one.
box-too-many-rows = The file has more than { $rows } rows or { $cells } cells that hold something. Keep only the cards and the values.
box-too-wide = A sheet spreads over too many rows and columns. Delete whatever lies far from the table (Ctrl+End goes there), or save as .xlsx.
box-too-slow = This file took too long to read. Copy the cards and the values into a new workbook, and try again.
box-too-heavy = This file took too much memory to read. Copy the cards and the values into a new workbook, and try again.
box-unknown-format = This is neither a workbook (.xlsx, .ods, .xls) nor a CSV file, or it has a password. In your spreadsheet, use “Save as” or “Export”, and choose Excel (.xlsx), without a password.
box-damaged-workbook = The workbook is damaged, or has a password. Open it in your spreadsheet, and save it again as .xlsx, without a password.
box-empty = The file is empty.
box-no-header = No header row was found. This game's cards need the columns: { $columns }. Is it another game's file?
box-no-cards = The card list has its header, but no card under it. Type one card a row.
box-only-a-name = this card has only a name, { $value }. Fill in its row; or, if it is a note, leave an empty row above it.
box-sheet-no-header = this looks like a table, but it lacks the header row: { $columns }.
box-above-header = this row is above the header, where it would be taken for a title. Move row { $row } to the top.
box-table-twice = the same table is on the sheet { $value }. Delete or hide one of the two.
box-foreign-settings = None of these settings belongs to this game. Is it another game's file?
box-open-quote = a quotation mark (") opens here and never closes. Remove it, or save as .xlsx.
box-no-column = the column “{ $column }” is missing.
box-column-twice = an earlier column has the same meaning; rename or remove one.
box-stray-comma = there are more cells than the header has. Put quotes round a value that holds a comma, or save as .xlsx.
box-unknown-setting = expected the name of one of this game's settings, not { $value }.
box-setting-twice = this setting is already on row { $row }.

## A cell

box-date = the spreadsheet has turned this cell into a date, { $value }. Format the column as text, and type it again.
box-garbled = some letters of { $value } were garbled on the way. Check them, and save the file as UTF-8 or .xlsx.
box-expected-name = expected a name of 1 to { $most } characters, not { $value }.
box-expected-whole = expected a whole number from { $least } to { $most }, not { $value }.
box-expected-number = expected a number from 0 to { $most }, with up to two decimals, not { $value }.
box-formula = this formula has no result: { $value }. Type the value itself.
box-expected-word = expected one of { $words }; not { $value }.

## Affamés

affames-box-help = In `wants`, `+` is "and" and `/` is "or": `milk+milk/cheese`.
affames-box-meals = expected up to { $meals } meals of 1 to { $foods } foods, such as milk+milk/cheese; not { $value }.
affames-box-off-track = this creature starts beyond the track, which has only { $steps } steps.
affames-box-comma = the comma in { $value } could mean "and" or "or". Write + for "and", and / for "or".
affames-box-unpayable = the box's tokens and market cards can never pay for this creature.
affames-box-creature-count = The list has { $count } creatures. It needs at least { $least }, for four players with a village chief, and may have up to { $most }.
affames-box-too-hard = Only { $count } creatures are not hard. Four players need { $least } to play without the black borders.
affames-box-small-market = The market needs at least { $least } cards, to deal one to each player.
affames-box-blank-die = Every side of the die is 0, so nothing could ever be gathered.
affames-too-few-creatures = This game needs { $needed } creatures, and the box has only { $count } for it.

## Le village Whouaaa

whouaaa-box-help = `exits` are the sides that a road touches, in any order: `NS`, `NE`, `NES`.
whouaaa-box-exits = expected sides among N, E, S and W, each once, such as NE; not { $value }.
whouaaa-box-no-exit = a path needs at least one exit.
whouaaa-box-bare-obstacle = a mountain or a lake has neither exits nor a settler.
whouaaa-box-too-many = The box may hold up to { $paths } paths and { $obstacles } obstacles.
whouaaa-box-no-settler = No tile has a settler, so no house could ever be built.
whouaaa-box-arrows = The arrows must be in two different columns, from 1 to { $columns }.

## Les Tavernes

tavernes-box-help = A `bonus` is `none`, `coins:2`, `monk:1` (a step), `dismiss`, `noble`, or a card such as `card:waitress`.
tavernes-box-amount = expected 1 to 9 coins or steps, or a single card; not { $value }.
tavernes-box-one-noble = Exactly one row must be in the noble pile.
tavernes-box-free-noble = a noble must cost at least 1 beer.
tavernes-box-too-many = The list may have up to { $most } rows.
tavernes-box-regulars = Each player needs { $least } to { $most } regulars.
tavernes-box-small-reserve = The reserve needs at least { $least } guests, to fill the offer.
