"""The starting position: the scenario's own cards, its players and teams, and when play starts."""

from __future__ import annotations

from judge.kernel.errors import Invalid
from judge.kernel.setup import CardSetup, PlayerSetup, Setup, TeamSetup
from judge.names import fold
from judge.record import say
from judge.scenario import commas, scalars
from judge.scenario.entries import read_zone
from judge.scenario.limits import within
from judge.scenario.nodes import Items, Node, Pair, Pairs, Scalar, is_empty
from judge.scenario.reader import Fields, Reader, distinct, required
from judge.scenario.shapes import read_details


def read_setup(reader: Reader, top: Fields, line: int) -> Setup:
    cards = _cards(reader, top["cards"]) if "cards" in top else ()
    players = _players(reader, required(top, "players", line, "scenario"))
    teams = _teams(reader, top["teams"]) if "teams" in top else ()
    start = _start(reader, top["start"]) if "start" in top else {}
    options = read_details(reader, top, reader.vocabulary.options)
    return Setup(
        players=players,
        teams=teams,
        cards=cards,
        active=reader.player(start["player"]) if "player" in start else players[0].name,
        step=reader.step(start["step"]) if "step" in start else reader.vocabulary.default_step,
        turn=scalars.positive(start["turn"], "turn") if "turn" in start else 1,
        first_turn="first_turn" in start and scalars.flag(start["first_turn"]),
        options=options,
        lines={key: top[key].line for key in options},
    )


def too_few_players(line: int) -> Invalid:
    return Invalid(say("load.too_few_players"), line, say("load.fix_too_few_players"))


def _start(reader: Reader, node: Node) -> Fields:
    if isinstance(node, Scalar) and not is_empty(node):
        return {"player" if fold(node.text) in reader.players else "step": node}
    return reader.fields(node, ("player", "step", "turn", "first_turn"), "start")


def _cards(reader: Reader, node: Node) -> tuple[CardSetup, ...]:
    if isinstance(node, Pairs) and node.inline:
        # Every card has a definition, so a key without one is the start of the next name.
        pairs = distinct(commas.rejoin_pairs(node.pairs, lambda _: True))
    else:
        pairs = reader.named(node)
    reader.defined = {fold(name.text) for name, _ in pairs}
    shapes = reader.vocabulary.card_keys
    return tuple(
        CardSetup(
            name=scalars.name(name),
            line=name.line,
            details=read_details(reader, reader.fields(value, shapes, "card"), shapes),
        )
        for name, value in pairs
    )


def _players(reader: Reader, node: Node) -> tuple[PlayerSetup, ...]:
    seats = distinct(_seats(reader, node))
    if not seats:
        raise too_few_players(node.line)
    within("players", len(seats), node.line)
    reader.players = {fold(name.text): scalars.name(name) for name, _ in seats}
    return tuple(_player(reader, name, value) for name, value in seats)


def _seats(reader: Reader, node: Node) -> list[Pair]:
    """A mapping of names to set-ups, or a list of names or of such mappings."""
    if isinstance(node, Pairs):
        return reader.pairs(node)
    seats: list[Pair] = []
    for item in reader.pieces(node):
        if isinstance(item, Scalar) and ":" not in item.text:
            seats.append((item, Pairs(item.line, item.text, ())))
        else:
            seats += reader.pairs(item)
    return seats


def _player(reader: Reader, name: Scalar, node: Node) -> PlayerSetup:
    vocabulary = reader.vocabulary
    zones = [zone for zone in vocabulary.zones if zone not in vocabulary.player_keys]
    keys = (*zones, *vocabulary.player_keys)
    if reader.key(name.text, keys) and not isinstance(node, Pairs) and not is_empty(node):
        cause = say("load.key_as_player", word=name.text)
        raise Invalid(cause, name.line, say("load.fix_key_as_player"))
    fields = reader.fields(node, keys, "player")
    return PlayerSetup(
        name=scalars.name(name),
        line=name.line,
        zones={key: read_zone(reader, value) for key, value in fields.items() if key in zones},
        details=read_details(reader, fields, vocabulary.player_keys),
    )


def _teams(reader: Reader, node: Node) -> tuple[TeamSetup, ...]:
    teams = []
    team_of: dict[str, str] = {}
    for key, value in reader.named(node):
        team = _team(reader, key, value)
        for member in team.players:
            if member in team_of:
                cause = say("load.two_teams", player=member, team=team_of[member])
                raise Invalid(cause, key.line, say("load.fix_two_teams"))
            team_of[member] = team.name
        reader.teams[fold(team.name)] = team.name
        teams.append(team)
    return tuple(teams)


def _team(reader: Reader, key: Scalar, node: Node) -> TeamSetup:
    name = scalars.name(key)
    if fold(name) in reader.players:
        raise Invalid(say("load.team_is_player", team=name), key.line, say("load.fix_team_is_player"))
    fields: Fields = {"players": node}
    if not isinstance(node, Items):
        fields = reader.fields(node, ("players", "life", "poison"), "team")
    members = reader.player_list(fields["players"]) if "players" in fields else ()
    if not members:
        raise Invalid(say("load.empty_team", team=name), key.line, say("load.fix_empty_team"))
    return TeamSetup(
        name=name,
        players=members,
        life=scalars.integer(fields["life"]) if "life" in fields else None,
        poison=scalars.count(fields["poison"]) if "poison" in fields else 0,
    )
