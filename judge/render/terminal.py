"""The narration on a terminal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from judge.record import Record, Ruling, Table, say
from judge.render import advice, explanation, position
from judge.render.catalogue import Catalogue
from judge.render.page import Draft
from judge.render.story import HEADLINES, LOOPS, Beat, Heading, Line, Stack, story

STYLES = {
    **dict.fromkeys(HEADLINES - {"stacked"}, "bold"),
    **dict.fromkeys(("priority", "pass", "quiet"), "dim"),
    **dict.fromkeys(LOOPS, "bold blue"),
    "trigger": "magenta",
    "note": "cyan",
    "edition": "blue",
    "assumption": "yellow",
    "mismatch": "bold red",
    "backup": "bold yellow",
}
FRAMES = {"note": "view.note", "edition": "view.other_edition", "assumption": "view.assumed"}
MARKS = {
    "legal": ("✓", "green"),
    "upheld": ("✓", "green"),
    "illegal": ("✗", "red"),
    "rejected": ("✗", "red"),
    "undecided": ("?", "yellow"),
}
OUTCOME_STYLES = {"clean": "bold green", "flagged": "bold red", "undecided": "bold yellow"}


class Terminal:
    def __init__(self, page: Draft, words: Catalogue) -> None:
        self.page, self.words = page, words

    def run(self, record: Record, verbose: bool = False) -> None:
        page, words = self.page, self.words
        page.write(words.text(record.title or record.file), "bold underline")
        if record.about:
            page.write(words.text(record.about))
        if record.start:
            self.table(record.start, "view.start")
        self.beats(story(record.events, verbose))
        if record.end:
            self.table(record.end, "view.end")
        for each in record.explanations:
            explanation.write(each, page, words)
        self.summary(record)
        page.flush()

    def brief(self, record: Record) -> None:
        """The rulings alone, and whatever else decides the outcome."""
        page, words = self.page, self.words
        page.write(words.text(record.title or record.file), "bold underline")
        for ruling in record.rulings:
            if ruling.verdict in ("legal", "upheld") and not ruling.advice:
                self.verdict(ruling)
            else:
                self.ruling(ruling)
        for message in record.messages("mismatch"):
            page.write(words.sentence(message), "bold red", 2, "✗ ", "bold red")
        page.write(words.text(say(f"view.{record.outcome}")), OUTCOME_STYLES[record.outcome], 2)
        if (problem := record.problem) and all(each.verdict != "undecided" for each in record.rulings):
            page.write(words.sentence(problem.cause), indent=2)
        page.flush()

    def beats(self, beats: Iterable[Beat]) -> None:
        for beat in beats:
            if isinstance(beat, Heading):
                self.page.gap()
                self.page.write(self.words.text(beat.message), "bold reverse")
            elif isinstance(beat, Line):
                self._line(beat)
            elif isinstance(beat, Stack):
                self.stack(beat)
            else:
                self.ruling(beat)

    def _line(self, line: Line) -> None:
        text = self.words.sentence(line.message)
        if line.kind in FRAMES:
            text = self.words.text(say(FRAMES[line.kind], text=text))
        if line.rules:
            text += " " + self.words.text(say("view.rules", rules=line.rules))
        if line.message.key == "view.quiet" or line.kind == "note":
            self.page.gap()
        lead = "✗ " if line.kind == "mismatch" else ""
        indent = 4 if line.nested else 0 if line.message.key == "view.quiet" else 2
        self.page.write(text, STYLES.get(line.kind, ""), indent, lead, "red")
        if line.kind == "note":
            self.page.gap()

    def stack(self, stack: Stack) -> None:
        page, words = self.page, self.words
        inner = min(page.width, 80) - 6
        title = f" {words.text(say('view.stack'))} "
        page.row(("  ┌" + title.ljust(inner + 2, "─") + "┐", "blue"))
        for item in stack.shown:
            text = words.sentence(item.label) + (f" → {words.text(item.targets)}" if item.targets else "")
            owner = words.text(item.controller)[: inner // 3]
            for place, line in enumerate(page.wrap(text, inner - len(owner) - 4)):
                line = f"  {line}".ljust(inner) if place else line.ljust(inner - len(owner)) + owner
                page.row(("  │ ", "blue"), (line, ""), (" │", "blue"))
        if stack.rest:
            page.row(("  │ ", "blue"), (words.text(stack.rest).ljust(inner), "dim"), (" │", "blue"))
        holder = f" {words.text(stack.priority)[: inner - 2]} " if stack.priority else ""
        page.row(("  └" + "─" * (inner + 1 - len(holder)), "blue"), (holder, "bold"), ("─┘", "blue"))

    def ruling(self, ruling: Ruling) -> None:
        page, words = self.page, self.words
        page.gap()
        self.verdict(ruling)
        reason = words.sentence(ruling.reason)
        if ruling.rules:
            reason += " " + words.text(say("view.rule_list", rules=ruling.rules))
        page.write(reason, indent=4)
        for opening in filter(None, (ruling.earlier, ruling.later)):
            page.write(words.text(opening.message), indent=4)
        if ruling.evidence:
            page.write(words.text(say("moment.because")), indent=4)
        for event in ruling.evidence:
            page.write(words.sentence(event.message), indent=4, lead="- ")
        for number, text in ruling.quotes.items():
            page.write(words.text(say("rulebook.quote", number=number, text=text)), "dim", 4)
        for note in ruling.quote_notes.values():
            page.write(words.text(note), "dim", 4)
        for paragraph in advice.paragraphs(ruling.advice):
            page.write(words.text(paragraph), "yellow", 4)
        page.gap()

    def verdict(self, ruling: Ruling, annotated: bool = False) -> None:
        words = self.words
        mark, color = MARKS[ruling.verdict]
        verdict = words.text(say(f"verdict.{ruling.verdict}")).upper()
        line = words.text(say("view.line", line=ruling.line))
        text = f"{verdict} · {line} · {words.sentence(ruling.attempt)}."
        if ruling.annotation == ruling.verdict and ruling.flagged:
            uncited = ruling.uncited(ruling.annotated_rules)
            text += f" [{words.text(say('view.rule_not_cited', rules=uncited))}]"
        elif ruling.annotation and ruling.flagged:
            text += f" [{words.text(say('view.not_as_annotated', verdict=ruling.annotation))}]"
        elif ruling.annotation and annotated:
            text += f" [{words.text(say('view.as_annotated'))}]"
        self.page.write(text, f"bold {color}", 2, f"{mark} ", f"bold {color}")

    def table(self, table: Table, key: str) -> None:
        page, words = self.page, self.words
        page.gap()
        page.write(words.text(say(key)), "bold")
        for player in table.players:
            page.write(
                position.standing(player, words),
                indent=2,
                lead=f"{words.text(player.name)} · ",
                lead_style="bold",
            )
            zones = position.zones(player, words)
            for zone, text in zones.items():
                page.write(text, indent=4, lead=zone.ljust(max(map(len, zones)) + 2), lead_style="dim")
        if table.stack:
            self.stack(Stack(table.stack))

    def summary(self, record: Record) -> None:
        page, words = self.page, self.words
        page.gap()
        page.write(words.text(say("view.summary")), "bold")
        tally = Counter(ruling.verdict for ruling in record.rulings)
        counts = [
            words.text(say("view.tally", count=count, verdict=verdict)) for verdict, count in tally.items()
        ]
        page.write(", ".join(counts) + "." if counts else words.text(say("view.no_rulings")), indent=2)
        for ruling in record.rulings:
            if ruling.verdict not in ("legal", "upheld") or ruling.flagged:
                self.verdict(ruling, annotated=True)
        for message in record.messages("mismatch"):
            page.write(words.sentence(message), "bold red", 2, "✗ ", "bold red")
        for kind, key in (("assumption", "view.assumptions"), ("warning", "view.warnings")):
            if messages := record.messages(kind):
                page.write(words.text(say(key)), "yellow", 2)
                for message in messages:
                    page.write(words.sentence(message), indent=4, lead="- ")
        page.write(words.text(say(f"view.{record.outcome}")), OUTCOME_STYLES[record.outcome], 2)
        if problem := record.problem:
            page.write(
                " ".join(words.sentence(each) for each in (problem.cause, problem.fix) if each), indent=2
            )

    def invalid(self, record: Record, source_line: str | None = None) -> None:
        """Where the fault is, the line itself, what is wrong and how to mend it."""
        page, words, problem = self.page, self.words, record.problem
        assert problem
        lead = words.text(say("replay.labelled", label=say("view.invalid"), text=""))
        page.write(words.sentence(problem.cause), "bold", lead=lead, lead_style="bold red")
        page.row(
            ("  --> ", "blue"), (words.text(record.file) + (f":{problem.line}" if problem.line else ""), "")
        )
        if source_line:
            page.row((f"{problem.line:>5} | ", "blue"), (words.text(source_line)[: page.width - 8], ""))
        if problem.fix:
            page.write(words.text(say("view.fix", text=words.sentence(problem.fix))), indent=2)
        page.flush()
