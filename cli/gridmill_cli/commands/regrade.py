from gridmill.model.terms import GRADES_VERSION
from gridmill_cli.render.console import progress_bar, say


def command() -> None:
    """Bring the bank's grades up to date. Packs and jobs keep theirs as issued."""
    from gridmill_cli.render.yields import counted
    from gridmill_db import bank
    from gridmill_db.database import connect
    from gridmill_pipeline.stock.regrading import regrade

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
