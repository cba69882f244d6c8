"""The sizes of paper, and which a reader is likely to have."""

import re

from django.db.models import TextChoices
from django.http import HttpRequest

from rules.engine.problems import Refused

LETTER_COUNTRIES = {"US", "CA", "MX", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PH", "PR", "SV", "VE"}
LETTER_ZONES = re.compile("America/|US/|Canada/|Mexico/|Chile/|Pacific/Honolulu|Asia/Manila")
A4_ZONES_IN_AMERICA = re.compile(
    "America/(Argentina|Buenos_Aires|Asuncion|Guayaquil|La_Paz|Lima|Montevideo|Nuuk"
    "|Bahia$|Belem|Campo_Grande|Cuiaba|Fortaleza|Maceio|Manaus|Recife|Sao_Paulo)"
)


class Paper(TextChoices):
    A4 = "a4", "A4"
    LETTER = "letter", "Letter"


def usual_paper(request: HttpRequest, time_zone: str = "UTC") -> Paper:
    """Go by the time zone if somebody chose one, since browsers all over the world ask for American English."""
    if time_zone != "UTC":
        is_letter = bool(LETTER_ZONES.match(time_zone) and not A4_ZONES_IN_AMERICA.match(time_zone))
    else:
        first_language = re.split("[,;]", request.headers.get("Accept-Language", ""))[0]
        is_letter = first_language.partition("-")[2].strip().upper() in LETTER_COUNTRIES
    return Paper.LETTER if is_letter else Paper.A4


def paper_for(request: HttpRequest, time_zone: str = "UTC") -> Paper:
    """Return the size that `?paper=` names, or else the usual one. Raise Refused for a size that we do not print."""
    asked = request.GET.get("paper", "").lower()
    if asked and asked not in Paper.values:
        raise Refused.because(f"The paper must be {' or '.join(Paper.values)}.", "bad-input")
    return Paper(asked) if asked else usual_paper(request, time_zone)
