/// From files to the live sections and resolved symbols of a link.
///
/// `Loader` opens the inputs and `Resolver` binds their symbols. `GarbageCollector` and
/// `CodeFolder` then drop sections, and `TargetInfo` merges what the objects say of their target.
@NullMarked
package dev.rivet.linker.input;

import org.jspecify.annotations.NullMarked;
