import numpy as np
import pytest
from scipy.signal import butter, sosfilt

from scenescape.common.filters import BlockFilter


@pytest.mark.parametrize("rate", [8000, 16000, 96000])
@pytest.mark.parametrize("band", [(44, 88), (300, 3400), (2800, 3900)])
@pytest.mark.parametrize("length", [1, 32, 33, 70001])
def test_a_block_filter_is_the_recursive_one(rate, band, length):
    sections = butter(4, band, "bandpass", fs=rate, output="sos")
    samples = np.random.default_rng(0).normal(0.5, size=length).astype(np.float32)
    true = sosfilt(sections, samples.astype(float))
    assert np.abs(BlockFilter(sections)(samples) - true).max() < 1e-3 * np.abs(true).max() + 1e-9
