"""A chat with memory, on the plain `openai` client.

    export OPENAI_API_KEY=...   # and OPENAI_BASE_URL for another server
    python examples/openai_chat.py MODEL --user ana

Say "I am allergic to peanuts", quit, run `decant run`, start again and ask for a snack.
"""

import argparse
import sys
from typing import Any

from openai import OpenAI

from decant import Logger, Memory


def main() -> None:
    parser = argparse.ArgumentParser(description="A chat with memory. End it with Ctrl-D.")
    parser.add_argument("model")
    parser.add_argument("--user", default="me")
    parser.add_argument("--project")
    parser.add_argument("--home")
    args = parser.parse_args()

    client, memory = OpenAI(), Memory(args.home)
    log = Logger(args.home, user=args.user, project=args.project)
    turns: list[Any] = []
    for question in filter(None, map(str.strip, sys.stdin)):
        system = "You are a helpful assistant."
        if memory.is_published:  # not before the first `decant run`
            recalled = memory.recall(question, user=args.user, project=args.project, session=log.session)
            system += f"\n\n{recalled.prompt()}"
        log.user(question)
        turns.append({"role": "user", "content": question})
        completion = client.chat.completions.create(
            model=args.model, messages=[{"role": "system", "content": system}, *turns]
        )
        reply = completion.choices[0].message
        log.messages([reply])
        turns.append({"role": "assistant", "content": reply.content})
        print(reply.content, flush=True)


if __name__ == "__main__":
    main()
