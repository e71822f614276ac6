"""Name resolution for the expressions of a goal."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from gmdh_desktop.optimization.conditions import CONDITION_OPERATORS
from gmdh_desktop.optimization.responses import describe_target
from gmdh_desktop.preprocessing.calculated import list_source_columns
from gmdh_desktop.preprocessing.column_expressions import list_names, parse_column_expression
from gmdh_desktop.preprocessing.editing import get_edits
from gmdh_desktop.preprocessing.features import Feature, fit_feature
from gmdh_desktop.workflow.run import Run
from gmdh_engine import expressions as ex
from gmdh_engine.errors import OptionError
from gmdh_engine.i18n import make_text
from gmdh_engine.language import Scope, SyntaxNode, bind_expression, parse_expression

# A column's name, or (target, class index) for the probability of a class.
type Key = str | tuple[str, int]


class GoalBinder:
    """Binds `texts` to expressions in which `Input(j)` is the value of `keys[j]`.

    `features` describes the targets of `runs`, their inputs, and any other column that `texts` name.
    """

    def __init__(self, runs: Mapping[str, Run], texts: Sequence[str]) -> None:
        self._columns = [column for run in runs.values() for column in run.table.columns]
        self._definitions = {
            definition.name: definition.expression
            for run in runs.values()
            for definition in get_edits(run.table).definitions
            if definition.name not in runs
        }
        names = {name for text in texts for name in list_names(self._parse_text(text))}
        self.features = _collect_features(runs, names)
        self.keys: list[Key] = []
        self._values: dict[str, ex.Expression] = {}
        self._indicators: dict[str, dict[str | None, ex.Expression]] = {}
        for name, feature in self.features.items():
            self._declare_feature(feature, runs.get(name))

    def bind_value(self, text: str) -> ex.Expression:
        tree = self._parse_text(text)
        for name in list_names(tree):
            if (definition := self._definitions.pop(name, None)) is not None:
                self._values[name] = self.bind_value(definition)
        with _add_expression_to_errors(text):
            return bind_expression(tree, Scope(self._values, self._indicators)).expression

    def bind_condition(self, text: str) -> ex.Expression:
        token = self._parse_text(text).token
        if token.kind != "operator" or token.value not in CONDITION_OPERATORS:
            message = make_text("“{text}” is not a comparison, such as strength >= 40.", text=text)
            raise OptionError("expression", message)
        return self.bind_value(text)

    def list_column_names(self, expression: ex.Expression) -> list[str]:
        keys = (self.keys[index] for index in expression.inputs)
        return [key if isinstance(key, str) else key[0] for key in keys]

    def _parse_text(self, text: str) -> SyntaxNode:
        is_column_name = any(column.name == text.strip() for column in self._columns)
        with _add_expression_to_errors(text):  # A lone name needs no brackets.
            if is_column_name:
                return parse_expression(f"[{text.strip()}]")
            return parse_column_expression(text, self._columns)

    def _declare_feature(self, feature: Feature, run: Run | None) -> None:
        name, levels = feature.name, list(enumerate(feature.levels))
        if not levels:
            self._values[name] = self._add_key(name)
        elif run is None:
            code = self._add_key(name)
            self._indicators[name] = {level: ex.Equals(code, index) for index, level in levels}
        else:
            probabilities = [self._add_key((name, index)) for index, _ in levels]
            self._indicators[name] = dict(zip(feature.levels, probabilities, strict=True))
            if run.table.column(name).kind == "number":  # The expected value: for 0 and 1, the chance of 1.
                self._values[name] = ex.Sum(tuple(probabilities), tuple(map(float, feature.levels)))

    def _add_key(self, key: Key) -> ex.Expression:
        self.keys.append(key)
        return ex.Input(len(self.keys) - 1)


def _collect_features(runs: Mapping[str, Run], names: set[str]) -> dict[str, Feature]:
    features: dict[str, Feature] = {}
    for run in runs.values():
        features = features | {f.name: f for f in run.preprocessor.features if f.name not in features}
    for run in runs.values():
        for column in list_source_columns(run.table, names - runs.keys()):
            is_new = column.name not in features and column.kind != "label"
            if is_new and (feature := fit_feature(column, run.row_indices, impute=False, keep_constant=True)):
                features[column.name] = feature
    return features | {target: describe_target(run) for target, run in runs.items()}


@contextmanager
def _add_expression_to_errors(text: str) -> Iterator[None]:
    try:
        yield
    except OptionError as error:
        message = make_text("In “{text}”: {problem}", text=text, problem=error.message)
        raise OptionError(error.code, message) from None
