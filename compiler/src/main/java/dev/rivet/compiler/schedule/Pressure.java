package dev.rivet.compiler.schedule;

/// Says whether an order of a graph's steps leaves enough registers. By itself it sets no limit.
interface Pressure {
    Pressure UNLIMITED = new Pressure() {};

    default boolean allows(int[] order) {
        return true;
    }

    /// Starts following an order that is being made.
    default void start() {}

    /// Whether `step`, if it came next, would take one of the last registers.
    default boolean isShortFor(int step) {
        return false;
    }

    default void issue(int step) {}
}
