"""The server's part in a game: it prompts whoever is asked, and plays where no person does."""

import logging

from hexhoops.coaches.levels import LEVELS
from hexhoops.engine.actions import Action
from hexhoops.errors import HexHoopsError
from hexhoops.play import dice
from hexhoops.server.rooms.changes import moves, timers
from hexhoops.server.rooms.changes.state import RoomState
from hexhoops.server.rooms.room import Room
from hexhoops.server.rooms.services import Services
from hexhoops.server.workers import jobs

# The server that stored a change plays what follows it. Others wait this long, in case it died.
HANDOVER_SECONDS = 2


class Runner:
    """Changes its room as a route does, for a computer coach, a standing order or a timer."""

    def __init__(self, room: Room, services: Services) -> None:
        self._room = room
        self._services = services

    async def run(self) -> None:
        """Until it is cancelled, which also stops the job that it waits for."""
        room, publisher = self._room, self._room.publisher
        while not room.closed:
            publisher.news.clear()
            state = room.state
            if state.people:
                self._services.pacing.note_play()
            try:
                if self.has_to_play():
                    await self._play_for_them(state)
                elif publisher.asked and not publisher.problem:
                    await self._prompt(state)
            except Exception as error:
                if not isinstance(error, HexHoopsError):
                    logging.getLogger(__name__).exception("game %s cannot go on", state.id)
                if room.state.revision == state.revision:
                    publisher.report(error)
            await publisher.news.wait()

    def has_to_play(self) -> bool:
        """Whether the turn is no person's, or their time has run out."""
        room, due = self._room, timers.due(self._room.state)
        if due is None or room.publisher.problem:
            return False
        waits = room.changed_elsewhere and not room.state.asked
        return self._services.clock.now() >= due + (HANDOVER_SECONDS if waits else 0)

    async def _prompt(self, state: RoomState) -> None:
        publisher, workers = self._room.publisher, self._services.prompts
        prompts: dict[bool, str] = {}  # in each form
        for listener in publisher.sockets:
            is_asked = publisher.asked in state.seats_of(listener.visitor)
            if not is_asked or listener.prompted == state.revision:
                continue
            if (compact := listener.compact) not in prompts:
                prompts[compact] = await workers.run(
                    listener.visitor.account,
                    jobs.question,
                    state.revision,
                    state.match.state,
                    compact,
                )
            if self._room.state is not state:
                return  # the change has set `news`, so this starts again
            listener.prompted = state.revision
            publisher.sockets.send(listener, prompts[compact])

    async def _play_for_them(self, state: RoomState) -> None:
        actions = await self._their_lines(state)
        # An undo, a choice at the last moment or another server may have come in between.
        await self._room.change(
            lambda now: moves.play_for_them(now, actions) if now.revision == state.revision else now
        )

    async def _their_lines(self, state: RoomState) -> list[Action]:
        services, account, position = self._services, self._room.account, state.match.state
        if coach := state.computer:
            if coach not in services.opponents:
                raise HexHoopsError(
                    f'The coach "{coach}" is not on offer. Start the server with its --coach.'
                )
            if not state.people:
                await services.pacing.give_way(account)
            built_in = services.turns if state.people else services.unattended
            workers = built_in if coach in LEVELS else services.bots
            # At a table with real dice there is no secret.
            seed = dice.coach_seed(state.match.secret or dice.new_secret(state.id))
            if coach not in LEVELS:
                seed += state.match.length  # a new bot plays each turn, and would repeat itself
                # Queued by game, so that a bot that hangs holds up none of the visitor's others.
                account = account._replace(name=f"{account.name} {state.id}")
            spec, seconds = services.opponents[coach], services.limits.decision_seconds
            return await workers.run(account, jobs.coach_turn, spec, seed, position, seconds)
        if drive := state.drive:
            return [drive]
        return await services.prompts.run(account, jobs.suggested_lines, position)
