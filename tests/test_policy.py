import pytest

from decant import DecantError
from decant.policy import load_policy


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"memebers = []", "memebers: unknown key"),
        (b"[ttl]\nbelief_day = 3", "ttl.belief_day: unknown key"),
        (b"[ttl]\nbelief_days = 0", "ttl.belief_days"),
        (b'members = "*"', "members: Input should be a valid list"),
        (b'[tools.kinds]\nx = "reed"', "tools.kinds.x"),
        (b'[models]\nembedder = "./mine"', "absolute path"),
        (b"owner = lead", "line 1"),
        ('owner = "lead"'.encode("utf-16"), "UTF-8"),
    ],
)
def test_a_fault_names_the_file_and_the_cause(tmp_path, saved, cause):
    (tmp_path / "p.toml").write_bytes(saved)
    with pytest.raises(DecantError) as raised:
        load_policy(tmp_path / "p.toml")
    assert "p.toml" in str(raised.value) and cause in str(raised.value)


def test_saved_on_windows(tmp_path):
    (tmp_path / "p.toml").write_bytes(b'\xef\xbb\xbfowner = "lead"\r\n[ttl]\r\nbelief_days = 9\r\n')
    policy = load_policy(tmp_path / "p.toml")
    assert (policy.owner, policy.ttl.belief_days) == ("lead", 9)
