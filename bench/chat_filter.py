"""Measures the chat filter, for docs/operating.md: .venv/bin/python -m bench.chat_filter"""

import tomllib
from pathlib import Path

from school.chat_filter import is_clean


def main() -> None:
    kinds = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    for kind, messages in kinds.items():
        blocked = [message for message in messages if not is_clean(message)]
        mistakes = blocked if kind == "innocent" else [m for m in messages if m not in blocked]
        print(f"{kind}: {len(blocked)} of {len(messages)} blocked. Wrong: {'; '.join(mistakes)}")


if __name__ == "__main__":
    main()
