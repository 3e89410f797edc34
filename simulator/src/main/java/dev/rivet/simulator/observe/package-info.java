/// Ways to see inside a run: the trace, statistics and the profile.
@NullMarked
package dev.rivet.simulator.observe;

import org.jspecify.annotations.NullMarked;
