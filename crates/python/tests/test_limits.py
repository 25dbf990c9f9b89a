import multiprocessing

import pytest

import battleships
import minecount


@pytest.mark.parametrize("threads", [None, 1])
@pytest.mark.parametrize(
    ("limits", "limit"), [({"timeout": 0.05}, "time"), ({"max_steps": 1000}, "steps"), ({"max_memory": 1000}, "memory")]
)
def test_a_limit_is_named(endless, threads, limits, limit):
    with pytest.raises(battleships.GaveUpError) as raised:
        endless.count(threads=threads, **limits)
    assert (raised.value.kind, raised.value.limit) == ("gave-up", limit)


LONG_CALLS = {
    "count": lambda puzzle: puzzle.count(),
    "count on one thread": lambda puzzle: puzzle.count(threads=1),
    "batch": lambda puzzle: battleships.count_all([puzzle] * 4),
    "clues": lambda puzzle: puzzle.clues(),
    "solutions": lambda puzzle: sum(1 for _ in puzzle.solutions()),
    "harness": lambda _: minecount.Harness("expert", 10**6).play_ours(),
    "dealing": lambda _: next(minecount.generate(minecount.Rules(30, 30, 420), uniform=True, attempts=10**12)),
}


@pytest.mark.parametrize("call", LONG_CALLS)
def test_ctrl_c_from_another_thread_stops_a_call(endless, stopped_by_ctrl_c, call):
    with stopped_by_ctrl_c(0.2):
        LONG_CALLS[call](endless)


@pytest.mark.parametrize("threads", [None, 1])
def test_a_listener_hears_of_progress_and_can_stop_the_call(endless, threads):
    def listen(progress):
        raise LookupError(progress)

    with pytest.raises(LookupError) as raised:
        endless.count(on_progress=listen, threads=threads)
    assert raised.value.args[0].steps > 0


def test_another_process_gets_the_same_answers(position):
    expected = minecount.count_all([position] * 8)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(minecount.count_all, [[position] * 8]) == expected


def in_a_fork(work):
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=lambda: sender.send(work()))
    child.start()
    sender.close()
    try:
        assert receiver.poll(60), "the child hangs"
        return receiver.recv()
    finally:
        child.kill()
        child.join()


ITERATORS = {
    "boards": lambda: minecount.generate("beginner", 200, threads=2),
    "puzzles": lambda: battleships.generate(6, count=12, grade="easy", threads=2),
    "samples": lambda: minecount.Position(["1..."] * 4, 5).samples(20, threads=2),
}


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
@pytest.mark.parametrize("taken", [0, 1])
@pytest.mark.parametrize("kind", ITERATORS)
def test_an_iterator_goes_on_in_a_forked_child_and_in_its_parent(kind, taken):
    expected, iterator = list(ITERATORS[kind]()), ITERATORS[kind]()
    assert [next(iterator) for _ in range(taken)] == expected[:taken]
    assert in_a_fork(lambda: list(iterator)) == list(iterator) == expected[taken:]


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_calls_on_all_cores_work_before_and_after_a_fork(position, puzzle, replay):
    def calls():
        games = minecount.Harness("beginner", 130).play_ours().outcomes
        return minecount.count_all([position] * 8), battleships.solve_all([puzzle] * 2), games, replay.review()

    expected = calls()
    assert in_a_fork(calls) == expected


def test_a_listener_can_stop_a_booklet_while_it_is_printed():
    # Solving one puzzle is over long before the pages of these rules are set.
    def listen(progress):
        raise LookupError

    puzzle = battleships.Puzzle([1], [1], [1])
    with pytest.raises(LookupError):
        battleships.booklet([puzzle], phrases={"rules": "A rule.\n\n" * 50_000}, on_progress=listen)
    with pytest.raises(battleships.GaveUpError) as raised:
        battleships.booklet([puzzle], phrases={"rules": "A rule.\n\n" * 50_000}, timeout=0.05)
    assert raised.value.limit == "time"


@pytest.mark.parametrize("name", ["timeout", "max_steps", "max_memory", "threads"])
def test_a_limit_that_is_no_number_is_named(position, name):
    with pytest.raises(TypeError, match=f"{name} must be a number, not '1G'"):
        position.count(**{name: "1G"})
