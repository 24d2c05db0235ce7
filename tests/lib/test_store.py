import pytest
from hypothesis import given
from hypothesis import strategies as st

from lib.log import Log
from lib.store import PAGE_BYTES
from lib.store_reader import open_store
from sim.flash import Flash, PowerCut
from sim.soak import Bout

FAMILIES = ["rp2", "nrf", "esp32"]
families = st.sampled_from(FAMILIES)


def opened(flash):
    return open_store(flash, len(flash) == PAGE_BYTES)


def contents(store):
    return store.notes, store.match, [bytes(log.data) for log in store.logs]


def in_play(family, moves=40):
    flash = Flash(family)
    store = opened(flash)
    store.note(1, b"it")
    store.begin(b"\x01match", (Log(), Log()))
    for move in range(moves):
        store.logs[move % 2].say(bytes([0x10, move]))
        store.keep()
    store.checkpoint()
    return flash, store


@pytest.mark.parametrize("family", FAMILIES)
def test_what_is_saved_comes_back(family):
    flash, store = in_play(family)
    assert contents(opened(flash)) == contents(store)
    store.logs[1].cut(6)
    store.keep()
    store.logs[1].say(b"instead")
    store.checkpoint()
    assert contents(opened(flash)) == contents(store)
    store.note(2, b"won")
    store.finish()
    assert contents(opened(flash)) == ({1: b"it", 2: b"won"}, None, [b"", b""])


@pytest.mark.parametrize("family", FAMILIES)
def test_a_wipe_leaves_no_trace(family):
    flash, store = in_play(family)
    store.wipe()
    assert b"match" not in flash.data
    assert contents(opened(flash)) == ({}, None, [b"", b""])


@given(families, st.binary(min_size=1, max_size=64))
def test_foreign_nvm_is_empty_and_can_be_used(family, pattern):
    flash = Flash(family)
    flash.data[:] = (pattern * len(flash))[: len(flash)]
    store = opened(flash)
    assert contents(store) == ({}, None, [b"", b""])
    store.note(1, b"en")
    store.checkpoint()
    assert opened(flash).notes == {1: b"en"}


@given(
    families,
    st.lists(st.tuples(st.integers(0, 500), st.booleans(), st.binary(min_size=1, max_size=9))),
)
def test_damage_loses_only_the_end_of_a_match_and_invents_nothing(family, wounds):
    flash, store = in_play(family)
    for at, second_page, data in wounds:
        at += second_page * (len(flash) - PAGE_BYTES)
        flash.data[at : at + len(data)] = data
    notes, match, logs = contents(opened(flash))
    assert notes in ({}, store.notes)
    assert match in (None, store.match)
    assert all(whole.data.startswith(part) for whole, part in zip(store.logs, logs, strict=True))


@pytest.mark.parametrize("family", ["rp2", "nrf"])
@pytest.mark.parametrize("share", [0.0, 0.2, 0.45, 0.6, 0.9, 1.0])
def test_a_win_and_the_end_of_its_match_are_saved_together(family, share):
    flash, store = in_play(family)
    flash.cut = (flash.writes + 1, share)
    store.note(2, b"won")
    with pytest.raises(PowerCut):
        store.finish()
    after = opened(flash)
    assert after.notes[1] == b"it"
    assert (after.match is None) == (2 in after.notes)


def test_rp2_steps_over_a_torn_record_without_erasing():
    flash, store = in_play("rp2")
    flash.cut = (flash.writes + 1, 0.5)
    store.logs[0].say(b"torn")
    with pytest.raises(PowerCut):
        store.keep()
    store = opened(flash)
    store.logs[0].say(b"next")
    store.keep()
    assert opened(flash).logs[0].data.endswith(b"\x10\x26\x04next")
    assert flash.erases == [0]


def test_a_full_page_is_packed_and_play_goes_on():
    flash, store = in_play("rp2", 0)
    for move in range(600):
        store.logs[0].say(bytes([move & 0xFF]))
        store.keep()
    assert contents(opened(flash)) == contents(store)
    assert flash.erases == [1]


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("seed", range(5))
def test_at_most_four_erases_a_match_even_with_power_cuts(family, seed):
    bout = Bout(seed, family)
    for side in bout.sides:
        side.flash.data[-1] = side.flash.data[0] = 0  # Used before, so the first write must erase.
    bout.play()
    for side in bout.sides:
        side.store.finish()
        assert 1 <= max(side.flash.erases) <= (1 if family == "rp2" else 4)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_refused_write_is_tried_again_at_once(family):
    flash, store = in_play(family)
    store.logs[0].say(b"more")
    flash.refusals = 2
    store.checkpoint()
    assert not store.behind and contents(opened(flash)) == contents(store)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("step", ["checkpoint", "finish", "wipe"])
def test_when_every_try_is_refused_the_next_checkpoint_makes_up(family, step):
    flash, store = in_play(family)
    store.logs[0].say(b"more")
    store.note(2, b"won")
    flash.refusals = 99
    getattr(store, step)()
    assert store.behind
    flash.refusals = 0
    store.checkpoint()
    assert opened(flash).notes == store.notes and opened(flash).match == store.match
    assert not store.match or contents(opened(flash)) == contents(store)


def test_refused_writes_spare_an_nrfs_good_page():
    flash, store = in_play("nrf")
    before = contents(opened(flash))
    flash.refusals = 99
    for _ in range(3):
        store.logs[0].say(b"more")
        store.checkpoint()
    assert contents(opened(flash)) == before


def test_a_partners_babble_cannot_overfill_a_page():
    flash, store = in_play("nrf")
    for log in store.logs:
        for _ in range(12):
            log.say(bytes(200))
    store.checkpoint()
    after = opened(flash)
    assert after.logs[0].data == store.logs[0].data
    assert store.logs[1].data.startswith(after.logs[1].data)
