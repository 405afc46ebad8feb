# What `tablee serve` asks of its host, on a terminal.

token-missing = Tablée needs your bot's token, which is its password on Discord.
token-refused = The saved token does not work. It may have been reset since.
token-where =
    1. Open { $url }
    2. Choose your application, or New Application.
    3. Under Bot, choose Reset Token, then Copy.
token-prompt = Paste the token, then press Enter (nothing will show)
token-misshapen = That is not a bot's token, which has three parts joined by dots. Copy it again, from the Bot page.
token-saved = The token is saved in { $file }. Share that file with nobody.
