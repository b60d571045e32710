"""What each heading of a table means, as statistics sites, their APIs and spreadsheets write it."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

# Each column's usual heading comes first, and an earlier heading wins over a later one.
_TEXT_HEADINGS = {
    "player": "Player, Player name, Full name, Athlete, PName, Name, Players, Person name, "
    "Athlete display name, Athlete name, Display name, Name player, Name display, "
    "Player full name, Starters, Reserves",
    "first_name": "First name, Given name, Player first name, FName, First",
    "last_name": "Last name, Family name, Surname, Player last name, LName, Last",
    "team": "Team, Tm, Team abbreviation, Team abbr, Team name, Club, Team tricode, Team abbrev, "
    "Team display name, Team name abbr, Player team name, Player team, Name team, Slug team, "
    "Club name, School, School name, Squad, Franchise, Team code, Player team code, Team ID",
    "id": "Player-additional, Player ID, Person ID, -9999, Athlete ID, ID player, Player code",
    "age": "Age, Player age",
    "born": "Born, Birth date, Date of birth, DOB, Birth year, Birthday",
    "position": "Pos, Position, Positions, Player position, Athlete position abbreviation",
    "season": "Season, Season ID, Season year, Year, Season code, Season name, Year season",
    "stage": "Season type, Game type, Stage, Phase, Season phase, Type season, Season segment, "
    "RS or PO, Type, Segment, Competition, Split",
    "in_playoffs": "Playoffs, Playoff, Is playoff, Is playoffs, Is playoff game, Playoff game, "
    "Postseason, Is postseason",
    "date": "Date, Game date, Date game, MDate, Match date, Game date EST, Game date time, "
    "Game date time EST, Game day, Data",
    "game": "Game ID, ID game, Game code, Match ID, Game number, Game no, Game, Match, Round",
    "opponent": "Opp, Opponent, Opponent team name, Opponent team abbreviation, Opp ID, Opp team, "
    "Opponent name, Opponent team, Matchup, Vs, Against",
}
_FIGURE_HEADINGS = {
    "games": "G, GP, Games, Games played, GM, GMS, GP-GS, Matches, Appearances",
    "minutes": "MP, MIN, MPG, Mins, Minutes, Minutes played, Num minutes, Minute, Min played, "
    "Mins played, Time played, Playing time",
    "seconds": "Seconds, Seconds played, Secs, Secs played",
    "made": "FG, FGM, Field goals made, Field goals",
    "shots": "FGA, Field goals attempted, Field goal attempts",
    "made%": "FG%, Field goal %",
    "twos_made": "2P, 2PM, 2:00 PM, 2:00:00 PM, 14:00, 14:00:00, Field goals made 2",
    "twos": "2PA, FG2A, Field goals attempted 2",
    "twos_made%": "2P%, FG2%",
    # A spreadsheet takes the heading 3PM for three in the afternoon.
    "threes_made": "3P, 3PM, FG3M, FG3, 3FGM, 3PTM, X3P, 3:00 PM, 3:00:00 PM, 15:00, 15:00:00, "
    "Field goals made 3, 3FG-FGA",
    "threes": "3PA, FG3A, 3FGA, 3PTA, X3PA, Field goals attempted 3",
    "threes_made%": "3P%, FG3%, 3FG%, 3PT%, X3P%",
    "free_throws_made": "FT, FTM, Free throws made, Free throws",
    "free_throws": "FTA, Free throws attempted, Free throw attempts",
    "free_throws_made%": "FT%, Free throw %",
    "rebounds": "TRB, REB, RPG, TREB, Rebounds, Total rebounds, Rebound, Rebs, TR, RT, RB, "
    "Rebounds T, REB T, TOT",
    "offensive_rebounds": "ORB, OREB, OR, Offensive rebounds, Rebounds offensive, Off reb, "
    "Off rebounds, Offensive rebound, Rebounds off, REB off, Rebounds O, REB O, ORebs, RO, OFF",
    "defensive_rebounds": "DRB, DREB, DR, Defensive rebounds, Rebounds defensive, Def reb, "
    "Def rebounds, Defensive rebound, Rebounds def, REB def, Rebounds D, REB D, DRebs, RD, DEF",
    "assists": "AST, APG, Assists, Assist, Assistances, ASTS, ASST, AS, A",
    "steals": "STL, SPG, Steals, Steal, STLS, ST",
    "blocks": "BLK, BPG, Blocks, Block, Blocks favour, Blocks favor, Blocks FV, Blocked shots, "
    "BLKS, BS, BL, FV",
    "turnovers": "TOV, TO, TOPG, Turnovers, Turnover, TOS, TOVS, TPG",
    "points": "PTS, Points, PPG, Point, Points scored",
}
_PER_GAME = {"mpg", "rpg", "apg", "spg", "bpg", "topg", "tpg", "ppg"}

TEXTS = frozenset(_TEXT_HEADINGS)
ATTEMPTS = {
    "made": "shots",
    "twos_made": "twos",
    "threes_made": "threes",
    "free_throws_made": "free_throws",
}
# Any name for a kind of shot goes with any word for making or attempting it.
_BY_VALUE = (
    "{n}P, {n}PT, {n}PTS, {n}FG, FG{n}, {n}PFG, {n}PT FG, X{n}P, P{n}, T{n}, {n} point, "
    "{n} points, {n} pointers, {n} point field goals, {word}, {word}s, {word} P, {word} PT, "
    "{word} point, {word} points, {word} pointer, {word} pointers, {word} point field goal, "
    "{word} point field goals"
)
_SHOTS = {
    "made": "FG, Field goal, Field goals",
    "twos_made": _BY_VALUE.format(n=2, word="two"),
    "threes_made": _BY_VALUE.format(n=3, word="three") + ", TP",
    "free_throws_made": "FT, Free throw, Free throws, 1P, 1PT, T1",
}
_MADE = (
    "{0} M, {0} made, Made {0}, {0} makes, {0}, {0} M-A, {0} made-attempted, {0}-{0}A, {0}M-{0}A"
)
_ATTEMPTED = "{0} A, {0} att, {0} attempt, {0} attempts, {0} attempted, Attempted {0}"
_SHARE = "{0} %, % {0}, {0} perc"

# How pandas, R and spreadsheets tell a repeated heading apart. R also turns FG% into "FG.".
_REPEATED = re.compile(r"(\.+\d{0,3}|_[\dxy]| ?\(\d\)|(?<=[A-Za-z]) ?\d)$")
_AVERAGE = re.compile(r"^(?:avg|average|pergame)(.+)|(.+?)(?:pergame|perg|pg|avg|average)$")
_TOTAL = re.compile(r"^(?:totals|total|tot|sum)(.+)|(.+?)(?:totals|total|tot|sum)$")
_ALTERED = 1_000  # added to the rank of a heading that is known only without some part of it


@dataclass(frozen=True)
class Meaning:
    """The column that a heading names. Of several for one column, the lowest `rank` is best."""

    column: str
    rank: int
    is_per_game: bool = False


def plain(heading: str) -> str:
    """A heading without its case, spaces and punctuation."""
    heading = unicodedata.normalize("NFKC", heading[:60]).casefold()
    heading = re.sub(r"percent(age)?|pct", "%", heading)
    return re.sub(r"[^\w%:+]|_", "", re.sub(r"/ ?g(ame)?$", "pergame", heading))


def _known() -> dict[str, Meaning]:
    headings = {c: text.split(", ") for c, text in (_TEXT_HEADINGS | _FIGURE_HEADINGS).items()}
    for made, shots in _SHOTS.items():
        for column, forms in ((made, _MADE), (ATTEMPTS[made], _ATTEMPTED), (f"{made}%", _SHARE)):
            pairs = product(forms.split(", "), shots.split(", "))
            headings[column] += [form.format(shot) for form, shot in pairs]
    known: dict[str, Meaning] = {}
    for column, spellings in headings.items():
        for rank, spelling in enumerate(map(plain, spellings)):
            known.setdefault(spelling, Meaning(column, rank, spelling in _PER_GAME))
    return known


_KNOWN = _known()


@lru_cache(maxsize=4096)
def _meaning_of(heading: str) -> Meaning | None:
    bare = _REPEATED.sub("", heading)
    if not heading.endswith(".") and (known := _look_up(plain(heading))):
        return known
    known = _look_up(plain(bare)) if bare != heading else None
    return known and replace(known, rank=known.rank + 2 * _ALTERED)


def meaning_of(heading: str) -> Meaning | None:
    """None for a heading that is unknown, or of no use here."""
    return _meaning_of(heading[:60])


def _look_up(spelling: str) -> Meaning | None:
    if spelling in _KNOWN:
        return _KNOWN[spelling]
    for affix in (_AVERAGE, _TOTAL):
        found = affix.fullmatch(spelling)
        known = _KNOWN.get(found[1] or found[2]) if found else None
        if known and known.column not in TEXTS:
            return Meaning(known.column, known.rank + _ALTERED, affix is _AVERAGE)
    return None


def usual_headings(column: str) -> list[str]:
    """A column's most usual headings, for messages."""
    return (_TEXT_HEADINGS | _FIGURE_HEADINGS)[column].split(", ")[:2]


def heading(column: str) -> str:
    """A column's usual heading."""
    return usual_headings(column)[0]
