"""Every command that people can give at a table, by the name that its route and the socket use."""

from . import guests, hosting, play
from .command import TableCommand

TABLE_COMMANDS: dict[str, type[TableCommand]] = {
    "moves": play.MakeMove,
    "take-back": play.TakeBack,
    "start": play.Start,
    "next": play.Ready,
    "resume": play.Resume,
    "end": play.EndGame,
    "rematch": play.Rematch,
    "settings": hosting.ChangeSettings,
    "order": hosting.OrderSeats,
    "level": hosting.SetLevel,
    "unseat": hosting.Unseat,
    "readmit": hosting.Readmit,
    "leave": guests.Leave,
    "mind": guests.Mind,
    "ask": guests.AskForSeat,
    "answer": guests.AnswerRequest,
    "react": guests.React,
}
