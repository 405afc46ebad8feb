"""`python -m bot` is the `tablee` command."""

from bot.cli import main

if __name__ == "__main__":
    main(prog_name="tablee")
