import os
from collections.abc import Iterator
from unittest import mock

import pytest

# Ray reads these as it is imported. Despite its name, the second keeps Ray on loopback on any system.
os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")


@pytest.fixture(scope="session", autouse=True)
def cluster() -> Iterator[None]:
    import ray

    # Even with the dashboard and usage statistics off, that process would ask cloud metadata addresses where it runs.
    with mock.patch("ray._private.node.Node.start_api_server"):
        ray.init(address="local", num_cpus=2, num_gpus=0, include_dashboard=False, object_store_memory=200_000_000)
    os.environ["RAY_ADDRESS"] = ray.get_runtime_context().gcs_address
    yield
    ray.shutdown()
