/// Start-up code, a small C library and the helpers that compiled code calls.
///
/// The library is written in C (`src/main/c`) and assembly. `libc-stubs/generate` turns the C into
/// IR, which is committed, so that using the library needs no tool but rivet.
/// [dev.rivet.libc.LibcStubs] hands out those files; the driver compiles them.
@NullMarked
package dev.rivet.libc;

import org.jspecify.annotations.NullMarked;
