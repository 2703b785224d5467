FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/gridmill UV_PYTHON_DOWNLOADS=never
WORKDIR /src
# The dependencies first, so that a change of source reuses their layer.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-cache --no-dev --extra audit --no-install-project
COPY . .
RUN uv sync --locked --no-cache --no-dev --extra audit --no-editable

FROM python:3.11-slim-bookworm
# Numba reuses compiled code only for the CPU name and features that it was compiled for, and both
# default to the host's. Fixing them lets the image run on another machine than the one that built it.
ENV PATH=/opt/gridmill/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    GRIDMILL_CACHE_DIR=/home/gridmill/kernels \
    NUMBA_CPU_NAME=generic \
    NUMBA_CPU_FEATURES=""
RUN useradd --create-home --uid 10001 gridmill
COPY --from=build /opt/gridmill /opt/gridmill
USER 10001
WORKDIR /home/gridmill
RUN python -c "from gridmill.kinds import KINDS, solver_for; list(map(solver_for, KINDS))"
CMD ["gridmill", "--help"]
