package dev.rivet.simulator.memory;

/// Flat host memory in which guest address `a` lives at `base() + a`, for `a < size()`.
///
/// It starts out all zero and closed. Addresses and lengths are the guest's, page-aligned and
/// inside the window. Java only touches a page in a way that was last allowed through [#protect].
public interface Window {
    long base();

    long size();

    /// Says what translated code may do here: 0, `Memory.READ`, or `Memory.READ | Memory.WRITE`.
    /// The bytes stay as they are.
    void protect(long address, long length, int permissions);

    /// Makes these pages zero again and gives their host memory back. Permissions stay.
    void discard(long address, long length);
}
