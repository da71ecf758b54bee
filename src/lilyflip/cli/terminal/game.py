"""The game in a terminal: reads a move or a command, and shows what follows."""

import unicodedata
from collections.abc import Callable, Sequence

from lilyflip import kernel
from lilyflip.cli.terminal.board import draw_board, marks_for
from lilyflip.cli.terminal.panel import draw_panel
from lilyflip.cli.terminal.saving import cause_of, free_name, save_game
from lilyflip.cli.terminal.screen import Screen
from lilyflip.coach.commentary import turns
from lilyflip.coach.commentary.illegal import explain_illegal
from lilyflip.coach.hints.advice import Advice, advise
from lilyflip.errors import NotationError, ReversiError, message_of, quoted
from lilyflip.language import Message, Voice
from lilyflip.language.languages import ENGLISH
from lilyflip.opponents.creatures import Creature
from lilyflip.opponents.ladder import LADDER, opponent_named
from lilyflip.play import SeatedGame
from lilyflip.rules import Game, Position, Square

# Long enough to see one's own flips, and after a pass to read why Hop goes again.
_THINKING_SECONDS = 0.9
_AFTER_PASS_SECONDS = 2.5
_RECAP_LINES = 4
# The catalogue takes no longer argument.
_LONGEST_NAME = 2000

_COMMANDS = {
    "move": "d3",
    "hint": "hint",
    "undo": "undo",
    "level": "level NAME",
    "save": "save [FILE]",
    "new": "new",
    "quit": "quit",
}
_LEVELS = ", ".join(LADDER)


class TerminalGame:
    def __init__(self, seated: SeatedGame, screen: Screen, language: str = ENGLISH) -> None:
        self._seated, self._settings, self._screen = seated, seated.settings, screen
        self._language = language
        self._earlier_games: list[str] = []
        self._taught: dict[Position, str | None] = {}
        """The idea of each hint, kept under its position so that an undo needs no tidying."""
        self._leaving = False

    @property
    def _game(self) -> Game:
        return self._seated.game

    @property
    def _voice(self) -> Voice:
        level = self._settings.level
        creature = level if isinstance(level, Creature) else None
        return Voice(self._screen.look, self._settings.hop, self._language).coaching_against(creature)

    def run(self) -> None:
        """Play until the person leaves. However that happens, the moves are printed."""
        try:
            with self._screen.taken_over():
                # The game's own screen hides what was said as the command started.
                unseen = kernel.SHORTFALL if self._screen.in_place else None
                self._carry_on(*([self._voice.text(unseen)] if unseen else []))
                while not self._leaving:
                    self._obey(self._screen.ask(self._prompt()))
        except EOFError:
            pass
        finally:
            self._screen.say("")
            for transcript in self._earlier_games:
                self._screen.say(self._words("transcript.earlier", moves=transcript))
            moves = self._game.transcript()
            self._screen.say(self._words("transcript" if moves else "transcript.empty", moves=moves))

    def _obey(self, line: str) -> None:
        word, *rest = line.split(maxsplit=1) or [""]
        # A Japanese keyboard types wide letters.
        word, line = (unicodedata.normalize("NFKC", each) for each in (word, line))
        with_argument: dict[str, Callable[[str], None]] = {"level": self._set_level, "save": self._save}
        alone: dict[str, Callable[[], None]] = {
            **dict.fromkeys(("hint", "h", "teach me"), self._hint),
            **dict.fromkeys(("undo", "u"), self._undo),
            **dict.fromkeys(("quit", "q", "exit"), self._quit),
            **dict.fromkeys(("help", "?"), self._help),
            "new": self._start_again,
            "pass": lambda: self._show(self._words("pass")),
            "": lambda: self._show(self._remark()),
        }
        try:
            if word.lower() in with_argument:
                with_argument[word.lower()]("".join(rest))
            elif line.lower() in alone:
                alone[line.lower()]()
            else:
                self._move(line)
        except ReversiError as error:
            self._show(self._words("sorry", cause=message_of(error)))

    def _move(self, line: str) -> None:
        try:
            square = Square.parse("".join(line.split()))
        except NotationError:
            raise NotationError(Message("terminal.unknown", text=quoted(line))) from None
        if objection := explain_illegal(self._game.position, square):
            self._show(self._advice(*objection))
        else:
            self._carry_on(self._play(square))

    def _play(self, square: Square) -> str:
        news = turns.announce_move(self._game.position, square)
        self._game.play(square)
        return self._hop_says(news)

    def _carry_on(self, *news: str) -> None:
        """Draw the game, and play Hop's moves until it is a person's turn."""
        self._show(*news, self._remark())
        recap = list(news)
        while self._seated.is_hops_turn:
            if passed := turns.passer(self._game):
                recap.append(self._remark())
            with self._screen.shown_for(_AFTER_PASS_SECONDS if passed else _THINKING_SECONDS):
                move = self._seated.hops_move()
            latest = self._play(move)
            self._show(latest, self._remark(), recap=recap[-_RECAP_LINES:])
            recap.append(latest)

    def _hint(self) -> None:
        *earlier, position = self._game.positions
        heard = [idea for each in earlier if (idea := self._taught.get(each))]
        advice = advise(position, self._settings.scoring, heard=heard)
        self._taught[position] = advice.idea.id if advice.idea else None
        self._show(self._advice(*advice.sentences), advice=advice)

    def _undo(self) -> None:
        undone = self._seated.undo()
        self._carry_on(self._words("undone", moves=" ".join(map(str, undone))))

    def _set_level(self, name: str) -> None:
        if self._settings.hop is None:
            raise ReversiError(Message("terminal.level.none"))
        if not name:
            self._show(self._words("level.current", level=self._settings.level, levels=_LEVELS))
        elif name.lower() in LADDER:
            self._settings.level = opponent_named(name)
            self._show(self._words("level.changed", level=self._settings.level))
        else:
            raise ReversiError(Message("terminal.level.unknown", text=quoted(name), levels=_LEVELS))

    def _save(self, name: str) -> None:
        name = name.strip("\"'") or free_name()
        shown = name[:_LONGEST_NAME]
        try:
            try:
                losses = save_game(self._game, self._settings, name)
            except FileExistsError:
                if not self._screen.agrees(self._words("save.replace", file=shown)):
                    self._show(self._words("save.kept", file=shown))
                    return
                losses = save_game(self._game, self._settings, name, replace=True)
        except (OSError, ValueError) as error:
            self._show(self._words("save.failed", file=shown, cause=cause_of(error)), self._words("save.still-here"))
        else:
            argument = f'"{shown}"' if " " in name else shown
            lost = [self._words("save.lost")] if losses else []
            self._show(self._words("save.done", command=f"lilyflip play --resume {argument}"), *lost)

    def _start_again(self) -> None:
        if self._game.moves:
            if not self._game.is_over and not self._screen.agrees(self._words("give-up")):
                self._show(self._remark())
                return
            self._earlier_games.append(self._game.transcript())
        self._seated.start_again()
        self._carry_on()

    def _quit(self) -> None:
        self._leaving = True

    def _remark(self) -> str:
        return self._hop_says(*turns.remark(self._game, self._settings.scoring))

    def _hop_says(self, *sentences: Message) -> str:
        return self._words("hop-says", words=self._voice.say(*sentences))

    def _advice(self, *sentences: Message) -> str:
        return self._words("hop-says", words=self._voice.addressing(self._game.position.turn).say(*sentences))

    def _words(self, key: str, **facts: object) -> str:
        return self._voice.text(Message(f"terminal.{key}", **facts))

    def _help(self) -> None:
        self._show(*(f"{typed:13}{self._words(f'help.{key}', levels=_LEVELS)}" for key, typed in _COMMANDS.items()))

    def _prompt(self) -> str:
        position = self._game.position
        if position.is_over:
            return f"{self._words('prompt.over')} > "
        if self._seated.person_has_moved:
            return f"{self._voice.side_name(position.turn)} > "
        return f"{self._words('prompt.first', side=position.turn, square=position.legal_moves()[0])} > "

    def _show(self, *words: str, recap: Sequence[str] = (), advice: Advice | None = None) -> None:
        board = draw_board(self._game.position, marks_for(self._seated, advice), self._voice.look)
        self._screen.show(board, draw_panel(self._seated, self._voice), words, recap)
