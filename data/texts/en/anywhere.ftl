## Where someone has brought the app, and the bot is not

nobody-is-called = -# 🔕 Nobody is called or reminded here: tell your friends when it is their turn.
help-without-the-bot = -# 🔕 Here I can only answer: there are no threads, invitations, reminders, clock or ratings. Commands are for those who have added me to their apps; the others play with the buttons.
help-button = Help
reminders-elsewhere = I cannot remind anyone here. On the servers where I am, you will be reminded when a game waits for you.
needs-the-bot = That only works once I have been added to this server.
private-answers =
    Here Discord shows my answers to you alone: a public one needs your **Use External Apps** and **Send Messages** permissions. You can still play by yourself:
    { $commands }
board-behind = The game is saved, but I could not show the board. The next press, or `/table board`, brings it up to date.
