"""Ctrl-C works in the tests, and in the programs that they start, however the test run was started."""

import signal

# A shell's background jobs inherit an ignored SIGINT, and would hand that on.
signal.signal(signal.SIGINT, signal.default_int_handler)
