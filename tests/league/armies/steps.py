from pathlib import Path

from league.armies.charts import save_chart
from league.armies.services import create_list
from rules.engine.armies.army import Army, ArmyUnit, Detachment
from rules.engine.armies.vocabulary import Chart, Place


def chart_and_list(club, player, worded=str):
    """Write a chart of the club's own, and a list that uses it. `worded` makes each text that people would type."""
    chart = Chart(id="", name=worded("Patrol"), places=(Place(slots=(worded("Scouts"),), least=1, most=2),))
    row = save_chart(campaign_id=club.campaign.pk, chart=chart, by=club.organiser)
    unit = ArmyUnit(name=worded("Rangers"), slot=worded("Scouts"), points=90, traits=(worded("Quiet"),))
    army = Army(name=worded("Outriders"), detachments=(Detachment(chart=row.chart.id, units=(unit,)),))
    return row, create_list(army=army, by=player, campaign=club.campaign)


def documented_file():
    """The example in the docs. It costs 240 + 2 x 25, 105 + 15 + 5, 95, 135 and 50: 695."""
    page = (Path(__file__).parents[3] / "docs/army-lists.md").read_text(encoding="utf-8")
    return page.split("```yaml\n")[1].split("```")[0].encode()
