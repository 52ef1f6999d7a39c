"""The process that carries out one job. `printing.exports.jobs` starts it and sends the order."""

import time
from dataclasses import asdict

from cards.errors import BadInput
from printing.exports.export import ExportReport, export
from printing.exports.jobs import CANCELLED, Job
from printing.order import Order

_REPORT_EVERY = 0.2


class _Reporter:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.due = 0.0

    def __call__(self, stage: str, done: int, total: int) -> None:
        if (now := time.monotonic()) < self.due:
            return
        self.due = now + _REPORT_EVERY
        if self.job.is_cancelled:
            raise BadInput(CANCELLED)
        self.job.update(stage=stage, done=done, total=total)


def carry_out(job: Job, order: Order) -> None:
    try:
        report = export(order, job.output, _Reporter(job))
    except BadInput as fault:
        report = ExportReport(str(fault), failed=True)
    except OSError as error:
        report = ExportReport(f"The file could not be written: {error.strerror}.", failed=True)
    job.update(report=asdict(report))
