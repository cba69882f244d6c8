# What an editor shows for each key of a pack. `Type.key` outranks a bare `key`. An effect has its own in its class.
format: The version of this file format.
ruleset: The id of the book that the pack is for.
settings: The book's settings by id, each with a figure or the id of a reading.
banned: Ids that no squad may have.
prices: New prices, by id.
Overlay.profiles: By unit id, the stats that differ from the book's.
tables: Tables that take the place of the book's.
factions: New factions.
Overlay.units: New units, for every faction or for one of the book's.
Overlay.items: New items, for the general armoury or for a faction of the book's.
Overlay.skills: New skills, for every faction or for one of the book's.
Overlay.traits: Rules that several units or factions name by id.
Overlay.injuries: New lasting injuries, for an injury table to give.
Overlay.assets: New parts of a base.
scenarios: New scenarios.
Faction.units: The faction's own units.
Faction.items: The faction's own armoury.
Faction.skills: The faction's own skills.
ClubTables.injuries: Injury tables, under the names that the book gives them.
ClubTables.advances: Advance tables, under the names that the book gives them.

id: Small letters, digits and hyphens. Squads keep it for good, so never change one that is in play.
name: What players call it.
aliases: Other names that a squad file may use.
text: What the card says.
rulings: Ids of the book's rulings that bear on it.
effects: What the engine enforces. Without any, the rule matters only at the table.
rules: Special rules, each written out or given as the id of a trait.
options: Choices of at most one option each.
faction: The id of the faction that it belongs to. Leave it out under a faction, and for what is open to all.
cost: The price.
tags: Words that effects can select it by.
list: The id of one of the book's lists.
per_squad: The most that one squad may have.
only_for: Only for members that have one of these tags.
Unit.banned: No squad may have it.
Item.banned: No squad may have it.
Skill.banned: No squad may have it.
Asset.banned: No squad may have it.

max_models: The most models in a squad.
role_maximums: By role, the most choices, where that differs from the book.
role: The id of one of the book's roles.
Unit.upkeep: What it costs after each game.
limit: The most choices of it in a squad.
per_choice: How many models share one choice.
restricted: It can be hired only once the squad has fought.
size: What one model counts for against the faction's maximum.
fills_minimum: It counts towards the least that its role must have.
free_item: It has the book's free item.
starting_xp: The XP that it is hired with. Leave it out for a unit that gains none.
profile: Every stat of the book, with null for a dash.
maximums: The book's row of maximum stats that limits its advances.
lists: The armoury lists that it buys from.
Unit.skills: The skill lists that it learns from.
fixed: Ids of the items that it always has.
hired_by: Only these factions may hire it.
refuses: These factions may not hire it.
follows: It serves only beside a member of this unit.
needs_asset: The base must have this when it is hired.
for_hire: If false, only a promotion leads to it.
replacement: A leader that is hired whenever the squad has none.
promotions: The units that it can become.
to: The id of the unit that it becomes.
how: Whether the promotion happens by itself, is asked about after a game, or waits to be asked for.
paid: The promotion costs the new unit's price.

Item.cost: The price. Leave it out for what is not for sale.
rarity: The roll on 2D6 that finds one. Leave it out for what is common.
profiles: The weapon's lines on the card.
WeaponProfile.range: As the card shows it.
hands: How it is held, where that differs from its list.
lasts: It is spent after one game, or after one use.
bound: It is never sold, moved or stolen.
per_model: The most that one model may carry.
leader_only: Only the leader may have it.
needs_member: The squad must have this unit when it buys one.
needs_item: The carrier must have an item with one of these tags.
repeatable: It may be learned more than once.
free_text: The player writes its name.
arguments: What the option may name. One must be chosen.
required: One of the options must be chosen.
open: The choice may be left for later.
per_skill: Each skill that the member learns allows one more.

curable: An item can cancel it.
Injury.once: A member that has it gains no second.
retires_at: Having this many ends a career.
grievous: It kills a member that has another such wound.
passing: It heals after the squad's next game.
implants: On a D6, what the best result of surgery leaves in its place.
needs: The base must have this first.
Scenario.objective: What earns a Hero the objective XP.
rewards: The scenario's own XP and prizes.

rows: From the lowest number to the highest.
range: The numbers that the row covers, such as 11-15 or 22.
up_to: The highest number that the row covers. It starts after the row before.
InjuryTable.dice: What is rolled.
result: What happens, besides any injury.
then: The rows of a further D6.
also: Further injuries.
misses: Games missed.
misses_d3: D3 games are missed.
AdvanceRow.skill: The row gives a skill.
stats: The stats of which one rises. A row with no skill, no stats and no `nothing` is rolled again.
player_picks: The player chooses between the stats, in place of a D6.
nothing: The row gives nothing.
per_stat: How often one stat may rise.
instead: A table whose stats may be rolled for in place of a skill.
keep: How many exploration dice count.
pays: What is paid in all for one shard, two shards, and so on.

kind: Which effect this is.
who: Only for members that have one of these tags.
unless: Not for those that have one of these tags.
from_xp: Only from this much XP.
below_xp: Only below this much XP.
Match.tags: Any one of these. Without any, everything is selected.
armoury: Only items of these armouries, as the squad's faction sees them.
