from cli.console import progress_bar, say
from gridmill.terms import GRADES_VERSION


def command() -> None:
    """Bring the bank's grades up to date. Packs and jobs keep theirs as issued."""
    from cli.yields import counted
    from db import bank
    from db.database import connect
    from pipeline.regrading import regrade

    database = connect()
    with database.read() as connection:
        last = bank.last_number(connection)
    puzzles = moved = 0
    with progress_bar() as bar:
        task = bar.add_task("regrading", total=last)
        for batch in regrade(database):
            puzzles += batch.puzzles
            moved += batch.moved
            bar.update(task, completed=batch.reached)
    say(
        f"the bank has grades {GRADES_VERSION}: {counted(puzzles, 'puzzle')} regraded, "
        f"{moved:,} moved to another difficulty"
    )
