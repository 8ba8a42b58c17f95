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

cdef int TUNE[128]
cdef i64 STAT[32]
def tune(int i, int v):
    TUNE[i] = v
def stats():
    out = [STAT[i] for i in range(32)]
    memset(STAT, 0, sizeof(STAT))
    return out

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
include "_engine/tiling.pxi"
include "_engine/shading.pxi"
include "_engine/planting.pxi"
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
# TUNING
for _k, _v in {1: 2, 2: 2, 3: 36, 4: 8, 5: 108, 6: 1, 7: 2, 8: 2, 9: 20, 31: 10, 32: 3, 33: 14, 34: 35, 35: 69, 36: 7, 37: 8, 10: 16, 11: 3, 12: 150, 13: 1, 14: 32, 15: 63, 16: 40, 17: 33, 18: 2, 19: 8, 20: 20, 21: 25, 22: 40, 23: 28, 24: 60, 25: 26, 29: 0, 30: 33, 26: 34, 27: 5, 28: 2, 38: 0, 39: 150, 40: 10, 41: 3000, 42: 4, 43: 101, 44: 20, 52: 0, 53: 16, 47: 3, 48: 2, 49: 8, 50: 8, 45: 50, 46: 120}.items():
    tune(_k, _v)
