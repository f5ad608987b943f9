"""Members who type commands and press controls, going by what their messages show."""

import asyncio
import random

from simcord.backend import serializers
from simcord.interactions import nest_options, walk_to_subcommand

COMMAND, COMPONENT = 2, 3


class Member:
    def __init__(self, bridge, name):
        self.bridge, self.name = bridge, name
        backend = bridge.backend
        self.id = backend.make_user(name).id
        backend.add_member(bridge.guild.id, self.id)
        self.dm = backend.get_dm_channel(self.id).id

    def slash(self, channel, command, **values):
        name, *path = command.split()
        root = self.bridge.backend.find_command(name, None)
        leaf, nesting = walk_to_subcommand(root, path)
        types = {option["name"]: option["type"] for option in leaf["options"]}
        options, resolved = [], {"users": {}, "members": {}}
        for key, value in values.items():
            wired = value._resolve(resolved) if isinstance(value, Member) else value
            options.append({"name": key, "type": types[key], "value": wired})
        options = nest_options(root, nesting, options)
        data = {"id": root["id"], "name": name, "type": 1, "options": options, "resolved": resolved}
        return self.bridge.interact(COMMAND, self.id, channel, data)

    def press(self, message, label):
        return self.use(message, message.buttons[label])

    def use(self, message, control, value=None):
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if value:
            data["values"] = [value]
        return self.bridge.interact(COMPONENT, self.id, message.channel, data, message)

    def _resolve(self, resolved):
        backend, guild, key = self.bridge.backend, self.bridge.guild, str(self.id)
        resolved["users"][key] = serializers.user_payload(backend.users[self.id])
        resolved["members"][key] = serializers.member_payload(
            backend, guild, guild.members[self.id], with_user=False
        )
        return key


class Knight(Member):
    """Rides one match at a time, in their DMs, at random but for keeping off the horse."""

    def __init__(self, bridge, name):
        super().__init__(bridge, name)
        self.rng = random.Random(bridge.rng.random())
        # (match, step, plays) for each choice that Herald said was sealed.
        self.confirmed = []
        self.interactions = []
        self._outdated = set()

    def use(self, message, control, value=None):
        self.interactions.append(super().use(message, control, value))
        return self.interactions[-1]

    def slash(self, channel, command, **values):
        self.interactions.append(super().slash(channel, command, **values))
        return self.interactions[-1]

    @property
    def inbox(self):
        return self.bridge.screens[self.dm]

    @property
    def hand(self):
        """The latest message that asks for a choice."""
        asking = (each for each in reversed(self.inbox) if each.id not in self._outdated and _sealing(each))
        return next(asking, None)

    @property
    def done(self):
        return any("Rematch" in each.buttons for each in self.inbox)

    async def dealt(self):
        """Wait for a hand. None if the match is over."""
        while not self.done:
            if hand := self.hand:
                return hand
            await self.bridge.screens.change(self.dm)
        return None

    async def draft(self):
        """Do all but seal. Returns the hand, and the label that seals it."""
        while (hand := await self.dealt()) and _unchosen(hand):
            await self.click(hand)
        return hand, hand and self.rng.choice(_sealing(hand))

    async def seal(self):
        """Make the next choice, and return the answer."""
        hand, label = await self.draft()
        return hand and await self.click(hand, label)

    async def ride(self, pause=0):
        """Play to the end. Whatever fails is tried again."""
        while hand := await self.dealt():
            await self.click(hand)
            await asyncio.sleep(self.rng.uniform(0, 2 * pause))

    async def click(self, hand, label=None):
        """Use one control of a hand: the next that it asks for, unless one is named."""
        if selects := _unchosen(hand):
            options = selects[0]["options"]
            safe = [each for each in options if "loses the match" not in each["label"]]
            answer = await self.use(hand, selects[0], self.rng.choice(safe or options)["value"])
        else:
            label = label or self.rng.choice(_sealing(hand))
            answer = await self.press(hand, label)
            if seals(hand, answer):
                self.confirmed.append(choice(hand, label))
        if answer and answer.id != hand.id and answer.controls:
            self._outdated.add(hand.id)
        return answer


def seals(hand, answer):
    """Whether the answer says that this very click sealed a choice. A refusal comes as a new message."""
    return answer is not None and answer.id == hand.id and "🔒 Sealed" in answer.text


def choice(hand, label):
    """The match, the step and the plays that this button seals, in the record's notation."""
    _, _, match, step, *pick = hand.buttons[label]["custom_id"].split(":", 4)
    drafted = [each["value"] for select in hand.selects for each in select["options"] if each.get("default")]
    return int(match), int(step), pick or drafted


def pair(bridge):
    """Two new knights, and a channel of their own."""
    number = len(bridge.guild.members)
    return Knight(bridge, f"Red{number}"), Knight(bridge, f"Blue{number}"), bridge.channel()


async def begin(red, blue, channel, **terms):
    """Challenge and accept, as often as it takes."""
    screens = red.bridge.screens
    for each in (red.dm, blue.dm, channel):
        screens.clear(each)
    withdrawn = set()
    while True:
        posts = [each for each in screens.as_posted(channel) if each.id not in withdrawn]
        if post := next((each for each in posts if "Accept" in each.buttons), None):
            answer = await blue.press(post, "Accept")
            if answer and "accepted" in answer.text:
                return
            if answer and "withdrawn" in answer.text:
                withdrawn.add(post.id)
        else:
            answer = await red.slash(channel, "joust challenge", opponent=blue, **terms)
            if answer and answer.private and "Withdraw" in answer.buttons:
                # An earlier try was saved, but never shown.
                await red.press(answer, "Withdraw")
        if not answer or answer.private:
            await asyncio.sleep(0.2)


async def drafted(bridge, **terms):
    """A new pair in their first turn, each with their cards chosen but not sealed."""
    red, blue, channel = pair(bridge)
    await begin(red, blue, channel, **terms)
    await asyncio.gather(red.seal(), blue.seal())
    await asyncio.gather(red.draft(), blue.draft())
    return red, blue, channel


async def joust(red, blue, channel, pause=0, **terms):
    await begin(red, blue, channel, **terms)
    await asyncio.gather(red.ride(pause), blue.ride(pause))


async def practise(knight, channel, level, pause=0):
    knight.bridge.screens.clear(knight.dm)
    while not await knight.slash(channel, "joust practice", level=level):
        await asyncio.sleep(0.1)
    await knight.ride(pause)


def asks_for(message):
    """The step that a hand asks about, if it is one."""
    return next((choice(message, label)[1] for label in _sealing(message)), None)


def _unchosen(hand):
    return [select for select in hand.selects if not any(each.get("default") for each in select["options"])]


def _sealing(message):
    """The labels of the buttons that seal a choice."""
    routes = ("joust:commit:", "joust:choose:")
    return [label for label, button in message.buttons.items() if button["custom_id"].startswith(routes)]
