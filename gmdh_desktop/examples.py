"""The bundled example tables."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Literal

from gmdh_engine.i18n import TranslatableText, make_text


@dataclass(frozen=True)
class Example:
    key: str
    file_name: str
    title: TranslatableText
    description: TranslatableText
    target: str
    task: Literal["number", "class", "forecast"]
    credit: str


EXAMPLES = (
    Example(
        "concrete",
        "concrete.csv",
        make_text("Concrete strength"),
        make_text("Find a formula for strength from the mix and its age."),
        "strength",
        "number",
        "I-Cheng Yeh, UCI Machine Learning Repository, CC BY 4.0",
    ),
    Example(
        "diagnosis",
        "diagnosis.csv",
        make_text("Tumour diagnosis"),
        make_text("Tell benign from malignant by measurements of cells."),
        "diagnosis",
        "class",
        "Wolberg, Mangasarian, Street, Street, UCI Machine Learning Repository, CC BY 4.0",
    ),
    Example(
        "penguins",
        "penguins.csv",
        make_text("Penguin species"),
        make_text("Tell three species apart in a table with categories and empty cells."),
        "species",
        "class",
        "Kristen Gorman, Palmer Station Antarctica LTER, CC0",
    ),
    Example(
        "sales",
        "sales.csv",
        make_text("Monthly sales"),
        make_text("Forecast next year’s sales of US drinks wholesalers."),
        "sales",
        "forecast",
        "U.S. Census Bureau",
    ),
    Example(
        "cooling",
        "cooling.csv",
        make_text("Cooling tea"),
        make_text("Find the law behind forty readings of a thermometer."),
        "temperature",
        "number",
        "GMDH Desktop (simulated), CC0",
    ),
    Example(
        "ledger",
        "ledger.csv",
        make_text("Shop ledger"),
        make_text("Forecast next year for each product and in total, from a row for each sale."),
        "quantity",
        "forecast",
        "GMDH Desktop (simulated), CC0",
    ),
    Example(
        "reaction",
        "reaction.csv",
        make_text("Reaction experiment"),
        make_text("Find the best settings from twenty planned trials with two responses."),
        "yield",
        "number",
        "GMDH Desktop (simulated), CC0",
    ),
)


def example_path(example: Example) -> Path:
    return Path(str(files("gmdh_resources") / "examples" / example.file_name))
