"""The vocabulary in which a pack declares its special rules. A class in any of these modules is part of it."""

# isort: skip_file
# The manual has the subjects in this order.
from typing import TYPE_CHECKING

from rules.engine.pack.effects.members import *
from rules.engine.pack.effects.gear import *
from rules.engine.pack.effects.prices import *
from rules.engine.pack.effects.hiring import *
from rules.engine.pack.effects.vehicles import *
from rules.engine.pack.effects.aftermath import *
from rules.engine.pack.effects.base import BaseEffect as BaseEffect
from rules.engine.record import any_kind_of

if TYPE_CHECKING:
    Effect = BaseEffect
else:
    Effect = any_kind_of(BaseEffect)
