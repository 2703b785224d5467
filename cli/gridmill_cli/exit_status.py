"""What the command exits with. Scripts take 0 and 1 for answers, so no fault may give either."""

DONE = 0
ANSWER_IS_NO = 1
BAD_INPUT = 2
UNREACHABLE = 3
UNEXPECTED_ERROR = 4
# As a shell reports death by SIGINT and SIGPIPE.
INTERRUPTED = 130
READER_GONE = 141
