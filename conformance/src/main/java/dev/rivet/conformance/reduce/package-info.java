/// Shrinks IR while something stays true of it: [dev.rivet.conformance.reduce.Reducer].
@NullMarked
package dev.rivet.conformance.reduce;

import org.jspecify.annotations.NullMarked;
