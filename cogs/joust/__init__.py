"""`/joust`. Discord sees one command group, so its parts are mixed into one cog."""

from discord.ext import commands

from bot.client import Herald
from cogs.joust.challenges import Challenges
from cogs.joust.hands import Hands
from cogs.joust.letters import Letters
from cogs.joust.members import Members
from cogs.joust.results import Results
from cogs.joust.rulebook import Rulebook
from cogs.joust.timekeeper import Timekeeper


class Joust(
    Challenges,
    Hands,
    Rulebook,
    Results,
    Members,
    Letters,
    Timekeeper,
    commands.GroupCog,
    group_name="joust",
    group_description="Joust, a card game of knights",
):
    pass


async def setup(bot: Herald) -> None:
    await bot.add_cog(Joust(bot))
