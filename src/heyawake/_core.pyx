"""The engine. It is one extension so that the C compiler can inline across its files."""

from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport uint8_t as u8
from libc.string cimport memset

from heyawake._errors import InputError

include "_engine/packed.pxi"
include "_engine/link.pxi"
