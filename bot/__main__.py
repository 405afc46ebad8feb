"""This is the `tablee` command, and `python -m bot`."""


def main() -> None:
    from bot import cli  # Each worker imports this module too, and has no use for the commands.

    cli.main(prog_name="tablee")


if __name__ == "__main__":
    main()
