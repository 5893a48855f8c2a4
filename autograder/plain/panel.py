"""Check results as text and as HTML, for the test cell, formgrader and the feedback page alike."""

import html
import re
from collections.abc import Sequence

from autograder.plain.results import CheckResult, Outcome

# Inline, since notebook front ends drop style sheets; translucent, so that dark themes work.
_ROW = "border-left:3px solid {colour};padding:.35em .8em;margin:.35em 0;text-align:left;line-height:1.5"
_CODE = (
    "margin:.15em 0;padding:.4em .6em;max-height:14em;overflow:auto;white-space:pre-wrap;"
    "overflow-wrap:anywhere;border-radius:4px;background:rgba(127,127,127,.11);flex:1;min-width:0"
)
_HINT = "margin:.45em 0;padding:.5em .7em;border-radius:4px;background:rgba(240,180,40,.17)"
_PICTURE = "display:block;max-width:100%;margin:.5em auto;border-radius:4px"


def as_html(checks: Sequence[CheckResult]) -> str:
    rows = []
    for check, hint in zip(checks, _hints(checks), strict=True):
        mark, colour = _mark(check.outcome)
        earned = check.worth if check.outcome is Outcome.PASSED else 0
        points = f"{'?' if check.outcome.is_pending else show_points(earned)} / {show_points(check.worth)}"
        rows += [
            f'<div style="{_ROW.format(colour=colour)}">',
            f'<span style="float:right;opacity:.75">{points}</span>' * (check.worth > 0),
            f'<b style="color:{colour}">{mark}</b> <b>{prose_as_html(check.title)}</b>',
            f' <span style="opacity:.75">· {check.outcome}</span>',
            f'<div style="white-space:pre-line">{prose_as_html(check.message)}</div>' * bool(check.message),
            f'<div style="{_HINT}"><b>Hint.</b> {prose_as_html(hint)}</div>' * bool(hint),
            *(
                '<div style="display:flex;align-items:baseline">'
                f'<span style="width:5.2em;opacity:.75">{label}</span>'
                f'<pre style="{_CODE}">{html.escape(text)}</pre></div>'
                for label, text in _evidence(check)
            ),
            f'<img alt="Your result beside the expected one" style="{_PICTURE}" '
            f'src="data:image/png;base64,{html.escape(check.picture)}">' * bool(check.picture),
            "</div>",
        ]
    return "".join(rows)


def as_text(checks: Sequence[CheckResult]) -> str:
    lines = []
    for check, hint in zip(checks, _hints(checks), strict=True):
        lines.append(f"{_mark(check.outcome)[0]} {check.title}: {check.outcome}. {check.message}".rstrip())
        lines += [f"    {label}: {text}" for label, text in [*_evidence(check), ("Hint", hint)] if text]
    return "\n".join(lines)


def show_points(points: float) -> str:
    return f"{round(points, 2):g}"


def _hints(checks: Sequence[CheckResult]) -> list[str]:
    hints = [check.hint for check in checks]
    return [
        "The same cause as above." if hint and hint in hints[:i] else hint for i, hint in enumerate(hints)
    ]


def _mark(outcome: Outcome) -> tuple[str, str]:
    if outcome is Outcome.PASSED:
        return "✓", "#1f9254"
    is_open = outcome.is_pending or outcome in (Outcome.BLOCKED, Outcome.UNANSWERED)
    return ("○", "#85898f") if is_open else ("✗", "#d6453d")


def _evidence(check: CheckResult) -> list[tuple[str, str]]:
    rows = ("Input", check.call), ("Got", check.got), ("Expected", check.expected)
    return [(label, text) for label, text in rows if text]


def prose_as_html(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(text))
