/// What rivet hands to the host: files that appear whole, and commands for a shell.
@NullMarked
package dev.rivet.core.io;

import org.jspecify.annotations.NullMarked;
