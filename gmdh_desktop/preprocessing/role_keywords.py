"""Column names that indicate a role, as patterns over the words that `split_name` returns."""

import re

from gmdh_desktop.tables.parsing.keywords import normalize_text

_IDENTIFIER_WORD = re.compile(r"id|uid|no|nr|num|number|№|#|ид|ід|номер|numara|numarasi|kimlik|kimliği")
_FILLER_WORD = re.compile(r"code|name|of|the|код|kod|kodu")

SUBJECT = re.compile(
    r"(subject|subj|patient|participant|respondent|volunteer|person|individual|child|pupil|athlete|donor"
    r"|animal|rat|mouse|chick|dog|pig|cow|calf|sheep|horse|rabbit|bird|tree|plant|litter|household"
    r"|batch|lot|plot|specimen|sample|wafer|proband|charge|parzelle|sujet|sujeto|paciente|lote|parcela)s?"
    r"|(пациент|пацієнт|испытуем|піддослідн|участник|учасник|респондент|субъект|суб єкт|больн|хвор|животн"
    r"|тварин|крыс|щур|мыш|коров|дерев|растени|рослин|парти|парті|замес|заміс|плавк|делянк|ділянк|участ[ок]"
    r"|образ[ец]|зраз[ок]|проб)[аяыиіеєоуйгкцьї]{0,3}"
    r"|(denek|hasta|katilimci|kişi|birey|hayvan|siçan|fare|inek|ağaç|bitki|parti|parsel|numune|örnek)"
)
# A unit that may recur in new data, so it can be either a group or an input.
CLUSTER = re.compile(
    r"site|farm|field|school|clinic|hospital|family|herd|cage|pen|tank|firm|company|customer|student|worker"
    r"|хозяйство|поле|школа|клиника|семья|господарство|клініка|çiftlik|tarla|okul|aile|firma"
)
# A period, a quantity or a treatment: its repeated whole numbers are values, not identifiers.
FACTOR = re.compile(
    r"(year|yr|month|mo|mon|mnth|week|day|weekday|hour|hr|minute|time|period|quarter|season|age|visit|dose"
    r"|level|grade|size|count|treatment|trt|variety|cultivar|genotype|gen|type|class|category|group|block"
    r"|rep|item|product|model|machine|line|shift|region)s?|jahr|monat|woche|tag|stunde|mois|jour|heure|mes|hora"
    r"|год|месяц|неделя|день|сутки|час|время|возраст|доза|сорт|вариант|тип|группа|блок|повторность|товар"
    r"|рік|місяць|тиждень|доба|година|вік|варіант|група|повторність"
    r"|yil|ay|hafta|gün|saat|zaman|yaş|doz|çeşit|uygulama|tip|grup|blok|tekerrür|ürün"
)
RUN_NUMBER = re.compile(
    r"((std|standard|run|random|test) )?order|run|trial|test|exp|expt|experiment|obs|observation|row|index"
    r"|serial|seq|sequence|case|record|entry|std|versuch|essai|ensayo|corrida|п п|з п"
    r"|(опыт|эксперимент|испытани|измерени|наблюдени|дослід|експеримент|випробуванн|спостереженн)[аеяу]?"
    r"|порядок|deney|deneme|gözlem|sira|(deney|deneme) sirasi"
)
YEAR = re.compile(r"years?|yr|годы?|рік|роки|yil|yillar|jahr|année|año")


def split_name(name: str) -> tuple[str, bool]:
    """Return the space-separated words of `name` other than "id" and "no", and whether it had such a word."""
    # NO2 is a gas, not a number.
    words = re.findall(r"no\d|[^\W\d_]+|[№#]", normalize_text(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)))
    nouns = [word for word in words if not _IDENTIFIER_WORD.fullmatch(word)]
    is_identifier = len(nouns) < len(words) and "of" not in words and words != ["number"]  # Those are counts.
    return " ".join(word for word in nouns if not _FILLER_WORD.fullmatch(word)), is_identifier
