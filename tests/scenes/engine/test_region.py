import pytest

from scenes.routes import Route

VARIABLES = "LC_ALL", "LC_MESSAGES", "LC_NUMERIC", "LANG", "LANGUAGE"


@pytest.fixture
def system(monkeypatch):
    def system(variables):
        for name in VARIABLES:
            monkeypatch.delenv(name, raising=False)
        for variable in variables.split():
            monkeypatch.setenv(*variable.split("="))

    return system


@pytest.mark.parametrize(
    ("variables", "language", "mark"),
    [
        ("LANG=en_US.UTF-8", "en", "."),
        ("LANG=nn_NO.UTF-8", "nb", ","),
        ("LANG=en_US.UTF-8 LC_ALL=fi_FI.UTF-8", "fi", ","),
        ("LANG=nb_NO.UTF-8 LC_ALL=C", "en", "."),
        ("LANG=en_GB LC_MESSAGES=nb_NO", "nb", ","),
        ("LANG=en_GB LC_NUMERIC=de_DE@euro", "en", ","),
        ("LANG=sv_FI.UTF-8", "en", ","),
        ("LANG=se_NO.UTF-8", "en", ","),
        ("LANG=se_NO.UTF-8 LANGUAGE=se:nb:en", "nb", ","),
        ("LANG=de_CH", "en", "."),
        ("LANG=fr_CA", "en", ","),
        ("LANG=en_CA", "en", "."),
        ("LANG=C.UTF-8", "en", "."),
        ("LANG=???", "en", "."),
    ],
)
def test_language_and_decimal_mark_follow_the_system(sit, system, variables, language, mark):
    system(variables)
    words = sit(language=None).app.words
    assert (words.language, words.comma) == (language, mark)


def test_a_chosen_mark_outranks_the_region(sit, system):
    system("LANG=sv_FI")
    assert sit(decimal_mark="point").app.words.comma == "."


@pytest.mark.parametrize("written", ["nb_NO", "nb-NO", "no"])
def test_a_language_with_its_region_is_understood_and_kept(sit, system, written):
    system("LANG=en_US")
    s = sit(language=None)
    s.app.change_setting("language", written)
    s.app.stack.open(Route.SETTINGS)
    assert "Norsk" in s.words().title() and "Innstillinger" in s.words()
    assert s.store.settings.language == written
