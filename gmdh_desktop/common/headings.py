"""The names of generated columns: stable identifiers for programs, and their translations for the window."""

from gmdh_engine.i18n import get_current_language, make_text

_HEADINGS = {
    text.template: text
    for text in (
        make_text("adj_r2"),
        make_text("adjusted_r2"),
        make_text("beta"),
        make_text("candidates"),
        make_text("chance"),
        make_text("chosen"),
        make_text("coefficient"),
        make_text("column"),
        make_text("criterion"),
        make_text("criterion_name"),
        make_text("cv"),
        make_text("cv_se"),
        make_text("equation"),
        make_text("likelihood_aic"),
        make_text("likelihood_bic"),
        make_text("lower"),
        make_text("method"),
        make_text("model"),
        make_text("p_value"),
        make_text("place"),
        make_text("prediction"),
        make_text("remarks"),
        make_text("rows_used"),
        make_text("run"),
        make_text("selection_row"),
        make_text("standard_error"),
        make_text("target"),
        make_text("term"),
        make_text("unseen_error"),
        make_text("upper"),
        make_text("votes"),
    )
}


def translate_heading(heading: str) -> str:
    """Return `heading` with its first word translated, if the current language translates headings.

    The rest, such as the class in "chance fail", is the user's text. Symbols such as "vif" are unchanged.
    """
    identifier, space, suffix = heading.partition(" ")
    if get_current_language().translates_headings and identifier in _HEADINGS:
        return f"{_HEADINGS[identifier]}{space}{suffix}"
    return heading
