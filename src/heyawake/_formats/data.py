"""Results as JSON objects. The keys are the attributes' names, and a cell is `[row, column]`."""

from typing import Any

from .._explain.checks import Report
from .._explain.explanation import Explanation
from .._explain.grades import Grade
from .._explain.step import Step
from .._solving import Result


def result_object(result: Result) -> dict[str, Any]:
    return {
        "status": result.status,
        "solution": result.solution and result.solution.rows(),
        "other": result.other and result.other.rows(),
        "nodes": result.nodes,
    }


def step_object(step: Step) -> dict[str, Any]:
    return {
        "technique": step.technique,
        "pattern": step.pattern,
        "rule": step.rule,
        "text": step.text,
        "shaded": step.shaded,
        "dots": step.dots,
        "because": step.because,
        "cut_off": step.cut_off,
        "rooms": step.rooms,
        "chain": [step_object(link) for link in step.chain],
    }


def explanation_object(explanation: Explanation) -> dict[str, Any]:
    return {
        "solved": explanation.solved,
        "status": explanation.status,
        "text": explanation.text,
        "marks": explanation.marks.rows(),
        "steps": [step_object(step) for step in explanation.steps],
    }


def report_object(report: Report) -> dict[str, Any]:
    violations = [
        {"rule": broken.rule, "cells": broken.cells, "text": broken.text}
        for broken in report.violations
    ]
    return {"solved": report.solved, "violations": violations, "rooms": report.rooms}


def grade_object(grade: Grade) -> dict[str, Any]:
    return {"level": grade.level, "score": grade.score, "counts": dict(grade.counts)}
