import pytest

from tables import frames


@pytest.fixture
def save(tmp_path):
    def save(content):
        path = tmp_path / f"table{len(list(tmp_path.iterdir()))}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def in_pieces(monkeypatch):
    """From now on, read even a small file as a large one is read."""

    def in_pieces(size):
        monkeypatch.setattr(frames, "LARGE_BYTES", 0)
        monkeypatch.setattr(frames, "PIECE_BYTES", size)
        monkeypatch.setattr(frames, "PIECE_CELLS", size)

    return in_pieces
