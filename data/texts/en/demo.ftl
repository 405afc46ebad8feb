## In the terminal

demo-ready =
    The demo is running. Ctrl-C stops it, and nothing is kept. Play here:
    { $url }
demo-ready-keeping =
    The demo is running. Ctrl-C stops it, and the games are kept in { $database }. Play here:
    { $url }
demo-busy-port = Cannot use port { $port }: choose another with --port, or leave --port out to get a free one.
demo-real-database = { $database } holds a real bot's games, which the demo would end: give --database another file.
demo-missing-extra = The demo needs the “demo” extra: in Tablée's folder, run ./run demo, or pip install ".[demo]"

## Refusals

demo-dropped = This interaction failed: the message changed just before your press. Have another look.
demo-no-answer = The bot did not answer within Discord's 3 seconds. It may still have taken your press.
demo-too-long = A message holds at most { $most } characters.
demo-too-big = A file can weigh at most { $most } MB.
demo-unknown-command = There is no command { $command }. Type / to see the list.
demo-unknown-option = This command has no use for “{ $option }”. Pick it from the list to see its options.
demo-needs-choice = “{ $option }” needs one of: { $choices }
demo-needs-file = “{ $option }” needs a file: pick the command from the list to attach one.

## On the page

demo-yes = Yes
demo-no = No
demo-channel =
    .games = games
    .lounge = lounge
    .direct = Direct message
    .group = Group of friends
demo-shortcut =
    .start = Play
    .learn = Learn
    .daily = Daily
demo-page =
    .tagline = The real bot, on a simulated Discord
    .tip = Press a button on the board to play, or type / for a command.
    .menu = Games and channels
    .games = Games
    .channels = Channels
    .players = Play as
    .manages = manages the server
    .unread = unread
    .mentions = mentions
    .messages = Messages
    .newer = New messages ↓
    .empty = Nothing here yet. Start a game, or type /.
    .write = Message, or / for a command
    .commands = Commands
    .send = Send
    .cancel = Cancel
    .close = Close
    .app = APP
    .used = used
    .thinking = Tablée is thinking…
    .private = Only you can see this
    .dismiss = Dismiss
    .enlarge = Enlarge the picture
    .theme = Light or dark
    .language = Français
    .table-language = A game under way keeps its language. To change it: </table language:0>
    .offline = The demo has stopped. Start it again, and open the address that it prints.
