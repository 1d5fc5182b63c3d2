"""The rules that only the ways to cast and to pay cite."""

from judge.games.magic.rules.citations import RULES

RULES.update(
    {
        "cost.x_is_zero": ("107.3b", "107.3b"),
        "mana.restricted": ("106.6", "106.6"),
        "cast.legendary": ("205.4e", None),
        "cast.adventure": ("715.3d", None),
        "cast.omen": ("720.3d", None),
        "special.foretell": ("116.2h", None),
        "special.plot": ("116.2k", None),
        "keyword.buyback": ("702.27a", "702.26a"),
        "keyword.madness": ("702.35a", "702.34a"),
        "keyword.convoke": ("702.51a", "702.50a"),
        "keyword.delve": ("702.66a", "702.65a"),
        "keyword.cascade": ("702.85a", "702.84a"),
        "keyword.rebound": ("702.88a", "702.87a"),
        "keyword.miracle": ("702.94a", "702.93a"),
        "keyword.fuse": ("702.102a", "702.101a"),
        "keyword.bestow": ("702.103f", "702.102a"),
        "discover": ("701.57a", None),
        "keyword.waterbend": ("701.67a", None),
        "keyword.teamwork": ("702.194a", None),
        "keyword.improvise": ("702.126a", None),
    }
)
