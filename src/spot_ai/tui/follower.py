"""Keeps a review up with its files and with the rulings of other processes."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from spot_ai.model.errors import SpotError
from spot_ai.tui.desk import Desk
from spot_ai.tui.state.watcher import Watcher

if TYPE_CHECKING:
    from spot_ai.audit.session import Session

LOOK_EVERY = 0.2


class Follower:
    def __init__(self, desk: Desk, troubled: Callable[[str], None]) -> None:
        """`troubled` is told why the review is out of date, or an empty line when it no longer is."""
        self._desk = desk
        self._troubled = troubled
        self._files, self._ledger = Watcher(), Watcher()

    async def read(self) -> None:
        """Analyse the files as they are now. Raises SpotError."""

        def run(session: "Session") -> None:
            started = time.time_ns()
            session.run(self._desk.progress)
            self._files.watch(session.watched_paths(), started)
            self._ledger.watch(session.ledger_paths(), started)

        await self._desk.call(run, "Analysing")
        self._troubled("")

    async def look(self) -> None:
        if self._desk.doing:
            return
        try:
            if self._files.changed():
                await self.read()
            elif self._ledger.changed():
                await self._desk.call(lambda session: session.refresh(), "Reading the ledger")
        except SpotError as error:
            self._troubled(str(error))
