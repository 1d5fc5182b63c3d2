"""What a model might send back, in few words."""

from judge import api

ME, FOE, BEARS = "Player", "Opponent", "Grizzly Bears"
CALL = "I frobble Shock at his Grizzly Bears, do they snuff it?"
"""The grammar will never know that verb."""


def cast(player, card, *targets, **more):
    return {"player": player, "cast": card, **({"targets": list(targets)} if targets else {}), **more}


def restated(mine, theirs, script, question, names=(), **more):
    scenario = {"players": {ME: mine, FOE: theirs}, "script": script, **more}
    quoted = [{"words": words, "card": card} for words, card in dict(names).items()]
    return {"names": quoted, "scenario": scenario, "question": question}


def shocked(question=None, script=None, mine=None, theirs=None, **more):
    """`CALL`, but for what is given."""
    return restated(
        mine or {"hand": ["Shock"]},
        theirs or {"battlefield": [BEARS]},
        [cast(ME, "Shock", BEARS)] if script is None else script,
        question or {"kind": "dies", "of": [BEARS]},
        **more,
    )


def heard(model, call, *replies):
    """The answer to a restatement, whose scenario has to replay to its position."""
    model.says(*replies)
    answer = api.ask(call, model="mock")
    assert answer.data["heard_by"] == "model", (answer.text, model.last_told)
    if answer.data["scenario"]:
        (scenario,) = api.loads(answer.data["scenario"])
        assert api.run(scenario).data["state"] == answer.data["state"]
    return answer
