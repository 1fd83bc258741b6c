"""Rows of text, whatever file they came from, and how many of them are read."""

from msgspec import Struct

from school.rosters.problems import RosterError

MOST_BYTES = 5 * 1024 * 1024
MOST_ROWS = 10_000
MOST_LINES = 100_000  # with the empty ones, which spreadsheets leave by the thousand
MOST_COLUMNS = 500


class Row(Struct, frozen=True):
    line: int
    cells: tuple[str, ...]

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """The cells that hold something."""
        return [cell for cell in self.cells if cell.strip()]

    def __repr__(self) -> str:
        # Cells can hold birth dates and passwords, which must not reach a log.
        return f"Row(line={self.line}, {len(self.cells)} cells)"


class Table(Struct, frozen=True):
    """The rows that are not empty."""

    rows: list[Row]
    sheet: str | None = None

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def check_size(data: bytes) -> None:
    if len(data) > MOST_BYTES:
        raise RosterError(
            f"The file is larger than {MOST_BYTES // 1024**2} MB. "
            "Remove the columns that are not needed, or split it up."
        )


def too_many_rows(line: int) -> RosterError:
    return RosterError(f"Line {line:,} is past the limit of {MOST_ROWS:,} rows. Split the list up.")


def too_many_columns(line: int) -> RosterError:
    return RosterError(
        f"Line {line:,} has more than {MOST_COLUMNS} columns. Remove those that are not needed."
    )
