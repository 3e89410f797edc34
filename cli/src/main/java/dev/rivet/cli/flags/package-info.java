/// From command-line words to the stages' options.
///
/// [dev.rivet.cli.flags.Options] declares options to picocli. Each `...Flags` class is a group that
/// several commands share, so that `-march` or `--vlen` means the same in all of them.
/// [dev.rivet.cli.flags.RunFlags] joins the groups for a build and for a machine, and
/// [dev.rivet.cli.flags.MatrixFlags] lets some of those take lists.
@NullMarked
package dev.rivet.cli.flags;

import org.jspecify.annotations.NullMarked;
