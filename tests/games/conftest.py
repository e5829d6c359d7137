import pytest

from foible.games import Filters, Tally, read_games


@pytest.fixture
def read(tmp_path):
    """Reads PGN text through a file, with filters as a user types them. Gives the games and the tally."""

    def read(text, *, bullet=True, **filters):
        path = tmp_path / "games.pgn"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        tally = Tally()
        games = list(read_games([path], Filters.parse(**filters), bullet=bullet, tally=tally))
        assert tally.read == tally.used + tally.skipped.total()
        return games, tally

    return read
