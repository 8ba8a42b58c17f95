"""The engine. It is one extension so that the C compiler can inline across its files."""

cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.exc cimport PyErr_CheckSignals
from cpython.object cimport PyObject
from libc.math cimport INFINITY
from libc.stdint cimport int64_t as i64
from libc.stdint cimport uint8_t as u8
from libc.stdint cimport uint16_t as u16
from libc.stdint cimport uint64_t as u64
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memmove, memset

from heyawake._errors import BudgetExceeded, InputError


cdef extern from "machine.h" nogil:
    const bint HW_SANITIZE
    int hw_count_bits(u64 bits)
    int hw_lowest_bit(u64 bits)
    u64 hw_eight_bytes(const u8* at)
    double hw_seconds()

include "_engine/packed.pxi"
include "_engine/link.pxi"
include "_engine/job.pxi"

# The techniques.
include "_engine/forest.pxi"
include "_engine/board.pxi"
include "_engine/splits.pxi"
include "_engine/ways.pxi"
include "_engine/gaps.pxi"
include "_engine/techniques.pxi"
include "_engine/loading.pxi"
include "_engine/walks.pxi"
include "_engine/penalty.pxi"
include "_engine/trials.pxi"

# The complete search.
include "_engine/clauses.pxi"
include "_engine/reasons.pxi"
include "_engine/encoding.pxi"
include "_engine/search.pxi"
include "_engine/solver.pxi"

# One step at a time, with reasons.
include "_engine/findings.pxi"
include "_engine/agenda.pxi"
include "_engine/chains.pxi"
include "_engine/choosing.pxi"
include "_engine/stepper.pxi"
include "_engine/violations.pxi"

# The generator.
include "_engine/turning.pxi"
include "_engine/draft.pxi"
include "_engine/deducing.pxi"
include "_engine/shapes.pxi"
include "_engine/tiling.pxi"
include "_engine/shading.pxi"
include "_engine/planting.pxi"
include "_engine/sweep.pxi"
include "_engine/changing.pxi"
include "_engine/mending.pxi"
include "_engine/hardening.pxi"
include "_engine/thinning.pxi"
include "_engine/judging.pxi"
include "_engine/attempts.pxi"
include "_engine/setting.pxi"
include "_engine/generator.pxi"

cdef JobOwner table_owner = new_job(INFINITY)
make_gap_tables()
make_way_tables(&table_owner.job)
