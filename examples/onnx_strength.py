"""Judge lineups with a model from `muster export --onnx`, as a game engine would.

    echo 'Ash Knight*2, Reed Witch' | python onnx_strength.py model.onnx 'Tusk Boar*2'

Reads a lineup on each line, spelled as Muster prints it, and prints a line of JSON
for each. If an opponent follows the model, and the model has learned matchups, that
includes the win rate against it.

Port `Encoder` to your engine: it needs only the table of slots.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy
import onnxruntime

RANKS: int = 6


@dataclass
class Unit:
    """A piece and its items, as indexes into the table's lists."""

    piece: int
    star: int
    items: list[int]


class Encoder:
    """Turns lineups into the network's input."""

    def __init__(self, slots_json: str) -> None:
        self.table = json.loads(slots_json)
        self.pieces: dict[str, int] = {p["name"]: i for i, p in enumerate(self.table["pieces"])}
        self.items: dict[str, int] = {item["name"]: i for i, item in enumerate(self.table["items"])}
        self.slots: dict[tuple[str, int, tuple[int, ...]], int] = {
            (s["piece"], s["star"], tuple(s["tiers"])): s["index"] for s in self.table["slots"]
        }

    def parse(self, text: str) -> tuple[list[Unit], Counter[str]]:
        """Return a lineup's units, and what it adds to trait counts."""
        units: list[Unit] = []
        surplus: Counter[str] = Counter()
        for entry in text.strip().split(", "):
            if entry.startswith("+"):
                count, trait = entry[1:].split(" ", 1)
                surplus[trait] += int(count)
                continue
            if entry.startswith("@"):
                augments = {augment["name"]: augment for augment in self.table["augments"]}
                surplus.update({c["trait"]: c["count"] for c in augments[entry[1:]].get("counts", [])})
                continue
            piece, *held = entry.split("@")[0].split("+")
            name, _, star = piece.partition("*")
            units.append(Unit(self.pieces[name], int(star or 1), sorted(self.items[item] for item in held)))
        return units, surplus

    def tiers(self, units: list[Unit], surplus: Counter[str]) -> dict[str, int]:
        """Return each trait's tier. Copies of a piece count as one does, by birth or by emblem."""
        members: set[tuple[str, int]] = set()
        for unit in units:
            emblems: list[str] = [t for item in unit.items for t in self.table["items"][item]["emblems"]]
            members |= {(trait, unit.piece) for trait in self.table["pieces"][unit.piece]["traits"] + emblems}
        counts: Counter[str] = Counter(trait for trait, _ in members) + surplus
        for piece in {unit.piece for unit in units}:
            counts.update({c["trait"]: c["count"] - 1 for c in self.table["pieces"][piece].get("counts", [])})
        return {
            t["name"]: 0 if 0 < t["max_count"] < counts[t["name"]] else sum(counts[t["name"]] >= n for n in t["tiers"])
            for t in self.table["traits"]
        }

    def encode(self, text: str) -> numpy.ndarray:
        """Return a row that counts the inputs which a lineup sets."""
        units, surplus = self.parse(text)
        tiers: dict[str, int] = self.tiers(units, surplus)
        row: numpy.ndarray = numpy.zeros(self.table["inputs"], numpy.float32)
        for unit in units:
            piece = self.table["pieces"][unit.piece]
            row[self.slots[piece["name"], unit.star, tuple(tiers[t] for t in piece["traits"])]] += 1
        if blocks := self.table.get("item_inputs"):
            for block, at, column in self.item_inputs(units, tiers):
                row[blocks[block]["first"] + at * blocks[block]["columns"] + column] += 1
        return row

    def item_inputs(self, units: list[Unit], tiers: dict[str, int]) -> Iterator[tuple[str, int, int]]:
        """Yield the block, row and column of each input that a study with items adds."""
        pieces = self.table["pieces"]
        placed: Counter[int] = Counter()
        for unit in sorted(units, key=lambda u: (-pieces[u.piece]["cost"] * 3**u.star, u.piece, u.items)):
            role: int = pieces[unit.piece]["role"]
            rank: int = min(placed[role], RANKS - 1)
            placed[role] += 1
            yield "ranks", unit.piece, rank
            if unit.items:
                yield "loads", unit.piece, (unit.star - 1) * self.table["item_slots"] + len(unit.items) - 1
            for slot, item in enumerate(unit.items):
                yield "holders", unit.piece, item
                yield "stars", item, unit.star - 1
                yield "posts", item, role * RANKS + rank
                for lower in unit.items[:slot]:
                    yield "pairs", 0, item * (item + 1) // 2 + lower
        for trait, tier in enumerate(tiers.values()):
            if tier:
                yield "tiers", trait, tier - 1


def matchups(codes: numpy.ndarray, opponent_codes: numpy.ndarray) -> numpy.ndarray:
    """Return win rates, with a row for each lineup and a column for each opponent."""
    return (1 + numpy.tanh(codes @ opponent_codes.T / 2)) / 2  # The logistic, in a form that cannot overflow.


def main() -> None:
    session: onnxruntime.InferenceSession = onnxruntime.InferenceSession(sys.argv[1])
    encoder: Encoder = Encoder(session.get_modelmeta().custom_metadata_map["slots"])
    names: list[str] = [output.name for output in session.get_outputs()]

    def predict(lineups: list[str]) -> dict[str, numpy.ndarray]:
        return dict(zip(names, session.run(names, {"features": numpy.stack([encoder.encode(x) for x in lineups])})))

    tables = predict([line for line in sys.stdin.buffer.read().decode().splitlines() if line.strip()])
    if sys.argv[2:] and "code" in tables:
        tables["matchup"] = matchups(tables["code"], predict(sys.argv[2:])["opponent_code"])
    for rows in zip(*tables.values()):
        print(json.dumps({name: row.tolist() for name, row in zip(tables, rows)}))


if __name__ == "__main__":
    main()
