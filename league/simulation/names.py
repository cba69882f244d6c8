"""Invented names for the bots' squads and members."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import count
from random import Random

from rules.engine.pack.catalogue import Role


@dataclass(frozen=True)
class Tongue:
    """Each field is a list of words or phrases, parted by commas."""

    squads: str
    given: str
    family: str
    groups: str


SOLDIERS = Tongue(
    "Cinder Reach 9th, The Ashfall Irregulars, Vorrow Gate Rifles, The Last Picket, Karsk Deep 41st",
    "Halden, Brask, Ysolt, Corvane, Tessaly, Dray, Oska, Merrick, Junia, Torvald",
    "Vorrow, Ashgrave, Kolt, Dunmarrow, Strake, Ironmoor, Quill, Harrowgate",
    "First Section, The Mudlarks, Trench Rats, Second Section, The Wirecutters",
)
TONGUES = {
    "adeptus-mechanicus": Tongue(
        "Cohort Sigma-Nine, The Rust Litany, Reclamation Clade Theta, The Ninth Axiom",
        "Ferrox, Voltaine, Cogitas, Ohmric, Anodyne, Tessellon, Calibrex, Axia",
        "Theta-4, Rho-19, Kappa-7, Null-2, Omicron-88, Delta-31",
        "Maniple Prime, Subroutine Two, The Recalibrated, Batch Eleven",
    ),
    "chaos-renegades": Tongue(
        "The Unhallowed Choir, Sons of the Split Moon, The Ninefold Debt, The Gallows Host",
        "Malgrath, Vexa, Korvul, Ishkar, Drusk, Sethra, Ulgor, Nyx",
        "the Forsworn, Blackmaw, the Twice-Burnt, Hollow-Eye, the Whisperer, Oathless",
        "The Branded, The Lost Shift, Ash Eaters, The Penitent Dead",
    ),
    "dark-eldar": Tongue(
        "Kabal of the Sunless Thorn, The Velvet Flense, The Ninth Splinter, Kabal of the Quiet Knife",
        "Vhaelis, Xyrith, Maelyx, Drazhira, Sylvex, Khyrae, Ozreth, Ilyx",
        "Nightbarb, the Exquisite, Thornveil, Sorrowsip, the Unkind, Glassheart",
        "The Shardborn, The Pale Hooks, Duskreavers, The Smiling Ones",
    ),
    "eldar": Tongue(
        "The Waning Star, Wardens of Ilthariel, The Seventh Sorrow, Host of the Silver Wake",
        "Aelirin, Caelith, Ithrael, Lorwyn, Naeriel, Syrandel, Teluviel, Yrlith",
        "Starwake, Dawnveil, Mistwalker, of the Long Path, Emberleaf, Farsong",
        "The Dusk Watch, Keepers of the Gate, The Quiet Spears, Windborne",
    ),
    "genestealer-cult": Tongue(
        "The Deep Shaft Brethren, Children of the Fourth Arm, The Patient Kin, Miners' Benevolent Circle",
        "Ossek, Mirra, Thul, Grell, Vessa, Jorrun, Skarn, Ennet",
        "Deepdelver, the Blessed, Palebrow, of Shaft Nine, the Listener, Starcalled",
        "The Night Shift, The Cousins, Seam Crawlers, The Congregation",
    ),
    "harlequin-troupe": Tongue(
        "Masque of the Broken Lantern, The Last Encore, The Motley Eclipse, Masque of Falling Leaves",
        "Quillith, Saelo, Miravel, Jhestyr, Pirrin, Lyrae, Faelan, Tirrawyn",
        "the Dusk, the Fool's Echo, Half-Mask, the Final Bow, Mirrorstep, the Unsung",
        "The Chorus, The Understudies, The Second Act, The Tumblers",
    ),
    "inquisition": Tongue(
        "The Sealed Writ, The Candle and Key, Conclave of the Grey Seal, The Unblinking Office",
        "Severin, Isaude, Mordecar, Perpetua, Lucan, Odalys, Crispus, Verity",
        "Thornquist, Greymantle, Vaunt, Ravensworn, Coldharrow, Sealwright",
        "The Bailiffs, The Requisitioned, Warrant Section, The Sworn",
    ),
    "kroot-mercenaries": Tongue(
        "The Long Hunger, Kindred of the Red Quill, The Bone Pickers, Kindred of the High Canopy",
        "Krrak, Oruk, Tchaka, Grawk, Pekh, Ankh'ra, Khorrit, Yakka",
        "Longquill, Marrow-Finder, Two-Beaks, Softstep, Treeshadow, Eats-Last",
        "The Hungry, Branch Runners, The Young Quills, Trail Kin",
    ),
    "orks": Tongue(
        "Da Rustgob Wreckaz, Da Loud Ladz, Skrapjaw's Finest, Da Uninvited",
        "Grubnash, Snagrit, Urgok, Wazgit, Bogrot, Zogmuk, Nazgrub, Dregga",
        "Rustgob, Ironshin, Two-Teef, da Loud, Doorkicka, Squigbreff",
        "Da Front Ladz, Da Uvver Ladz, Da Stompaz, Da Spares",
    ),
    "sisters-of-battle": Tongue(
        "Order of the Ember Vigil, The Thorned Psalter, Daughters of the Last Candle, The Ashen Rosary",
        "Aurelith, Benedicta, Cassiane, Evangel, Honoria, Ludmira, Seraphine, Theodosa",
        "the Unbowed, of the Vigil, Emberhand, the Stern, Candlewright, of the Ninth Hour",
        "The First Choir, The Vigil, Lantern Bearers, The Vesper Guard",
    ),
    "tau-empire": Tongue(
        "Cadre Distant Dawn, The Patient Tide, Survey Cadre Nine, Cadre Still Water",
        "Kais'ra, Or'vesh, Tash'lan, Mon'sha, Vral'ek, Shi'ro, Elan'tor, Ko'vai",
        "Brightpath, Stillwater, Farwatch, Swiftrain, Clearsky, Longsight",
        "Team Sunrise, Team Undertow, The Bonded, Team Horizon",
    ),
}


def _unused(names: list[str], taken: Container[str], rng: Random) -> str:
    if free := [name for name in names if name not in taken]:
        return rng.choice(free)
    stem = rng.choice(names)
    return next(name for number in count(2) if (name := f"{stem} {number}") not in taken)


def squad_name(faction: str, taken: Container[str], rng: Random) -> str:
    return _unused(TONGUES.get(faction, SOLDIERS).squads.split(", "), taken, rng)


def member_name(faction: str | None, role: Role, taken: list[str], rng: Random) -> str:
    """Name a Hero or a group. `faction` is its unit's, so None for a mercenary."""
    tongue = TONGUES.get(faction or "", SOLDIERS)
    if role.group > 1:
        return _unused(tongue.groups.split(", "), taken, rng)
    words = {word for name in taken for word in name.split(" ", 1)}
    given, family = (_fresh_if_any(names.split(", "), words) for names in (tongue.given, tongue.family))
    return _unused([f"{first} {second}" for first in given for second in family], taken, rng)


def _fresh_if_any(names: list[str], used: Container[str]) -> list[str]:
    return [name for name in names if name not in used] or names
