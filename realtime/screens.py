"""Keeps every connected page equal to its views, rendering and framing each change once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from msgspec.structs import replace

from games.contract import Audience, Feed, View, Viewer, Views
from realtime.connection import Connection
from realtime.messages import Message

Renderer = Callable[[View], str]


@dataclass(eq=False)
class _Fragment:
    """One view's HTML, rendered when somebody first needs it. No view empties the region."""

    region: str
    render: Renderer
    view: View | None = None
    previous_view: View | None = None

    @cached_property
    def whole(self) -> str:
        return self._wrap("innerMorph", "" if self.view is None else self.render(self.view))

    @cached_property
    def since_previous(self) -> str:
        old, new = self.previous_view, self.view
        if isinstance(old, Feed) and isinstance(new, Feed) and old.entries:
            ids = [entry.id for entry in new.entries]
            if old.entries[-1].id in ids:
                kept = ids.index(old.entries[-1].id) + 1
                past = old.entries[-kept:] if new.forgets else old.entries
                if new.entries[:kept] == past and kept < len(ids):
                    added = replace(new, entries=new.entries[kept:])
                    return self._wrap("beforeend", self.render(added))
        return self.whole

    def after(self, shown: "_Fragment | None") -> str:
        return self.since_previous if shown and shown.view is self.previous_view else self.whole

    def _wrap(self, swap: str, html: str) -> str:
        return f'<div id="region-{self.region}" hx-swap-oob="{swap}">{html}</div>'


@dataclass
class _Screen:
    """The connections of one viewer, which all show the same. Spectators share one."""

    connections: dict[Connection, None] = field(default_factory=dict)  # the oldest first
    audiences: tuple[Audience, ...] = ()
    shown: dict[str, _Fragment] = field(default_factory=dict)


_NOBODY: Audience = object()


class Screens:
    def __init__(self, render: Renderer) -> None:
        self._render = render
        self._screens: dict[Viewer, _Screen] = {}
        self._fragments: dict[str, dict[Audience, _Fragment]] = {}
        self.connections: set[Connection] = set()

    def __contains__(self, viewer: Viewer) -> bool:
        return viewer in self._screens

    def add(self, connection: Connection) -> None:
        """A viewer's first connection gets its whole page from the next `refresh`."""
        screen = self._screens.setdefault(connection.viewer, _Screen())
        screen.connections[connection] = None
        self.connections.add(connection)
        if screen.shown:
            connection.send(Message("".join(each.whole for each in screen.shown.values())))

    def remove(self, connection: Connection) -> None:
        self.connections.remove(connection)
        screen = self._screens[connection.viewer]
        del screen.connections[connection]
        if not screen.connections:
            del self._screens[connection.viewer]

    def viewers(self) -> list[Viewer]:
        return list(self._screens)

    def connections_of(self, viewer: Viewer) -> list[Connection]:
        return list(self._screens[viewer].connections)

    def broadcast(self, message: Message) -> None:
        _send(self.connections, message)

    def refresh(self, views: Views, audiences_of: Callable[[Viewer], tuple[Audience, ...]]) -> None:
        renewed = {region: self._renew(region, each) for region, each in views.items()}
        changed = {r: each for r, each in renewed.items() if each != self._fragments.get(r)}
        self._fragments = renewed
        messages: dict[tuple[str, ...], Message] = {}
        for viewer, screen in self._screens.items():
            audiences = (*audiences_of(viewer), _NOBODY)
            regions = changed if audiences == screen.audiences else renewed
            screen.audiences = audiences
            if changes := _catch_up(screen, regions):
                if changes not in messages:
                    messages[changes] = Message("".join(changes))
                _send(screen.connections, messages[changes])

    def _renew(self, region: str, views: dict[Audience, View]) -> dict[Audience, _Fragment]:
        """An unchanged view keeps its fragment, so from here on identity means equality."""
        old = self._fragments.get(region) or {_NOBODY: _Fragment(region, self._render)}
        new = {_NOBODY: old[_NOBODY]}
        for audience, view in views.items():
            last = old.get(audience)
            if last and last.view == view:
                new[audience] = last
            else:
                new[audience] = _Fragment(region, self._render, view, last.view if last else None)
        return new


def _catch_up(screen: _Screen, regions: dict[str, dict[Audience, _Fragment]]) -> tuple[str, ...]:
    changes = []
    for region, fragments in regions.items():
        fragment = next(fragments[each] for each in screen.audiences if each in fragments)
        shown = screen.shown.get(region)
        if fragment is not shown:
            changes.append(fragment.after(shown))
            screen.shown[region] = fragment
    return tuple(changes)


def _send(connections: Iterable[Connection], message: Message) -> None:
    for connection in connections:
        connection.write(message[connection.framing])
