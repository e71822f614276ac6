"""Stored names of messages, expressions, models and results."""

from gmdh_desktop.projects.schema.declaration import declare_type
from gmdh_engine import expressions as ex
from gmdh_engine.formula import Formula, ParametricModel
from gmdh_engine.i18n import TranslatableText
from gmdh_engine.models import BasisExpansionModel, LinearModel, ThroughOriginModel
from gmdh_engine.result import Candidate, Level, LevelDecision, Result

TYPES = (
    declare_type("Input", ex.Input, "index"),
    declare_type("Step", ex.Variable, "index"),
    declare_type("Constant", ex.Constant, "value"),
    declare_type("Call", ex.Call, "operands function"),
    declare_type("Sum", ex.Sum, "parts=operands weights constant"),
    declare_type("Product", ex.Product, "parts=operands"),
    declare_type("Power", ex.Power, "of=operand exponent"),
    declare_type("Log", ex.Log, "of=operand"),
    declare_type("Exp", ex.Exp, "of=operand"),
    declare_type("Hinge", ex.Hinge, "of=operand knot rising=increasing"),
    declare_type("Clip", ex.Clip, "of=operand low high"),
    declare_type("Equals", ex.Equals, "of=operand code"),
    declare_type("Fill", ex.Fill, "of=operand filler=fill_value"),
    declare_type("Line", ex.Assignment, "name expression output=is_output"),
    declare_type("Phrase", TranslatableText, "template values singular"),
    declare_type("ThroughOriginModel", ThroughOriginModel, "coefficients intercept terms"),
    declare_type("LinearModel", LinearModel, "coefficients intercept terms"),
    declare_type("CurvedModel", BasisExpansionModel, "coefficients intercept curves=basis_functions"),
    declare_type("ParametricModel", ParametricModel, "template names values fixed"),
    declare_type("Formula", Formula, "formula start fixed bounds"),
    declare_type("Candidate", Candidate, "terms score rss model error"),
    declare_type(
        "Level", Level, "size quality models candidates=candidate_count scores error_count decision"
    ),
    declare_type("LevelDecision", LevelDecision, "accepted reference_size limit rss_gain"),
    declare_type("Result", Result, "model reason levels chosen exact stopped notes"),
)
