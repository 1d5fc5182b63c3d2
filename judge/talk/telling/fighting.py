"""From what is said of a combat to its attack and its blocks. Half of one implies the rest."""

from __future__ import annotations

from msgspec.structs import replace

from judge.record import say
from judge.talk.frames import Attack, Block
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import Mention
from judge.talk.story import Act, Attacks, Blocks, Card, GoOn, Party, Play, Time
from judge.talk.telling.scene import Role, Scene

_A_CREATURE = Mention(kind="described", word="creature", det="a")

_IN_COMBAT = (("state", "attacking"), ("state", "unblocked"))


def can_fight(party: Party) -> bool:
    if not isinstance(party, Card) or party.is_spell:
        return False
    return (
        "Creature" in party.kinds
        or "animate" in party.profile.effects
        or not party.kinds
        or bool(party.status.get("aimed_at"))
    )


def attack(scene: Scene, said: Attack, actor: str, asked: bool) -> None:
    hows, time = dict(said.hows), scene.time(said.when)
    if said.negated:
        return
    if (
        not said.actor
        and said.defender
        and said.defender.is_player
        and (not said.joint or actor in scene.players(said.defender))
    ):
        actor = scene.seats.other_than(scene.players(said.defender)[0])
    if not said.actor and said.defender and _is_a_walker(scene, said.defender):
        actor = scene.seats.other_than(scene.seats.me)
    elif not said.actor and time.whose:
        actor = time.whose
    elif not said.actor and said.defender and said.defender.card:
        walkers = [each for each in scene.story.cards if each.name in said.defender.card.names]
        actor = scene.seats.other_than(walkers[0].controller) if walkers else actor
    if said.attackers and said.attackers.may_be_player and not any(map(can_fight, scene.story.cards)):
        actor = scene.players(said.attackers)[0]
        said = replace(said, actor=said.attackers, attackers=None)
    if said.defender and said.defender.word == "team":  # "Into an empty board"
        said = replace(said, defender=None)
    if said.defender and said.defender.word == "foes":
        _attack_each(scene, actor, asked)
        return
    attackers = _attackers(scene, said, actor, asked)
    if not said.actor and said.defender and said.defender.is_player:
        victim = scene.players(said.defender)[0]
        for card in (each for each in attackers if each.controller == victim and not each.sure):
            scene.hand_over(card, scene.seats.other_than(victim))
    actor = actor if said.actor else attackers[0].controller
    defender = _attacked(scene, said.defender, actor, attackers, asked) if said.defender else None
    if (amount := hows.get("for")) and amount.number and len(attackers) == 1 and attackers[0].sketch:
        scene.describe(attackers[0], (("power", amount.number),) * (not attackers[0].sketch.size))
    for card in attackers:
        _animate(scene, card, asked)
        card.used = True
        card.sure = card.sure or bool(said.actor)
        if said.when.turn == "arrival" and not card.played:
            card.status["summoning_sick"] = True
    scene.note(attackers)
    scene.seats.actor, scene.player_in_view = actor, actor == scene.seats.me
    last = scene.story.beats[-1] if scene.story.beats else None
    pairs: list[tuple[Card, Party | None]] = [(card, defender) for card in attackers]
    if isinstance(last, Attacks) and last.player == actor and not time.turn and "again" not in hows:
        told = {card for card, _ in pairs}
        last.pairs = [*(pair for pair in last.pairs if pair[0] not in told), *pairs]
        last.asked |= asked
    else:
        scene.add(Attacks(player=actor, pairs=pairs, time=time, asked=asked))
    if "times" in hows:
        raise NotFollowed
    if "unblocked" in hows:
        scene.add(Blocks(player=scene.seats.other_than(actor), pairs=[]))


def _animate(scene: Scene, card: Card, asked: bool) -> None:
    """A land that is said to attack has been made a creature."""
    powers = [each for each in card.profile.of_kind("activated") if "animate" in each.effects]
    if len(powers) == 1 and "Land" in card.kinds and not (card.used or card.played or asked):
        details = {"ability": powers[0].place}
        scene.add(Play(player=card.controller, verb="activate", card=card, power=powers[0], details=details))


def _attacked(scene: Scene, whom: Mention, actor: str, attackers: list[Card], asked: bool) -> Party:
    """A creature cannot be attacked, though a player may ask whether it can."""
    if whom.may_be_player and not _is_a_walker(scene, whom):
        return scene.players(whom, actor)[0]

    def suits(party: Party) -> bool:
        return party not in attackers and (asked or not can_fight(party))

    role = Role(scene.seats.other_than(actor), players=True, actor=actor, suits=suits)
    defender = scene.parties(whom, role)[0]
    if can_fight(defender) and not asked and whom.det != "a":
        raise NotFollowed
    return defender


def _is_a_walker(scene: Scene, whom: Mention) -> bool:
    """Whether "attacks him" is said of a planeswalker that was just spoken of."""
    spoken = [each for group in scene.focus[-2:] for each in group if isinstance(each, Card)]
    walkers = [each for each in spoken if "Planeswalker" in each.kinds]
    mine = any(each.controller == scene.seats.me for each in walkers) and not scene.seats.recent[1:]
    sex = whom.word.partition(":")[2]
    theirs = bool(walkers) and sex in ("m", "f") and scene.seats.sexes == {"n"} and not scene.seats.named
    return whom.kind == "pronoun" and not whom.det and (mine or theirs)


def _attack_each(scene: Scene, actor: str, asked: bool) -> None:
    if any(map(can_fight, scene.story.cards)):
        raise NotFollowed
    scene.seats.least = max(scene.seats.least, 3)
    cards = scene.cards(replace(_A_CREATURE, count=2), Role(actor, True, fresh=True))
    for card in cards:
        card.used = card.singled = True
    others = [each for each in scene.seats.all if each != actor]
    scene.add(Attacks(player=actor, pairs=list(zip(cards, others, strict=False)), asked=asked))


def _attackers(scene: Scene, said: Attack, actor: str, asked: bool) -> list[Card]:
    role = Role(actor, bool(said.actor), suits=can_fight, actor=actor)
    if said.attackers:
        mention = said.attackers
        if not said.actor and mention.kind == "pronoun":
            role = role._replace(holder=actor if asked else "")
        return (
            scene.cards(
                mention,
                role._replace(
                    fresh=mention.det == "a"
                    and isinstance(scene.story.beats[-1:] and scene.story.beats[-1], Attacks)
                ),
            )
            or _nobody()
        )
    last: Play | None = scene.latest(Play)
    if last and last.player == actor and last.power and last.power.name == "crew":
        return [last.card]
    own = [
        each
        for each in scene.story.cards
        if each.controller == actor
        and ("Creature" in each.kinds or (each.used and "animate" in each.profile.effects))
        and (each.zone == "battlefield" or each.played)
    ]
    spoken = [each for group in scene.focus[-1:] for each in group if isinstance(each, Card)]
    if not own and not said.actor and spoken and all(map(can_fight, spoken)):
        return spoken
    if len(own) == 1:
        return own
    if own:
        return list(scene.pick("attackers", [own, own[-1:]], say("talk.which_attack")))
    amount = dict(said.hows).get("for")
    sized = _A_CREATURE.having(("power", amount.number)) if amount and amount.number else _A_CREATURE
    return scene.cards(sized, role._replace(fresh=True))


def _nobody() -> list[Card]:
    raise NotFollowed


def settle_sides(scene: Scene, helper: str) -> None:
    """Whoever helps the attackers is the one who attacks, if the story has not said."""
    declared: Attacks = scene.latest(Attacks)
    if (
        declared.player == helper
        or scene.blockers()
        or any(each.sure or whom for each, whom in declared.pairs)
    ):
        return
    for each in (beat for beat in scene.story.beats if isinstance(beat, Blocks) and beat.player == helper):
        each.player = declared.player
    declared.player = helper
    for card in scene.attackers():
        scene.hand_over(card, helper)


def imply_combat(scene: Scene, time: Time, player: str) -> None:
    """To act "after blockers" there has to be a combat, even if the story tells of none."""
    if time.step in (
        "declare_attackers",
        "declare_blockers",
        "first_strike_damage",
        "combat_damage",
    ) and not scene.latest(Attacks):
        focus = scene.focus
        attack(scene, Attack(), time.whose or scene.story.start.get("player") or player, False)
        scene.focus = focus


def block(scene: Scene, said: Block, actor: str, asked: bool) -> None:
    unnamed = not said.attacker and (not said.blockers or said.blockers.word.startswith("he:"))
    if unnamed and said.past and not asked and scene.blockers():
        return  # "Once he has blocked" recalls the block that was told.
    if said.attacker and not scene.attackers():
        kept = tuple(each for each in said.attacker.traits if each not in _IN_COMBAT)
        said = replace(said, attacker=replace(said.attacker, traits=kept))
    last = scene.latest(Attacks | Blocks | GoOn)
    under_way = scene.latest(Attacks) is not None and not (
        isinstance(last, GoOn)
        and (last.verb == "end_turn" or last.time.turn or (last.time.whose and not last.time.step))
    )
    later = scene.time(said.when)
    under_way &= later.turn != "next" and not (
        later.whose and under_way and later.whose != scene.latest(Attacks).player
    )
    attacking = scene.latest(Attacks).player if under_way else ""
    if said.actor and actor == attacking and not any(each.sure for each in scene.attackers()):
        attacking = scene.latest(Attacks).player = scene.seats.other_than(actor)
        for card in scene.attackers():
            scene.hand_over(card, attacking)
    elif said.actor and actor == attacking:
        attacking = ""
    if not said.actor and attacking:
        actor = _defender(scene)
    if said.negated:
        if said.when.order != "now":  # "He has not blocked yet" leaves it open.
            _no_block(scene, said, actor, attacking)
        return
    known = bool(said.actor or attacking)
    is_passive = not said.actor and bool(said.blockers and said.blockers.kind != "pronoun") and said.past
    attackers = (
        _blocked(scene, said, actor, attacking, known)
        if said.attacker and (said.attacker.kind != "pronoun" or (is_passive and not attacking))
        else []
    )
    if attackers and not known:
        if not attackers[0].sure and not attacking:
            scene.hand_over(attackers[0], scene.pick("attacking side", scene.seats.all[:2]))
        actor, known = scene.seats.other_than(attackers[0].controller), attackers[0].sure
    role = Role(
        actor,
        known and bool(said.actor),
        suits=lambda each: (
            can_fight(each) and each not in attackers and not (attacking and each in scene.attackers())
        ),
        actor=actor,
    )
    if said.blockers:
        blockers = scene.cards(said.blockers, role) or _nobody()
    else:
        own = [
            each
            for each in scene.story.cards
            if each.controller == actor and role.suits(each) and (each.zone == "battlefield" or each.played)
        ]
        blockers = (
            [scene.pick("blocker", own[::-1], say("talk.which_block"))]
            if own
            else scene.cards(_A_CREATURE, role._replace(fresh=True))
        )
    for card in blockers:
        if not card.sure and any(each.sure and each.controller == card.controller for each in attackers):
            scene.hand_over(card, scene.seats.other_than(card.controller))
    actor = blockers[0].controller
    attacking = "" if attacking == actor else attacking
    attackers = attackers or _blocked(scene, said, actor, attacking, True)
    for card in attackers:
        if not card.sure and card.controller == actor:
            card.holder = scene.seats.other_than(actor)
    if not attacking:
        for card in attackers:
            card.used = True
        scene.add(
            Attacks(
                player=attackers[0].controller,
                pairs=[(card, actor) for card in attackers],
                time=Time(turn=said.when.turn if said.when.turn == "next" else "", whose=later.whose),
            )
        )
    else:
        declared: Attacks = scene.latest(Attacks)
        if asked and not set(attackers) <= set(scene.attackers()):
            raise NotFollowed
        declared.pairs += [(card, None) for card in attackers if card not in scene.attackers()]
    _declare(scene, actor, blockers, attackers, asked)


def _defender(scene: Scene) -> str:
    declared: Attacks = scene.latest(Attacks)
    told = [
        each if isinstance(each, str) else getattr(each, "controller", "")
        for _, each in declared.pairs
        if each
    ]
    return told[0] if told else scene.seats.other_than(declared.player)


def _blocked(scene: Scene, said: Block, actor: str, attacking: str, known: bool) -> list[Card]:
    attackers = scene.attackers() if attacking else []
    other = attacking or scene.seats.other_than(actor)
    if said.attacker and not (attackers and said.attacker.det == "a" and not said.attacker.traits):
        role = Role(
            other,
            bool(attacking),
            suits=lambda each: (
                each in attackers
                if attackers
                else can_fight(each)
                and (not isinstance(each, Card) or each.controller != actor or not each.sure)
            ),
        )
        if said.attacker.word == "attacker" and not attackers:
            return scene.cards(replace(said.attacker, det="a"), Role(other, True, fresh=True))
        if said.attacker.kind == "pronoun" and attackers:
            scene.note(attackers)
        return scene.cards(said.attacker, role) or _nobody()
    if not attackers:
        theirs = [
            each
            for each in scene.story.cards
            if each.controller == other and "Creature" in each.kinds and each.zone == "battlefield"
        ]
        return theirs[-1:] or scene.cards(_A_CREATURE, Role(other, True, fresh=True))
    blocked = [attacker for _, attacker in scene.latest(Blocks).pairs] if scene.blockers() else []
    free = [each for each in attackers if each not in blocked] or attackers
    return [scene.pick("blocked", free[:3], say("talk.which_block"))]


def _declare(scene: Scene, actor: str, blockers: list[Card], attackers: list[Card], asked: bool) -> None:
    if len(blockers) == len(attackers):
        pairs = list(zip(blockers, attackers, strict=True))
    else:
        pairs = [(blocker, attacker) for blocker in blockers for attacker in attackers]
    for card in (*blockers, *attackers):
        card.used = card.singled = True
    scene.note(attackers)
    scene.note(blockers)
    scene.seats.actor, scene.player_in_view = actor, False
    last = scene.latest(Act)
    if isinstance(last, Blocks) and last.player == actor and not last.live:
        last.pairs += pairs
        last.asked |= asked
    else:
        scene.add(Blocks(player=actor, pairs=pairs, asked=asked))


def _no_block(scene: Scene, said: Block, actor: str, attacking: str) -> None:
    if said.attacker and (
        cards := scene.cards(
            said.attacker,
            Role(
                attacking or scene.seats.other_than(actor) if said.actor or attacking else "",
                suits=lambda each: can_fight(each) and each not in scene.blockers(),
            ),
        )
    ):
        if not attacking:
            attacking = cards[0].controller
            scene.add(Attacks(player=attacking, pairs=[]))
        declared: Attacks = scene.latest(Attacks)
        declared.pairs += [(card, None) for card in cards if card not in scene.attackers()]
        for card in cards:
            card.used = True
        actor = _defender(scene)
    if not attacking:
        raise NotFollowed
    if not isinstance(scene.latest(Attacks | Blocks), Blocks):
        scene.add(Blocks(player=actor, pairs=[]))
