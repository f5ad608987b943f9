"""What everyone sees of a match: the challenge, each tilt's live post, the blows and the result."""

from collections.abc import Sequence

from bot.model.match import Ending, Kind, Listing, Match, Stage
from bot.model.server import Pace
from bot.render.joust import buttons, story
from bot.render.joust.story import CHANNEL, TERMINAL
from bot.render.screen import Screen
from bot.render.text import counted, lines, plain, tidy, when
from rules.joust import Position, Seat, Step, start
from rules.joust.outlook import meeting
from rules.joust.position import Awaiting
from rules.joust.seats import Pair

PACE = {Pace.LIVE: "5 minutes a choice", Pace.SLOW: "24 hours a choice"}


def names(match: Listing) -> Pair[str]:
    return Pair.of(lambda seat: plain(match.riders[seat].name))


def label(match: Listing) -> str:
    """For a button, an autocomplete or a thread's name. These take no markdown, and 80 characters at most."""
    red, blue = (tidy(rider.name)[:14] for rider in match.riders)
    return f"#{match.id} {red} v {blue}"


def challenge(match: Match) -> Screen:
    red, blue = names(match)
    terms = [counted(match.tilts, "tilt"), *([PACE[match.pace], match.kind] if match.pace else [])]
    small_print = f"-# {' · '.join(terms)}"
    if match.stage is Stage.CHALLENGE:
        invited = match.riders.blue.id
        call = f"challenges <@{invited}> to a joust!" if invited else "challenges anyone to a joust!"
        text = lines(
            f"⚔️ **{red}** {call}", "Accept, and Herald sends you your secret cards by DM.", small_print
        )
        return Screen(text, [buttons.of_match(match)], ping=invited)
    if match.stage is Stage.CANCELLED:
        return Screen(lines(ending(match), "-# Start another with `/joust challenge`."))
    text = f"⚔️ **{red}** rides against **{blue}**. " + ("" if match.level else "The challenge is accepted.")
    return Screen(lines(text.strip(), small_print), [[buttons.HOW_TO_PLAY]])


def tilt(match: Match, number: int) -> Screen:
    """The live post of a tilt, as far as it has been ridden."""
    steps = story.of_tilt(match.steps, number)
    live = match.stage is Stage.RIDING and match.position.tilt == number
    if live:
        return Screen(lines(tilt_so_far(match, steps), _awaited(match)), [buttons.of_match(match)])
    why = "The lances meet!" if steps and steps[-1].blows else "The match ended here."
    # The last tilt's button would only lead to the result.
    rows = [[buttons.my_hand(match.id)]] if match.stage is Stage.RIDING else []
    return Screen(lines(tilt_so_far(match, steps), why), rows)


def tilt_so_far(match: Match, steps: Sequence[Step], words_only: bool = False) -> str:
    position = steps[-1].reached if steps else match.position
    return lines(
        _heading(match, story.tilt_name(position), steps[0].before if steps else position),
        *(story.in_brief(taken, CHANNEL) for taken in steps[:-1]),
        story.told(steps[-1], CHANNEL) if steps else None,
        story.picture_in_words(position, CHANNEL) if words_only else story.picture(position, CHANNEL, steps),
    )


def blows(match: Match, taken: Step, words_only: bool = False) -> Screen:
    text = lines(
        _heading(match, f"{story.tilt_name(taken.before)}: the blows", taken.reached),
        story.blows(taken, CHANNEL, words_only),
        outcome(match) if taken.position.result else next_tilt(taken.position),
    )
    over = match.stage is Stage.OVER and not taken.position.result
    return Screen(text, [] if over else [buttons.of_match(match)])


def result(match: Match) -> Screen:
    return Screen(outcome(match), [buttons.of_match(match)])


def status(match: Match, waiting_for: Sequence[Seat], words_only: bool) -> Screen:
    if match.stage is not Stage.RIDING:
        return result(match) if match.stage is Stage.OVER else challenge(match)
    late = " and ".join(f"**{names(match)[seat]}**" for seat in waiting_for)
    text = lines(
        tilt_so_far(match, story.of_tilt(match.steps, match.position.tilt), words_only),
        range_line(match.position),
        f"Waiting for {late}." + (f" Due {when(match.deadline)}." if match.deadline else ""),
    )
    return Screen(text, [buttons.of_match(match)])


def outcome(match: Match) -> str:
    """The winner, why, the score and the ratings."""
    red, blue = names(match)
    score = match.position.knights
    ratings = [
        f"{CHANNEL.tags[seat]} {rating[0]} → {rating[1]} ({rating[1] - rating[0]:+})"
        for seat in Seat
        if (rating := match.riders[seat].rating)
    ]
    return lines(
        f"{'🏆' if match.winner else '🏳️'} {ending(match)}",
        f"Final score: 🔴 {red} **{score.red.score} : {score.blue.score}** {blue} 🔵",
        f"-# Ratings: {' · '.join(ratings)}"
        if ratings
        else "-# Unrated."
        if match.kind is Kind.RATED
        else None,
    )


def ending(match: Match) -> str:
    name = names(match)
    if match.ending is Ending.PLAYED:
        return story.result(match.position, name)
    if match.winner:
        why = "resigned" if match.ending is Ending.RESIGNED else "ran out of time"
        return f"**{name[match.winner]} wins:** {name[match.winner.other]} {why}."
    if match.stage is Stage.CANCELLED:
        return f"The challenge from **{name.red}** " + {
            Ending.DECLINED: f"was declined by **{name.blue}**.",
            Ending.WITHDRAWN: "was withdrawn.",
            Ending.STOPPED: "was ended by a moderator.",
            Ending.UNREACHABLE: "could not be posted: Herald has lost that channel.",
        }.get(match.ending or Ending.EXPIRED, "went unanswered.")
    return "**No winner:** " + {
        Ending.STOPPED: "a moderator ended the match.",
        Ending.UNREACHABLE: "Herald could reach a knight neither by DM nor in the channel.",
    }.get(match.ending or Ending.EXPIRED, "nobody played on, so the match lapsed.")


def next_tilt(position: Position) -> str:
    level = "The points are level, so ride again. " * (position.tilt > position.tilts)
    return f"{level}Next: **{story.tilt_name(position)}**."


def range_line(position: Position) -> str:
    if position.awaiting is not Awaiting.CARDS:
        return f"**Range {position.range}.**"
    return f"**Range {position.range}:** {story.MEETING[meeting(position)]}."


def tell(steps: Sequence[Step]) -> str:
    """A whole record, for a terminal."""
    parts = []
    for number, taken in enumerate(steps, 1):
        position = taken.reached
        if taken.before.awaiting is Awaiting.PLACEMENT:
            parts.append(f"== {story.tilt_name(position)} ==")
        if taken.blows:
            score = f"Score: Red {position.knights.red.score}, Blue {position.knights.blue.score}."
            parts.append(lines(story.blows(taken, TERMINAL), score))
        else:
            picture = story.picture(position, TERMINAL, story.of_tilt(steps[:number], position.tilt))
            parts.append(lines(story.told(taken, TERMINAL), f"Range {position.range}.", picture))
    last = steps[-1].position if steps else start()
    return "\n\n".join(
        [*parts, story.result(last, TERMINAL.marks) if last.result else "The match is not over."]
    )


def _heading(match: Match, title: str, position: Position) -> str:
    red, blue = names(match)
    return (
        f"**{title}** · 🔴 {red} **{position.knights.red.score} : {position.knights.blue.score}** {blue} 🔵"
    )


def _awaited(match: Match) -> str:
    position = match.position
    if position.awaiting is Awaiting.PARRY:
        return f"{range_line(position)} {CHANNEL.tags[position.owing[0]]} picks which way."
    if position.awaiting is Awaiting.PLACEMENT:
        return "Knights, place your aims: look in your DMs, or press **My hand**."
    return f"{range_line(position)} The knights are choosing."
