package dev.rivet.simulator.bare;

/// One stretch of a bare machine's memory, rounded out to whole pages.
public record Ram(long base, long size) {}
