"""How a game sounds, and Read aloud on a device that behaves as iOS does."""

import json

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

# Words are dropped with no event until `speak` has been called inside a tap on this page. Voices come when asked to.
IOS = """window.device = Object.assign(new EventTarget(), {
    voices: [], asked: [], heard: [], notes: 0, isUnlocked: false, speaking: false, pending: false, current: null,
    getVoices: () => device.voices,
    load(voices) { device.voices = voices; device.dispatchEvent(new Event("voiceschanged")); },
    speak(speech) {
        device.asked.push(speech.voice?.name ?? null);
        device.isUnlocked ||= Boolean(window.event?.isTrusted && /click|change|key/.test(window.event.type));
        if (!device.isUnlocked) return;
        Object.assign(device, { current: speech, speaking: true });
        queueMicrotask(() => speech.onstart?.());
        if (speech.text) device.heard.push(speech.text.toLowerCase());
    },
    cancel() { device.speaking = false; device.current.onerror?.(); },
    finish() { device.speaking = false; device.current.onend?.(); },
});
Object.defineProperty(window, "speechSynthesis", { value: device });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => device.notes++;"""
# The longest wait for a voice to finish never ends, so a test that relies on it fails.
PATIENT = """const shortly = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (ms) => shortly(ms < 5000 ? ms : 1e9);"""


def voice(name, uri, lang="en-US", *, local=True, default=True):
    return {"name": name, "voiceURI": uri, "lang": lang, "localService": local, "default": default}


ALBERT = voice("Albert", "com.apple.speech.synthesis.voice.Albert")
BUBBLES = voice("Bulles", "com.apple.speech.synthesis.voice.Bubbles")
EDDY = voice("Eddy", "com.apple.eloquence.en-US.Eddy")
DANIEL = voice("Daniel", "com.apple.voice.compact.en-GB.Daniel", "en-GB")
SAMANTHA = voice("Samantha", "com.apple.voice.compact.en-US.Samantha")
THOMAS = voice("Thomas", "com.apple.voice.compact.fr-FR.Thomas", "fr-FR")
REMOTE = voice("Remote", "remote", local=False)
VOICES = [REMOTE, THOMAS, ALBERT, BUBBLES, EDDY, DANIEL, SAMANTHA]


@pytest.fixture
def game(game):
    game.page.add_init_script(f"{IOS}\n{PATIENT}")
    return game


def reading(game, moves=(), **changes):
    game.store({"lilyflip:setting:speech": json.dumps({"version": 1, "on": True})})
    return game.open(moves, **changes)


def load(game, voices):
    game.page.evaluate("voices => device.load(voices)", voices)


def device(game, name):
    return game.page.evaluate("name => device[name]", name)


def words(game):
    return game.page.locator(".words").inner_text().lower()


def test_sound_and_reading_aloud_follow_their_switches(game):
    load(game.open([], hop=None), VOICES)
    game.play("d3")
    assert (device(game, "notes") > 0, device(game, "asked")) == (True, [])
    game.press("More")
    game.page.get_by_role("switch", name="Sound").uncheck()
    game.page.get_by_role("switch", name="Read aloud").check()
    assert len(device(game, "heard")) == 1
    load(game.open(), VOICES)
    game.play("c3")
    game.press("Teach me")
    expect(game.button("Why not here?")).to_be_visible()
    assert (device(game, "notes"), device(game, "heard")[-1]) == (0, words(game))


def test_the_first_tap_lets_hop_speak_and_he_moves_once_he_has_finished(game):
    load(reading(game), VOICES)
    with game.page.expect_response("**/game/reply"):
        game.play("d3")
    # Past the time after which words that have not started are given up.
    game.page.evaluate("() => new Promise(done => AbortSignal.timeout(1500).onabort = done)")
    game.expect_discs(5)
    assert device(game, "heard")[-1] == words(game)
    game.page.evaluate("() => device.finish()")
    game.expect_discs(6)


def test_hop_does_not_wait_for_words_that_never_started(game):
    game.page.add_init_script(f"device.voices = {json.dumps(VOICES)}")
    reading(game, ["d3"]).expect_discs(6)
    assert (device(game, "asked") != [], device(game, "heard")) == (True, [])


def test_words_that_were_dropped_are_read_at_the_next_tap_and_only_once(game):
    load(reading(game), VOICES)
    for _ in range(2):
        game.page.locator(".turn").click()
    assert device(game, "heard") == [words(game)]


@pytest.mark.parametrize("voices", [[], [REMOTE, THOMAS]], ids=["none yet", "none of its own"])
def test_nothing_is_spoken_without_a_local_voice(game, voices):
    load(reading(game), voices)
    game.play("d3")
    game.expect_discs(6)
    game.page.locator(".frog").click()
    assert device(game, "asked") == []


@pytest.mark.parametrize(
    ("voices", "chosen"),
    [
        (VOICES, "Samantha"),
        ([ALBERT, EDDY, DANIEL], "Daniel"),
        ([{**SAMANTHA, "default": False}, DANIEL], "Daniel"),
        ([REMOTE, EDDY], "Eddy"),
    ],
)
def test_a_plain_voice_is_chosen_when_the_voices_arrive(game, voices, chosen):
    load(reading(game), voices)
    assert device(game, "asked") == [chosen]


def test_the_menu_says_that_there_is_no_voice_until_one_arrives(game):
    game.open().press("More")
    game.page.get_by_role("switch", name="Read aloud").check()
    expect(game.page.get_by_text("no voice for English")).to_be_visible()
    load(game, VOICES)
    expect(game.page.get_by_text("no voice for English")).to_be_hidden()
