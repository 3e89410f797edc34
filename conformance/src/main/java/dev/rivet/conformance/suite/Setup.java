package dev.rivet.conformance.suite;

import dev.rivet.driver.BuildOptions;
import dev.rivet.simulator.RunOptions;

/// How to build a program, and how to run it.
public record Setup(BuildOptions build, RunOptions run) {}
