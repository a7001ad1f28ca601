import multiprocessing
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dask.dataframe as dd
import pandas as pd
import pytest
from dask.distributed import Client
from glosspol import Model

TEXTS = ["superb", "not good at all", "the train"] * 5000


def test_threads_share_a_model():
    expected = Model().score_many(TEXTS)
    with ThreadPoolExecutor(4) as threads:
        assert all(columns == expected for columns in threads.map(Model().score_many, [TEXTS] * 8))


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_forked_workers_do_not_inherit_dead_threads():
    expected = Model().score_many(TEXTS)
    with multiprocessing.get_context("fork").Pool(2) as workers:
        assert workers.map_async(Model().score_many, [TEXTS] * 2).get(timeout=60) == [expected] * 2


def test_the_dask_recipe_in_the_manual_runs_on_two_worker_processes():
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    (recipe,) = [
        code
        for code in re.findall(r"```python\n(.*?)```", manual, re.S)
        if "map_partitions" in code
    ]
    names = {"reviews": dd.from_pandas(pd.DataFrame({"text": TEXTS}), npartitions=4)}
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as client:
        exec(recipe, names)
        assert len(client.nthreads()) == 2
        assert list(names["scored"].compute()["label"]) == Model().score_many(TEXTS)["label"]
