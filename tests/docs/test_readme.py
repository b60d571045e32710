"""The Python in the README and in the reference runs as it is printed."""

import pytest

from helpers.pages import blocks, python


@pytest.mark.parametrize("page", ["README.md", "docs/bots.md", "docs/reinforcement-learning.md"])
def test_the_python_examples_run(page, tmp_path):
    examples = blocks(page, "python")
    assert examples
    python(tmp_path, "-W", "error::UserWarning", "-c", "\n".join(examples))
