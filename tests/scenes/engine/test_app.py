import locale

import pytest

from scenes.engine.app import system_decimal_mark
from scenes.routes import Route

VARIABLES = "LC_ALL", "LC_MESSAGES", "LC_NUMERIC", "LANG", "LANGUAGE"


@pytest.fixture
def system(monkeypatch):
    def system(variables, mark="."):
        for name in VARIABLES:
            monkeypatch.delenv(name, raising=False)
        for variable in variables.split():
            monkeypatch.setenv(*variable.split("="))
        # Few machines have a locale with a comma installed, so the C library's answer is given.
        monkeypatch.setattr(locale, "localeconv", lambda: {"decimal_point": mark})
        system_decimal_mark.cache_clear()

    yield system
    system_decimal_mark.cache_clear()


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ("LANG=en_US.UTF-8", "en"),
        ("LANG=nn_NO.UTF-8", "nb"),
        ("LANG=en_US.UTF-8 LC_ALL=fi_FI.UTF-8", "fi"),
        ("LANG=nb_NO.UTF-8 LC_ALL=C", "en"),
        ("LANG=en_GB LC_MESSAGES=nb_NO", "nb"),
        ("LANG=sv_FI.UTF-8", "en"),
        ("LANG=se_NO.UTF-8 LANGUAGE=se:nb:en", "nb"),
        ("LANG=C.UTF-8", "en"),
        ("LANG=???", "en"),
    ],
)
def test_the_language_follows_the_system(sit, system, variables, language):
    system(variables)
    assert sit(language=None).app.words.language == language


@pytest.mark.parametrize(
    ("systems", "language", "setting", "shown"),
    [(".", "en", "", "."), (",", "en", "", ","), (".", "fi", "", ","), (",", "fi", "point", ".")],
)
def test_the_mark_is_the_chosen_one_or_a_comma_if_the_system_or_the_language_has_one(
    sit, system, systems, language, setting, shown
):
    system("LANG=C", systems)
    settings = {"decimal_mark": setting} if setting else {}
    assert sit(language=language, **settings).app.words.comma == shown


def test_a_locale_that_is_not_installed_gives_a_point(system):
    system("LC_ALL=xx_XX.nothing", mark=",")
    assert system_decimal_mark() == "."


@pytest.mark.parametrize("written", ["nb_NO", "nb-NO", "no"])
def test_a_language_with_its_region_is_understood_and_kept(sit, system, written):
    system("LANG=en_US")
    s = sit(language=None)
    s.app.change_setting("language", written)
    s.app.stack.open(Route.SETTINGS)
    assert "Norsk" in s.words().title() and "Innstillinger" in s.words()
    assert s.store.settings.language == written
