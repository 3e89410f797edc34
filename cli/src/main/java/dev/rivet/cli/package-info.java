/// The `rivet` command line.
///
/// [dev.rivet.cli.Main] picks one [dev.rivet.cli.Command] from [dev.rivet.cli.Commands]. A command
/// declares its [dev.rivet.cli.Options] as fields, calls a stage and talks to the user through a
/// [dev.rivet.cli.Console]. Only the chosen command is ever constructed, and through picocli's
/// programmatic API, because its annotations would triple the start-up time.
@NullMarked
package dev.rivet.cli;

import org.jspecify.annotations.NullMarked;
