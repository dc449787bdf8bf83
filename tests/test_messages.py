"""Translators get every message, and every language has each one, with its parameters intact."""

import ast
import re
from string import Formatter

import pytest

from ohhell.rules.cards import DECK, card_in_words
from ohhell.rules.message import GENDERED, listed, say
from ohhell.words import LANGUAGES, catalogue
from scripts.messages import KEYWORDS, ROOT, extract, forms, read

TRANSLATED = [language for language in LANGUAGES if language != "en"]
# The parameters that can hold a card or a rank, and so have a gender.
NOUNS = set("better card cards higher kept last led other rank ranks rest theirs".split())  # noqa: SIM905
STRING = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
TEXT = rf"\s*({STRING}(?:\s*\+\s*{STRING})*)\s*[,)]"
CLIENT_CALL = re.compile(rf"\bsay(As|Count|With)?\((?:{TEXT}(?:{TEXT})?)?")


@pytest.fixture(scope="module")
def template():
    return extract()


def server_calls():
    """Each call's place, context and English, which is None if it is not a literal."""
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in KEYWORDS:
                texts = [getattr(argument, "value", None) for argument in node.args]
                context, text = texts[:2] if node.func.id == "say_as" else (None, texts[0])
                yield f"{path}:{node.lineno}: {node.func.id}", context, text


def client_calls():
    for path in (ROOT / "client/src").rglob("*.ts*"):
        for call in CLIENT_CALL.finditer(path.read_text(encoding="utf-8")):
            first, second = (
                text and "".join(map(ast.literal_eval, re.findall(STRING, text))) for text in call.group(2, 3)
            )
            context, text = (first, second) if call[1] == "As" else (None, first)
            if ".test." not in path.name:
                yield f"{path}: {call[0]}", context, text


@pytest.mark.parametrize("calls", [server_calls, client_calls])
def test_the_template_has_every_message_in_the_source(template, calls):
    found = list(calls())
    assert found
    assert [place for place, context, text in found if template.get(text, context) is None] == []


def fields(text):
    return [(name, choices) for _, name, choices, _ in Formatter().parse(text) if name is not None]


def parameters(text):
    """Those that are shown, and not only chosen by."""
    return {name for name, choices in fields(text) if not choices}


def test_the_forms_for_one_and_for_many_take_the_same_parameters(template):
    plurals = [message.id for message in template if message.pluralizable]
    assert plurals
    assert [(one, many) for one, many in plurals if (parameters(one) ^ parameters(many)) - {"count"}] == []


def test_a_plural_is_not_also_a_message_of_its_own():
    # gettext knows a plural by its first form, so the two would share one translation.
    calls = [*server_calls(), *client_calls()]
    counted = {text for place, _, text in calls if "say_count" in place or "sayCount" in place}
    plain = {text for place, context, text in calls if not context and not re.search("say_?[cC]ount", place)}
    assert counted
    assert counted & plain == set()


def test_the_client_offers_each_language_that_has_a_file():
    source = (ROOT / "client/src/app/language.ts").read_text(encoding="utf-8")
    assert sorted(re.findall(r'^  (\w+): "', source, re.MULTILINE)) == sorted(LANGUAGES)
    assert {"de", "es", "fr", "nl"} <= set(TRANSLATED)


@pytest.fixture(scope="module", params=TRANSLATED)
def language(request):
    return read(request.param)


def messages_of(catalog):
    """Each with the files that use it, by which the build knows the client's own."""
    return {
        (message.context, *forms(message.id), *sorted({file for file, _ in message.locations}))
        for message in catalog
        if message.id
    }


def test_a_language_has_every_message_and_no_other(template, language):
    assert messages_of(language) == messages_of(template), "Run `make messages`."
    assert language.obsolete == {}
    assert [m.id for m in language if m.id and (m.fuzzy or not all(forms(m.string)))] == []


def test_a_translation_has_the_parameters_of_its_english(language):
    def is_right(message):
        english, translations = forms(message.id), forms(message.string)
        wanted = set().union(*map(parameters, english))
        # A form for few may put its count in words, and a form for many must show it if the English does.
        spare = {"count"} if message.pluralizable else set()
        return (
            len(translations) == (language.num_plurals if message.pluralizable else 1)
            and all(parameters(text) | spare == wanted | spare for text in translations)
            and parameters(translations[-1]) >= parameters(english[-1])
        )

    assert [message.id for message in language if message.id and not is_right(message)] == []


def test_a_choice_by_gender_is_made_by_a_card_and_covers_every_gender(language):
    nouns = {m.id: GENDERED.fullmatch(m.string) for m in language if m.context == "rank"}
    genders = sorted({noun["gender"] for noun in nouns.values() if noun})
    assert all(nouns.values()) or not genders

    def is_right(message, name, choices):
        covered = "".join(choice.partition("=")[0] for choice in choices.split("|"))
        on_server = all(file.startswith("src/") for file, _ in message.locations)
        return on_server and name in NOUNS & parameters(forms(message.id)[-1]) and sorted(covered) == genders

    assert [
        (message.id, name)
        for message in language
        if message.id
        for text in forms(message.string)
        for name, choices in fields(text)
        if choices and not is_right(message, name, choices)
    ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_card_has_a_name_of_its_own(language):
    names = {card_in_words(card).in_words(catalogue(language)) for card in DECK}
    assert len(names) == len(DECK)
    assert not any("[" in name for name in names)


def test_a_sentence_agrees_with_its_card():
    def in_french(card):
        return say("You do not hold the {card}.", card=card).in_words(catalogue("fr"))

    assert "la dame de cœur" in in_french(card_in_words("QH"))
    assert "le roi de pique" in in_french(card_in_words("KS"))
    assert "l’as de trèfle et la dame" in in_french(listed([card_in_words("AC"), card_in_words("QH")]))
