"""The launcher, for a seeded bot that is as quick as can be: alt texts stand in for pictures."""

from itertools import count

from tests.loopback import launcher


def main():
    # Imported here, since each worker imports this module too.
    from bot.tables import opening
    from rendering.kit import Illustration

    Illustration.png = lambda illustration: illustration.alt.encode()
    opening.new_seed = count(1).__next__
    opening.new_id = map("{:012x}".format, count(1)).__next__
    launcher.main(warm_up=False)


if __name__ == "__main__":
    main()
