"""The work that fills every table of a bank. A later release adds to it what it has gained."""

from tests.released import plain_sql
from tests.support.command import wait_until

# Each line, and its exit status.
ORDERS = {
    "generate numberlink --size 7x6 --count 5 --seed 1"
    " --pairs 5-7 --min-length 4 --style classic --rule fill": 0,
    "generate slitherlink --size 6x5 --count 4 --seed 2"
    " --symmetric --min-clues 0.5 --difficulty medium": 0,
    "run recipes.toml": 0,
    # With another cap this is another job, which repeats the puzzles of the third.
    "generate numberlink --size 5x5 --count 16 --seed 21 --cap 1000": 0,
    "generate slitherlink --size 5x5 --count 3 --seed 3 --pack own": 0,
}
OTHER_WORK = {
    "submit boards.txt": 1,
    "run nightly.toml": 0,
    "generate slitherlink --size 6x6 --count 2 --seed 4 --score 3-4.5": 0,
    "pack book --file book.toml": 0,
    "pack mixed --size 5x5 --count 16 --title Mixed --large-print": 0,
    "pack mixed --edition de --language de --title Gemischt --volume 2 --trim 8x10": 0,
    "pack daily --file daily.toml": 0,
    "pack sent-in --submitted --count 3": 0,
    "packs replace mixed 2 --kind numberlink --with https://puzz.link/p?numlin/3/2/1g12g2": 0,
    "pack curve --size 6x6,7x7 --score 3-4 --symmetric --count 2": 0,
    # This leaves the nightly plan something to top up.
    "pack nightly --kind numberlink --size 6x5 --style classic --count 2": 0,
    "pack deleted --kind slitherlink --count 1": 0,
    "packs delete deleted --yes": 0,
    "pack shaped --size 7x7 --holes 2-4 --walls 2 --bridges 1 --warps 2 --count 2": 0,
    "generate numberlink --size 5x5 --grid hex --holes 2 --symmetry mirror --count 2 --seed 8": 0,
    "generate numberlink --shape notched.txt --count 2 --seed 9 --pack notched": 0,
    "generate slitherlink --clues-at ring.txt --count 2 --seed 10": 0,
}
# With this seed, all its few puzzles come among the first 250 candidates, so before it can give up.
# One of those needs a guess and so is measured, which fills `guess_totals`.
SHORT = "generate slitherlink --size 2x2 --count 100 --seed 60 --measure-all"
CANCELLED = "generate numberlink --size 5x5 --seed 5 --count 8"
PAUSED = (
    "generate numberlink --size 7x6 --style classic --rule fill --cap 0 --seed 6 --count 14",
    "generate slitherlink --size 5x5 --symmetric --cap 0 --seed 7 --count 14",
)
PAUSED_SUBMIT = "submit boards.txt --rule both --cap 1"
OPEN_NIGHT = "run interrupted.toml"

FAR_FUTURE = 2**40
DECADE = 10 * 365 * 86400


def fill(gridmill, broker_url):
    """Do the work. Returns the unfinished jobs, each with the line that would finish it."""

    def detach(line):
        """No worker listens, so the job stays open with its first batch waiting."""
        done = gridmill(*line.split(), "--detach", env={"GRIDMILL_BROKER_URL": broker_url})
        return int(done.stdout)

    for line, status in (ORDERS | OTHER_WORK).items():
        gridmill(*line.split(), status=status)
    gridmill(*SHORT.split(), status=1)
    [(short,)] = plain_sql.query(gridmill.database_url, "SELECT max(id) FROM jobs")
    gridmill(*CANCELLED.split(), "--count", 2)
    cancelled = detach(CANCELLED)
    gridmill("cancel", cancelled)
    unfinished = {short: SHORT, cancelled: CANCELLED}
    for line in PAUSED:
        gridmill(*line.split(), "--count", 2)
        job = detach(f"{line} --count 3")
        pause_with_stored_results(gridmill, job, line)
        unfinished[job] = line
    job = detach(PAUSED_SUBMIT)
    pause_with_stored_results(gridmill, job, f"resume {job}")
    unfinished[job] = PAUSED_SUBMIT
    detach(OPEN_NIGHT)
    make_timeless(gridmill.database_url)
    return unfinished


def pause_with_stored_results(gridmill, job, line):
    """Results are settled in order, so they pile up behind a batch that a lost worker holds."""
    url = gridmill.database_url
    own = f"FROM batches WHERE job_id = {job}"
    plain_sql.execute(
        url,
        f"UPDATE batches SET worker = 'lost', pid = 1, lease_until = {FAR_FUTURE}"
        f" WHERE id = (SELECT min(id) {own})",
    )
    process = gridmill.start(*line.split(), "--jobs", 2)
    counts = f"SELECT count(result), count(*) - count(result) {own}"
    wait_until(lambda: (row := plain_sql.query(url, counts)[0])[0] and row[1] == 1, "results")
    # Only a process that is killed leaves its row in `workers`.
    process.kill_group()


def make_timeless(url):
    """By any clock, leases have run out and a night is due. No host keeps its name."""
    plain_sql.execute(
        url,
        f"""
        UPDATE batches SET lease_until = 1 WHERE lease_until IS NOT NULL;
        UPDATE batches SET worker = 'lost' WHERE worker IS NOT NULL;
        DELETE FROM workers WHERE name <> (SELECT min(name) FROM workers);
        UPDATE workers SET name = 'lost', alive_until = 1;
        UPDATE plans SET served_until = served_until - {DECADE};
        """,
    )
