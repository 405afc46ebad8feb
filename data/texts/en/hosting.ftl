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

## /table status

command-status = For whoever hosts this bot: how it is, and what needs doing
hosts-only = Only the owner of this bot's application can see its status.
failure-reference = -# If you report this, quote `{ $reference }`.
status-heading =
    ### Tablée { $version }
    Started { $since }.
status-tables = Games under way: **{ $count }**
status-memory = Memory, workers included: **{ $megabytes } MB**
status-disk = Free on the disk: **{ $megabytes } MB**
status-backup = Last backup: { $when }
status-no-backup = No backup yet: the first comes five minutes after the start.
status-failures = **Recent failures**, which the log tells in full:
status-no-failure = No failure since the start.
status-to-do = ⚠️ **To do**
status-all-well = ✅ Nothing needs doing.
