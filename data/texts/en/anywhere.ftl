## Where someone has brought the app, and the bot is not

nobody-is-called = -# 🔕 Nobody is called or reminded here, so there is no clock and no rating.
help-without-the-bot = -# 🔕 Here I can only answer: there are no threads, invitations, reminders, clock or server settings.
needs-the-bot = That only works once I have been added to this server.
private-answers =
    Here Discord shows my answers to you alone: a public one needs your **Use External Apps** and **Send Messages** permissions. You can still play by yourself:
    { $commands }
board-behind = The game is saved, but I could not show the board. The next press, or `/table board`, brings it up to date.
