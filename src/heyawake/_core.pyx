"""The engine. It is one extension so that the C compiler can inline across its files."""

cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from cpython.object cimport PyObject_GenericSetAttr
from libc.math cimport INFINITY, isinf

from contextvars import ContextVar
from numbers import Integral, Real
from operator import index
from os import urandom
from sys import intern
from time import localtime

from heyawake._arguments import shown
from heyawake._errors import (
    BudgetExceeded, GenerationError, ImpossibleOptions, InputError, NotUniqueError, UnluckySeed
)

include "_engine/engine.pxi"

include "_engine/python/jobs.pxi"
include "_engine/python/packing.pxi"
include "_engine/python/replies.pxi"
include "_engine/python/requests.pxi"
include "_engine/python/solving.pxi"
include "_engine/python/steps.pxi"
include "_engine/python/explaining.pxi"
include "_engine/python/rows.pxi"
include "_engine/python/generating.pxi"
include "_engine/python/formats.pxi"

cdef JobOwner table_owner = new_job(INFINITY)
table_owner.job.poll = NULL
table_owner.run(<Task>make_tables, &table_owner.job)
