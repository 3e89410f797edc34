package dev.rivet.simulator.observe;

/// How a [Tracer] writes its lines.
public enum TraceFormat {
    /// With symbols and assembly text, for reading.
    TEXT,
    /// The form of `spike --log-commits`, for comparing with other simulators and with hardware.
    SPIKE
}
