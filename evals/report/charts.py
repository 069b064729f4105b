"""The report's charts, as SVG. No logged text reaches them."""

from io import StringIO
from typing import Any

import matplotlib
from matplotlib.dates import DateFormatter, DayLocator, date2num
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from ..measures import MEASURES
from ..systems import DECANT, NEWEST, OFF, SYSTEMS, TOP_K
from .document import TRENDS

LINES = {DECANT: ("#0b6e6e", "-"), OFF: ("#8a8f98", ":"), TOP_K: ("#d9822b", "--"), NEWEST: ("#7a5cc0", "-.")}
_STYLE: Any = {
    "font.size": 9,
    "svg.hashsalt": "decant",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#b8bec6",
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "axes.titlesize": 10,
}


def _svg(figure: Figure) -> str:
    figure.savefig(
        text := StringIO(), format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
    )
    return text.getvalue()[text.getvalue().index("<svg") :]


def _trend(axes: Any, name: str, points: list[dict[str, Any]], span: tuple[float, float]) -> None:
    axes.set_title(MEASURES[name].title)
    if not points:
        axes.text(0.5, 0.5, "not measured", ha="center", color="#5b6470", transform=axes.transAxes)
        axes.set(xticks=[], yticks=[])
        return
    for system, (colour, dashes) in LINES.items():
        own = [point for point in points if point["system"] == system]
        days, values = [date2num(point["day"]) for point in own], [point["value"] for point in own]
        width, layer = (2, 3) if system == DECANT else (1.2, 2)
        axes.plot(
            days, values, dashes, color=colour, lw=width, zorder=layer, marker=".", label=SYSTEMS[system]
        )
        if system == DECANT:
            low, high = (
                [p["value"] if p[side] is None else p[side] for p in own] for side in ("low", "high")
            )
            axes.fill_between(days, low, high, color=colour, alpha=0.12, lw=0)
    axes.set_xlim(span[0] - 0.5, span[1] + 0.5)
    axes.xaxis.set_major_locator(DayLocator(interval=int(span[1] - span[0]) // 4 + 1))
    axes.xaxis.set_major_formatter(DateFormatter("%d %b"))
    if MEASURES[name].form == "share":
        axes.set_ylim(-0.04, 1.04)
        axes.yaxis.set_major_formatter(PercentFormatter(1))


def trend_chart(points: list[dict[str, Any]]) -> str:
    days = [float(date2num(point["day"])) for point in points]
    with matplotlib.rc_context(_STYLE):
        figure = Figure((11, 4.8))
        figure.subplots_adjust(0.05, 0.06, 0.985, 0.87, 0.2, 0.42)
        legend = {}
        for axes, name in zip(figure.subplots(2, 3).flat, TRENDS, strict=True):
            _trend(
                axes, name, [point for point in points if point["measure"] == name], (min(days), max(days))
            )
            legend |= {line.get_label(): line for line in axes.get_lines()}
        figure.legend(legend.values(), legend.keys(), loc="upper center", ncols=len(LINES), frameon=False)
        return _svg(figure)


def funnel_chart(stages: dict[str, int]) -> str:
    with matplotlib.rc_context(_STYLE):
        figure = Figure((11, 1.9))
        figure.subplots_adjust(0.11, 0.02, 0.95, 0.98)
        axes = figure.subplots()
        axes.bar_label(
            axes.barh(list(stages), list(stages.values()), color=LINES[DECANT][0]), fmt="{:,.0f}", padding=4
        )
        axes.invert_yaxis()
        axes.set_xticks([])
        axes.spines["bottom"].set_visible(False)
        return _svg(figure)
