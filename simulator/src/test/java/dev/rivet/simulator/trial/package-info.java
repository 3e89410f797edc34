/// Runs single instructions from random states on rivet and on a peer, and compares the results.
@NullMarked
package dev.rivet.simulator.trial;

import org.jspecify.annotations.NullMarked;
