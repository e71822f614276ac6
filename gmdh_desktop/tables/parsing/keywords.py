"""Table keywords in English, Russian, Ukrainian and Turkish, in the form that `normalize_text` returns."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable


def normalize_text(text: str) -> str:
    """Return `text` stripped, case-folded and in NFC, with all four Turkish forms of i mapped to "i"."""
    return unicodedata.normalize("NFC", text).strip().replace("İ", "i").casefold().replace("ı", "i")


def make_name_key(name: str) -> str:
    """Return a key that is equal for names that differ only in case, whitespace or underscores."""
    return re.sub(r"[\s_]", "", normalize_text(name))


def _parse_keywords(text: str) -> frozenset[str]:
    return frozenset(normalize_text(word) for word in text.split("|"))


# A missing value in any column.
MISSING_MARKERS = _parse_keywords(
    "|na|n/a|n.a.|n\\a|nan|<na>|nat|null|\\n|?|:|.|..|...|…|-|--|---|–|—|−|н/д|н.д.|н\\д|нет данных"
    "|немає даних|veri yok"
)
# A missing value in a number or date column, but a level in a text column.
MISSING_WORDS = _parse_keywords(
    "none|nil|missing|unknown|no data|nd|n.d.|n/d|нет|нд|н/а|н/о|пропуск|отсутствует|неизвестно|немає|нема"
    "|н/в|відсутній|відсутнє|невідомо|yok|boş|eksik|bilinmiyor|k.a.|[x]|[z]|[c]|(na)|(d)|(x)"
)
# A spreadsheet's error value, or Eurostat's colon with flags.
MISSING_PATTERN = re.compile(
    r"#(n/a|н/д|yok|[^\W\d][\w/]*[!?]|#+)|(err|ошибка|помилка|hata):\d{3}|: [a-z]{1,3}"
)
# A value under a detection limit that the cell does not state.
NOT_DETECTED = re.compile(
    r"[<≤]\s?([^\W\d]\.?){2,4}|bdl|b\.d\.l\.|blq|bloq|bld|not detected|below .*(limit|lod|loq).*|traces?"
    r"|не обн\w*\.?|не вияв\w*\.?|следы|сліди|ниже п\w+.*|tespit edilme\w+|tespit edileme\w+|eser|n\.n\."
)
# Either "not detected" or "no data".
POSSIBLY_NOT_DETECTED = _parse_keywords("nd|n.d.|н/о|н.о.|н/в|н.в.")
DITTO_MARKS = _parse_keywords(
    '"|\'\'|″|〃|”|“|„|»|-"-|-//-|--//--|–//–|—//—|-»-|—"—|ditto|то же|те саме|denden'
)

TRUE_WORDS = _parse_keywords("true|истина|істина")
FALSE_WORDS = _parse_keywords("false|ложь|хибність")
YES_WORDS = _parse_keywords("yes|y|да|так|evet")
NO_WORDS = _parse_keywords("no|n|нет|ні|hayır")
# The only value of a checkbox column, whose empty cells mean "no". The second x is Cyrillic.
CHECK_MARKS = _parse_keywords("x|х|×|+|v|√|✓|✔|☑|✅") | YES_WORDS | TRUE_WORDS

PREFIXED_TOTAL = re.compile(
    r"(?!(grand|sub-?|общий|загальний|genel|ara) \w+$).* (total|итог|итого|всего|підсумок|разом|toplami?)$"
)
TOTAL = re.compile(
    r"((grand |sub-? ?)?totals?|sum|итого?|общий итог|всего|сумма|разом|усього|всього|підсумок|сума"
    r"|загальний підсумок|(genel |ara )?toplam|(ins)?gesamt\w*|(zwischen)?summe|totale|razem|ogółem)\b|"
    + PREFIXED_TOTAL.pattern
)
ALL = re.compile(r"(all|overall|both sexes|все|усі|всі|tümü|tüm|alle|tous|todos)\b")
# The words around a period in the label of its total, as in “2021 Total” and “Итого за январь”.
TOTAL_AFFIX = re.compile(
    r"^(total|итого|всего|разом|усього|всього|toplam)( (for|за|по))?:? "
    r"| (total|итог|итого|підсумок|toplami?)$"
)
AVERAGE = re.compile(r"(mean|average|avg|среднее|середнє|ortalama)\b")
# The least significant difference, which ends the table of a field trial. HCP is НСР in Latin letters.
LSD_LABEL = re.compile(r"(lsd|нср|нір|hcp)\b|(lsd|нср|нір|hcp)[\d_₀-₉]")
SIGNIFICANCE_LEVEL = re.compile(r"0[.,]?0?[15]|₀[.,]?₀?[₁₅]|[15] ?%|^н")
STATISTIC = re.compile(
    r"(mean|average|minimum|maximum|median|variance|stdev|среднее|минимум|максимум|медиана|дисперсия|середнє"
    r"|мінімум|медіана|дисперсія|ortalama|maksimum|medyan|ortanca|varyans)\W*"
    r"|(st|std|standard|standart|ст|станд\w*)[. ]+(dev|err|откл|ошиб|відх|sapma|hata).*"
)
# These may also be a person, a country, an element or a name's prefix, so the values must confirm them.
AMBIGUOUS_STATISTICS = {
    "mean": AVERAGE,
    "min": re.compile(r"(min|мин|мін)\W*$"),
    "max": re.compile(r"(max|макс|maks)\W*$"),
    "deviation": re.compile(r"(sd|s\.d|std|ско)\W*$"),
    "error": re.compile(r"(se|sem)\W*$"),
    "variation": re.compile(r"cv\W*$"),
    "count": re.compile(r"(n|count)\W*$"),
    "sum": TOTAL,
}
FOOTNOTE_PREFIX = re.compile(
    r"\*|```|(sources?|notes?|источник|примечани[ея]|джерело|примітк[аи]|kaynak)\s?[:.]|not\s?:"
)
# A measurement beyond an instrument's detection limit, such as <0.5, or an open class, such as 65+.
BOUNDED_VALUE = re.compile(
    r"\s*(?:(?P<below>[<≤]=?|(?i:менее|меньше|менше|less than))|(?P<above>[>≥]=?|(?i:более|больше|більше)))"
    r"(?P<limit>\s?[-−]?[.,]?[0-9].*)|(?P<open_limit>\s*[0-9][0-9.,]*)\s?\+\s*"
)
DURATION_NAME = re.compile(
    r"duration|elapsed|\blap|pace|finish|длительн|продолжительн|тривал|süre|dauer|durée|duraci"
)
_WEEK_NAME = re.compile(r"week(?!day)|\b(wk|kw|cw)\b|недел|\bнед\b|тиж|hafta|woche|semaine|semana|tydz")
# Cumulative periods and the whole year, in a list of months.
LONGER_PERIOD = re.compile(
    r"(за )?(year|annual|ytd|год|рік|yil|yillik|\d{1,2} (months|месяц\w*|місяц\w*|ay\w*))"
)
TIME_NAME = re.compile(r"time|hour|clock|врем|час|saat|zaman|zeit|heure|hora|godzina")
BIRTH_NAME = re.compile(r"birth|born|dob\b|рожд|народж|д\.р|doğum|geburt|naissance|nacimiento|urodz")

IDENTIFIER_NAME = re.compile(r"(.*[\W_])?(id|uid|ид|ід|kimlik)|id[\W_].*|rownames|unnamed: 0")
ROW_NUMBER_NAME = re.compile(
    r"(.*[\W_])?(no|nr|№|#|номер|numarasi)\.?|(№|номер|unnamed).*|n|index|row|obs|п/п|з/п|sira"
    r"|(sample|specimen|case|subject|patient|participant|respondent|student|person|record|part|mix|plot)"
    r"([\W_]?(num|number))?|образец|проба|опыт|пациент|деталь|делянка|зразок|дослід|пацієнт|ділянка"
    r"|numune|örnek|denek|deney|hasta|parça|parsel"
)
# A factor whose codes 1, 2, 3 have neither order nor distance.
NOMINAL_NAME = re.compile(
    r"(variety|cultivar|genotype|breed|race|diet|treatment|trt|block|region|supplier|operator|machine|sorte"
    r"|сорт|гибрид|гібрид|порода|рацион|раціон|вариант|варіант|блок|повторность|повторність|регион|регіон"
    r"|поставщик|постачальник|оператор|станок|верстат"
    r"|çeşit|irk|rasyon|uygulama|blok|tekerrür|bölge|tedarikçi|operatör|makine)"
    r"([\W_]*(no|nr|№|#|id|code|kodu))?\.?"
)
DATE_NAME = re.compile(
    r"(.*[\W_])?(date|дата|tarih|tarihi)([\W_].*)?|day|month|period|месяц|місяць|период|період|ay|dönem"
)
UNITS = _parse_keywords(
    "%|m|cm|mm|km|g|kg|mg|t|l|ml|s|sec|min|h|days|years|pa|kpa|mpa|gpa|kn|kw|kwh|ha|pcs|usd|eur|unit|units"
    "|м|см|мм|км|г|кг|мг|т|ц|л|мл|с|мин|хв|ч|сут|па|кпа|мпа|кн|квт|га|шт|руб|грн|tl|gün|adet"
)

# After the four main languages come German, French, Spanish, Italian, Portuguese and Polish.
_MONTH_NAMES = (
    "january январь января січень січня ocak januar jänner janvier enero gennaio janeiro styczeń stycznia",
    "february февраль февраля лютий лютого şubat subat février febrero febbraio fevereiro luty lutego",
    "march март марта березень березня mart märz mrz mars marzo março marzec marca",
    "april апрель апреля квітень квітня nisan avril abril aprile kwiecień kwietnia",
    "may май мая травень травня mayis mai mayo maggio maio maj maja",
    "june июнь июня червень червня haziran juni juin junio giugno junho czerwiec czerwca",
    "july июль июля липень липня temmuz juli juillet julio luglio julho lipiec lipca",
    "august август августа серпень серпня ağustos agustos août agosto sierpień sierpnia",
    "september сентябрь сентября вересень вересня eylül eylul septembre septiembre settembre setembro"
    " wrzesień września",
    "october октябрь октября жовтень жовтня ekim oktober octobre octubre ottobre outubro październik"
    " października",
    "november ноябрь ноября листопад листопада kasim novembre noviembre novembro listopad listopada",
    "december декабрь декабря грудень грудня aralik dezember décembre diciembre dicembre dezembro grudzień"
    " grudnia",
)
_WEEKDAY_NAMES = (
    "monday tuesday wednesday thursday friday saturday sunday "
    "понедельник вторник среда четверг пятница суббота воскресенье "
    "пн вт ср чт пт сб вс пнд втр срд чтв птн сбт вск "
    "понеділок вівторок середа четвер п'ятниця п’ятниця пʼятниця субота неділя нд "
    "pazartesi sali çarşamba perşembe cuma cumartesi pazar pzt cmt "
    "montag dienstag mittwoch donnerstag freitag samstag sonntag "
    "lundi mardi mercredi jeudi vendredi samedi dimanche "
    "lunes martes miércoles jueves viernes sábado domingo "
    "lunedì martedì mercoledì giovedì venerdì sabato domenica "
    "poniedziałek wtorek środa czwartek piątek sobota niedziela"
)
WEEKDAYS = frozenset(name[:length] for name in _WEEKDAY_NAMES.split() for length in range(2, len(name) + 1))
# By full name and by every abbreviation of three letters or more.
MONTHS = {
    name[:length]: month
    for month, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in range(3, len(name) + 1)
}


def match_names(requested: Iterable[str], available: Collection[str]) -> dict[str, str]:
    """Map each `requested` name to the equal `available` name, or else the only one with the same
    name key.
    """
    requested, available = set(requested), set(available)
    matches = {name: name for name in requested & available}
    if unmatched := requested - available:
        available_counts, requested_counts = (
            Counter(map(make_name_key, names)) for names in (available - requested, unmatched)
        )
        name_by_key = {
            key: name
            for name in available - requested
            if available_counts[key := make_name_key(name)] == requested_counts[key] == 1
        }
        matches |= {
            name: name_by_key[key] for name in unmatched if (key := make_name_key(name)) in name_by_key
        }
    return matches


def is_week_name(name: str) -> bool:
    return _WEEK_NAME.search(normalize_text(name)) is not None


def is_summary_label(text: str) -> bool:
    """Return whether `text` may be the label of a summary row."""
    normalized = normalize_text(text)
    patterns = (LSD_LABEL, *AMBIGUOUS_STATISTICS.values())
    return bool(STATISTIC.fullmatch(normalized)) or any(pattern.match(normalized) for pattern in patterns)


def is_missing_marker(text: str) -> bool:
    normalized = normalize_text(text)
    return normalized in MISSING_MARKERS or MISSING_PATTERN.fullmatch(normalized) is not None


def is_missing_marker_or_word(text: str) -> bool:
    return is_missing_marker(text) or normalize_text(text) in MISSING_WORDS
