"""The commands for asking one's own questions of stacks."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

import foible
from foible.cli.commands import app
from foible.cli.shared import (
    FILTERS,
    MACHINE,
    AsJson,
    BaseOption,
    ConfigOption,
    HtmlOutput,
    SourcesArgument,
    StackArgument,
    StackOutput,
    Top,
    check_outputs,
    free_stack_file,
    taking,
    tell,
    write,
)

__all__ = ["app"]  # with every command on it

Bands = Annotated[str | None, typer.Option(metavar="LIST", help="Where bands start. By default 1200,1500,1800,2100.")]


@app.command()
@taking(FILTERS | MACHINE)
def fit(
    stack: StackArgument,
    sources: SourcesArgument,
    output: StackOutput = None,
    base: Annotated[str | None, typer.Option(metavar="engine|none", help="By default, as in the stack.")] = None,
    audit: Annotated[
        bool | None, typer.Option(help="Test each heuristic in each rating band. By default, only for `advice`.")
    ] = None,
    bands: Bands = None,
    as_json: AsJson = False,
    **options: Any,
) -> None:
    """Fit the boosts of a stack that you wrote or edited, or test the classic maxims in `advice`."""
    check_outputs([stack, *sources], output := output or free_stack_file())
    if audit or (audit is None and (stack == "advice" or bands)):
        found = foible.audit(stack, sources, base=base, bands=bands, **options)  # type: ignore[arg-type]
        found.stack.save(output)
        tell(found, as_json)
    else:
        fitted = foible.fit(stack, sources, base=base, **options)  # type: ignore[arg-type]
        fitted.save(output)
        tell(fitted, as_json)
    print(f"Saved as {output}.", file=sys.stderr)


@app.command()
@taking(FILTERS | MACHINE)
def ladder(
    sources: SourcesArgument,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="DIR", help="Save each band's stack.")
    ] = None,
    base: BaseOption = "engine",
    bands: Bands = None,
    config: ConfigOption = "default",
    top: Top = 8,
    html: HtmlOutput = None,
    as_json: AsJson = False,
    **options: Any,
) -> None:
    """Mine each rating band from the one below, and show what is learned and dropped. --games is for each band."""
    from foible.bands import bands_at

    if output:
        output.mkdir(parents=True, exist_ok=True)
    files = {str(band): output and output / f"{band}.yaml".replace(" ", "-") for band in bands_at(bands)}
    check_outputs(sources, html, *files.values())
    found = foible.ladder(sources, base=base, bands=bands, config=config, **options)  # type: ignore[arg-type]
    for rung in found.rungs:
        if file := files[rung.band]:
            rung.stack.save(file)
    if html:
        write(html, foible.to_html(found))
    tell(found, as_json, top)


@app.command()
@taking(FILTERS | MACHINE)
def compare(
    a: Annotated[str, typer.Argument(metavar="A", help="A stack's file or name.")],
    b: Annotated[str, typer.Argument(metavar="B", help="Another.")],
    sources: SourcesArgument,
    top: Top = 25,
    as_json: AsJson = False,
    **options: Any,
) -> None:
    """Show what two stacks both explain, what each adds, and which heuristics match."""
    tell(foible.compare(a, b, sources, **options), as_json, top)


@app.command()
@taking({"engine": MACHINE["engine"]})
def uci(
    stack: StackArgument = "lichess",
    rating: Annotated[int | None, typer.Option(help="To play at. By default, the cohort's median.")] = None,
    seed: Annotated[int | None, typer.Option(min=0, help="Fixes every random choice. By default, none is.")] = None,
    **options: Any,
) -> None:
    """Be a chess engine that plays like a stack, in any GUI."""
    foible.uci(stack, rating=rating, seed=seed, **options)


@app.command()
@taking(FILTERS | MACHINE)
def pack(
    stack: StackArgument,
    sources: SourcesArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where to write them.")],
    as_json: AsJson = False,
    **options: Any,
) -> None:
    """Compress the moves of games with a stack."""
    check_outputs([stack, *sources], output)
    tell(foible.pack(stack, sources, output, **options), as_json)


@app.command()
@taking(MACHINE)
def unpack(
    given: Annotated[
        list[str],
        typer.Argument(metavar="[STACK] FILE", help="The stack is needed unless it is shipped or beside the file."),
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="By default, print them.")
    ] = None,
    **options: Any,
) -> None:
    """Get the moves of packed games back, as PGN."""
    if len(given) > 2:
        raise typer.BadParameter("give one file, with its stack before it if need be")
    check_outputs(given, output)
    text = "".join(f"{game}\n\n" for game in foible.unpack(given[-1], given[0] if given[1:] else None, **options))
    write(output, text) if output else print(text, end="")
