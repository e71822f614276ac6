"""Plain-text notation: `strength = 29.1 + 0.115·cement - 0.23·water²`."""

import re
from collections.abc import Iterable, Sequence

from gmdh_desktop.preprocessing.features import Feature, format_epoch_days
from gmdh_desktop.printers.base import Fragment, Precedence, Printer
from gmdh_engine import expressions as ex
from gmdh_engine.i18n import TranslatableText, format_number, make_text, tr

_SUPERSCRIPTS = str.maketrans("0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_MAX_TRAILING_ZEROS = 5  # A number with more is printed with an exponent.
_COMPARISON_SIGNS = {"<=": "≤", ">=": "≥", "<>": "≠"}
_CONDITION_REMARK = make_text("A condition in square brackets counts as 1 if true and 0 if not.")
_AMBIGUOUS_NAME = re.compile(r"[-+*/·^=,;]|^[\d.]+$")


class TextPrinter(Printer):
    """Omits clipping ranges and imputed values from the formula and collects them in `remarks`."""

    multiplication_sign = "·"
    negates_before_power = False

    def __init__(
        self,
        features: Sequence[Feature],
        variable_names: Sequence[str] = (),
        digits: int = 15,
        expressions: Iterable[ex.Expression] = (),
    ) -> None:
        """`expressions` lists everything that will be formatted, so that clipping ranges are known in
        advance.
        """
        super().__init__(features, variable_names)
        self.digits = digits
        self._remarks: dict[TranslatableText, None] = {}
        self._range_descriptions: dict[str, str] = {}
        self._clip_ranges: dict[int, list[tuple[float, float] | None]] = {}
        for expression in expressions:
            self._collect_clip_ranges(expression)

    @property
    def remarks(self) -> tuple[str, ...]:
        ranges = "; ".join(self._range_descriptions.values())
        clipping_remark = tr("A value beyond its range counts as the nearest end: {ranges}.", ranges=ranges)
        return (*map(str, self._remarks), *([clipping_remark] if ranges else []))

    def format_number(self, value: float) -> str:
        digits = f"{abs(value):.15g}"
        if digits.isdecimal() and digits.endswith("0" * _MAX_TRAILING_ZEROS + "0"):
            return format_number(float(value), f".{len(digits.rstrip('0'))}g")
        return format_number(float(value), ".15g")

    def format_coefficient(self, value: float) -> str:
        return self.format_number(float(f"{value:.{self.digits}g}"))

    def format_name(self, text: str) -> str:
        return f"“{text}”" if _AMBIGUOUS_NAME.search(text) else text

    def format_input(self, index: int) -> Fragment:
        name = self.features[index].name
        return Fragment(self.format_name(name), Precedence.POWER if " " in name else Precedence.ATOM)

    def format_indicator(self, index: int, level: str) -> Fragment:
        self._remarks[_CONDITION_REMARK] = None
        level_text = level or '""'
        return Fragment(f"[{self.features[index].name} = {level_text}]")

    def format_comparison(self, operator: str, left: str, right: str) -> Fragment:
        self._remarks[_CONDITION_REMARK] = None
        return Fragment(f"[{left} {_COMPARISON_SIGNS.get(operator, operator)} {right}]")

    def format_imputation(self, index: int, fill_value: float) -> Fragment:
        feature = self.features[index]
        value = format_epoch_days(fill_value) if feature.kind == "date" else self.format_number(fill_value)
        self._remarks[make_text("An empty {column} counts as {value}.", column=feature.name, value=value)] = (
            None
        )
        return self.format_input(index)

    def format_call(self, function: str, *arguments: str) -> Fragment:
        return Fragment(f"{'√' if function == 'sqrt' else function}({self.join_arguments(arguments)})")

    def join_arguments(self, arguments: Sequence[str]) -> str:
        return ("; " if "," in self.format_number(0.5) else ", ").join(arguments)

    def format_exponentiation(self, base: str, exponent: float) -> str:
        if float(exponent).is_integer():
            return base + str(int(exponent)).translate(_SUPERSCRIPTS)
        return self.format_variable_power(base, self.format_exponent(exponent))

    def format_exponent(self, exponent: float) -> Fragment:
        if is_thirds(exponent):
            return Fragment(f"{round(3 * exponent)}/3", Precedence.PRODUCT)
        return Fragment(self.format_coefficient(exponent))

    def format_clip(self, node: ex.Clip) -> Fragment:
        index = _get_input_index(node.operand)
        if index is None or index not in self._clip_ranges:
            return super().format_clip(node)
        ranges, fragment = self._clip_ranges[index], self.format_expression(node.operand)
        name = self.features[index].name
        bounds = {"low": self.format_number(node.low), "high": self.format_number(node.high)}
        if len(ranges) == 1:
            self.extract_clip_range(name, node)
            return fragment
        primes = "′" * ([clip_range for clip_range in ranges if clip_range].index((node.low, node.high)) + 1)
        remark = make_text(
            "{marked} is {column} held between {low} and {high}.", marked=name + primes, column=name, **bounds
        )
        self._remarks[remark] = None
        return Fragment(self.append_primes(fragment.text, primes), fragment.precedence)

    def extract_clip_range(self, name: str, node: ex.Clip) -> ex.Expression:
        """Record the clipping range of `name` in the remarks and return the operand of `node`."""
        low, high = self.format_number(node.low), self.format_number(node.high)
        self._range_descriptions[name] = tr("{column} from {low} to {high}", column=name, low=low, high=high)
        return node.operand

    def append_primes(self, text: str, primes: str) -> str:
        return text + primes

    def _find_reference_indicator(self, node: ex.Expression) -> ex.Equals | None:
        """Return the indicator of a category's first level if `node` is 1 minus those of all the others."""
        match node:
            case ex.Sum(operands=(ex.Equals(operand=ex.Input() as column), *_), constant=1.0):
                codes = range(1, len(self.features[column.index].levels))
                if node == ex.Sum(
                    tuple(ex.Equals(column, code) for code in codes), (-1.0,) * len(codes), 1.0
                ):
                    return ex.Equals(column, 0)
        return None

    def format_expression(self, node: ex.Expression) -> Fragment:
        node = self._find_reference_indicator(node) or node
        if isinstance(node, ex.Sum) and len(node.operands) == 1 and node.weights == (1.0,):
            index = _get_input_index(node.operands[0])
            if index is not None and self.features[index].kind == "date":
                self._remarks[make_text("The difference of two dates is in days.")] = None
                return Fragment(
                    f"{self.format_expression(node.operands[0]).text} - {format_epoch_days(-node.constant)}",
                    Precedence.SUM,
                )
        return super().format_expression(node)

    def _collect_clip_ranges(self, node: ex.Expression) -> None:
        is_clip = isinstance(node, ex.Clip)
        index = _get_input_index(node.children[0] if is_clip else node)
        if index is None:
            for child in node.children:
                self._collect_clip_ranges(child)
            return
        clip_range = (node.low, node.high) if isinstance(node, ex.Clip) else None
        if clip_range not in (ranges := self._clip_ranges.setdefault(index, [])):
            ranges.append(clip_range)


def is_thirds(exponent: float) -> bool:
    """Return whether `exponent` is a fraction such as 2/3, which no short decimal represents."""
    return round(3 * float(exponent) % 3, 12) in (1, 2)


def _get_input_index(node: ex.Expression) -> int | None:
    node = node.operand if isinstance(node, ex.Fill) else node
    return node.index if isinstance(node, ex.Input) else None


def format_term_name(
    term: ex.Expression, features: Sequence[Feature], variable_names: Sequence[str] = ()
) -> str:
    """Return the display name of `term`. A single input has its column name, unquoted."""
    unclipped = term.operand if isinstance(term, ex.Clip) else term
    index = _get_input_index(unclipped)
    return (
        TextPrinter(features, variable_names, expressions=[term]).format_expression(term).text
        if index is None
        else features[index].name
    )


def deduplicate_names(names: Sequence[str]) -> tuple[str, ...]:
    """Append primes to duplicates: a column can have the name of a generated term, such as "x²"."""
    seen: dict[str, None] = {}
    for name in names:
        while name in seen:
            name += "′"
        seen[name] = None
    return tuple(seen)
