"""An outside judge for Muster, with a toy fight where a studio would call its server.

    muster conform --judge 'python3 examples/judge.py'
    muster run --judge 'python3 examples/judge.py' --fights 200000

docs/judges.md describes the protocol.
"""

import json
import random
import sys
from typing import TypedDict

RULES: str = "toy 1"  # Change this whenever an outcome could change.


class Unit(TypedDict):
    piece: str
    star: int


class Outcome(TypedDict):
    winner: str
    margin: float


def fight(power: dict[str, float], a: list[Unit], b: list[Unit], seed: int) -> Outcome:
    """Decide a match. The outcome may depend on nothing but the rules, the lineups and the seed."""
    luck: random.Random = random.Random(seed)
    ours, theirs = (sum(power[u["piece"]] * 1.8 ** u["star"] * luck.uniform(0.5, 1.5) for u in side) for side in (a, b))
    if ours == theirs:
        return {"winner": "draw", "margin": 0}
    return {"winner": "a" if ours > theirs else "b", "margin": (ours - theirs) / max(ours, theirs)}


def apply(override: str, power: dict[str, float]) -> None:
    """Apply 'piece.NAME.power=NUMBER', the one knob that this judge has."""
    knob, _, value = override.rpartition("=")
    name: str = knob.removeprefix("piece.").removesuffix(".power")
    if name not in power or knob != f"piece.{name}.power":
        raise ValueError(f"there is no knob {knob}")
    power[name] = float(value)


def main() -> None:
    sys.stdin.reconfigure(encoding="utf-8")
    greeting = json.loads(sys.stdin.readline())
    power: dict[str, float] = {piece["name"]: piece["cost"] ** 0.5 for piece in greeting["definition"]["pieces"]}
    try:
        for override in greeting["overrides"]:
            apply(override, power)
    except ValueError as error:
        print(json.dumps({"protocol": 1, "error": str(error)}), flush=True)
        return
    print(json.dumps({"protocol": 1, "rules": RULES, "overrides": greeting["overrides"]}), flush=True)

    for line in sys.stdin:  # It ends when Muster has no more work. Logs go to stderr.
        request = json.loads(line)
        outcomes: list[Outcome] = [fight(power, m["a"]["units"], m["b"]["units"], int(m["seed"])) for m in request["matches"]]
        print(json.dumps({"id": request["id"], "outcomes": outcomes}), flush=True)


if __name__ == "__main__":
    main()
