"""The `gringo` command. Each module here is one subcommand, and exports its Typer `app`."""
