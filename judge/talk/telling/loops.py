"""What "I do that a million times" repeats."""

from __future__ import annotations

from itertools import takewhile

from judge.record import say
from judge.talk.guesses import NotFollowed
from judge.talk.story import Act, GoOn, Loop, Play
from judge.talk.telling.scene import Scene


def loop(scene: Scene, player: str, count: dict[str, int], asked: bool) -> None:
    """The abilities that the player has just activated, or else the last spell, `more` times or `in_all`."""
    acts = (each for each in reversed(scene.story.beats) if isinstance(each, Act))
    own = takewhile(lambda each: isinstance(each, Play) and each.player == player, acts)
    plays = [each for each in own if isinstance(each, Play)]
    plays = list(takewhile(lambda each: each.verb == "activate", plays))[::-1] or plays[:1]
    if not plays:
        raise NotFollowed
    if "in_all" in count:
        scene.story.assumed.append(say("talk.times_in_all", times=count["in_all"]))
    if times := count.get("more") or count["in_all"] - 1:
        plays = plays[scene.pick("loop", range(len(plays)), say("talk.which_loop")) :]
        _mind_the_mana(scene, plays, asked)
        scene.add(Loop(player=player, plays=plays, times=times, asked=asked))


def _mind_the_mana(scene: Scene, plays: list[Play], asked: bool) -> None:
    """Mana is what ends most loops, so it is not taken as paid if the story has lands, or asks."""
    beats, player = scene.story.beats, plays[0].player
    tracked = any(
        isinstance(each, GoOn) and (each.verb, each.player) == ("track_mana", player) for each in beats
    )
    if tracked or not any(
        each.verb == "cast" or (each.power and "mana" in each.power.costs) for each in plays
    ):
        return
    if scene.story.totals.get(player, {}).get("lands"):
        beats.insert(beats.index(plays[0]), GoOn(verb="track_mana", player=player))
    elif asked:
        raise NotFollowed(say("talk.loop_mana"))
