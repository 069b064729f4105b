"""Files, folders, globs, compression and S3."""

import bz2
import gzip
import json
import lzma

import boto3
import pyarrow as pa
import pytest
from moto.server import ThreadedMotoServer

from decant.errors import DecantError
from decant.store import tables


def log(content):
    return [{"ts": "2025-03-04", "session_id": content, "role": "user", "content": content}]


def zstd(data):
    return pa.compress(data, "zstd", asbytes=True)


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress, lzma.compress, zstd])
@pytest.mark.parametrize("name", ["a.jsonl", "a.parquet"])
def test_content_tells_container_and_compression(new_home, write, tmp_path, compress, name):
    (tmp_path / "part-0").write_bytes(compress(write(log("Hi"), name).read_bytes()))
    assert new_home().run(tmp_path / "part-0").said() == ["Hi"]


def test_a_glob_is_watched_and_takes_later_files(new_home, write, tmp_path):
    write(log("a"), "day=1/a.jsonl"), write(log("b"), "day=1/b.json"), write(log("c"), "other/c.jsonl")
    home = new_home().run(tmp_path / "day=*" / "*.jsonl")
    write(log("d"), "day=2/d.jsonl")
    assert set(home.run().said()) == {"a", "d"}
    assert not home.run().changed
    assert set(new_home().run(tmp_path / "day=*").said()) == {"a", "b", "d"}
    with pytest.raises(DecantError, match="no log files"):
        home.run(tmp_path / "*.csv")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"# Notes", "not Parquet, JSON or JSON Lines"),
        (b"", "empty"),
        (b"PAR1 cut short", "not a readable Parquet file"),
        (gzip.compress(json.dumps(log("x")).encode())[:-12], "cannot be read"),
        (json.dumps(log("x")).encode("utf-16"), "not UTF-8"),
        (json.dumps(log("x"), indent=1).encode()[:-5], "not valid JSON"),
        (b'{"theme": "dark"}', "not a known log format"),
        (b'{"ts": 1741089600, "role": "user", "content": "x"}', "missing column session_id"),
    ],
)
def test_a_stray_file_is_skipped_in_a_folder_and_refused_by_name(new_home, write, tmp_path, data, cause):
    write(log("Hi"))
    (tmp_path / "stray").write_bytes(data)
    home = new_home().run(tmp_path)
    assert home.said() == ["Hi"]
    assert cause in home.skipped["stray"]
    before = home.home.manifest_file.read_text()
    with pytest.raises(DecantError, match=f"stray: .*{cause}"):
        home.run(write(log("New"), ".new/a.jsonl"), tmp_path / "stray")
    assert home.home.manifest_file.read_text() == before


def test_a_folder_without_a_log_is_refused(new_home, write, tmp_path):
    write({"theme": "dark"}, "settings.json")
    with pytest.raises(DecantError, match=r"no usable log files.*settings\.json"):
        new_home().run(tmp_path)


def test_a_given_format_is_kept_for_later_nights(new_home, write, tmp_path):
    def both(text):
        return [log("As a table")[0] | {"messages": [{"role": "user", "content": text}]}]

    write(both("a"))
    home = new_home().run(tmp_path, log_format="messages")
    write(both("b"))
    assert set(home.run().said()) == {"a", "b"}
    assert set(home.table(tables.RAW_LOGS)["format"]) == {"messages"}


@pytest.fixture
def s3(monkeypatch, tmp_path):
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    for name in ("AWS_PROFILE", "AWS_SESSION_TOKEN", "AWS_ENDPOINT_URL_S3"):
        monkeypatch.delenv(name, raising=False)
    for name, value in {
        "AWS_ENDPOINT_URL": "http://{}:{}".format(*server.get_host_and_port()),
        "AWS_ACCESS_KEY_ID": "dummy",
        "AWS_SECRET_ACCESS_KEY": "dummy",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": str(tmp_path / "none"),
        "AWS_SHARED_CREDENTIALS_FILE": str(tmp_path / "none"),
    }.items():
        monkeypatch.setenv(name, value)
    yield boto3.Session().client("s3")
    server.stop()


def test_s3_prefixes_objects_and_globs(s3, new_home, write):
    s3.create_bucket(Bucket="logs")
    s3.put_object(Bucket="logs", Key="app/day=1/a.parquet", Body=write(log("a"), "a.parquet").read_bytes())
    s3.put_object(Bucket="logs", Key="apple/c.jsonl", Body=write(log("c")).read_bytes())
    home = new_home().run("s3://logs/app/")
    assert not home.run().changed
    s3.put_object(Bucket="logs", Key="app/day=2/b.jsonl.gz", Body=gzip.compress(write(log("b")).read_bytes()))
    assert set(home.run().said()) == {"a", "b"}
    assert new_home().run("s3://logs/app/*/*.gz").said() == ["b"]
    assert new_home().run("s3://logs/apple/c.jsonl").said() == ["c"]
    with pytest.raises(DecantError, match="s3://absent/app: "):
        new_home().run("s3://absent/app")
