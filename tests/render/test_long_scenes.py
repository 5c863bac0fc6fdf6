"""What makes long scenes cheap gives the same results as the plain way."""

import tracemalloc

import numpy as np
import pytest
from helpers import render
from hypothesis import given
from hypothesis import strategies as st
from scipy.signal import fftconvolve, sosfilt

import scenescape as ss
from scenescape.acoustics.response import Response
from scenescape.audio.block_filter import BlockFilter
from scenescape.audio.loops import Cycle, loop_of
from scenescape.audio.loudness import frame_powers, k_weighting
from scenescape.render.audibility import _octave_powers
from scenescape.render.sums import overlapping


def noise(*shape):
    return np.random.default_rng(0).standard_normal(shape, np.float32)


@given(st.lists(st.tuples(st.integers(0, 50), st.integers(1, 20)), max_size=12))
def test_every_overlap_is_found(starts_and_lengths):
    spans = [(start, start + length) for start, length in starts_and_lengths]
    assert overlapping(spans) == [
        [j for j, (a, b) in enumerate(spans) if j != i and a < end and b > start]
        for i, (start, end) in enumerate(spans)
    ]


@pytest.mark.parametrize("rate", [8000, 16000, 96000])
@pytest.mark.parametrize("length", [1, 33, 4096, 300_001])
def test_the_block_filter_agrees_with_scipy(rate, length):
    samples, sections = noise(length, 2), k_weighting(rate)
    ours = BlockFilter.of(sections).apply(samples)
    assert np.abs(ours - sosfilt(sections, samples.astype(float), axis=0)).max() < 2e-5


@given(st.integers(100, 9000), st.integers(1, 20_000), st.floats(0, 0.999))
def test_a_filtered_loop_is_the_loop_written_out_and_filtered(recording, length, phase):
    loop, sections = loop_of(Cycle(noise(recording), 8000), length, phase), k_weighting(8000)
    whole = sosfilt(sections, loop[:].astype(float), axis=0)
    assert whole.shape == (length, 1)
    for part in (slice(None), slice(length // 3, length)):
        assert np.abs(loop.through(sections)[part] - whole[part]).max() < 1e-5


@given(st.integers(1, 9000), st.integers(1, 60_000), st.integers(1, 5))
def test_the_convolution_agrees_with_scipy(taps, length, channels):
    response, clip = noise(taps, channels) / taps**0.5, noise(length)
    expected = fftconvolve(clip[:, None].astype(float), response, axes=0)
    assert np.abs(Response(response, 0, 0).apply(clip) - expected).max() < 1e-4


def test_a_long_scene_needs_little_more_memory_than_its_audio():
    cues = [ss.Sound(label="dog", max_s=1, at_s=10 * at) for at in range(60)]
    render(ss.Bed(label="rain"), cues[0])  # Imports, and reads the clips.
    tracemalloc.start()
    scene = render(ss.Bed(label="rain"), *cues)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * scene.audio.nbytes


@given(st.integers(3000, 90000), st.integers(2000, 200000), st.floats(0, 0.999), st.booleans())
def test_a_beds_kept_measures_are_those_of_its_samples(recording, length, phase, is_filtered):
    loop = loop_of(Cycle(noise(recording), 8000, frame=160), length, phase)
    loop = loop.through(k_weighting(8000)) if is_filtered else loop
    for hop in (160, 800):
        np.testing.assert_allclose(frame_powers(loop, hop), frame_powers(loop[:], hop), rtol=1e-4)
    if (octaves := loop.by_frame(_octave_powers, reach=1)) is not None:
        np.testing.assert_allclose(
            octaves, _octave_powers(loop[:], 160, 0, length // 160, 8000), rtol=1e-4
        )
    else:
        assert recording < 4 * 8000 + 160 or length < 2400
