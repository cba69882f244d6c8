"""Plays an attack with dice, straight from the books. It shares no code or chart with the odds engine."""

MISS, NO_WOUND, SAVED, WOUNDED, KNOCKED_DOWN, STUNNED, OUT = range(7)
# A row for each Strength and a column for each Toughness, as printed. 9: it cannot wound.
TO_WOUND = ["4566999999", "3456699999", "2345669999", "2234566999", "2223456699",
            "2222345669", "2222234566", "2222223456", "2222222345", "2222222234"]  # fmt: skip
IN_COMBAT = ["4455555555", "3444555555", "3344445555", "3334444455", "3333444444",
             "3333344444", "3333334444", "3333333444", "3333333344", "3333333334"]  # fmt: skip


def names_of(fighter):
    return {rule.name for rule in (*fighter.own_rules, *fighter.learned, *fighter.items, *fighter.fixed)}


class Blow:
    """One shot or attack."""

    def __init__(self, game, item):
        self.name = item.name
        self.profile = item.profiles[0] if item.profiles else None
        self.traits = set(self.profile.traits if self.profile else ())
        self.is_shot = not game.melee or "Pistol" in self.traits
        self.ap = int(self.profile.ap) if self.profile and self.profile.ap.isdigit() else None
        self.powered = game.melee and "Power weapon" in self.traits
        self.rends = "Rending" in self.traits or (game.melee and "Rending" in game.mine)
        if self.is_shot:
            self.strength = int(self.profile.strength) if self.profile.strength.isdigit() else 0
        else:
            self.strength = game.attacker.profile["S"] * (2 if "Strength x2" in self.traits else 1)
            self.strength += ("+1 S" in self.traits) + 2 * ("+2 S" in self.traits)
            self.strength += ("Mighty Blow" in game.mine) + game.is_furious
        self.felt = self.strength - ("Resilient" in game.theirs)

    def number(self, word):
        return next((int(trait.split()[1]) for trait in self.traits if trait.startswith(word)), 0)


class Game:
    def __init__(self, random, attacker, melee, weapons, target, ticked, distance, wounds):
        self.random, self.attacker, self.target, self.melee = random, attacker, target, melee
        self.ticked, self.distance, self.wounds = ticked, distance, wounds or target.profile["W"]
        self.mine, self.theirs = names_of(attacker), names_of(target)
        self.is_furious = "Furious Charge" in self.mine and "charging" in ticked
        self.is_close = not melee and "Point Blank" in self.mine and distance <= 6
        self.is_down = melee and "knocked-down" in ticked
        self.is_fine = any(gear.upgrade for gear in attacker.member.gear)
        held = {item.name: item for item in (*attacker.items, *attacker.fixed, attacker.free_item) if item}
        main, *second = (Blow(self, held[name]) for name in weapons)
        self.blows = [main] * (self.attacks() if melee else self.shots(main))
        self.blows = second + self.blows if second and second[0].is_shot else self.blows + second
        traits = [set(profile.traits) for item in (*target.items, *target.fixed) for profile in item.profiles]
        self.parries = [each for each in traits if "Parry" in each and melee and not self.is_down]

    def d6(self):
        return int(self.random() * 6) + 1

    def attacks(self):
        return self.attacker.profile["A"] * (2 if {"Madboy", "Frenzy"} & self.mine else 1)

    def shots(self, gun):
        moved = "moved" in self.ticked
        shots = gun.number("Assault") + gun.number("Heavy") + gun.number("Sniper")
        if "Pistol" in gun.traits:
            shots = 1 if moved else 2
        if "Rapid Fire" in gun.traits:
            shots = 2 if self.distance <= 12 else 1
        return shots + ("Quick Shot" in self.mine and not moved)

    def need_to_hit(self, blow):
        if self.melee:
            if "obstacle" in self.ticked:
                return 6
            return int(IN_COMBAT[self.attacker.profile["WS"] + self.is_furious - 1][self.target.profile["WS"] - 1])
        if blow.number("Sniper"):
            return 2
        reach = int(blow.profile.range.strip('"'))
        need = 7 - self.attacker.profile["BS"] - self.is_close - ("Large Target" in self.theirs)
        need += reach > 12 and self.distance > reach / 2
        need += "moved" in self.ticked and "Rapid Fire" in blow.traits
        if "cover" in self.ticked and "Trick Shot" not in self.mine:
            need += 2 if "Cameleoline" in self.theirs else 1
        return need

    def roll_to_hit(self, blow):
        """Return the die of a hit, 0 for one that needed none, or None for a miss."""
        if self.is_down or (not self.melee and blow.profile.range == "Template"):
            return 0
        need = self.need_to_hit(blow)
        for _ in range(2 if self.is_fine or "Twin-Linked" in blow.traits else 1):
            die = self.d6()
            if die >= need or (die == 6 and self.d6() >= need - 3):
                return die
            if "Gets Hot" in blow.traits and die <= min(len(self.blows), 2):
                break
        return None

    def can_parry(self, blow):
        fit = [each for each in self.parries if "Power weapon" in each or not blow.powered]
        return bool(fit) and blow.felt < 2 * self.target.profile["S"]

    def need_to_wound(self, blow):
        if blow.number("Sniper"):
            return 6 if "Vehicle" in self.theirs else 4
        need = int(TO_WOUND[min(blow.felt, 10) - 1][self.target.profile["T"] - 1])
        return min(need, 4) if blow.name == "Agonizer" else need - self.is_close

    def roll_to_wound(self, blow):
        return max(self.d6(), self.d6()) if blow.ap == 1 else self.d6()

    def is_saved(self, blow, no_armour):
        need = (self.target.armour_save or 7) + ("Enemy save -1" in blow.traits) - ("Enemy save +1" in blow.traits)
        if blow.ap:
            need += 7 - blow.ap
        elif not blow.is_shot:
            need += min(max(blow.strength - 3, 0), 6)
        if not (no_armour or blow.powered) and self.d6() >= need:
            return True
        ward = 7 if "Ignores invulnerable saves" in blow.traits else self.target.invulnerable_save or 7
        return self.d6() >= min(ward, 5 if self.melee and "Step Aside" in self.theirs else 7)

    def injury(self, bonus):
        roll = self.d6() + bonus + self.is_close + (self.melee and "Strike to Kill" in self.mine)
        if roll <= 2 and "Jump Up" in self.theirs:
            return WOUNDED
        roll -= "Tuff 'Un" in self.theirs
        return KNOCKED_DOWN if roll <= 2 else STUNNED if roll <= 4 else OUT

    def play(self):
        hits = [(blow, die) for blow in self.blows if (die := self.roll_to_hit(blow)) is not None]
        best = max((die for _, die in hits), default=0)
        parried = next((hit for hit in hits if hit[1] == best and self.can_parry(hit[0])), None)
        if parried and self.d6() > best:
            hits.remove(parried)
        hits.sort(key=lambda hit: (self.blows.index(hit[0]), not (hit[0].rends and hit[1] == 6)))
        worst, left, had_critical = MISS, self.wounds, False
        for blow, die in hits:
            rent, critical = blow.rends and die == 6, 0
            if not rent:
                need, roll = self.need_to_wound(blow), self.roll_to_wound(blow)
                if roll < need and "Re-rolls to wound" in blow.traits:
                    roll = self.roll_to_wound(blow)
                if roll < need:
                    worst = max(worst, NO_WOUND)
                    continue
                if roll == 6 and need < 6 and not had_critical:
                    critical, had_critical = self.d6(), True
            if self.is_saved(blow, rent or critical > 2):
                worst = max(worst, SAVED)
                continue
            if self.is_down or blow.felt >= 2 * self.target.profile["T"]:
                return OUT
            for _ in range(2 if critical else 1):
                left -= 1
                worst = max(worst, WOUNDED if left > 0 else self.injury(2 if critical > 4 else 0))
        return worst
