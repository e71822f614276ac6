"""The flags that choose which models go into a CSV file."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from gmdh_desktop.common.atomic_write import check_not_source_file
from gmdh_desktop.exports.coefficients import (
    MODEL_SCOPES,
    ModelReference,
    build_criteria_table,
    build_models_table,
    list_models,
)
from gmdh_desktop.exports.csv import check_csv_path, save_csv
from gmdh_desktop.workflow.result import RunResult
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text, tr


def add_model_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--models",
        nargs="+",
        action="extend",
        metavar="WHICH",
        help=tr(
            "The models for the CSV file: chosen (the default), best (of each selection row), all, "
            "a selection row such as 3, or a place in it such as 3.2."
        ),
    )
    parser.add_argument("--criteria", metavar="CSV", help=tr("Save the criteria of each selection row."))


def add_fit_export_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--coefficients", metavar="CSV", help=tr("Save the models and their coefficients."))
    add_model_flags(parser)


def check_fit_exports(arguments: Namespace) -> None:
    """Report an invalid output path before the search."""
    if arguments.models and not arguments.coefficients:
        raise OptionError(
            "models", make_text("“{flag}” needs “{other}”.", flag="--models", other="--coefficients")
        )
    for path in filter(None, (arguments.coefficients, arguments.criteria)):
        check_not_source_file(path, arguments.file)
        check_csv_path(path)


def save_fit_exports(arguments: Namespace, run_result: RunResult) -> None:
    if arguments.coefficients:
        # No monitor is passed, so that the result of a search stopped by Ctrl+C is still saved.
        save_csv(arguments.coefficients, build_models_table(select_models(arguments.models, run_result)))
    if arguments.criteria:
        save_csv(arguments.criteria, build_criteria_table(list_models(run_result)))


def select_models(
    selectors: Sequence[str] | None, run_result: RunResult, run_number: int = 1
) -> list[ModelReference]:
    """Return the models of `run_result` that the `--models` values `selectors` name, each once."""
    result, selected = run_result.result, []
    models_by_name = {}
    for model in list_models(run_result, "all", run_number):
        if position := model.position or result.chosen:
            models_by_name[f"{result.levels[position[0]].size}.{position[1] + 1}"] = model
    for selector in selectors or ["chosen"]:
        if selector in MODEL_SCOPES:
            selected += list_models(run_result, selector, run_number)
        elif named_model := models_by_name.get(selector if "." in selector else f"{selector}.1"):
            selected.append(named_model)
        else:
            choices = [*MODEL_SCOPES, *sorted({name.split(".")[0] for name in models_by_name}, key=int)]
            raise OptionError(
                "models",
                make_text(
                    "“{option}” cannot be {value}. Choose one of: {choices}.",
                    option="--models",
                    value=repr(selector),
                    choices=", ".join(choices),
                ),
            )
    return list(dict.fromkeys(selected))
