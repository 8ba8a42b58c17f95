import signal

from hypothesis import HealthCheck, settings

# A shell's background job inherits an ignored Ctrl-C, which the tests that press it would wait on.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
