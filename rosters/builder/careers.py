"""What a member could become: promoted, given command, operated on, or interred."""

from dataclasses import dataclass

from rosters.holds import unless_held
from rosters.models import Squad
from rules.engine import commands
from rules.engine.offers.offers import Offer, career_offers
from rules.engine.pack.catalogue import Injury, Promotion
from rules.engine.pack.scales import on_a_d6
from rules.engine.pack.tables import ImplantRow, SurgeryRow
from rules.engine.roster.fighter import Fighter
from rules.engine.roster.prices import gear_name
from rules.engine.trading.surgery import surgery_bonus


@dataclass(frozen=True)
class Operation:
    offer: Offer
    injury: Injury
    bonus: int
    results: list[tuple[list[int], SurgeryRow]]
    implants: list[tuple[list[int], Injury]]

    @property
    def fatal_faces(self) -> int:
        return sum(len(faces) for faces, row in self.results if row.result == "dead")


@dataclass(frozen=True)
class Interment:
    offer: Offer
    vehicle: str
    lost: list[str]


class Career:
    def __init__(self, squad: Squad, fighter: Fighter) -> None:
        self.fighter, self.pack = fighter, fighter.pack
        self.steps: list[Offer] = []
        self.operations: list[Operation] = []
        self.interments: list[Interment] = []
        for offer in (unless_held(squad, offer) for offer in career_offers(squad.roster, fighter.key)):
            match offer.command:
                case commands.Operate(injury=injury):
                    self.operations.append(self._operation(offer, self.pack.injuries[injury]))
                case commands.Inter(vehicle=vehicle):
                    lost = [gear_name(self.pack, gear) for gear in fighter.member.gear]
                    self.interments.append(Interment(offer, squad.state.member(vehicle).name, lost))
                case _:
                    self.steps.append(offer)

    def __bool__(self) -> bool:
        return bool(self.steps or self.operations or self.interments or self.ahead)

    @property
    def ahead(self) -> list[tuple[str, Promotion]]:
        """The ranks that it has too little XP for yet."""
        steps = (step for step in self.fighter.unit.promotions if step.from_xp > self.fighter.member.xp)
        return [(self.pack.name_of(step.to), step) for step in steps]

    def _operation(self, offer: Offer, injury: Injury) -> Operation:
        bonus = surgery_bonus(self.fighter)
        rows: list[tuple[list[int], ImplantRow]] = on_a_d6(injury.implants)
        implants = [(faces, self.pack.injuries[row.injury]) for faces, row in rows]
        return Operation(offer, injury, bonus, on_a_d6(self.pack.tables.surgery, bonus), implants)
