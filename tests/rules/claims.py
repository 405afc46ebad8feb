"""False claims, made from true ones."""

from msgspec import structs

NOT_FIGURES = ("seat", "card", "die")


def miscounts(claim):
    """Yields the claim with each of its figures one too high."""
    for name, fact in structs.asdict(claim).items():
        if type(fact) is int and name not in NOT_FIGURES:
            yield structs.replace(claim, **{name: fact + 1})
        elif hasattr(fact, "coins"):
            yield structs.replace(claim, **{name: fact._replace(coins=fact.coins + 1)})
