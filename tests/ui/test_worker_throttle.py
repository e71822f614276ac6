import threading

from gmdh_desktop.ui import worker_throttle


def test_worker_waits_until_outermost_pause_exits(monkeypatch):
    monkeypatch.setattr(worker_throttle, "_MAX_PAUSE_SECONDS", 60)
    worker = threading.Thread(target=worker_throttle.wait_while_paused)
    with worker_throttle.pause_workers():
        with worker_throttle.pause_workers():
            worker.start()
        worker.join(0.05)
        assert worker.is_alive()
    worker.join(30)
    assert not worker.is_alive()
