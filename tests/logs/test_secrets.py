import json

import polars as pl
import pytest

from decant.logs.secrets import masked

BODY = "a1B2c3D4e5" * 4  # keys are put together here, so that no scanner takes this file for a leak


def mask(text):
    return masked(pl.Series([text]))[0]


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        ("Use {} for now.", f"sk-ant-api03-{BODY}"),
        ("Use {} for now.", f"sk-{BODY}"),
        ("export X={}", f"ghp_{BODY[:36]}"),
        ("({})", "AKIA" + "IOSFODNN7EXAMPLE"),
        ("{}", f"SG.{BODY[:22]}.{BODY}abc"),
        ("{}", f"123456789:{BODY[:35]}"),
        ("Got {} back", f"eyJ{BODY}.eyJ{BODY}.{BODY}"),
        ("Key:\n{}\nThanks", f"-----BEGIN RSA PRIVATE KEY-----\n{BODY}\n-----END RSA PRIVATE KEY-----"),
        ("AWS_SECRET_ACCESS_KEY={}", f"{BODY[:20]}/{BODY[:19]}"),
        ("-H 'Authorization: Bearer {}'", BODY),
        ("Authorization: Basic {}", "YW5hOmh1bnRlcjI="),
        ("postgres://ana:{}@db/shop", "p@ss"),
        ("curl -u ana:{} host", "hunter"),
        ("mysql -u ana -p{} shop", "hunter"),
        ("login --password {} --now", "letmein"),
        ("DB_PASSWORD={} make", "letmein"),
        ("password: {}", "letmein"),
        ("My password is {}.", "swordfish"),
        ("The password for the staging db is {}, ok?", "Tr0ub4dor&3"),
        ("I changed my password to {}", "hunter2!"),
        ('The passphrase is "{}"', "correct horse battery"),
        ("The API key is {}.", BODY),
        ("My PIN is {}.", "4821"),
        ("Card {}, exp 04/27", "4111 1111 1111 1111"),
        ("Card {}.", "4242424242424242"),
        ("Amex {}", "3782-822463-10005"),
    ],
)
def test_secrets_are_masked(template, secret):
    assert mask(template.format(secret)) == template.format("[secret]")


@pytest.mark.parametrize(
    "text",
    [
        "The token is valid for 15 minutes, and max_tokens=4096.",
        "My password is expired. Send a password reset link.",
        "The password is stored in Vault. Keep passwords out of logs.",
        "The password is in 1Password.",
        'password = os.environ["DB_PASSWORD"], TOKEN=$CI_TOKEN',
        "Tracking number 4111111111111112, order 1741089600000000, pi is 3.4111111111111111",
        "We use task-management-dashboard-service-v2 and sk-learn. Pin Node to 2024.",
        '{"prompt": "Enter password:", "password": null, "token_count": 12345678}',
    ],
)
def test_ordinary_text_is_left_alone(text):
    assert mask(text) == text


def test_json_stays_json():
    inner = json.dumps({"password": "a b", "pin": 1234})
    record = {
        "password": 'it"s',
        "card": 4242424242424242,
        "cvv": 123,
        "out": f"key:\nsk-{BODY}",
        "body": inner,
    }
    found = json.loads(mask(json.dumps(record)))
    assert json.loads(found.pop("body")) == {"password": "[secret]", "pin": "[secret]"}
    assert found == dict.fromkeys(("password", "card", "cvv"), "[secret]") | {"out": "key:\n[secret]"}


def test_no_secret_reaches_the_archive(read):
    arguments = {"url": "https://example.com", "api_key": BODY}
    row = {
        "ts": "2025-03-04",
        "session_id": "s",
        "role": "tool",
        "content": f"ghp_{BODY}",
        "tool_args": arguments,
    }
    assert read([row]).calls() == [(None, arguments | {"api_key": "[secret]"}, "[secret]", None)]
