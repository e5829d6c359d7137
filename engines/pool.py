"""A pool of Stockfish processes behind the cache."""

import queue
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, Self

import joblib

from engines.cache import Cache
from engines.errors import EngineError, EngineLostError
from engines.locate import find_stockfish
from engines.stockfish import HASH_MEGABYTES, PATIENCE_SECONDS, Stockfish

ATTEMPTS = 3

Progress = Callable[[int, int], None]  # (done, total)


class Task(Protocol):
    """A kind of question. Its answer depends on the engine, the settings and the question alone."""

    @property
    def settings(self) -> str: ...

    @property
    def batch_size(self) -> int:
        """About half a second's work, which is all that an interruption loses."""

    def answer(self, engine: Stockfish, question: str) -> bytes: ...


class Pool:
    """Up to `workers` engines, each driven by a joblib thread: the work is in the processes, not in Python."""

    def __init__(
        self, path: str | Path | None = None, workers: int | None = None, patience: float = PATIENCE_SECONDS
    ) -> None:
        self.workers: int = workers or joblib.cpu_count()
        self.searched = 0  # questions that the cache could not answer
        self._path, self._patience = find_stockfish(path), patience
        self._cache = Cache()
        self._started: list[Stockfish] = []
        self._idle: queue.SimpleQueue[Stockfish] = queue.SimpleQueue()
        self._closed = False
        try:
            self._idle.put(first := self._start())
        except EngineLostError as error:
            raise EngineError(
                f"{self._path} does not answer as a chess engine. Use a Stockfish built for this processor."
            ) from error
        self.name = first.name

    def ask(self, task: Task, questions: Sequence[str], progress: Progress | None = None) -> list[bytes]:
        """The answers, in the order of the questions."""
        topic = f"{self.name}, hash {HASH_MEGABYTES}, {task.settings}"
        answers = self._cache.get(topic, questions)
        missing = [question for question in dict.fromkeys(questions) if question not in answers]
        if missing:
            size = min(task.batch_size, -(-len(missing) // self.workers))
            batches = (missing[start : start + size] for start in range(0, len(missing), size))
            known = len(answers)
            parallel = joblib.Parallel(self.workers, backend="threading", return_as="generator_unordered")
            results = parallel(joblib.delayed(self._answer)(task, batch) for batch in batches)
            try:
                for batch in results:
                    self._cache.put(topic, batch.items())
                    answers.update(batch)
                    self.searched += len(batch)
                    if progress:
                        progress(len(answers) - known, len(missing))
            finally:
                with warnings.catch_warnings(action="ignore"):  # that an interruption has cancelled tasks
                    results.close()
        return [answers[question] for question in questions]

    def close(self) -> None:
        self._closed = True
        for engine in self._started:
            engine.close()
        self._cache.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _start(self) -> Stockfish:
        self._started.append(engine := Stockfish(self._path, self._patience))
        return engine

    def _take(self) -> Stockfish:
        try:
            return self._idle.get_nowait()
        except queue.Empty:
            return self._start()

    def _answer(self, task: Task, questions: list[str], attempts: int = ATTEMPTS) -> dict[str, bytes]:
        try:
            engine = self._take()
            answers = {question: task.answer(engine, question) for question in questions}
        except EngineLostError:
            if attempts == 1 or self._closed:
                raise
            return self._answer(task, questions, attempts - 1)
        self._idle.put(engine)
        return answers
