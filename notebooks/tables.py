"""What the notebooks share: the study's tables, and the look of their plots."""

import os
from pathlib import Path

import matplotlib
import pandas
from matplotlib import font_manager

# Jupyter runs a notebook in its own folder, which a relative path starts from.
STUDY: Path = Path(os.environ.get("MUSTER_STUDY", "../muster-out"))

# The report's colours, which stay apart for the colour-blind.
BLUE: str = "#0072b2"
ORANGE: str = "#d55e00"
GREY: str = "#787878"

CHINESE_FONTS: set[str] = {"Noto Sans CJK SC", "Noto Sans CJK JP", "PingFang SC", "Microsoft YaHei"}

matplotlib.rcParams.update({
    "axes.axisbelow": True,
    "axes.grid": True,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "figure.constrained_layout.use": True,
    "font.family": ["DejaVu Sans", *sorted(CHINESE_FONTS & set(font_manager.get_font_names()))],
    "grid.color": "#e6e6e6",
    "text.parse_math": False,  # A name may hold a dollar sign.
})
pandas.set_option("display.max_colwidth", 160, "display.precision", 3, "display.html.use_mathjax", False)


def has(name: str) -> bool:
    """Reports whether the study has a table."""
    return (STUDY / name).exists()


def read(name: str, made_by: str = "muster run") -> pandas.DataFrame:
    """Returns a table of the study, or raises an error that says how to get it."""
    if not has(name):
        raise FileNotFoundError(f"{(STUDY / name).resolve()} is missing: use {made_by}, or set MUSTER_STUDY to a study's folder")
    return pandas.read_parquet(STUDY / name)


def active_traits(lineups: pandas.DataFrame) -> pandas.DataFrame:
    """Returns a row for each active trait of each lineup, with its `trait` and `count`.

    The rows keep the index of their lineups.
    """
    rows: pandas.DataFrame = lineups.explode("traits").dropna(subset="traits")
    parts: pandas.DataFrame = rows.traits.astype(str).str.extract(r"^(\d+) (.+)$")
    return rows.assign(count=parts[0].astype(int).to_numpy(), trait=parts[1].to_numpy())
