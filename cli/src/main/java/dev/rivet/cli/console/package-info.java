/// How a command meets the user: its streams, files, messages and progress.
///
/// A [dev.rivet.cli.console.Console] reads inputs and reports diagnostics. Each result goes through
/// an [dev.rivet.cli.console.Output], which never replaces a file that the command reads.
@NullMarked
package dev.rivet.cli.console;

import org.jspecify.annotations.NullMarked;
