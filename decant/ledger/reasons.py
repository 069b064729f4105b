"""Why each of the ledger's rules fires. The gate's own rules carry their reasons with them."""

from decant.gate.rules import RULES

LEDGER_RULES = {
    "second_source": "A second independent source, or a trusted principal, bore it out.",
    "reconfirmed": "It was stated or measured again.",
    "runbook_proven": "The steps have worked in two conversations.",
    "replaced": "A later claim of equal or higher authority contradicts it.",
    "retracted": "A later statement withdrew it.",
    "outranked": "It contradicts an item of higher authority.",
    "unclear_conflict": "It may contradict another item, and neither plainly replaces the other.",
    "outdated_by_write": "A later write touched its record.",
    "approved": "A reviewer approved it.",
    "reviewer_reconfirmed": "A reviewer checked that it still holds.",
    "kept_by_reviewer": "A reviewer kept it in a conflict.",
    "overruled": "A reviewer chose a later item over it.",
    "rejected": "A reviewer rejected it.",
    "doubt_lifted": "A reviewer ruled against the item that had put it in doubt.",
}
REASONS = {rule.name: rule.why for rule in RULES} | LEDGER_RULES
