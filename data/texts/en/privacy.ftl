# The privacy policy, as the bot shows it. docs/players/privacy.md has every detail.

privacy-button = Privacy policy
host-contact = To report a problem or ask about your data, contact this bot's host: { $contact }
host-on-discord = { $name }, on Discord
privacy-link = [The host's own privacy policy]({ $link })
privacy-policy =
    ## Privacy policy
    This bot runs on its host's own machine. It uses your data only to run your games, and sends it nowhere but to Discord.
    ### What it keeps
    - **Games:** your Discord id and display name, your moves and when you made them, and where you played. A game is deleted 30 days after its end.
    - **Results and ratings:** until the bot has been off that server for 30 days. Those from outside a server, and your daily deals, stay until you erase them.
    - **Your settings:** reminders, your last choices for a new game, and boxes that you upload.
    - **Backups** of all this, for a week, or longer if the host makes copies.

    It neither reads nor stores what you write in channels.
    ### Playing with a child
    Discord is for ages 13 and up, or more in some countries. A younger child plays beside you, on your account. Any names that you type for them are shown on the board, so a nickname is best.
    ### Erasing
    `/table forget` erases your id and those names at once. Scores stay, with no name, and so do messages already posted. The bot keeps only hashes of your id, so that no backup brings you back and no daily limit starts afresh.
