/// The `rivet` command line.
///
/// [dev.rivet.cli.Main] picks one [dev.rivet.cli.Command] from [dev.rivet.cli.Commands]. A command
/// declares its options as fields, with [dev.rivet.cli.flags]; calls a stage; and talks to the user
/// through [dev.rivet.cli.console]. Only the chosen command is ever constructed, and through
/// picocli's programmatic API, because its annotations would triple the start-up time.
@NullMarked
package dev.rivet.cli;

import org.jspecify.annotations.NullMarked;
