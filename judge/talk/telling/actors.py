"""Who does a deed, when its clause has no subject or only a pronoun."""

from __future__ import annotations

from judge.talk import frames as f
from judge.talk.phrases import ME
from judge.talk.telling.scene import Role, Scene


def actor_of(scene: Scene, frame: f.Action | f.Choice | f.Flow, usual: str) -> str:
    seats = scene.seats
    if frame.actor and frame.actor.may_be_player:
        responds = frame.when.order == "response" or isinstance(frame, f.Block)
        return scene.players(frame.actor, seats.actor if responds else "")[0]
    if isinstance(frame, f.Deed) and frame.passive and frame.targets:
        victims = scene.parties(
            frame.targets,
            Role(
                seats.usual_actor,
                zone="",
                players=True,
                suits=lambda each: (
                    not isinstance(each, str)
                    or frame.targets is None
                    or frame.targets.is_player
                    or frame.targets.det == "face"
                ),
            ),
        )
        whose = victims[0] if isinstance(victims[0], str) else getattr(victims[0], "controller", "")
        friendly = frame.verb == "equip" and "Aura" not in getattr(
            frame.card and frame.card.card, "kinds", ()
        )
        friendly |= frame.effect in ("blink", "pump", "give", "untap", "return", "regenerate", "copy")
        return whose if friendly else seats.other_than(whose or seats.usual_actor)
    victim = frame.targets if isinstance(frame, f.Deed) else None
    if (
        victim
        and seats.speaks
        and len(seats.all) == 2
        and victim.word in ("foe", "him:n", "him:m", "him:f")
        and (victim.is_player or scene.means_a_player(victim))
    ):
        return seats.me  # Nobody is "him" in their own deed.
    if isinstance(frame, f.Deed) and frame.verb == "again" and _harms_me(scene, frame):
        return seats.other_than(seats.me)
    return usual


def _harms_me(scene: Scene, deed: f.Deed) -> bool:
    """ "Bolt on my Elf" is the other player's doing, unlike "Bolt on my own Elf"."""
    spell, target = deed.card, deed.targets
    if not (spell and spell.card and target) or spell.owner or "own" in target.every("quality"):
        return False
    return ME in (target, target.owner) and scene.guide.profile(spell.card.names[0]).boon is False
